"""Interpolated modified Kneser-Ney (Chen and Goodman, 1998), with the conventions of KenLM.

    P(word | context) = (c − D(c) + freed · P′(word)) / T

c is a continuation count below the highest order, T is the sum of c over the context's followers,
and freed is the sum of D(c) over them. Below the unigram, P′ = 1/V.
"""

from collections.abc import Iterator

import numpy as np

from ngramlab.large.counting import Block, Counted, blocks_of, count_orders
from ngramlab.large.numbering import NumberedText
from ngramlab.large.tables import BOS_NUMBER, NEVER, Discounts, Floats, Table
from ngramlab.large.threads import for_each

FALLBACK = Discounts(0.5, 1.0, 1.5)


def estimate(text: NumberedText, order: int) -> Iterator[Table]:
    """Yield each order's table, unigrams first, as soon as it is complete."""
    probs = np.array([1 / (len(text.words) - 1)], np.float32)  # V leaves out BOS.
    orders = _with_adjusted_counts(count_orders(text, order))
    for n in range(1, order + 1):
        ngrams = next(orders)
        if n == 1:
            ngrams.counts[BOS_NUMBER] = 0  # It is in the unigram table only to be a context.
        discounts = _discounts(ngrams)
        probs, backoffs = _interpolate(ngrams, discounts, probs)
        if n == 1:
            probs[BOS_NUMBER] = 0
        yield Table(ngrams.starts, _logs(backoffs), ngrams.words, _logs(probs), discounts)
        del ngrams, backoffs  # Before the next order is counted, which is when memory peaks.


def _with_adjusted_counts(orders: Iterator[Counted]) -> Iterator[Counted]:
    """Below the highest order, count the distinct words before an n-gram, not its occurrences."""
    ngrams = next(orders)
    for longer in orders:
        predecessors = np.zeros_like(ngrams.counts)
        np.add.at(predecessors, longer.suffixes, np.int32(1))
        # Only an n-gram that begins with BOS has no predecessor, and it keeps its raw count.
        np.copyto(ngrams.counts, predecessors, where=predecessors > 0)
        del predecessors
        yield ngrams
        ngrams = longer
    yield ngrams


def _discounts(ngrams: Counted) -> Discounts:
    """Chen and Goodman's estimates, or FALLBACK where the counts are too few or too odd."""

    n = {c: int(np.count_nonzero(ngrams.counts == c)) for c in (1, 2, 3, 4)}
    if not (n[1] and n[2] and n[3]):
        return FALLBACK
    y = n[1] / (n[1] + 2 * n[2])
    discounts = Discounts(*(c - (c + 1) * y * n[c + 1] / n[c] for c in (1, 2, 3)))
    return discounts if min(discounts) > 0 else FALLBACK


def _interpolate(ngrams: Counted, discounts: Discounts, shorter: Floats) -> tuple[Floats, Floats]:
    """The probability of each n-gram, and the weight that each context gives to `shorter`."""
    probs = np.empty(len(ngrams.words), np.float32)
    backoffs = np.ones(len(shorter), np.float32)
    discount_of = np.array([0, *discounts])

    def fill(block: Block) -> None:
        counts, weights = ngrams.counts[block.items], backoffs[block.runs]
        followers = ngrams.starts[1:][block.runs] - ngrams.starts[block.runs]
        contexts = np.arange(len(followers)).repeat(followers)
        discount = discount_of.take(counts, mode="clip")
        totals = np.bincount(contexts, counts, len(followers))
        freed = np.bincount(contexts, discount, len(followers))
        np.divide(freed, totals, out=weights, where=followers > 0)
        shared = freed.take(contexts) * shorter.take(ngrams.suffixes[block.items])
        probs[block.items] = (counts - discount + shared) / totals.take(contexts)

    for_each(fill, blocks_of(ngrams.starts))
    return probs, backoffs


def _logs(values: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        logs: Floats = np.log(values)
    # Rounding can leave a certainty just above 1, which an ARPA reader would refuse.
    return logs.clip(NEVER, 0, out=logs)
