"""The trusted side of one student process: calls go in, and checked plain data comes out."""

import os
import pickle
import signal
import time
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

import psutil

from ngramcheck.outcomes import LIMITS, Outcome
from ngramcheck.values import REVIVERS, decoder
from ngramgrade.course_file import Limits
from ngramgrade.errors import GraderFault
from ngramgrade.sandbox import protocol
from ngramgrade.sandbox.channel import Channel, Oversized
from ngramgrade.sandbox.host import loans
from ngramgrade.sandbox.host.pickler import RequestPickler
from ngramgrade.sandbox.host.sandbox import Launcher
from ngramgrade.sandbox.host.watch import INTERVAL, Stopped, Watch
from ngramgrade.sandbox.protocol import Call
from ngramlab import Model

Place = tuple[str, int]  # A file and a line.
Helpers = Mapping[str, Callable[..., Any]]
_QUICKLY_READ = 20_000  # Characters. Nothing shorter can take long to decode.
BORROW_ALLOWANCE = 0.0003  # Seconds: a trip to the host is not the student's time.


@dataclass
class Code:
    """What a process is started with."""

    files: dict[str, bytes]
    tasks: dict[str, str]  # Each task's module.
    given: Set[str]
    skipped: dict[str, set[int]] = field(default_factory=dict)  # Lines that stopped a process.
    seconds_used: float = 0


