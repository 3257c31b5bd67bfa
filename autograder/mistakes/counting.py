import math
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any

from ngramgrade.authoring import Either, Switches, mistake, switchable
from ngramlab import BOS, EOS, UNK, Ngram, NgramCounts, Sentence

from .shared import sentence_ngrams, special_orders, text_ngrams


def formed(slip: Switches, grams: list[Sentence], n: int, may_be_lists: bool) -> list[Any]:
    forms = {"word-instead-of-tuple": Either("joined", "bare", "letters", "glued")}
    if n > 1:
        forms = {"word-instead-of-tuple": Either("joined", "", "", "glued")}
        forms |= {"ngram-reversed": Either("reversed"), "context-and-word-paired": Either("paired")}
    form = slip(
        "form", "", dict.fromkeys(["ngram-reversed", "context-and-word-paired"], "") | forms
    )
    if form in ("joined", "bare", "glued"):
        return [("" if form == "glued" else " ").join(gram) for gram in grams]
    if form == "paired":
        return [(tuple(gram[:-1]), gram[-1]) for gram in grams]
    grams = [list(g[0]) if form == "letters" else g[::-1] if form else g for g in grams]
    return grams if may_be_lists and slip.on("lists-instead-of-tuples") else list(map(tuple, grams))


def description(
    slip: Switches, ours: Counter[Any], right: Callable[[], Counter[Any]]
) -> Callable[[Counter[Any]], bool] | None:
    """For results that stray from `ours` in one direction only.

    They may not stray back towards the `right` answer, or another switch would be named for
    something that the student's code does not do.
    """
    right = cache(right)
    if slip.loosely("ngrams-missing"):
        return lambda got: (
            got <= ours and 4 * got.total() >= ours.total() - 2 and got >= ours - right()
        )
    if slip.loosely("ngrams-extra"):
        return lambda got: (
            got >= ours
            and got.total() <= 3 * ours.total() + 6
            and not (got - ours) & (right() - ours)
        )
    return None


@switchable("ngrams")
def ngrams(slip: Switches, sentence: Sentence, n: int) -> list[Any]:
    special_orders(slip, n)
    grams, as_given = sentence_ngrams(slip, sentence, n), list(sentence)
    grams = slip(
        "repeats", grams, {"repeats-counted-once": [*map(list, dict.fromkeys(map(tuple, grams)))]}
    )
    if slip("in place", False, {"input-changed": Either(True, n > 1)}):
        sentence.append(EOS)
    found = formed(slip, grams, n, may_be_lists=True)
    fits = description(
        slip, Counter(map(repr, found)), lambda: Counter(map(repr, ngrams(Switches(), as_given, n)))
    )
    return slip.any_that(lambda got: fits(Counter(map(repr, got))), found) if fits else found


@switchable("count_ngrams")
def count_ngrams(slip: Switches, sentences: list[Sentence], n: int) -> dict[Any, float]:
    special_orders(slip, n)
    lower = slip("orders", "", {"lower-orders-included": Either("own padding", "same padding")})
    rows, as_given = text_ngrams(slip, sentences, n), list(map(list, sentences))
    if lower == "own padding":
        rows += [row for size in range(1, n) for row in text_ngrams(slip, sentences, size)]
    elif lower:
        streams = [row[0][:-1] + [gram[-1] for gram in row] for row in rows if row]
        rows += [
            [s[i : i + m] for i in range(len(s) - m + 1)] for s in streams for m in range(1, n)
        ]
    each = [Counter(formed(slip, row, n, may_be_lists=False)) for row in rows]
    each = slip("repeats", each, {"repeats-counted-once": [Counter(row.keys()) for row in each]})
    last = {gram: count for row in each for gram, count in row.items()}
    overwritten = Either(dict(each[-1]) if each else {}, last)
    total = dict(Counter(gram for row in each for gram in row.elements()))
    counts = slip(
        "adding",
        total,
        {"counts-overwritten": overwritten, "one-sentence-counted": dict(each[0]) if each else {}},
    )
    fewer, tokens = {gram: count - 1 for gram, count in counts.items()}, sum(total.values())
    if sentences and slip("in place", False, {"input-changed": Either(True, n > 1)}):
        sentences[0].append(EOS)
    wrong = {
        "first-occurrence-missed": Either(fewer, {gram: c for gram, c in fewer.items() if c}),
        "first-occurrence-doubled": {gram: count + 1 for gram, count in counts.items()},
        "counts-all-one": dict.fromkeys(counts, 1),
        "counts-divided": {gram: count / tokens for gram, count in counts.items()},
    }
    counts = dict(slip("values", counts, wrong))
    fits = description(
        slip, Counter(counts), lambda: Counter(count_ngrams(Switches(), as_given, n))
    )
    return slip.any_that(lambda got: fits(Counter(got)), counts) if fits else counts


@mistake(
    "cutoff-off-by-one",
    "collocations",
    "A bigram seen exactly min_count times is left out. “At least” includes it.",
    slip=["strict"],
)
@mistake(
    "ranked-by-frequency",
    "collocations",
    "You rank by how often a pair occurs, which favours pairs of common words. PMI asks how much "
    "more often it occurs than chance would have it.",
    slip=["frequency"],
)
@mistake("lowest-first", "collocations", "Your ranking is upside down.", slip=["ascending"])
@mistake(
    "symbols-in-collocations",
    "collocations",
    "Some of your bigrams hold </s> or <UNK>, which are not words.",
    slip=["symbols"],
)
def wrong_ranking(counts: NgramCounts, min_count: int, top: int, *, slip: str) -> list[Ngram]:
    banned = {BOS} if slip == "symbols" else {BOS, EOS, UNK}
    scores: dict[Ngram, float] = {
        (x, y): n
        if slip == "frequency"
        else math.log2(n * counts.total(()) / counts.count(x, ()) / counts.count(y, ()))
        for (x, y), n in counts.table(2).items()
        if n >= min_count + (slip == "strict") and banned.isdisjoint((x, y))
    }
    return sorted(scores, key=lambda pair: scores[pair], reverse=slip != "ascending")[:top]
