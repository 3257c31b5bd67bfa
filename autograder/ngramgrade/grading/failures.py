"""What a failed hidden test asked, expected and got. Only staff ever see this."""

import linecache
import traceback
from collections import Counter
from collections.abc import Sequence
from itertools import chain, tee
from pathlib import Path
from random import Random

from ngrambase.text_files import storable
from ngramcheck.findings import describe_error
from ngramcheck.outcomes import Arguments, Outcome
from ngramcheck.values import same, show
from ngramgrade.authoring.controls import ControlFailed
from ngramgrade.authoring.inputs import written_call
from ngramgrade.course import Task
from ngramgrade.grading.stand_in import Exchange
from ngramgrade.grading.suites import TestRun
from ngramgrade.results import FailedTest

_LONGEST = 4000  # Characters of each part.


def failed_tests(task: Task, runs: list[TestRun]) -> list[FailedTest]:
    """The weightiest first. One whose label is not to blame is listed only for want of another."""
    failed = sorted((run for run in runs if run.error), key=lambda run: -run.weight)
    to_blame = [run for run in failed if not isinstance(run.error, ControlFailed)]
    return [_failed_test(task, run) for run in to_blame or failed]


def _failed_test(task: Task, run: TestRun) -> FailedTest:
    call = expected = got = ""
    asked = [(args, outcome) for batch in run.exchanges[::-1] for args, outcome in batch]
    if asked and any(isinstance(arg, Random) for arg in asked[0][0]):
        call, expected, got = _by_chance(task, run.exchanges[-1])
    elif asked:
        # The latest calls first, as a test stops at the answer that fails it.
        first, compared = tee((args, outcome, _reference(task, args)) for args, outcome in asked)
        wrong = (each for each in compared if not _is_right(*each[1:]))
        args, outcome, right = next(chain(wrong, first))
        call, expected, got = written_call(task.reference, args), _told(right), _told(outcome)
    texts = {"assertion": _assertion(task, run), "call": call, "expected": expected, "got": got}
    return FailedTest(label=run.label, **{key: storable(t, _LONGEST) for key, t in texts.items()})


def _reference(task: Task, args: Arguments) -> Outcome:
    try:
        return Outcome(task.reference(*args))
    except Exception as error:
        return Outcome(error=type(error).__name__)


def _is_right(outcome: Outcome, right: Outcome) -> bool:
    return outcome.error == right.error and not outcome.changed and same(outcome.value, right.value)


def _told(outcome: Outcome) -> str:
    if outcome.error:
        return describe_error(outcome)
    return show(outcome.value) + ", and it changed an argument" * bool(outcome.changed)


def _by_chance(task: Task, batch: Exchange) -> tuple[str, str, str]:
    """A generator's state cannot be shown, so each side's answers are tallied."""
    rng = Random(0)
    seeded = [tuple(rng if isinstance(a, Random) else a for a in args) for args, _ in batch]

    def tally(outcomes: Sequence[Outcome]) -> str:
        seen = Counter(map(_told, outcomes)).most_common(12)
        return "\n".join(f"{times} × {text}" if batch[1:] else text for text, times in seen)

    call = written_call(task.reference, seeded[0]).replace("Random(0)", "rng")
    call += f"\nand {len(batch) - 1} more such calls" * (len(batch) > 1)
    right = tally([_reference(task, args) for args in seeded])
    return call, f"{right}\n(one run of the reference)", tally([outcome for _, outcome in batch])


def _assertion(task: Task, run: TestRun) -> str:
    """The last line of the hidden suite that ran."""
    frames = traceback.walk_tb(run.error.__traceback__ if run.error else None)
    places = [(Path(frame.f_code.co_filename), line) for frame, line in frames]
    for file, line in reversed(places):
        if file.is_relative_to(task.course.hidden):
            return f"{file.name}, line {line}: {linecache.getline(str(file), line).strip()}"
    return ""
