"""Calling a task and noting everything that came of it."""

import io
import json
import linecache
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from os.path import basename
from random import Random
from typing import Any, NamedTuple

from ngramcheck.values import decode, encode
from ngramlab.given.model import TableModel, fit_context

Arguments = tuple[Any, ...]
_MUTABLE = frozenset([list, dict, set, Counter])
LAB_MODULE = "lab_answers_"  # The lab's functions, once they are taken from the notebook.
KEPT_QUESTIONS = 200
KEPT_OUTPUT = 600  # Bytes.
# The limit that each of these exceptions means. No more calls are made after one.
LIMITS = {"OutOfTime": "time", "MemoryError": "memory", "TooMuchData": "result"}


class OutOfTime(BaseException):
    """Raised inside code that has run too long. `except Exception` does not catch it."""


class Endless(BaseException):
    """Raised inside a sampler that has asked its model far more than any sentence needs."""


class Outcome(NamedTuple):
    value: Any = None
    error: str = ""  # The exception's type, if the call raised.
    message: str = ""
    file: str = ""  # The innermost of the student's own lines.
    line: int = 0
    code: str = ""
    changed: Any = None  # {position: new value} of the arguments that the call changed.
    printed: str = ""
    asked: Any = None  # The first questions put to a model: word, context and the line that asked.


Caller = Callable[[Sequence[Arguments]], list[Outcome]]  # Makes several calls to one task.


class Output(io.RawIOBase):
    """Swallows what is printed, keeping only its start."""

    def __init__(self) -> None:
        self.kept = b""
        self.size = 0
        self.stream = io.TextIOWrapper(self, "utf-8", "replace")  # type: ignore[type-var]

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self.kept) < KEPT_OUTPUT:
            self.kept += bytes(data[: KEPT_OUTPUT - len(self.kept)])
        self.size += len(data)
        return len(data)

    def close(self) -> None:
        """Stay open, so that closing standard output in one task cannot break the next."""

    def take(self) -> str:
        """What has been printed since the last call."""
        self.stream.flush()
        kept, self.kept = self.kept, b""
        return kept.decode("utf-8", "replace")

    def install(self) -> None:
        """Stand in for the terminal: output is swallowed, and `input()` finds nothing."""
        sys.stdout = sys.stderr = self.stream
        sys.stdin = io.StringIO()
        sys.breakpointhook = lambda *_, **__: None


def outcome_of(
    function: Callable[..., object],
    args: Arguments,
    kwargs: Mapping[str, object],
    is_own: Callable[[str], bool],
    is_watched: bool = False,
) -> Outcome:
    """Call `function`. The outcome's `value` and `changed` are encoded, ready for JSON."""
    before = {i: _snapshot(arg) for i, arg in enumerate(args) if type(arg) in _MUTABLE}
    model = args[0] if args[1:] and type(args[0]) is TableModel else None
    asked: list[Any] = []
    if model and type(args[1]) is Random:
        vars(model)["prob"] = _with_fuse(model, *args[2:3])
    elif model and is_watched:
        vars(model)["prob"] = _noting(model, asked, is_own)
    try:
        value = encode(function(*args, **kwargs))
        changed = before and {i: args[i] for i, old in before.items() if _snapshot(args[i]) != old}
        outcome = Outcome(value, changed=encode(changed)) if changed else Outcome(value)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        outcome = failure(error, is_own)
    finally:
        if model:
            vars(model).pop("prob", None)
    return outcome._replace(asked=asked) if 0 < len(asked) < KEPT_QUESTIONS else outcome


def _snapshot(value: Any) -> object:
    """What tells whether a value has changed. Writing out a novel's words would be slow."""
    if type(value) is not list:
        return repr(value)
    return value[:] if {*map(type, value)} <= {str} else [*map(_snapshot, value)]


def _with_fuse(model: TableModel, max_words: int = 0) -> Callable[..., float]:
    """So that a sampler with no limit on its length can be named, rather than timed out."""
    prob, size = model.prob, len(model.vocabulary)
    # Enough to go through the vocabulary for every word of it, at every draw.
    left = min((40 + size) * size * (60 + max_words), 200_000)

    def ask(word: str, context: Any = ()) -> float:
        nonlocal left
        left -= 1 + len(context) // 16  # A long context takes as long as several questions.
        if left < 0:
            raise Endless("it is still asking the model for more words")
        return prob(word, context)

    return ask


def _noting(model: TableModel, asked: list[Any], is_own: Callable[[str], bool]) -> Any:
    prob = model.prob

    def ask(word: str, context: Any = ()) -> float:
        answer, code = prob(word, context), sys._getframe(1)
        if len(asked) < KEPT_QUESTIONS and isinstance(word, str):
            # As the model fits it, but with unknown words left as they were.
            fitted = fit_context(list(map(str, context)), model.order, {*map(str, context)})
            file = code.f_code.co_filename
            where = place(basename(file), code.f_lineno) if is_own(file) else ""
            asked.append([word, list(fitted), where])
        return answer

    return ask


def decoded(outcomes: list[Outcome]) -> list[Outcome]:
    """Outcomes of `outcome_of` as plain data, just as they would arrive from another process."""
    return [Outcome(*fields) for fields in decode(json.dumps(outcomes))]


def place(file: str, line: int) -> str:
    """The lab's lines are numbered in a module that the student never sees."""
    return "lab.ipynb" if file.endswith(f"{LAB_MODULE}.py") else f"{file}, line {line}"


def home_of(module: str) -> str:
    return "lab.ipynb" if module == LAB_MODULE else f"ngramlab/{module}.py"


def _message(error: BaseException) -> str:
    try:
        return str(error).strip()
    except BaseException:
        return "<exception str() failed>"


def failure(error: BaseException, is_own: Callable[[str], bool]) -> Outcome:
    """Describe an exception, with the student's own line in place of a traceback."""
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    traceback.clear_frames(error.__traceback__)  # They may be holding all the memory there is.
    if isinstance(error, SyntaxError):
        kind, message = "SyntaxError", error.msg or ""
        places.append((error.filename or "", error.lineno or 0))
    else:
        # A student's own subclass of ValueError is still a ValueError.
        ours = ("builtins", "ngramcheck")
        kind = next(k.__name__ for k in type(error).__mro__ if k.__module__.startswith(ours))
        message = _message(error)
    file, line = next((each for each in reversed(places) if is_own(each[0])), ("", 0))
    code = linecache.getline(file, line).strip()[:200]
    return Outcome(None, kind, message[:800], basename(file), line or 0, code)
