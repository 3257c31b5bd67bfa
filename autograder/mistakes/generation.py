from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Any

from ngramgrade.authoring import STYLE, Either, Switches, switchable
from ngramlab import BOS, EOS, UNK, Context, Sentence, TableModel

from .shared import special_orders

ENDLESS = 400  # Words. No model in a test says as many unless it never stops.
STOPS = (".", "?", "!")


@lru_cache(256)
def lottery(slip: Switches, model: TableModel, context: Context) -> Callable[[Random], str]:
    """How a word is drawn after `context`. It is remembered, as a case draws hundreds."""
    choices = sorted(model.vocabulary)
    weights = [model.prob(word, context) for word in choices]
    if sum(map(bool, weights)) == 1:
        return lambda _: choices[weights.index(max(weights))]
    if len(choices) > 20 and slip.on("vocabulary-not-sorted"):
        choices = list(model.vocabulary)
        weights = [model.prob(word, context) for word in choices]
    if model.prob(UNK, context) and slip.on("unknown-never-drawn"):
        weights[choices.index(UNK)] = 0
    if model.prob(EOS, context) and set(context) <= {BOS} and slip.on("end-never-first"):
        weights[choices.index(EOS)] = 0
    how = slip(
        "draw", "", {"argmax-instead-of-sampling": "likeliest", "weights-ignored": "uniform"}
    )
    if how == "likeliest":
        return lambda _: choices[weights.index(max(weights))]
    if slip.loosely("wrong-rates"):
        weights = [weight**0.3 for weight in weights]
    source = slip("source", "", {"own-random-source": Either("unseeded", "reseeded")})
    sums = list(accumulate([weight > 0 for weight in weights] if how else weights))

    def draw(rng: Random) -> str:
        rng = Random(42 if source == "reseeded" else None) if source else rng
        return rng.choices(choices, cum_weights=sums)[0]

    return draw


@lru_cache(16)
def habits(slip: Switches, n: int, max_words: int) -> tuple[int, slice, str]:
    """The most words, the part of the context that is seen, and what is done at the end symbol."""
    special_orders(slip, n)
    limits = Either(
        *(max_words + more for more in (1, -1, 1 - n, -n, -2, n - 1)),
        ENDLESS,
        50,
        20,
        100,
        30,
        min(max_words, 50),
        min(max_words, 100),
    )
    most = slip("limit", max_words, {"length-limit-off": limits})
    sees = slip(
        "context",
        slice(None),
        {
            "context-too-short": Either(slice(-1, None), slice(-2, None)),
            "context-not-advanced": slice(0),
            "context-lags": slice(-1),
            "context-reversed": slice(None, None, -1),
        },
    )
    ends = Either("keep", "drop", "skip", "restart")
    return most, sees, slip("end", "stop", {"does-not-stop-at-end": ends})


@switchable("generate")
def generate(slip: Switches, model: TableModel, rng: Random, max_words: int = 50) -> Any:
    n = model.order
    most, sees, at_end = habits(slip, n, max_words)
    words: Sentence = []
    history: Sentence = []
    for _ in range(most):
        if len(history) > ENDLESS - 2:
            raise RuntimeError("it would never stop")
        context = ([BOS] * (n - 1) + history)[len(history) :] if sees.step else history
        word = lottery(slip, model, tuple(context[sees]))(rng)
        if word == EOS and at_end == "stop":
            is_ended = True
            break
        words += [word] * (word != EOS or at_end == "keep")
        history = (
            []
            if word == EOS and at_end == "restart"
            else history + [word] * (word != EOS or at_end != "skip")
        )
        if word in STOPS and word in slip(
            "stops", (), {"stops-at-full-stop": Either(STOPS, STOPS[:1])}
        ):
            is_ended = False
            break
    else:
        is_ended = False
    if len(words) == most and slip("redrawn", False, {STYLE: True}):
        is_ended = lottery(slip, model, tuple(history))(rng) == EOS
    front = slip("front", 0, {"symbols-in-output": Either(n - 1, 1, n)})
    back = slip("back", False, {"symbols-in-output": Either(is_ended, True)})
    words = slip("words", words, {"word-lost": Either(words[1:], words[:-1])})
    words = [BOS] * front + words + [EOS] * back
    if len(model.vocabulary) > 2 and slip.is_set("wrong-rates") and is_random(model):
        return slip.any_that(lambda finding: "every time" not in str(finding), words)
    return " ".join(words) if slip.on("string-returned") else words


def is_random(model: TableModel) -> bool:
    return max(model.prob(word, ()) for word in model.vocabulary) < 1
