"""From sentences to counts, by way of the vocabulary and counting tasks."""

import gc
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager

from ngramlab.given.counts import NgramCounts
from ngramlab.given.symbols import Ngram, Sentence, as_sentences


@contextmanager
def collector_paused() -> Iterator[None]:
    """Spare Python's cycle collector from searching millions of new tuples that hold no cycle."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def fit_counts(
    sentences: Iterable[Sentence],
    order: int,
    min_count: int = 1,
    vocabulary: Set[str] | None = None,
) -> NgramCounts:
    """Count every order up to `order`. Pass a `vocabulary` to share one between models."""
    # Imported here so that a slip in one task module cannot break `import ngramlab`.
    from ngramlab.counting import count_ngrams
    from ngramlab.vocabulary import build_vocabulary, replace_unknown

    with collector_paused():
        sentences = as_sentences(sentences)
        words = frozenset(vocabulary or build_vocabulary(sentences, min_count))
        known = [list(sentence) for sentence in replace_unknown(sentences, words)]
        tables: list[Mapping[Ngram, int]] = [count_ngrams(known, order)]
        # The padding gives every order one n-gram a token, so the text need be read only once.
        while len(tables) < order:
            shorter: dict[Ngram, int] = {}
            for ngram, count in tables[0].items():
                ending = ngram[1:]
                shorter[ending] = shorter.get(ending, 0) + count
            tables.insert(0, shorter)
        return NgramCounts(tables, words)
