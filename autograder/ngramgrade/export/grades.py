"""`grades.csv`: one row for each student."""

import csv
import json
import tempfile
from collections.abc import Iterable
from pathlib import Path

from ngramgrade.export.cells import as_number, as_text
from ngramgrade.results import Result
from ngramlab.given.files import replacing

_COLUMNS = ("student", "name", "status", "score", "max_score", "extension", "lab")


def write_grades(out: Path, results: Iterable[Result]) -> None:
    """Write `out`/grades.csv from results to which the marks file has been applied."""
    tasks: dict[str, None] = {}
    is_ascii = True
    # An unreadable submission lists no tasks, so the header is known only after the last row.
    with tempfile.TemporaryFile("w+", encoding="ascii") as rows:
        for result in results:
            marks = {name: task.score for name, task in result.tasks.items()} | result.final.tasks
            tasks |= dict.fromkeys(marks)
            is_ascii &= (result.student + result.name).isascii()
            print(json.dumps([_totals(result), marks]), file=rows)
        rows.seek(0)
        # Without a byte-order mark, Excel reads other scripts in the local code page.
        encoding = "utf-8" if is_ascii else "utf-8-sig"
        with (
            replacing(out / "grades.csv") as partial,
            partial.open("w", encoding=encoding, newline="") as file,
        ):
            writer = csv.writer(file)
            writer.writerow([*_COLUMNS, *map(as_text, tasks)])
            for totals, marks in map(json.loads, rows):
                writer.writerow([*totals, *(as_number(marks.get(task)) for task in tasks)])


def _totals(result: Result) -> list[str]:
    final = result.final
    marks = (final.core, result.max_score, final.extension, final.lab)
    return [as_text(result.student), as_text(result.name), result.status, *map(as_number, marks)]
