"""Looking up probabilities: for a whole text at once, and for one word at a time."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ngramlab.large.tables import BOS_NUMBER, WORD_BITS, Numbers, Table, find, make_keys
from ngramlab.large.threads import in_parallel

BLOCK_TOKENS = 1 << 18


def sentence_log_probs(tables: Sequence[Table], tokens: Numbers) -> NDArray[np.float64]:
    """ln P of each sentence."""
    starts = np.append(np.flatnonzero(tokens == BOS_NUMBER), len(tokens))
    cuts = {*starts[np.searchsorted(starts, range(0, len(tokens), BLOCK_TOKENS))], len(tokens)}
    blocks = (tokens[a:b] for a, b in pairwise(sorted(cuts)))
    return np.concatenate(list(in_parallel(lambda block: _score(tables, block), blocks)))


def _score(tables: Sequence[Table], tokens: Numbers) -> NDArray[np.float64]:
    log_probs = tables[0].log_probs.take(tokens)
    is_start = np.append(tokens == BOS_NUMBER, True)
    # Where an n-gram of the model ends in the text, and which one it is.
    ends, ngrams = np.arange(len(tokens)), tokens
    for shorter, table in pairwise(tables):
        ends += 1
        goes_on = np.flatnonzero((ngrams >= 0) & ~is_start[ends])
        ends, contexts = ends[goes_on], ngrams[goes_on]
        ngrams = find(table.keys, make_keys(contexts, tokens[ends]))
        log_probs[ends] += shorter.log_backoffs.take(contexts)
        found = np.flatnonzero(ngrams >= 0)
        log_probs[ends[found]] = table.log_probs.take(ngrams[found])
    starts = np.flatnonzero(is_start[:-1])
    log_probs[starts] = 0
    return np.add.reduceat(log_probs, starts, dtype=np.float64)


class Followers:
    """The distribution after one context. Finding the context once makes each word cheap."""

    def __init__(self, tables: Sequence[Table], context: Sequence[int]) -> None:
        # Indexing a memoryview gives plain numbers, several times faster than NumPy's scalars.
        self._unigrams = tables[0].log_probs.data
        self._rows = []
        self._log_backoff = 0.0
        for start in range(len(context)):
            number = _number_of(tables, context[start:])
            if number is not None:
                shorter, table = tables[len(context) - start - 1 :][:2]
                first_key = number << WORD_BITS
                row = slice(*table.keys.searchsorted([first_key, (number + 1) << WORD_BITS]))
                keys, log_probs = table.keys.data[row], table.log_probs.data[row]
                self._rows.append((first_key, keys, log_probs, self._log_backoff))
                self._log_backoff += float(shorter.log_backoffs[number])

    def log_prob(self, word: int) -> float:
        """That of the longest n-gram in the model, with the backoffs of the longer contexts."""
        for first_key, keys, log_probs, log_backoff in self._rows:
            place = _place(keys, first_key | word)
            if place is not None:
                return log_backoff + log_probs[place]
        return self._log_backoff + self._unigrams[word]


def _number_of(tables: Sequence[Table], ngram: Sequence[int]) -> int | None:
    number = ngram[0]
    for table, word in zip(tables[1:], ngram[1:], strict=False):
        place = _place(table.keys.data, number << WORD_BITS | word)
        if place is None:
            return None
        number = place
    return number


def _place(keys: Sequence[int], key: int) -> int | None:
    place = bisect_left(keys, key)
    return place if place < len(keys) and keys[place] == key else None
