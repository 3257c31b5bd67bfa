"""Collecting the hidden suites once, and running them again for each student."""

import inspect
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, TypeVar

import pytest

from ngrambase.errors import InputError
from ngramcheck.outcomes import Arguments
from ngramgrade.course import Course, Task
from ngramgrade.errors import GraderFault
from ngramgrade.grading.fixtures import SEED, STAND_IN, task_of
from ngramgrade.grading.shortcuts import Shortcuts
from ngramgrade.grading.stand_in import Exchange, StandIn, in_this_process
from ngramgrade.lab_master import read_master
from ngramgrade.old_copies import upgrade_imports_from
from ngramgrade.sandbox.protocol import Call
from ngramgrade.templates import render

Returned = TypeVar("Returned")
_UNUSED_PLUGINS = """terminal cacheprovider logging warnings faulthandler unraisableexception
    threadexception stepwise junitxml doctest unittest pastebin setuponly setupplan subtests
    assertion debugging skipping legacypath terminalprogress"""


@dataclass(frozen=True)
class TestRun:
    label: str
    weight: float
    error: BaseException | None
    proves: str
    exchanges: list[Exchange]


class Suites(Generic[Returned]):
    """A pytest plugin that hands the collected session to `body` in place of running it."""

    def __init__(self, course: Course, body: "Callable[[Suites[Returned]], Returned]") -> None:
        self._course, self._body = course, body
        self._items: dict[str, list[pytest.Item]] = {}
        self._shortcuts = Shortcuts()
        self._error: BaseException | None = None
        self._fault: BaseException | None = None

    def session(self) -> Returned:
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        for foreign in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
            os.environ.pop(foreign, None)
        hidden = str(self._course.hidden)
        self._course.load_reference()
        upgrade_imports_from(self._course.hidden)
        options = [f"-pno:{plugin}" for plugin in _UNUSED_PLUGINS.split()]
        options += ["-s", "-c", os.devnull, "--rootdir", hidden]
        self._cells = TemporaryDirectory()
        with self._cells as cells:
            _write_cell_suites(self._course, Path(cells))
            arguments = [hidden, cells, *options, "--confcutdir", hidden]
            status = pytest.main(arguments, plugins=[self, self._shortcuts])
        if self._fault:
            raise self._fault
        if not hasattr(self, "_returned"):
            raise InputError(f"{hidden}: pytest could not collect the hidden suites ({status!r})")
        return self._returned

    def run(
        self, task: str, stand_in: StandIn, seed: str | None = None, with_speed: bool = True
    ) -> list[TestRun]:
        items, runs = [item for item in self._items[task] if with_speed or not _proves(item)], []
        items[0].config.stash[STAND_IN] = stand_in
        items[0].config.stash[SEED] = seed = seed or str(self._course.settings.seed)
        by_pytest = [item for item in items if item not in self._shortcuts]
        following = dict(zip_longest(by_pytest, by_pytest[1:]))
        for item in items:
            self._error, stand_in.exchanges = None, []
            if item in following:
                item.config.hook.pytest_runtest_protocol(item=item, nextitem=following[item])
            else:
                self._error = self._shortcuts.error_of(item, stand_in, seed)
            stand_in.undo_changes()
            if isinstance(self._error, GraderFault | OSError):
                # Otherwise this student's fixtures would still be in place for the next.
                item.session._setupstate.teardown_exact(None)
                raise self._error
            runs.append(
                TestRun(_label(item), _weight(item), self._error, _proves(item), stand_in.exchanges)
            )
        return runs

    def calls(self, task: Task, seed: str | None = None) -> list[Arguments]:
        """The distinct calls that the suite makes of a right answer, but for its tests of speed."""
        seen: list[Call] = []
        self.run(task.name, in_this_process(task.reference, seen=seen), seed, with_speed=False)
        distinct = {tuple(map(_identity, args)): args for args, keywords in seen if not keywords}
        return list(distinct.values())

    def lab_calls(self) -> dict[str, list[Arguments]]:
        """Those of each lab function that has a suite of its own."""
        own = (
            t
            for t in self._course.lab_tasks
            if (self._course.hidden / f"test_{t.name}.py").exists()
        )
        return {task.name: self.calls(task) for task in own}

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[SEED] = str(self._course.settings.seed)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._fault = InputError(f"a hidden suite cannot be loaded:\n{report.longreprtext}")

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self._cells.cleanup()  # Now, as a run that is killed must leave nothing behind.
        for item in session.items:
            self._items.setdefault(task_of(item.path), []).append(item)
        try:
            if not self._fault:
                for task in self._course.graded:
                    self._rehearse(task)
                self._returned = self._body(self)
        except BaseException as error:  # pytest would bury it in an internal error.
            self._fault = error
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> pytest.TestReport:
        """Note the exception, and spare pytest from formatting a traceback that nobody may see."""
        if call.excinfo and not self._error:
            self._error = call.excinfo.value
        outcome = "failed" if call.excinfo else "passed"
        return pytest.TestReport(item.nodeid, item.location, {}, outcome, None, call.when)  # type: ignore[arg-type]

    def _rehearse(self, task: Task) -> None:
        """A test that the reference fails is the course's fault, and must cost nobody a mark."""
        if task.name not in self._items:
            raise InputError(f"{self._course.hidden}: test_{task.name}.py is missing or empty")
        for run in self.run(task.name, in_this_process(task.reference)):
            if run.error:
                raise InputError(
                    f'the reference fails "{run.label}" in test_{task.name}.py '
                    f"({run.error!r}). For details, run: pytest {self._course.hidden}"
                )


def _write_cell_suites(course: Course, folder: Path) -> None:
    """A lab function with no suite of its own has the asserts in its test cell for one."""
    for task in course.lab_tasks:
        if not (course.hidden / f"test_{task.name}.py").is_file():
            cell = read_master(course.lab_master).exercises[task.name].tests
            if "assert" in cell:
                suite = render("cell_suite.txt", cell=repr(cell), task=task.name)
                (folder / f"test_{task.name}.py").write_text(suite, encoding="utf-8")


@cache
def _weight(item: pytest.Item) -> float:
    marker = item.get_closest_marker("weight")
    return marker.args[0] if marker else 1


@cache
def _proves(item: pytest.Item) -> str:
    marker = item.get_closest_marker("slowness")
    return marker.args[0] if marker else ""


def _identity(argument: object) -> object:
    return repr(argument) if type(argument).__module__ == "builtins" else id(argument)


@cache
def _label(item: pytest.Item) -> str:
    """The first line of the test's docstring. Never its id, which may spell out its inputs."""
    function = getattr(item, "function", None)
    name = getattr(function, "__name__", "a test").removeprefix("test_").replace("_", " ")
    return (inspect.getdoc(function) or name).split("\n")[0]
