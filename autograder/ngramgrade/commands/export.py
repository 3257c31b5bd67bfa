"""`ngramgrade export`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ngramgrade.marks import Part

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("results", type=_FOLDER)
@click.option("--canvas", type=_FILE, help="Your Canvas gradebook export, to fill in a copy of.")
@click.option("--moodle", type=_FILE, help="Your Moodle grading worksheet, to fill in a copy of.")
@click.option("--column", help="The column to fill in, if there is a choice.")
@click.option(
    "--part",
    "parts",
    type=click.Choice(["core", "extension", "lab"]),
    multiple=True,
    default=["core"],
    show_default=True,
    help="The mark to enter. Repeat it to enter a sum.",
)
@click.option(
    "--scale/--no-scale", default=None, help="Whether to convert marks to the column's points."
)
@click.option(
    "--replace/--keep", default=None, help="What to do with other marks already in the column."
)
@click.option("--marks", type=_FILE, help="The marks file.  [default: RESULTS/marks.toml]")
@click.option("--feedback/--no-feedback", default=True, help="Pack the feedback pages (default).")
@click.option("--out", type=_FOLDER, help="Where the uploads go.  [default: RESULTS/export]")
def export(
    results: Path,
    canvas: Path | None,
    moodle: Path | None,
    column: str | None,
    parts: "tuple[Part, ...]",
    scale: bool | None,
    replace: bool | None,
    marks: Path | None,
    feedback: bool,
    out: Path | None,
) -> None:
    """Fill in your gradebook and pack feedback, from the --out folder of `grade`."""
    from ngramgrade.export.filling import Choices
    from ngramgrade.export.run import Export

    if canvas and moodle:
        raise click.UsageError("give --canvas or --moodle, not both")
    original = canvas or moodle
    if not original and (column, scale, replace, parts) != (None, None, None, ("core",)):
        raise click.UsageError("--column, --part, --scale and --replace need --canvas or --moodle")
    job = Export(results, marks or results / "marks.toml", out or results / "export")
    if original:
        choices = Choices(list(dict.fromkeys(parts)), scale, replace)
        _say(job.gradebook("canvas" if canvas else "moodle", original, column, choices))
    _say(job.grades())
    if feedback:
        _say(job.feedback())


def _say(lines: "Iterable[str]") -> None:
    from ngramgrade.intake.records import printable

    for line in lines:
        click.echo(printable(line))