class Process:
    def __init__(self, launcher: Launcher, code: Code, limits: Limits) -> None:
        self._launcher, self._limits = launcher, limits
        self._line_counts = {
            name: 1 + content.count(b"\n") + content.count(b"\r")
            for name, content in code.files.items()
        }
        self._pickler = RequestPickler()
        self._loading: list[Place | None] = []  # The statement running in each module being loaded.
        self._helpers: Helpers = {}
        references: dict[str, Callable[[Any], object]] = {
            "shared": self._pickler.objects.__getitem__,
            "new": lambda body: self._pickler.objects.setdefault(-abs(body[0]), body[1]),
            "built": lambda body: Model(body[0], self._borrow(body[1]), **body[2]),
            "remote": lambda body: self._remote_model(*body),
        }
        self._decode = decoder(REVIVERS | references)
        self.called: set[str] = set()
        self.borrowed: set[str] = set()  # As seen from here, whatever the process says.
        self.passed_over: list[Outcome] = []
        self.slow_statements: set[Place] = set()
        self.call_time = self.load_time = 0.0
        self.deadline = float("inf")  # For `call_time`.
        self.load_limit = limits.task_seconds
        self.last_words: Outcome | None = None
        self._own_time = time.process_time()
        self._pid, link = launcher.start()
        link.settimeout(INTERVAL)
        self._channel = Channel(link, limits.result_mb << 20, self._look)
        try:
            self._watch = Watch(self._pid, launcher.scratch, limits, code.files)
            start = protocol.Start(code.files, code.tasks, set(code.given), code.skipped)
            self._channel.send(pickle.dumps(start))
            self._channel.receive()
        except BaseException as error:
            self.end()
            raise GraderFault(f"a student process could not be started: {error!r}") from error

    @property
    def statement(self) -> Place | None:
        """The top-level statement that is running, if a module is being loaded."""
        return next(filter(None, reversed(self._loading)), None)

    def call(
        self, task: str, calls: Sequence[Call], helpers: Helpers, lent: Set[str]
    ) -> list[Outcome]:
        """One outcome for each call. After `Stopped`, the process can only be ended."""
        self._helpers, self.borrowed, self.called = helpers, set(), set()
        request = self._pickler.pickled(
            protocol.Request(task, set(lent), set(helpers), list(calls))
        )
        self._own_time = time.process_time()
        self._watch.restart_clock()
        try:
            self._channel.send(request)
            return self._conclude(calls, self._await_reply())
        except Stopped as stop:
            if stop.reason == "time" and not self._loading:
                self._ask_where()
            if self.last_words and self.last_words.message == "printing":
                raise Stopped("printing") from None
            raise
        except EOFError:
            raise Stopped(self._cause_of_death()) from None
        except Oversized:
            raise Stopped("result") from None
        except (ArithmeticError, LookupError, MemoryError, RecursionError, TypeError, ValueError):
            raise Stopped("interference") from None  # What came back was not a message of ours.

    def end(self) -> int:
        if self._pid:
            self._pid, self._status = 0, self._launcher.end()
            self._channel.link.close()
        return self._status

    def _await_reply(self) -> protocol.Done:
        while True:
            text = self._channel.receive().decode()
            if len(text) < _QUICKLY_READ:
                message = protocol.from_guest(self._decode(text))
            else:
                with loans.processor_limit(self._limits.call_seconds):
                    message = protocol.from_guest(self._decode(text))
            match message:
                case protocol.Done():
                    return message
                case protocol.Borrow():
                    self._lend(message)
                    continue
                case protocol.Statement():
                    self._loading[-1] = self._place(*message)
                case protocol.ModuleBegins() if len(self._loading) < 100:
                    self._loading.append(None)
                case protocol.ModuleEnds():
                    self._loading.pop()
                case _:
                    raise Stopped("interference")
            self._watch.restart_clock()

    def _place(self, file: str, line: int) -> Place:
        """A real line, since it may be shown in feedback and must not carry a hidden input out."""
        if type(line) is not int or not 0 < line <= self._line_counts.get(file, 0):
            raise Stopped("interference")
        return file, line

    def _borrow(self, helper: str) -> Callable[..., Any]:
        self.borrowed.add(helper)
        return self._helpers[helper]

    def _lend(self, asked: protocol.Borrow) -> None:
        with loans.processor_limit(self._limits.call_seconds):
            reply = loans.answer(self._borrow(asked.helper), asked, self._limits.result_mb << 20)
        self._watch.allowance += BORROW_ALLOWANCE
        self._channel.send(reply)

    def _remote_model(self, number: int, order: int, words: Any) -> loans.RemoteModel:
        def ask(word: str, context: tuple[str, ...]) -> Any:
            self._watch.allowance += BORROW_ALLOWANCE
            self._channel.send(pickle.dumps(protocol.AskModel(number, word, context)))
            outcome = _checked(self._await_reply().outcomes[0])
            if outcome.error:
                raise loans.builtin_error(outcome.error)(outcome.message)
            return outcome.value

        return loans.RemoteModel(order, frozenset(words), ask)

    def _conclude(self, calls: Sequence[Call], reply: protocol.Done) -> list[Outcome]:
        records, called, states, passed_over = reply
        outcomes = [_checked(record) for record in records]
        self._loading.clear()
        self.called = set(map(str, called))
        self.passed_over = [_checked(record) for record in passed_over[:5]]
        if (reason := LIMITS.get(outcomes[-1].error, "time")) != "time":
            self.last_words = outcomes[-1]
            raise Stopped(reason)
        if len(outcomes) != len(calls):
            raise Stopped("interference")
        generators = [arg for arg in calls[0][0] if type(arg) is Random]
        for generator, state in zip(generators, states, strict=True):
            generator.setstate(state)
        return outcomes

    def _look(self, is_blocked: bool) -> None:
        if not self._watch.is_due():
            return
        before = self._watch.total + self._own_time
        try:
            self._watch.look(lambda: is_blocked or not self._channel.has_mail())
        finally:
            # Our work on the student's behalf counts against the task, though not against a call.
            self._own_time = time.process_time()
            used = self._watch.total + self._own_time - before
            self.load_time += used * bool(self._loading)
            self.call_time += used * (not self._loading)
        if self.statement and self._watch.spent > 0.5:
            self.slow_statements.add(self.statement)
        if self.load_time > self.load_limit or self.call_time > self.deadline:
            raise Stopped("time")

    def _ask_where(self) -> None:
        """Interrupt the code, which if it is honest says what line it was on."""
        os.kill(self._pid, signal.SIGUSR1)
        self._watch.restart_clock()
        self._watch.allowance = 0.3 - self._limits.call_seconds
        self.deadline = self.call_time + 0.5
        try:
            records, called, *_ = self._await_reply()
            self.last_words, self.called = _checked(records[-1]), set(map(str, called))
        except Exception:  # It has had its chance.
            self._loading.clear()

    def _cause_of_death(self) -> str:
        for _ in range(200):
            if self._watch.process.status() == psutil.STATUS_ZOMBIE:
                break
            time.sleep(0.005)
        else:
            return "interference"  # It closed the socket and carried on.
        status = self.end()
        if status == -signal.SIGKILL:
            raise GraderFault("something outside the grader killed a student process")
        return "crash" if status < 0 else "exit"


_checked = partial(protocol.checked, Outcome)
