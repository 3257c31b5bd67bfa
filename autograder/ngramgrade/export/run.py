"""Everything that `ngramgrade export` does, in order."""

from collections.abc import Iterator
from pathlib import Path

from ngramgrade.errors import UsageError, did_you_mean
from ngramgrade.export import canvas, moodle
from ngramgrade.export.feedback import pack_feedback
from ngramgrade.export.filling import Choices, fill
from ngramgrade.export.gradebook import Platform
from ngramgrade.export.grades import write_grades
from ngramgrade.marks import Marks, load_marks
from ngramgrade.results import Result, read_results

_READERS = {"canvas": canvas.read_gradebook, "moodle": moodle.read_gradebook}


class Export:
    """Each step writes one file, and yields the lines that tell the instructor about it."""

    def __init__(self, results: Path, marks_file: Path, out: Path) -> None:
        self._results, self._out = results, out
        self._marks: Marks = load_marks(marks_file)
        # Applying every mark first means that a slip in the marks file stops us before any write.
        known = [result.student for result in self._final()]
        if unknown := self._marks.unknown_students(set(known)):
            names = ", ".join(name + did_you_mean(name, known) for name in unknown)
            raise UsageError(f"{marks_file}: no result belongs to {names}")

    def _final(self) -> Iterator[Result]:
        return map(self._marks.apply, read_results(self._results))

    def gradebook(
        self, platform: Platform, original: Path, column: str | None, choices: Choices
    ) -> Iterator[str]:
        target = self._out / f"{platform}-upload.csv"
        for written in (target, self._results / "grades.csv"):
            if written.exists() and written.samefile(original):
                raise UsageError(f"{original}: export would write over this file; rename it")
        book = _READERS[platform](original, column)
        outcome = fill(book, self._final(), self._marks, choices)
        book.sheet.write(target)
        heading = book.sheet.header[book.column]
        yield f"{target}: {outcome.filled} of {len(book.seats)} rows filled in under {heading}"
        for title, students in outcome.lists.items():
            yield from _listed(title, students)

    def grades(self) -> Iterator[str]:
        write_grades(self._results, self._final())
        yield f"{self._results / 'grades.csv'}: up to date with the marks file"

    def feedback(self) -> Iterator[str]:
        from ngramgrade.reports.feedback import render_feedback

        target = self._out / "feedback.zip"
        by_hand = pack_feedback(target, self._final(), render_feedback)
        yield f"{target}: a page for each student"
        if by_hand:
            yield from _listed("Send by hand, as the site will not recognise them", by_hand)


def _listed(title: str, students: list[str]) -> Iterator[str]:
    yield f"{title} ({len(students)}):"
    yield from (f"  {student}" for student in students)
