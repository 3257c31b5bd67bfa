"""Counting n-grams by sorting, one order at a time.

The text's positions are kept sorted by the n-gram that starts at each. To go up an order, the
positions of each n-gram are sorted by the next word. Context, word and position are packed into
one integer, since NumPy sorts values many times faster than it argsorts. Blocks of whole contexts
are independent and fit in the processor's cache.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ngramlab.large.numbering import NumberedText
from ngramlab.large.tables import BOS_NUMBER, Keys, Numbers, make_keys
from ngramlab.large.threads import for_each, in_parallel

BLOCK_POSITIONS = 1 << 16


class Counted(NamedTuple):
    """The distinct n-grams of one order, sorted by key."""

    keys: Keys
    counts: Numbers
    suffixes: Numbers  # The number of each n-gram without its first word, in the order below.
    blocks: list[slice]  # They cover the arrays, and never part two n-grams of one context.


class _Block(NamedTuple):
    """Some consecutive n-grams, and where their occurrences lie among the sorted positions."""

    ngrams: slice
    occurrences: slice


def count_orders(text: NumberedText, order: int) -> Iterator[Counted]:
    """Yield the unigrams, then the bigrams, and so on. Every word in the list is a unigram."""
    counter = _Counter(text)
    size = len(text.words)
    yield Counted(
        np.arange(size, dtype=np.int64), counter.counts, np.zeros(size, np.int32), [slice(0, size)]
    )
    for n in range(2, order):
        yield counter.count(n)
    if order > 1:
        highest = counter.count(order)
        del counter  # Its arrays would otherwise outlive their use, just when memory peaks.
        yield highest


class _Counter:
    """Where in the text the n-grams of the order last counted occur."""

    def __init__(self, text: NumberedText) -> None:
        self.tokens = text.tokens
        self.position_bits = len(text.tokens).bit_length()
        self.word_bits = len(text.words).bit_length()
        self.counts = np.zeros(len(text.words), np.int32)
        np.add.at(self.counts, text.tokens, np.int32(1))
        self.positions = np.empty(0, np.int32)
        self.ngram_at = text.tokens

    def count(self, n: int) -> Counted:
        """Go from order n-1 to order n."""
        blocks = self._blocks()
        if n == 2:
            self.positions = self._positions_by_word()
        else:
            self.ngram_at = np.empty_like(self.tokens) if n == 3 else self.ngram_at
            for_each(self._note_numbers, blocks)
        # Room for the worst case costs nothing: memory is only taken once it is written to.
        room = len(self.positions)
        keys = np.empty(room, np.int64)
        counts, suffixes = np.empty(room, np.int32), np.empty(room, np.int32)
        filled, distinct, total = [], 0, 0
        for part, positions in in_parallel(partial(self._extend, n), blocks):
            if len(positions):
                here = slice(distinct, distinct + len(part.keys))
                keys[here], counts[here], suffixes[here] = part.keys, part.counts, part.suffixes
                # Blocks only shrink, so this overwrites none that is still to be read.
                self.positions[total : total + len(positions)] = positions
                filled.append(here)
                distinct, total = here.stop, total + len(positions)
        self.counts = counts[:distinct]
        return Counted(keys[:distinct], self.counts, suffixes[:distinct], filled)

    def _positions_by_word(self) -> Numbers:
        packed = np.left_shift(self.tokens, self.position_bits, dtype=np.int64)
        packed |= np.arange(len(packed), dtype=np.int32)
        packed.sort()
        packed &= (1 << self.position_bits) - 1
        return packed.astype(np.int32)

    def _blocks(self) -> list[_Block]:
        bounds = np.zeros(len(self.counts) + 1, np.int32)
        np.cumsum(self.counts, out=bounds[1:])
        by_size = np.searchsorted(bounds, np.arange(0, bounds[-1], BLOCK_POSITIONS, dtype=np.int32))
        most_contexts = 1 << (63 - self.word_bits - self.position_bits)
        size = len(self.counts)
        cuts = sorted({*by_size.tolist(), *range(0, size, most_contexts), size})
        return [_Block(slice(a, b), slice(bounds[a], bounds[b])) for a, b in pairwise(cuts)]

    def _note_numbers(self, block: _Block) -> None:
        numbers = np.arange(block.ngrams.start, block.ngrams.stop, dtype=np.int32)
        self.ngram_at[self.positions[block.occurrences]] = numbers.repeat(self.counts[block.ngrams])

    def _extend(self, n: int, block: _Block) -> tuple[Counted, Numbers]:
        """The n-grams whose contexts are in `block`, and their sorted positions."""
        positions = self.positions[block.occurrences]
        # After an EOS comes a BOS, at the end of the text too if it wraps round.
        words = self.tokens.take(positions + (n - 1), mode="wrap")
        counts = self.counts[block.ngrams]
        packed = (np.arange(len(counts), dtype=np.int64) << self.word_bits).repeat(counts)
        packed |= words
        packed <<= self.position_bits
        packed |= positions
        packed = packed[words != BOS_NUMBER]
        packed.sort()
        positions = (packed & ((1 << self.position_bits) - 1)).astype(np.int32)
        packed >>= self.position_bits
        is_first = np.ones(len(packed) + 1, np.bool_)
        np.not_equal(packed[1:], packed[:-1], out=is_first[1:-1])
        bounds = np.flatnonzero(is_first)
        distinct = packed[bounds[:-1]]
        contexts = (distinct >> self.word_bits) + block.ngrams.start
        keys = make_keys(contexts, distinct & ((1 << self.word_bits) - 1))
        suffixes = self.ngram_at.take(positions[bounds[:-1]] + 1)
        return Counted(keys, np.diff(bounds).astype(np.int32), suffixes, []), positions
