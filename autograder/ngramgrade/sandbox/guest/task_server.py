"""Inside a student process: import their modules, and call their tasks on request."""

import ast
import pickle
import random
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ngramcheck.loader import TaskModules
from ngramcheck.outcomes import LIMITS, OutOfTime, Output, outcome_of
from ngramcheck.values import encode
from ngramgrade.sandbox import protocol
from ngramgrade.sandbox.channel import Channel
from ngramgrade.sandbox.guest.borrowing import Borrower

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_COSTLY_ERRORS = ("Endless", "OSError")  # Such as a full disk. The rest of a batch is not tried.
MAX_SKIPPED = 4  # After this many stopped statements, the rest of a file is only definitions.


class _Announcing(TaskModules):
    """Says which top-level statement is running, so that one that never ends can be skipped."""

    say: Callable[[protocol.FromGuest], None]
    skipped: dict[str, set[int]]
    submitted: set[str]

    def should_run(self, file: Path, statement: ast.stmt) -> bool:
        name = str(file).removeprefix(f"{self.package.parent}/")
        if name not in self.submitted:
            return True  # A module that the student's code wrote itself.
        lines = self.skipped.get(name, set())
        if len(lines) >= MAX_SKIPPED and statement.lineno > max(lines):
            if not isinstance(statement, DEFINITIONS):
                return False
        elif statement.lineno in lines:
            return False
        if not isinstance(statement, ast.FunctionDef) or statement.decorator_list:
            self.say(protocol.Statement(name, statement.lineno))
        return True

    def exec_module(self, module: Any) -> None:
        self.say(protocol.ModuleBegins())
        try:
            super().exec_module(module)
        finally:
            self.say(protocol.ModuleEnds())


class TaskServer:
    def __init__(self, channel: Channel, scratch: Path) -> None:
        self._channel, self._scratch = channel, scratch
        self._output = Output()

    def serve(self) -> None:
        start: protocol.Start = pickle.loads(self._channel.receive())
        files, tasks, given, skipped = start
        for name, content in files.items():
            (self._scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (self._scratch / name).write_bytes(content)
        self._modules = _Announcing(self._scratch / "ngramlab", tasks, given)
        self._modules.say, self._modules.skipped = self._say, skipped
        self._modules.submitted = set(files)
        self._modules.install()
        signal.signal(signal.SIGUSR1, self._out_of_time)
        self._say(protocol.Ready())
        borrower, last_task = Borrower(self._channel, self._modules), ""
        while True:
            request: protocol.Request = pickle.loads(self._channel.receive())
            task, lent, lendable, calls = request
            if task != last_task:
                # Code that draws on a global generator earns the same mark, whatever ran before.
                last_task = task
                random.seed(0)
                sys.modules["numpy"].random.seed(0)
            borrower.begin(lent, lendable)
            self._call(task, calls)

    def _call(self, task: str, calls: list[protocol.Call]) -> None:
        modules, output = self._modules, self._output
        output.install()
        function = modules.function(task)
        modules.called.clear()
        output.take()
        output.size = 0
        outcomes: list[Any] = []
        for args, kwargs in calls:
            outcome = outcome_of(function, args, kwargs, modules.is_own, len(calls) == 1)
            if len(calls) == 1:
                outcome = outcome._replace(printed=output.take())
            outcomes.append(outcome if any(outcome[1:]) else outcome[:1])
            if outcome.error in _COSTLY_ERRORS:
                outcomes += outcomes[-1:] * (len(calls) - len(outcomes))
            if outcome.error in (*LIMITS, *_COSTLY_ERRORS):
                break
        generators = [encode(arg.getstate()) for arg in calls[0][0] if type(arg) is random.Random]
        self._say(
            protocol.Done(outcomes, list(modules.called), generators, modules.passed_over[:5])
        )

    def _out_of_time(self, *_: object) -> None:
        raise OutOfTime("printing" if self._output.size > 100_000 else "")

    def _say(self, message: protocol.FromGuest) -> None:
        self._channel.send(protocol.to_host(message))
