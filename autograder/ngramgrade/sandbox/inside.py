"""The student's side of the door: import their modules, and call their tasks on request.

Nothing here is trusted, since student code can change any of it. It exists for honest code.
"""

import ast
import json
import pickle
import random
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ngramgrade.sandbox.channel import Channel
from ngramlab import Model, NgramCounts
from ngramlab.checking.loading import StudentModules
from ngramlab.checking.outcomes import FATAL, OutOfTime, Output, attempt
from ngramlab.checking.values import encode

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
MAX_SKIPPED = 4  # After this many stopped statements, the rest of a file is only definitions.
_SHARED: dict[int, Any] = {}  # Counts and models that both sides know by number; ours are negative.
_NUMBERS: dict[int, int] = {}


def shared(number: int, pickled: bytes | None = None) -> Any:
    """What the trusted side's pickles call for an object that crosses the door only once."""
    if pickled:
        _share(number, pickle.loads(pickled))
    return _SHARED[number]


def _share(number: int, item: object) -> int:
    _SHARED[number], _NUMBERS[id(item)] = item, number
    return number


def _by_number(item: Any) -> Any:
    number = _NUMBERS.get(id(item), 0)
    if number > 0 or (number and isinstance(item, NgramCounts)):
        return {"shared": number}
    if isinstance(item, NgramCounts):
        return {"new": [_share(-1 - len(_SHARED), item), encode(item)]}
    if callable(getattr(item, "prob", None)):
        number = number or _share(-1 - len(_SHARED), item)
        return {"remote": encode([number, item.order, getattr(item, "vocabulary", ())])}
    return None


def _is_hashable(key: object) -> bool:
    try:
        hash(key)
    except TypeError:
        return False
    return True


class _Announcing(StudentModules):
    """Says which top-level statement is running, so that one that never ends can be skipped."""

    say: Callable[..., None]
    skipped: dict[str, set[int]]
    submitted: set[str]

    def should_run(self, file: Path, statement: ast.stmt) -> bool:
        name = file.relative_to(self.package.parent).as_posix()
        if name not in self.submitted:
            return True  # A module that the student's code wrote itself.
        lines = self.skipped.get(name, set())
        if len(lines) >= MAX_SKIPPED and statement.lineno > max(lines):
            if not isinstance(statement, DEFINITIONS):
                return False
        elif statement.lineno in lines:
            return False
        if not isinstance(statement, ast.FunctionDef) or statement.decorator_list:
            self.say("at", name, statement.lineno)
        return True

    def exec_module(self, module: Any) -> None:
        self.say("loading")
        try:
            super().exec_module(module)
        finally:
            self.say("loaded")


class Resident:
    def __init__(self, channel: Channel, scratch: Path) -> None:
        self._channel, self._scratch = channel, scratch
        self._answers: dict[object, bytes] = {}
        self._lendable: set[str] = set()
        self._output = Output()

    def serve(self) -> None:
        files, tasks, given, skipped = pickle.loads(self._channel.receive())
        for name, content in files.items():
            (self._scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (self._scratch / name).write_bytes(content)
        self._modules = _Announcing(self._scratch / "ngramlab", tasks, given)
        self._modules.say, self._modules.skipped = self._say, skipped
        self._modules.submitted = set(files)
        self._modules.install()
        signal.signal(signal.SIGUSR1, self._out_of_time)
        # A search that draws on a global generator should still earn the same mark every time.
        random.seed(0)
        sys.modules["numpy"].random.seed(0)
        self._say("ready")
        while True:
            task, lent, self._lendable, calls = pickle.loads(self._channel.receive())
            self._modules.stand_ins.clear()
            self._modules.stand_ins.update({name: self._stand_in(name) for name in lent})
            self._call(task, calls)

    def _call(self, task: str, calls: list[tuple[tuple[Any, ...], dict[str, Any]]]) -> None:
        modules, output = self._modules, self._output
        output.install()
        function = modules.function(task)
        modules.called.clear()
        output.take()
        output.size = 0
        outcomes: list[Any] = []
        for args, kwargs in calls:
            outcome = attempt(function, args, kwargs, modules.is_own)
            if len(calls) == 1:
                outcome = outcome._replace(printed=output.take())
            outcomes.append(outcome if any(outcome[1:]) else outcome[:1])
            if outcome.error in FATAL:
                break
        generators = [encode(arg.getstate()) for arg in calls[0][0] if type(arg) is random.Random]
        self._say("done", outcomes, list(modules.called), generators, modules.passed_over[:5])

    def _out_of_time(self, *_: object) -> None:
        raise OutOfTime("printing" if self._output.size > 100_000 else "")

    def _stand_in(self, helper: str) -> Callable[..., Any]:
        def borrow(*args: Any, **kwargs: Any) -> Any:
            # Estimators are called in tight loops, where even encoding the question is too slow.
            key: object = (helper, args, *kwargs.items())
            is_estimate = bool(args) and isinstance(args[0], NgramCounts)
            has_key = is_estimate and _is_hashable(key)
            answer = self._answers.get(key) if has_key else None
            if answer is None:
                question = json.dumps(["borrow", helper, encode([args, kwargs], self._by_number)])
                answer = self._answers.get(question) or self._ask(question)
                # A model of the student's own may change between calls. Nothing else can.
                if '{"remote"' not in question and len(self._answers) < 20_000:
                    self._answers[key if has_key else question] = answer
            kind, value = pickle.loads(answer)
            if kind == "error":
                raise value
            return value

        return borrow

    def _ask(self, question: str) -> bytes:
        """Before it answers, the reference may ask a model of the student's for probabilities."""
        self._channel.send(question.encode())
        while True:
            message = self._channel.receive()
            kind, body = pickle.loads(message)
            if kind != "prob":
                return message
            number, *args = body
            outcome = attempt(_SHARED[number].prob, tuple(args), {}, self._modules.is_own)
            self._say("done", [outcome])

    def _by_number(self, item: Any) -> Any:
        """A `Model` of an estimator that may be borrowed is rebuilt over there, for speed."""
        name = getattr(item.estimator, "__name__", "") if type(item) is Model else ""
        if name in self._lendable and item.estimator is self._modules.function(name):
            self._modules.called.add(name)
            return {"built": encode([item.counts, name, item.parameters], _by_number)}
        return _by_number(item)

    def _say(self, *message: object) -> None:
        self._channel.send(json.dumps(message).encode())
