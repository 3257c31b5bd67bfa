"""Every message between the host and a student process.

The host sends pickles. The guest sends JSON, which `checked` holds to the types declared here.
"""

import json
import pickle
from collections.abc import Sequence, Set
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_origin, get_type_hints

from ngramcheck.outcomes import Arguments

Call = tuple[Arguments, dict[str, Any]]
Record = TypeVar("Record", bound=tuple[Any, ...])


class Start(NamedTuple):
    files: dict[str, bytes]
    tasks: dict[str, str]  # Each task's module.
    given: Set[str]
    skipped: dict[str, set[int]]  # Lines that stopped an earlier process.


class Request(NamedTuple):
    task: str
    lent: Set[str]  # The helpers that the reference answers for.
    lendable: Set[str]
    calls: list[Call]


class Loan(NamedTuple):
    """The reference's reply to `Borrow`."""

    value: Any = None
    error: Exception | None = None
    foreseen: Sequence[Any] = ()  # None where the reference raised.


class AskModel(NamedTuple):
    """Before its `Loan`, the reference needs a probability from a model of the student's."""

    model: int
    word: str
    context: tuple[str, ...]


class Ready(NamedTuple): ...


class ModuleBegins(NamedTuple): ...


class Statement(NamedTuple):
    """This top-level statement is about to run."""

    file: str
    line: int


class ModuleEnds(NamedTuple): ...


class Borrow(NamedTuple):
    helper: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    foreseen: list[Any]  # Of an estimator: more words to estimate, each followed by its context.


class Done(NamedTuple):
    outcomes: list[Any]
    called: list[str]  # The tasks that were called.
    generators: list[Any]  # The state that each `Random` argument was left in.
    passed_over: list[Any]  # The outcomes of top-level statements that failed.


FromGuest = Ready | ModuleBegins | Statement | ModuleEnds | Borrow | Done
_FROM_GUEST: dict[str, type[FromGuest]] = {kind.__name__: kind for kind in FromGuest.__args__}
_as_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
SHARED: dict[int, Any] = {}  # In the guest: counts and models by number. Its own are negative.


def shared(number: int, pickled: bytes | None = None) -> Any:
    """What the host's pickles call for an object that is sent only once."""
    if pickled:
        SHARED[number] = pickle.loads(pickled)
    return SHARED[number]


def to_host(message: FromGuest) -> bytes:
    return _as_json([type(message).__name__, *message]).encode()


def from_guest(decoded: Any) -> FromGuest:
    """Raises LookupError, TypeError or ValueError if it is not a message of ours."""
    kind, *fields = decoded
    return checked(_FROM_GUEST[kind], fields)


def checked(kind: type[Record], fields: Any) -> Record:
    if type(fields) is not list or not all(map(isinstance, fields, _field_types(kind))):
        raise TypeError(f"not a {kind.__name__}")
    return kind(*fields)


@cache
def _field_types(kind: type) -> list[type]:
    hints = get_type_hints(kind).values()
    return [object if hint is Any else get_origin(hint) or hint for hint in hints]
