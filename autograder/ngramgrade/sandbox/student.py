"""One student's code as the grader sees it: something to call, that survives whatever it does."""

from collections.abc import Sequence, Set

from ngramgrade.course import Limits
from ngramgrade.sandbox.process import Call, Code, Helpers, Process
from ngramgrade.sandbox.site import Keeper
from ngramgrade.sandbox.watch import QUICK, SLOW, Stopped
from ngramlab.checking.outcomes import Outcome

MAX_COSTLY_STOPS = 2  # A task's remaining tests fail unrun after this many.
MAX_RELOADS = 12  # Fresh starts without a top-level statement that stopped the last one.


class Student:
    """Restarts the process whenever it is stopped, so that a fault costs only the test in hand."""

    def __init__(self, keeper: Keeper, code: Code, limits: Limits) -> None:
        self._keeper, self.code, self._limits = keeper, code, limits
        self._process: Process | None = None
        self._reloads = 0
        self.passed_over: list[Outcome] = []
        self.begin("", {}, set())

    def begin(self, task: str, helpers: Helpers, lent: Set[str]) -> None:
        """Direct calls to `task`, with a fresh budget. Of its `helpers`, those `lent` are ours."""
        self._task, self._helpers, self._lent = task, helpers, lent
        self._budget = self._limits.task_seconds
        self.called: set[str] = set()
        self.errors: set[str] = set()  # With "" if any call returned.
        self.stops: list[str] = []
        self.stopped_at = ""
        self._costly_stops = 0

    def call(self, calls: Sequence[Call]) -> list[Outcome]:
        while calls and self._budget > 0 and self._costly_stops < MAX_COSTLY_STOPS:
            process = self._process = self._process or Process(
                self._keeper, self.code, self._limits
            )
            began = process.call_time
            process.deadline = began + self._budget
            try:
                outcomes = process.call(self._task, calls, self._helpers, self._lent)
                self.errors.update(outcome.error for outcome in outcomes)
                self.passed_over = process.passed_over
                return outcomes
            except Stopped as stop:
                self.close()
                if not self._skip_statement(process):
                    self._note(stop.reason, process.last_words)
                    break
            finally:
                self._budget -= process.call_time - began
                self.called |= process.called
        slow = not self.stops or self.stops[-1] in SLOW
        return [Outcome(error="OutOfTime" if slow else "Stopped")] * len(calls)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.end()

    def _skip_statement(self, process: Process) -> bool:
        """If a top-level statement got the process stopped, leave it out next time."""
        if process.statement is None or self._reloads >= MAX_RELOADS:
            return False
        self._reloads += 1
        overall = process.load_time > self._limits.task_seconds and process.slow_statements
        for file, line in process.slow_statements if overall else [process.statement]:
            self.code.skipped.setdefault(file, set()).add(line)
        return True

    def _note(self, reason: str, last_words: Outcome | None) -> None:
        self.stops.append(reason)
        self._costly_stops += reason not in QUICK
        self.errors.add("Stopped")
        # Only a line number is taken from a process that has seen hidden inputs, never its text.
        if last_words and not self.stopped_at:
            lines = self.code.files.get(f"ngramlab/{last_words.file}", b"").splitlines()
            if 0 < last_words.line <= len(lines):
                text = lines[last_words.line - 1].decode(errors="replace").strip()[:200]
                self.stopped_at = f"Stopped at {last_words.file}, line {last_words.line}: {text}"
