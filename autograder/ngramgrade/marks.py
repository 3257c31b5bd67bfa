"""The instructor's marks file: written answers, overrides, extensions and the late policy."""

import math
import unicodedata
from collections.abc import Mapping, Set
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from ngramgrade.errors import UsageError, did_you_mean, read_settings
from ngramgrade.results import Answer, Final, LabResult, Result, TaskResult

TEMPLATE = """\
# Your own marks and policies. ngramgrade reads this file and never changes it, so it survives
# any regrade. Remove the # from the lines that you need, then grade again.
format = 1

# [late]
# due = 2027-03-01T23:59:00        # No quotes.
# timezone = "America/New_York"
# percent_per_day = 10             # Of the mark earned, for each day or part of one.
# max_percent = 100
# grace_minutes = 0
# assume_on_time = false           # For downloads that carry no times, such as Moodle's.

# [students."an id from grades.csv"]
# answers = { a-question = 2 }     # The lab's written answers.
# tasks = { laplace = 6 }          # In place of a task's automatic mark.
# core = 85                        # In place of a total, with no penalty. Also extension, lab.
# comment = "Shown in the student's feedback."
# extra_days = 2                   # An extension. Or a deadline: due = 2027-03-08T23:59:00
# days_late = 1                    # Where the download does not say. 0 waives the penalty.
# roster_id = "an ID or email"     # If export cannot find the student in your gradebook.
"""

Part = Literal["core", "extension", "lab"]
PARTS: tuple[Part, ...] = ("core", "extension", "lab")
Points = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Percent = Annotated[Points, Field(le=100)]
Days = Annotated[int, Field(ge=0, le=3650)]
DAY = timedelta(days=1)


class _Table(BaseModel):
    # Strict, or a date would pass for its midnight and `true` for a mark of 1.
    model_config = ConfigDict(extra="forbid", strict=True)

    @field_validator("due", mode="before", check_fields=False)
    @classmethod
    def _is_a_moment(cls, due: object) -> object:
        if not isinstance(due, datetime):
            raise ValueError("give a date and a time without quotes, like 2027-03-01T23:59:00")
        return due


class StudentMarks(_Table):
    answers: dict[str, Points] = {}
    tasks: dict[str, Points] = {}
    core: Points | None = None
    extension: Points | None = None
    lab: Points | None = None
    comment: str = ""
    due: datetime | None = None
    extra_days: Days = 0
    days_late: Days | None = None
    roster_id: str = ""


class LatePolicy(_Table):
    due: datetime
    timezone: str = ""
    percent_per_day: Percent
    max_percent: Percent = 100
    grace_minutes: Annotated[int, Field(ge=0, le=100_000)] = 0
    assume_on_time: bool = False

    @model_validator(mode="after")
    def _has_a_zone(self) -> Self:
        if self.timezone and self.timezone not in (zones := available_timezones()):
            hint = did_you_mean(self.timezone, list(zones))
            raise ValueError(f"timezone {self.timezone} is not a name like Europe/London{hint}")
        if not (self.timezone or self.due.tzinfo):
            raise ValueError('due is in no time zone; add one, like timezone = "Europe/London"')
        return self

    def days_late(self, result: Result, own: StudentMarks) -> int | None:
        """None if the download does not say."""
        if own.days_late is not None:
            return own.days_late
        if result.submitted_at is None or result.submitted_at.tzinfo is None:
            is_from_canvas = any(kind.startswith("canvas") for kind in result.ids)
            on_time = not result.flagged_late and (is_from_canvas or self.assume_on_time)
            return 0 if on_time else None
        # Days are counted on the course's clock, so a change to summer time moves no deadline.
        zone = ZoneInfo(self.timezone) if self.timezone else self.due.tzinfo
        due = own.due or self.due
        due = (
            due.astimezone(zone) if due.tzinfo else due.replace(tzinfo=zone)
        ) + own.extra_days * DAY
        handed_in = result.submitted_at.astimezone(UTC) - timedelta(minutes=self.grace_minutes)
        if handed_in <= due:
            return 0
        return max(1, math.ceil((handed_in.astimezone(zone) - due) / DAY))


