"""The command line."""

import io
import sys
from typing import Any

import click

from ngramlab.commands import assignment, large, texts
from ngramlab.given.errors import InputError
from ngramlab.given.unfinished import unfinished_task


class Commands(click.Group):
    """Reports what the user can put right in one line, without a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A Windows pipe cannot show every sign in a formula or a name.
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (InputError, OSError) as error:
            raise click.ClickException(str(error)) from error
        except NotImplementedError as error:
            raise click.ClickException(
                f"this needs the task {unfinished_task(error)}, which is not written yet"
            ) from error


main = Commands(
    help="N-gram language models: check your tasks, then try them on real text.",
    commands=[*assignment.COMMANDS, *texts.COMMANDS, *large.COMMANDS],
)
