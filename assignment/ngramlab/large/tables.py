"""The arrays that make up a model: a trie, stored as one table for each order.

A word's number is its place in the word list. An n-gram's number is its place in its table, which
is sorted by context (all but the last word, numbered by the table below) and then by last word.
The unigrams have the one context 0, and hold every word.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ngramlab.given.symbols import BOS, EOS, UNK

Numbers = NDArray[np.int32]
Indices = NDArray[np.intp]  # NumPy converts any other type each time it indexes with it.
Floats = NDArray[np.float32]

MAX_ORDER = 6
SYMBOLS = (UNK, BOS, EOS)  # Every word list starts with these.
UNK_NUMBER, BOS_NUMBER, EOS_NUMBER = range(len(SYMBOLS))
LN_10 = math.log(10)
NEVER = -99 * LN_10  # ARPA's customary log probability for BOS, which is never predicted.


class Discounts(NamedTuple):
    """What one order subtracts from counts of one, two, and three or more."""

    one: float
    two: float
    more: float


class Table(NamedTuple):
    """The n-grams of one order. Logs are natural."""

    starts: Numbers  # The n-grams of context c are those from starts[c] up to starts[c + 1].
    log_backoffs: Floats  # Of each context.
    words: Numbers  # The last word of each n-gram.
    log_probs: Floats  # Of each n-gram.
    discounts: Discounts | None = None  # An ARPA file does not say.

    def find(self, contexts: Indices, words: Numbers) -> Indices:
        """The number of each word's n-gram with its context, or -1 if there is none.

        All the binary searches advance together, so that they wait for memory side by side.
        """
        numbers = np.full(len(words), -1)
        if not len(self.words):
            return numbers
        first = self.starts.take(contexts)
        sizes = self.starts[1:].take(contexts) - first
        # Sorted by how many halvings they need, the searches that take part in a step are a slice.
        depths = np.frexp(sizes)[1].astype(np.uint8)
        by_depth = depths.argsort(kind="stable")
        up_to_depth = np.bincount(depths, minlength=1).cumsum()
        searched = by_depth[up_to_depth[0] :]
        up_to_depth -= up_to_depth[0]
        wanted, places = words.take(searched), first.take(searched).astype(np.intp)
        # The first step leaves a power of two to search, so all later steps are of one length.
        powers = (1 << np.arange(len(up_to_depth) - 1)).repeat(np.diff(up_to_depth))
        surplus = sizes.take(searched) - powers
        places += surplus * (self.words.take(places + surplus) <= wanted)
        for depth in range(len(up_to_depth) - 2, 0, -1):
            step, rest = 1 << (depth - 1), slice(up_to_depth[depth], None)
            places[rest] += step * (self.words[step:].take(places[rest]) <= wanted[rest])
        found = np.flatnonzero(self.words.take(places) == wanted)
        numbers[searched.take(found)] = places.take(found)
        return numbers


def words_of(tables: Sequence[Table], numbers: Indices) -> list[Numbers]:
    """The first words of these n-grams of the last table, then their second words, and so on."""
    columns = []
    for table in reversed(tables):
        columns.append(table.words[numbers])
        numbers = table.starts.searchsorted(numbers.astype(np.int32), side="right") - 1
    return columns[::-1]


def running_totals(sizes: NDArray[np.integer]) -> Numbers:
    """Where each of some runs laid end to end starts, and where the last one ends."""
    starts = np.zeros(len(sizes) + 1, np.int32)
    np.cumsum(sizes, dtype=np.int32, out=starts[1:])
    return starts