class Marks(_Table):
    format: Literal[1] = 1
    late: LatePolicy | None = None
    students: dict[str, StudentMarks] = {}

    @field_validator("students")
    @classmethod
    def _by_composed_id(cls, students: dict[str, StudentMarks]) -> dict[str, StudentMarks]:
        composed = {_composed(student): own for student, own in students.items()}
        if len(composed) < len(students):
            raise ValueError("one student is listed twice, with accents encoded in two ways")
        return composed

    @model_validator(mode="after")
    def _lateness_has_a_policy(self) -> Self:
        for student, own in self.students.items():
            if own.days_late and not self.late:
                raise ValueError(f"students.{student}.days_late needs a [late] table")
        return self

    def of(self, student: str) -> StudentMarks:
        return self.students.get(_composed(student)) or StudentMarks()

    def unknown_students(self, known: Set[str]) -> list[str]:
        return sorted(self.students.keys() - set(map(_composed, known)))

    def apply(self, result: Result) -> Result:
        """A copy of `result` with its final marks, worked out afresh from the automatic ones."""
        own, final = self.of(result.student), Final()
        key = f"marks file: students.{result.student}"
        lab = _with_answer_marks(result.lab, own, key)
        earned = _earned(result, lab, own, final, key) if result.status == "graded" else {}
        replaced = {part: mark for part in PARTS if (mark := getattr(own, part)) is not None}
        earned = {part: mark for part, mark in earned.items() if part not in replaced}
        for part, mark in (self._after_lateness(earned, result, own, final) | replaced).items():
            setattr(final, part, round(mark, 2))
        for part, mark in replaced.items():
            # A lab that was not read lists no questions, so its maximum is not known.
            if part != "lab" or (result.status == "graded" and not (lab and lab.problem)):
                _check_range(f"{key}.{part}", mark, maximum(result, part))
            final.changes.append(f"Your instructor set the {part} mark to {mark:g}.")
        if own.tasks and result.status != "graded" and "core" not in replaced:
            final.queries.append("Nothing was graded, so task marks cannot be added up: set core.")
        if own.answers and not (lab and lab.answers) and "lab" not in replaced:
            final.queries.append("Written answers have marks, but no lab was read: set lab.")
            final.lab = None
        if own.comment:
            final.changes.append(own.comment)
        return result.model_copy(update={"final": final, "lab": lab})

    def _after_lateness(
        self, earned: dict[Part, float], result: Result, own: StudentMarks, final: Final
    ) -> dict[Part, float]:
        if not self.late or not any(earned.values()):
            return earned
        days = self.late.days_late(result, own)
        if days is None:
            final.queries.append(
                "The course site says late, but not by how much: set days_late."
                if result.flagged_late
                else "No submission time is known: set days_late, or assume_on_time under [late]."
            )
            return {}
        percent = min(days * self.late.percent_per_day, self.late.max_percent)
        if percent:
            final.changes.append(f"{days} day{'s' * (days > 1)} late: {percent:g}% deducted.")
        return {part: mark * (100 - percent) / 100 for part, mark in earned.items()}


def load_marks(path: Path) -> Marks:
    return read_settings(path, Marks) if path.exists() else Marks()


def maximum(result: Result, part: Part) -> float:
    if part != "lab":
        return result.max_score if part == "core" else result.extension_max_score
    lab = result.lab
    return lab.max_score + sum(answer.max_score for answer in lab.answers.values()) if lab else 0


def _earned(
    result: Result, lab: LabResult | None, own: StudentMarks, final: Final, key: str
) -> dict[Part, float]:
    """The totals that can be added up, before any penalty."""
    automatic: dict[Part, float | None] = {
        "core": result.score,
        "extension": result.extension_score,
    }
    earned = {part: score for part, score in automatic.items() if score is not None}
    _check_marks(f"{key}.tasks", own.tasks, result.tasks)
    for name, mark in own.tasks.items():
        task = result.tasks[name]
        part: Part = "extension" if task.extension else "core"
        earned[part] = earned.get(part, 0) + mark - task.score
        final.tasks[name] = mark
        final.changes.append(f"Your instructor changed {name} from {task.score:g} to {mark:g}.")
    if lab and not lab.problem:
        written = lab.answers.values()
        if all(answer.score is not None or not answer.text.strip() for answer in written):
            earned["lab"] = lab.score + sum(answer.score or 0 for answer in written)
    return earned


def _with_answer_marks(lab: LabResult | None, own: StudentMarks, key: str) -> LabResult | None:
    if not lab or not lab.answers:
        return lab
    _check_marks(f"{key}.answers", own.answers, lab.answers)
    answers = {
        name: answer.model_copy(update={"score": own.answers.get(name)})
        for name, answer in lab.answers.items()
    }
    return lab.model_copy(update={"answers": answers})


def _check_marks(
    key: str, marks: dict[str, float], known: Mapping[str, TaskResult | Answer]
) -> None:
    for name, mark in marks.items():
        if name not in known:
            hint = did_you_mean(name, list(known)) or f" (there are {', '.join(known)})"
            raise UsageError(f"{key}.{name} does not exist{hint}")
        _check_range(f"{key}.{name}", mark, known[name].max_score)


def _check_range(key: str, mark: float, most: float) -> None:
    if mark > round(most, 6):
        raise UsageError(f"{key} is {mark:g}, but the most it can be is {most:g}")


def _composed(student: str) -> str:
    """macOS names a folder with e and an accent, where a keyboard types é."""
    return unicodedata.normalize("NFC", student)
