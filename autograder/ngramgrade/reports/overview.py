"""The class report and the written answers, gathered one result at a time."""

import json
import statistics
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ngramgrade.course import Course
from ngramgrade.lab.master import read_master
from ngramgrade.results import Result, TaskResult
from ngramgrade.templating import environment
from ngramlab.given.files import replacing

_ODD_STOPS = ("door", "files", "threads", "crash", "exit")


class Overview:
    def __init__(self, course: Course, out: Path, present: set[str], digest: str) -> None:
        self._course, self._out, self._present, self._digest = course, out, present, digest
        self.students: set[str] = set()
        self._rows: list[tuple[str, str, float | None, float | None, float | None]] = []
        self._statuses: dict[str, Counter[str]] = defaultdict(Counter)
        self._mistakes: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._unnamed: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._samples: dict[tuple[str, str], tuple[str, str]] = {}
        self._attention: dict[str, list[str]] = {}
        self._without_lab: list[str] = []
        self._unmarked = 0
        # Prose can be long and the class large, so it waits on disk.
        self._answers = tempfile.TemporaryFile("w+", encoding="ascii")  # noqa: SIM115

    def add(self, result: Result) -> None:
        student, final = result.student, result.final
        self.students.add(student)
        self._rows.append((student, result.name, final.core, final.extension, final.lab))
        for name, task in result.tasks.items():
            self._statuses[name][task.status] += 1
            self._add_failure(student, name, task)
        for name, cell in result.lab.cells.items() if result.lab else ():
            self._statuses[f"lab: {name}"][cell.status] += 1
        if result.lab and not result.lab.handed_in and not result.lab.problem:
            self._without_lab.append(student)
        if reasons := list(self._reasons(result)):
            self._attention[student] = reasons
        for question, answer in result.lab.answers.items() if result.lab else ():
            self._unmarked += bool(answer.text and answer.score is None)
            print(json.dumps([question, student, answer.text, answer.score]), file=self._answers)

    def warnings(self) -> list[str]:
        needing = len(self._attention)
        return [f"the class report lists {needing} for a person to look at"] * bool(needing)

    def write(self, download_warnings: list[str]) -> None:
        course, scores = self._course, [row[2] for row in self._rows if row[2] is not None]
        most = course.points(extension=False)
        bands = Counter(min(int(10 * score / most), 9) if most else 0 for score in scores)
        questions = read_master(course.lab_master).questions if course.settings.lab else {}
        self._page(
            "report.html",
            rows=self._rows,
            most=most,
            bands=[bands[band] for band in range(10)],
            median=statistics.median(scores) if scores else None,
            mean=statistics.fmean(scores) if scores else None,
            statuses=self._statuses,
            mistakes=sorted(self._mistakes.items(), key=lambda item: -len(item[1])),
            unnamed=sorted(self._unnamed.items(), key=lambda item: -len(item[1])),
            samples=self._samples,
            attention=self._attention,
            warnings=download_warnings,
            has_answers=bool(questions),
            without_lab=self._without_lab,
            unmarked=self._unmarked,
        )
        with self._answers:
            if questions:
                self._page("answers.html", questions=questions, answers_to=self._answers_to)

    def _add_failure(self, student: str, name: str, task: TaskResult) -> None:
        for mistake in task.mistakes:
            self._mistakes[name, mistake].append(student)
            if len(task.mistakes) == 1 or (name, mistake) not in self._samples:
                self._samples[name, mistake] = (task.next_step, task.example)
        if task.status == "failed" and not task.mistakes:
            key = (name, task.behaviour or task.stopped)
            self._unnamed[key].append(student)
            self._samples.setdefault(key, (task.next_step, task.example))

    def _reasons(self, result: Result) -> Iterator[str]:
        if result.problem and result.final.core is None:
            ours = result.status == "grader_error"
            yield f"{'Grader fault' if ours else 'Could not be read'}: {result.problem}"
        if result.lab and result.lab.problem:
            yield f"Lab: {result.lab.problem}"
        yield from result.final.queries
        yield from result.notes
        if result.student not in self._present and result.course_digest != self._digest:
            yield "Not in this download, and graded under an earlier course file or other tests."
        if result.status == "graded" and not result.score:
            yield "Scored nothing on the core tasks."
        for name, task in result.tasks.items():
            if task.stopped in _ODD_STOPS:
                yield f"{name}: {task.next_step}"

    def _answers_to(self, question: str) -> Iterator[list[Any]]:
        self._answers.seek(0)
        return (row[1:] for row in map(json.loads, self._answers) if row[0] == question)

    def _page(self, name: str, **values: Any) -> None:
        page = environment().get_template(name).stream(title=self._course.settings.title, **values)
        with replacing(self._out / name) as partial:
            page.dump(str(partial), "utf-8", "replace")
