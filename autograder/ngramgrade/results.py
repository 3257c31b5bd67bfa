"""`result.json`: everything that is known about one student's submission."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from ngramgrade.errors import UsageError

Status = Literal["passed", "failed", "not_started"]


class Check(BaseModel):
    label: str  # The hidden test's docstring.
    passed: bool


class TaskResult(BaseModel):
    score: float
    max_score: float
    status: Status
    extension: bool = False
    mistakes: list[str] = []
    next_step: str = ""
    example: str = ""  # A public or freshly made input, never a hidden one.
    checks: list[Check] = []
    borrowed: list[str] = []  # Helpers that the reference answered for.
    stopped: str = ""  # The limit that the code ran into, if any.
    behaviour: str = ""  # Equal for two students whose unnamed wrong answers are identical.


class Answer(BaseModel):
    max_score: float
    text: str = ""
    score: float | None = None  # From the marks file; None until someone has marked it.


class LabResult(BaseModel):
    score: float  # The code answers alone.
    max_score: float
    handed_in: bool = True
    problem: str = ""
    cells: dict[str, TaskResult] = {}
    code: dict[str, str] = {}
    answers: dict[str, Answer] = {}


class Final(BaseModel):
    """The marks to hand out: the automatic ones after the instructor's marks file."""

    core: float | None = None  # None where a person has to decide.
    extension: float | None = None
    lab: float | None = None
    tasks: dict[str, float] = {}  # Only the tasks whose mark the instructor has replaced.
    changes: list[str] = []  # Each adjustment, in words that the student will read.
    queries: list[str] = []  # For the instructor alone.


class Identity(BaseModel):
    student: str  # Unique, stable between downloads, and safe as a folder name.
    name: str = ""
    ids: dict[str, str] = {}  # Any of canvas, moodle, sid, email and login.
    submitted_at: datetime | None = None
    flagged_late: bool = False  # The course site said so, without saying by how much.
    origin: str = ""  # The file or folder in the download.


class Result(Identity):
    format: Literal[1] = 1
    title: str = ""
    status: Literal["graded", "unreadable", "grader_error"] = "graded"
    problem: str = ""
    notes: list[str] = []  # About the files that were handed in.
    code_notes: list[str] = []  # Top-level statements that did not run.
    score: float | None  # The core tasks. None after a grader error.
    max_score: float
    extension_score: float | None = None
    extension_max_score: float = 0
    tasks: dict[str, TaskResult] = {}
    lab: LabResult | None = None
    final: Final = Final()
    course_digest: str = ""
    submission_digest: str = ""


def storable(text: str, limit: int) -> str:
    """A student's text, cut to size and without the lone surrogates that no file can hold."""
    return text[:limit].encode(errors="replace").decode()


def student_folder(out: Path, student: str) -> Path:
    return out / "students" / student


def read_result(path: Path) -> Result:
    try:
        return Result.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise UsageError(f"{path}: damaged, or not a result of format 1; grade again") from error


def read_results(out: Path) -> Iterator[Result]:
    """Every result under `out`, one at a time so that a large class needs no more memory."""
    paths = sorted((out / "students").glob("*/result.json"))
    if not paths:
        raise UsageError(f"{out}: holds no results; give the --out folder of `ngramgrade grade`")
    return map(read_result, paths)
