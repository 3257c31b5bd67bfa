"""Telling which stub was reached."""

from traceback import extract_tb


def unfinished_task(error: NotImplementedError) -> str:
    """The name of the function that raised `error`."""
    return extract_tb(error.__traceback__)[-1].name
