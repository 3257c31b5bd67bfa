"""The arrays that make up a model.

A word's number is its place in the word list. An n-gram's number is its place in its order's
table, which is sorted by key: the number of its context (all but its last word, in the table
below) in the high half, and its last word in the low half.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ngramlab.given.symbols import BOS, EOS, UNK

Numbers = NDArray[np.int32]
Keys = NDArray[np.int64]
Floats = NDArray[np.float32]

MAX_ORDER = 6
SYMBOLS = (UNK, BOS, EOS)  # Every word list starts with these.
UNK_NUMBER, BOS_NUMBER, EOS_NUMBER = range(len(SYMBOLS))
WORD_BITS = 32
WORD_MASK = (1 << WORD_BITS) - 1
LN_10 = math.log(10)
NEVER = -99 * LN_10  # ARPA's customary log probability for BOS, which is never predicted.


class Discounts(NamedTuple):
    """What one order subtracts from counts of one, two, and three or more."""

    one: float
    two: float
    more: float


class Table(NamedTuple):
    """The n-grams of one order. Logs are natural."""

    keys: Keys
    log_probs: Floats
    log_backoffs: Floats  # Empty at the highest order, whose n-grams are nobody's context.
    discounts: Discounts | None = None  # An ARPA file does not say.


def make_keys(contexts: NDArray[np.integer], words: NDArray[np.integer]) -> Keys:
    """The key of each word after its context."""
    keys: Keys = np.left_shift(contexts, WORD_BITS, dtype=np.int64)
    keys |= words
    return keys


def words_of(keys: Keys, lower: Sequence[Table]) -> list[Keys]:
    """The first words of the n-grams with these keys, then their second words, and so on."""
    columns = [keys & WORD_MASK]
    for table in reversed(lower):
        keys = table.keys[keys >> WORD_BITS]
        columns.append(keys & WORD_MASK)
    return columns[::-1]


def find(table_keys: Keys, keys: Keys) -> Numbers:
    """The number of each key in a table, or -1 where it is absent."""
    numbers = np.full(len(keys), -1, np.int32)
    if len(table_keys):
        ascending = np.argsort(keys)
        wanted = keys[ascending]
        places = np.searchsorted(table_keys, wanted)
        numbers[ascending] = np.where(table_keys.take(places, mode="clip") == wanted, places, -1)
    return numbers
