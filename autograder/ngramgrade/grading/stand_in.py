"""What a hidden test calls. It behaves like the student's function, wherever that really runs."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from functools import cache
from inspect import signature
from typing import Any, get_args, get_origin, get_type_hints

from ngramcheck.outcomes import Arguments, Outcome, decoded, outcome_of
from ngramcheck.values import Keys
from ngramgrade.sandbox.host.loans import builtin_error
from ngramgrade.sandbox.protocol import Call

Exchange = list[tuple[Arguments, Outcome]]  # One trip to the student's code.
Send = Callable[[Sequence[Call]], list[Outcome]]


class StandIn:
    def __init__(self, reference: Callable[..., Any], send: Send) -> None:
        self.reference, self._send = reference, send
        self._changed: list[tuple[Any, Any]] = []
        self.exchanges: list[Exchange] = []

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if kwargs:  # A renamed parameter is no wrong answer.
            bound = signature(self.reference).bind(*args, **kwargs)
            args, kwargs = bound.args, bound.kwargs
        [outcome] = self._send([(args, kwargs)])
        self.exchanges.append([(args, outcome)])
        return self._value(args, outcome)

    def each(self, calls: Iterable[Arguments]) -> list[Any]:
        """`[student(*args) for args in calls]`, only quicker."""
        listed = list(calls)
        outcomes = self._send([(args, {}) for args in listed])
        self.exchanges.append(list(zip(listed, outcomes, strict=True)))
        return list(map(self._value, listed, outcomes))

    def undo_changes(self) -> None:
        """Put back the arguments that the student changed: the next student gets them too."""
        while self._changed:
            _refill(*self._changed.pop())

    def _value(self, args: Arguments, outcome: Outcome) -> Any:
        if outcome.error:
            raise builtin_error(outcome.error)(f"{outcome.error}: {outcome.message}")
        for position, content in (outcome.changed or {}).items():
            if not isinstance(args[position], list | dict | set):
                raise TypeError("the reply says that a read-only argument was changed")
            self._changed.append((args[position], args[position].copy()))
            _refill(args[position], content)
        if type(outcome.value) is float:
            return outcome.value
        if isinstance(outcome.value, Keys) and _returns(self.reference) in (set, frozenset):
            return frozenset(outcome.value)
        return _as_lists(outcome.value, _list_depth(self.reference))


def in_this_process(
    reference: Callable[..., Any],
    version: Callable[..., Any] | None = None,
    seen: list[Call] | None = None,
) -> StandIn:
    """The reference or another `version` in the student's place. `seen` gets what it is asked."""

    def send(calls: Sequence[Call]) -> list[Outcome]:
        if seen is not None:
            seen.extend(calls)
        # Copies, as the caller's lists are changed in the way that the outcome says.
        calls = (
            [(with_own_containers(args), kwargs) for args, kwargs in calls] if version else calls
        )
        outcomes = [
            outcome_of(version or reference, args, kwargs, lambda _: False)
            for args, kwargs in calls
        ]
        return decoded(outcomes)

    return StandIn(reference, send)


def with_own_containers(args: Arguments) -> Arguments:
    return tuple(deepcopy(arg) if isinstance(arg, list | dict | set) else arg for arg in args)


def _refill(container: Any, content: Any) -> None:
    container.clear()
    (container.extend if isinstance(container, list) else container.update)(content)


@cache
def _returns(function: Callable[..., Any]) -> Any:
    return get_origin(get_type_hints(function).get("return"))


@cache
def _list_depth(function: Callable[..., Any]) -> int:
    kind, depth = get_type_hints(function).get("return"), 0
    while get_origin(kind) is list:
        kind, depth = get_args(kind)[0], depth + 1
    return depth


def _as_lists(value: Any, depth: int) -> Any:
    """A tuple is as good as a list wherever a list was asked for."""
    if not depth or not isinstance(value, list | tuple):
        return value
    return [_as_lists(item, depth - 1) for item in value] if depth > 1 else list(value)
