"""Comparing smoothing methods fairly: one split, one vocabulary, tuning on held-out text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, product
from typing import Any

from ngrambase.cores import spread
from ngramlab.given.fit import fit_counts
from ngramlab.given.methods import tuned_model
from ngramlab.given.model import Remembering
from ngramlab.given.symbols import BOS, UNK, Sentence
from ngramlab.given.tasks import task, unfinished_task


@dataclass(frozen=True)
class Row:
    method: str
    order: int
    perplexity: float | None  # None when `missing` names a task that is not written yet.
    parameters: dict[str, Any]
    missing: str | None = None


def open_vocabulary(train: list[Sentence], min_count: int) -> frozenset[str]:
    """The training vocabulary, with `UNK` sure to have been trained.

    If the cutoff removes nothing, the rarest word stands in for the unknown ones. Otherwise a
    single new word in the test text would have probability 0 under interpolation.
    """
    vocabulary = frozenset(task("vocabulary.build_vocabulary")(train, min_count))
    frequency = Counter(chain.from_iterable(train))
    if len(frequency) > 1 and vocabulary.issuperset(frequency):
        return vocabulary - {min(frequency, key=lambda word: (frequency[word], word))}
    return vocabulary


def oov_rate(sentences: list[Sentence], vocabulary: frozenset[str]) -> float:
    """The share of the words that are out of the vocabulary."""
    words = [word for sentence in sentences for word in sentence]
    return sum(word not in vocabulary for word in words) / len(words)


def compare(
    data: Sequence[list[Sentence]],
    vocabulary: frozenset[str],
    methods: Sequence[str],
    orders: Sequence[int],
) -> Iterator[Row]:
    """Test perplexity for each order and method, on training, held-out and test sentences."""
    train, heldout, test = data
    full = fit_counts(train, max(orders), vocabulary=vocabulary)
    # A model would do this too, but again for every order, method and parameter.
    heldout, test = (
        [[word if word in vocabulary or word == BOS else UNK for word in s] for s in part]
        for part in (heldout, test)
    )
    counts_for = lru_cache(1)(full.up_to)

    def row(cell: tuple[int, str]) -> Row:
        order, method = cell
        try:
            model = tuned_model(method, counts_for(order), heldout)
            perplexity = float(task("evaluation.perplexity")(Remembering(model), test))
        except NotImplementedError as error:
            return Row(method, order, None, {}, missing=unfinished_task(error))
        return Row(method, order, perplexity, model.parameters)

    cells = list(product(orders, methods))
    # After the first, the slowest go early, so that no core is left alone with one at the end.
    turns = cells[:1] + cells[:0:-1]
    rows = dict(zip(turns, spread(row, turns, "Comparing"), strict=True))
    return (rows[cell] for cell in cells)
