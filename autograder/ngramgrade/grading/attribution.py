"""Putting a task's wrong answers down to mistakes, from its public and its hidden cases."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import takewhile
from random import Random
from typing import Any

from ngramcheck.cases import Case
from ngramcheck.findings import differing
from ngramcheck.observers import LARGE, Observation, is_error
from ngramcheck.outcomes import Arguments, Outcome
from ngramcheck.values import same
from ngramcheck.working import asked_about
from ngramgrade.authoring.catalogue import Seen, catalogue_of
from ngramgrade.authoring.checks import current_cases
from ngramgrade.authoring.switches import Setting, Switches
from ngramgrade.authoring.versions import Settings, versions_of
from ngramgrade.course import Course, Task
from ngramgrade.grading.observing import observe_all
from ngramgrade.grading.public_cases import LABEL
from ngramgrade.grading.search import LEAST_EVIDENCE, Account, Predictions, is_varied
from ngramgrade.grading.stand_in import Send, in_this_process
from ngramgrade.grading.suites import Suites
from ngramgrade.results import Charge, TaskResult
from ngramgrade.sandbox.protocol import Call
from ngramlab import TableModel

_LONGEST = 20_000  # Characters of a hidden argument. The public cases try long texts.


class Attribution:
    def __init__(self, course: Course, suites: Suites[Any], task: Task) -> None:
        self._course, self._suites, self._task = course, suites, task
        self._public = current_cases(course, task.name)
        self._numbers = [n for n, case in enumerate(self._public) if case.observer != LARGE]
        # Weights are matched as they are, and not by what is found about them.
        public = [self._public[n] for n in self._numbers]
        public = [c._replace(observer="result") if c.observer == "weights" else c for c in public]
        asked = suites.calls(task)
        hidden = [Case("", "", args, {}) for args in _comparable(task, asked)]
        self._has_all_tests = len(hidden) == len(asked)
        self._predictions = Predictions(
            versions_of(course, task.name), public + hidden, len(public)
        )
        self._failing = cache(self._failing_tests)

    def add_charges(self, result: TaskResult, send: Send) -> int | None:
        """Returns the number of the public case that shows the most of them, if any does."""
        observations = self._observations(send)
        answers = [facets for facets, _ in observations]
        accounts = self._predictions.accounts(answers) if answers else []
        failed = {test.label for test in result.checks if not test.passed and not test.proves} - {
            LABEL
        }
        accounts = self._covering(accounts, failed)
        if not accounts:
            result.mistakes = self._seen_outright(observations)
            return None
        result.charges, chosen = self._charges(accounts)
        result.mistakes = [name for charge in result.charges for name in charge.certain]
        shows = {
            n: {s.mistake for s, cases in chosen.evidence.items() if n in cases and s.mistake}
            for n in range(self._predictions.public)
        }
        best = min(shows, key=lambda n: (-len(shows[n]), n))
        for charge in result.charges:
            charge.is_shown = charge.mistake in shows[best]
        return self._numbers[best] if shows[best] else None

    def escapes(self, setting: Setting) -> bool:
        """Whether the hidden suite passes a version that a public case fails."""
        settings, known = frozenset([setting]), self._predictions
        numbers = reversed(range(len(known.cases)))
        last = next((n for n in numbers if known.differs(settings, n)), None)
        return last is not None and last < known.public and not self._failing(settings)

    def surprises(self) -> set[str]:
        """The mistakes that lose marks in some coding that passes every public case."""
        known = self._predictions
        public, hidden = range(known.public), range(known.public, len(known.cases))
        offered = {setting for n in hidden for setting in known.offers(frozenset(), n)}
        return {
            setting.mistake
            for setting in offered
            for alone in [frozenset([setting])]
            if public and setting.mistake and not any(self._fails_public(alone, n) for n in public)
            if self._failing(alone)
        }

    def _fails_public(self, settings: Settings, number: int) -> bool:
        case = self._public[self._numbers[number]]
        facets = versions_of(self._course, self._task.name).facets(settings, case)
        return bool(differing(case, (facets or {}, Outcome())))

    def _observations(self, send: Send) -> list[Observation]:
        """Empty if the code broke a limit on the way."""

        def noting(calls: Sequence[Call]) -> list[Outcome]:
            outcomes = send(calls)
            stops.extend(o for o in outcomes if o.error in ("OutOfTime", "Stopped"))
            return outcomes

        def has_model(case: Case) -> bool:
            return bool(case.label) and TableModel in map(type, case.args[:1])  # Public ones only.

        stops: list[Outcome] = []
        observations = observe_all(noting, self._predictions.cases, has_model)
        answers = list(takewhile(lambda _: not stops, observations))
        return [] if stops else answers

    def _seen_outright(self, observations: list[Observation]) -> list[str]:
        """From the public cases alone, which the student can run."""
        public = list(zip((self._public[n] for n in self._numbers), observations, strict=False))
        calls = [
            Seen(
                case.args,
                facets["result"],
                case.expected["result"],
                is_error(facets["result"]),
                asked_about(outcome),
            )
            for case, (facets, outcome) in public
        ]
        if 2 * sum(seen.has_raised for seen in calls) > len(calls) or not is_varied(
            [f for f, _ in observations]
        ):
            return []  # It fails at everything, and so shows every symptom.
        return [
            name
            for task, name, shows in catalogue_of(self._course).symptoms
            if task == self._task.name
            and False not in (verdicts := list(map(shows, calls)))
            and verdicts.count(True) >= LEAST_EVIDENCE
        ]

    def _covering(self, accounts: list[Account], failed: set[str]) -> list[Account]:
        """Where not every hidden call could be compared, the same tests must fail at least."""
        if self._has_all_tests or not any(c.observer == "samples" for c in self._public):
            return accounts
        failing = [(a, self._failing(frozenset(a.evidence))) for a in accounts]
        exact = [account for account, labels in failing if failed == labels]
        return exact or [account for account, labels in failing if failed <= labels]

    def _failing_tests(self, settings: Settings) -> set[str]:
        version = partial(versions_of(self._course, self._task.name).function, Switches(settings))
        stand_in = in_this_process(self._task.reference, version)
        runs = self._suites.run(self._task.name, stand_in, with_speed=False)
        return {run.label for run in runs if run.error}

    def _charges(self, accounts: list[Account]) -> tuple[list[Charge], Account]:
        """Of equally simple accounts the mildest is priced. What others dispute is not named."""
        entry = partial(catalogue_of(self._course).entry, task=self._task.name)
        chosen = min(accounts, key=lambda a: round(sum(entry(m).price or 0 for m in a.mistakes), 6))
        every = list(dict.fromkeys(name for account in accounts for name in account.mistakes))
        charges = []
        for name in chosen.mistakes:
            own = entry(name)
            # Mistakes that no input can tell apart share a hint, and are named together.
            twins = [other for other in every if entry(other).hint == own.hint]
            is_certain = all({*twins} & {*account.mistakes} for account in accounts)
            rivals = (
                [] if is_certain else [other for other in every if other not in chosen.mistakes]
            )
            hint = " Or else: ".join(dict.fromkeys(entry(each).hint for each in (name, *rivals)))
            hint = hint if is_certain else f"Your answers fit more than one slip. Either: {hint}"
            charges.append(Charge(name, hint, own.price, own.same_as, twins * is_certain))
        return charges, chosen


@cache
def attribution_for(course: Course, suites: Suites[Any], task: str) -> Attribution:
    return Attribution(course, suites, course.tasks[task])


def _is_random(args: Arguments) -> bool:
    return any(isinstance(arg, Random) for arg in args)


def _comparable(task: Task, calls: list[Arguments]) -> Iterator[Arguments]:
    """The hidden calls that are short, and whose answer owes nothing to chance."""
    by_chance: dict[int, bool] = {}
    for args in calls:
        if any(isinstance(arg, str) and len(arg) > _LONGEST for arg in args):
            continue
        if _is_random(args):
            seeded = [[Random(n) if isinstance(a, Random) else a for a in args] for n in range(12)]
            if not by_chance.get(id(args[0])):
                first, *others = (task.reference(*each) for each in seeded)
                by_chance[id(args[0])] = not all(same(other, first) for other in others)
            if by_chance[id(args[0])]:
                continue
            args = tuple(seeded[0])
        yield args
