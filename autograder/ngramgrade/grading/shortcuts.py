"""Calling a hidden test without pytest, whose fixtures cost more than most tests do."""

import inspect
from typing import Any

import pytest

from ngramgrade.grading import fixtures
from ngramgrade.grading.stand_in import StandIn


class Shortcuts:
    """A plugin that notes, as pytest runs each test, whether anything was set up for it.

    Only our own fixtures count as nothing, and a session's fixture that just gives a function.
    """

    def __init__(self) -> None:
        self._is_simple = {"request": True}  # By the name of the fixture that was last set up.
        self._arguments: dict[pytest.Item, dict[str, Any]] = {}

    def __contains__(self, item: pytest.Item) -> bool:
        return item in self._arguments

    def error_of(self, item: Any, stand_in: StandIn, seed: str) -> BaseException | None:
        arguments = self._arguments[item].copy()
        ours = {"student": stand_in, "seed": seed}
        arguments |= {name: ours[name] for name in arguments.keys() & ours}
        if "rng" in arguments:
            arguments["rng"] = fixtures.rng_for(item, seed)
        try:
            item.obj(**arguments)
        except (KeyboardInterrupt, pytest.exit.Exception):
            raise
        except BaseException as error:
            return error
        return None

    @pytest.hookimpl(tryfirst=True)
    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[Any]) -> None:
        name, function = fixturedef.argname, fixturedef.func
        if name in fixtures.__all__:
            self._is_simple[name] = function.__module__ == fixtures.__name__
        else:
            has_teardown = inspect.isgeneratorfunction(function) or bool(fixturedef.argnames)
            self._is_simple[name] = fixturedef.scope == "session" and not has_teardown

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> None:
        given = pyfuncitem.funcargs
        names = inspect.signature(pyfuncitem.obj).parameters.keys() & given
        is_simple = all(map(self._is_simple.get, pyfuncitem.fixturenames))
        # Any other value might be changed by one student's test, and so be seen by the next.
        is_lasting = all(inspect.isfunction(given[name]) for name in names - {*fixtures.__all__})
        if is_simple and is_lasting and not pyfuncitem.cls:
            self._arguments[pyfuncitem] = {name: given[name] for name in names}
