"""One run of `grade`: decide what needs marking, mark it, and write everything that follows."""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from ngramgrade.course import Course
from ngramgrade.digests import course_digest, digest
from ngramgrade.errors import UsageError
from ngramgrade.export.grades import write_grades
from ngramgrade.grading.assembling import assemble
from ngramgrade.grading.work import Confinement, Marked, Work
from ngramgrade.intake import Contents, Submission, find_submissions, read_contents
from ngramgrade.marks import TEMPLATE, Marks, load_marks
from ngramgrade.reports.feedback import render_feedback
from ngramgrade.reports.overview import Overview
from ngramgrade.results import Result, read_result, read_results, student_folder
from ngramlab.given.files import write_text

_OURS = ("grades.csv", "report.html", "answers.html", "students")


@dataclass
class Summary:
    out: Path
    layout: str
    total: int
    warnings: list[str]
    marked: int = 0
    unreadable: int = 0
    wall: str = ""
    faults: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        how = f" ({'NOT confined' if self.wall == 'unconfined' else f'confined by {self.wall}'})"
        return [
            *(f"Warning: {warning}" for warning in self.warnings),
            *(f"Grader fault, so no mark; run again: {fault}" for fault in self.faults),
            f"{self.total} submissions, laid out as {self.layout}: {self.marked} graded"
            f"{how * bool(self.wall)}, {self.unreadable} unreadable, "
            f"{self.total - self.marked - self.unreadable} unchanged.",
            f"Grades:       {self.out / 'grades.csv'}",
            f"Class report: {self.out / 'report.html'}",
            f"Feedback:     {self.out / 'students' / '<student>' / 'feedback.html'}",
        ]


def grade_download(
    course: Course,
    download: Path,
    out: Path,
    jobs: int,
    confinement: Confinement,
) -> Summary:
    if out.resolve().is_relative_to(download.resolve()):
        raise UsageError(f"{out} is inside the submissions, which are never changed; pick another")
    found = find_submissions(download, course.task_files)
    with _claimed(out, course):
        if not (out / "marks.toml").exists():
            write_text(out / "marks.toml", TEMPLATE)
        marks = load_marks(out / "marks.toml")
        summary = Summary(out, found.layout, len(found.submissions), list(found.warnings))
        run = _Run(course, out, summary)
        run.mark(found.submissions, jobs, confinement)
        run.publish(marks, {submission.identity.student for submission in found.submissions})
    return summary


@contextlib.contextmanager
def _claimed(out: Path, course: Course) -> Iterator[None]:
    marker = out / ".ngramgrade-results"
    if not marker.exists() and not any(out.glob("students/*/result.json")):
        for name in _OURS:
            if (out / name).exists():
                raise UsageError(f"{out / name} is not from ngramgrade; pick another --out folder")
    earlier = json.loads(marker.read_bytes())["course"] if marker.exists() else str(course.file)
    if earlier != str(course.file) and not course.was_named:
        raise UsageError(
            f"{out} was graded with {earlier}, but from this folder the course would be "
            f"{course.file}. Say which you mean with --course"
        )
    write_text(marker, json.dumps({"format": 1, "course": str(course.file)}))
    try:
        with FileLock(out / ".lock", timeout=0):
            for abandoned in out.glob("**/.*.partial"):
                abandoned.unlink()
            yield
    except Timeout:
        raise UsageError(f"{out}: another run is grading into this folder") from None


class _Run:
    def __init__(self, course: Course, out: Path, summary: Summary) -> None:
        self._course, self._out, self._summary = course, out, summary
        self._course_digest = course_digest(course)

    def mark(self, submissions: list[Submission], jobs: int, confinement: Confinement) -> None:
        waiting: dict[str, list[Submission]] = defaultdict(list)  # Identical work is marked once.
        for submission in submissions:
            contents, key = self._read(submission)
            earlier = self._earlier(submission, key)
            self._summary.unreadable += bool(contents.problem)
            if earlier or contents.problem:
                self._store(submission, contents, key, earlier or Marked())
            else:
                waiting[key].append(submission)
        if not waiting:
            return
        from ngramgrade.grading.workers import mark_all

        def queue() -> Iterator[tuple[tuple[list[Submission], str], Work]]:
            for group in waiting.values():
                contents, key = self._read(group[0])
                yield (group, key), Work(contents.files, contents.notebook)

        def receive(job: tuple[list[Submission], str], marked: Marked) -> None:
            for submission in job[0]:
                contents, key = self._read(submission)
                changed = Marked(fault="the submission changed while it was being graded")
                self._store(submission, contents, key, marked if key == job[1] else changed)
                self._summary.marked += 1
                bar.update()

        tqdm.monitor_interval = 0  # No thread: the workers are forked from this process.
        total = sum(map(len, waiting.values()))
        with tqdm(total=total, unit="student", smoothing=0.05, disable=None, leave=False) as bar:
            workers = min(jobs, len(waiting))
            self._summary.wall = mark_all(self._course, queue(), receive, workers, confinement)

    def publish(self, marks: Marks, present: set[str]) -> None:
        """Cover every result in the folder: grading one late student must not drop the others."""
        overview = Overview(self._course, self._out, present, self._course_digest)

        def finished() -> Iterator[Result]:
            for result in map(marks.apply, read_results(self._out)):
                folder = student_folder(self._out, result.student)
                _write_if_changed(folder / "result.json", result.model_dump_json(indent=1))
                _write_if_changed(folder / "feedback.html", render_feedback(result))
                overview.add(result)
                yield result

        write_grades(self._out, finished())
        overview.write(self._summary.warnings)
        self._summary.warnings += overview.warnings()
        for student in marks.unknown_students(overview.students):
            self._summary.warnings.append(f"the marks file lists {student}, who has no result")

    def _read(self, submission: Submission) -> tuple[Contents, str]:
        contents = read_contents(submission, self._course.task_files, self._course.given)
        parts = [*contents.files.items(), ("", contents.notebook or b"")]
        return contents, digest([*parts, (contents.problem + contents.notebook_problem, b"")])

    def _earlier(self, submission: Submission, key: str) -> Marked | None:
        path = student_folder(self._out, submission.identity.student) / "result.json"
        with contextlib.suppress(FileNotFoundError, UsageError):
            old = read_result(path)
            if (old.status, old.course_digest, old.submission_digest) == (
                ("graded", self._course_digest, key)
            ):
                return Marked(old.tasks, old.lab, old.code_notes)
        return None

    def _store(self, submission: Submission, contents: Contents, key: str, marked: Marked) -> None:
        result = assemble(self._course, submission.identity, contents, marked)
        result.course_digest, result.submission_digest = self._course_digest, key
        if marked.fault:
            self._summary.faults.append(f"{result.student}: {marked.fault}")
        path = student_folder(self._out, result.student) / "result.json"
        with contextlib.suppress(FileNotFoundError, UsageError):
            old = read_result(path)
            if old == result.model_copy(update={"final": old.final}):
                return
        write_text(path, result.model_dump_json(indent=1))


def _write_if_changed(path: Path, text: str) -> None:
    if not path.is_file() or path.read_bytes() != text.encode(errors="replace"):
        write_text(path, text)
