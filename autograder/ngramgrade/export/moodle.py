"""Moodle's offline grading worksheet."""

import re
from pathlib import Path

from ngramgrade.errors import UsageError
from ngramgrade.export.gradebook import Gradebook, Seat, choose_column
from ngramgrade.export.sheet import Row, Sheet, cell_at, plain, read_sheet

_PARTICIPANT = re.compile(r"[^\d,;\t]+(\d+)")  # "Participant 12", in the teacher's language.
_EXPECTED = "a Moodle grading worksheet, whose rows begin like Participant 12"
_FEWEST_COLUMNS = 4


def read_gradebook(path: Path, wanted: str | None) -> Gradebook:
    sheet = read_sheet(path, _is_header, _EXPECTED)
    if sheet.column("Scale") is not None:
        raise UsageError(f"{path}: the assignment is graded on a scale; set it to points in Moodle")
    column = _grade_column(sheet, wanted)
    # Headings are translated, but the order of the columns is not.
    id_column = sheet.column("Identifier") or 0
    names = sheet.columns("Full name") or [id_column + 1]
    [points_column] = sheet.columns("Maximum Grade") or [column + 1]
    others = sheet.columns("Email address", "ID number", "Username")
    changeable, group = sheet.column("Grade can be changed"), sheet.column("Group")
    seats = [
        Seat(
            row=row,
            name=cell_at(row, names[0]),
            site_id=participant[1],
            other_ids=[cell_at(row, at) for at in others] or [c for c in row[:column] if "@" in c],
            locked="locked in Moodle" if plain(cell_at(row, changeable)) == "no" else "",
            group=cell_at(row, group),
        )
        for row in sheet.body
        if (participant := _PARTICIPANT.fullmatch(cell_at(row, id_column)))
    ]
    points = cell_at(seats[0].row, points_column) if seats else ""
    return Gradebook("moodle", sheet, column, points, seats, names + sheet.columns("Group"))


def _is_header(row: Row, following: Row) -> bool:
    is_translated = _PARTICIPANT.fullmatch(cell_at(following, 0)) is not None
    is_wide = sum(map(bool, row)) >= _FEWEST_COLUMNS
    return is_wide and ("identifier" in map(plain, row) or is_translated)


def _grade_column(sheet: Sheet, wanted: str | None) -> int:
    if wanted and wanted.isdecimal() and 1 < int(wanted) <= len(sheet.header):
        return int(wanted) - 1
    column = sheet.column(wanted or "Grade")
    if column is None:
        raise choose_column(sheet, list(range(1, len(sheet.header))), wanted)
    return column
