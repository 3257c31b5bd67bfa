"""Answering a student's call to a helper with the reference. The arguments are not trusted."""

import builtins
import inspect
import pickle
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from ngramgrade.sandbox.host.watch import Stopped
from ngramgrade.sandbox.protocol import Borrow, Loan


@dataclass
class RemoteModel:
    """A model of the student's, whose probabilities are fetched from the guest."""

    order: int
    vocabulary: frozenset[str]
    ask: Callable[[str, tuple[str, ...]], Any]

    def prob(self, word: str, context: Sequence[str] = ()) -> Any:
        return self.ask(word, tuple(context))


def _expire(*_: object) -> None:
    raise Stopped("time")


@cache
def _listen_for_timer() -> None:
    signal.signal(signal.SIGPROF, _expire)


@contextmanager
def processor_limit(seconds: float) -> Iterator[None]:
    """Stop our own work on a student's behalf, such as `ngrams(words, 10**9)`."""
    _listen_for_timer()
    outer, _ = signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, outer)


def builtin_error(name: str) -> type[Exception]:
    """The built-in exception of that name, if it is an ordinary one, and else `RuntimeError`."""
    kind = getattr(builtins, name, None)
    ordinary = (ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError)
    if isinstance(kind, type) and issubclass(kind, ordinary) and not issubclass(kind, UnicodeError):
        return kind
    return RuntimeError


@cache
def _parameters(reference: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(reference).parameters)


def _call(reference: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    """The student's own helper may have renamed a parameter, or added one."""
    names = _parameters(reference)
    if not kwargs or all(name in names[len(args) :] for name in kwargs):
        return reference(*args[: len(names)], **kwargs)
    given = dict(zip(names, args, strict=False))
    given |= {name: value for name, value in kwargs.items() if name in names}
    renamed = [value for name, value in kwargs.items() if name not in names]
    required = names[: len(names) - len(reference.__defaults__ or ())]
    return reference(
        **given, **dict(zip([n for n in required if n not in given], renamed, strict=False))
    )


def _foreseen(reference: Callable[..., Any], asked: Borrow) -> Iterator[Any]:
    for word, *context in asked.foreseen:
        args = (asked.args[0], word, tuple(context), *asked.args[3:])
        try:
            yield _call(reference, args, asked.kwargs)
        except (MemoryError, Stopped):
            raise
        except Exception:  # Nobody has asked for it yet.
            yield None


def answer(reference: Callable[..., Any], asked: Borrow, limit: int) -> bytes:
    """The reference's value or exception, pickled for the guest. No traceback goes."""
    try:
        value = _call(reference, asked.args, asked.kwargs)
        pickled = pickle.dumps(Loan(value, None, list(_foreseen(reference, asked))))
    except Stopped:
        raise
    except MemoryError:
        raise Stopped("memory") from None
    except Exception as error:
        return pickle.dumps(Loan(error=builtin_error(type(error).__name__)(str(error)[:300])))
    if len(pickled) > limit:
        raise Stopped("result")
    return pickled
