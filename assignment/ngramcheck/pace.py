"""Trying a right answer on a large input, so that slow code is told before Emma hangs.

No marks depend on this. Each input takes a plain solution about a tenth of the time allowed.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import cache
from itertools import pairwise
from random import Random
from typing import Any

from ngramcheck.observers import large_text
from ngramcheck.outcomes import Arguments, OutOfTime
from ngramlab.given.counts import NgramCounts
from ngramlab.given.model import TableModel
from ngramlab.given.symbols import EOS, UNK

SECONDS = 1.5
Trial = Callable[[], Iterator[Arguments]]
_SEARCH = "Look for a list or a whole table that is searched, copied or printed again and again."
_ADVICE = {
    "tokenize": "Use the pipeline that english() keeps, and give it the text once.",
    "split_sentences": "Use the pipeline that english() keeps, and give it each paragraph once.",
    "tune_lambdas": "Call mixture_rows once. Stop when no weight moves by more than 0.0001, and "
    "not when the weights are equal, which they may never be.",
}


@cache
def _words() -> list[str]:
    return [word for sentence in large_text(16_000, 4_000) for word in sentence]


@cache
def _counts() -> NgramCounts:
    """Of one long sentence, give or take its ends."""
    words = [*_words(), EOS]
    return NgramCounts([Counter(zip(words)), Counter(pairwise(words))], {*words, UNK})


def _model() -> TableModel:
    return TableModel(2, {(): dict.fromkeys(_counts().vocabulary, 1 / len(_counts().vocabulary))})


def _prose() -> Iterator[Arguments]:
    yield ("It was a fine day, said Mr. Weston. She smiled.\n\n" * 500,)


def _queries(*parameters: object) -> Trial:
    return lambda: ((_counts(), b, (a,), *parameters) for a, b in pairwise(_words()[:8_000]))


def _scored() -> Iterator[Arguments]:
    yield _model(), large_text(10_000, 4_000, 20)


def _tuning() -> Iterator[Arguments]:
    """Its best weights lie on the edge, which EM nears for ever and never reaches."""
    pair = NgramCounts(
        [{("a",): 50, ("b",): 50, (EOS,): 1}, {("a", "a"): 49, ("a", "b"): 51}],
        {"a", "b", EOS, UNK},
    )
    yield pair, [["a"] * 20] * 60


TRIALS: dict[str, Trial] = {
    "tokenize": _prose,
    "split_sentences": _prose,
    "replace_unknown": lambda: iter([(large_text(150_000, 30_000), _counts().vocabulary)]),
    "count_ngrams": lambda: iter([(large_text(30_000, 20_000, 6), 3)]),
    "mle": _queries(),
    "laplace": _queries(),
    "add_k": _queries(0.1),
    "interpolate": _queries([0.4, 0.6]),
    "log_likelihood": _scored,
    "cross_entropy": _scored,
    "perplexity": _scored,
    "generate": lambda: iter([(_model(), Random(0), 15)]),
    "tune_lambdas": _tuning,
    "stupid_backoff": _queries(),
    "add_k_backoff": _queries(0.1),
    "witten_bell": _queries(),
    "absolute_discounting": _queries(0.75),
}


def slowness(
    task: str, function: Callable[..., Any], guard: Callable[[float], AbstractContextManager[None]]
) -> str:
    calls = list(TRIALS[task]())
    try:
        with guard(SECONDS):
            for args in calls:
                if isinstance(result := function(*args), Iterator):
                    list(result)
    except OutOfTime:
        return (
            f"{task} is right, and loses no marks, but it is too slow for Emma: it had not "
            f"finished a far smaller input after {SECONDS:g} seconds. {_ADVICE.get(task, _SEARCH)}"
        )
    except Exception as error:
        return f"{task} passes its cases, but on a large input it raises {type(error).__name__}."
    return ""
