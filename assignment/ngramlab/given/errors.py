"""The one error that commands report in a line, without a traceback."""


class InputError(ValueError):
    """Something is wrong with what the user supplied. The message names it and the cause."""
