"""`train` and `score`."""

import click

COMMANDS: list[click.Command] = []
