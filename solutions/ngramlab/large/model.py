"""The model that the rest of the course sees."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ngramlab.given.errors import InputError
from ngramlab.given.model import fit_context
from ngramlab.given.symbols import BOS, Context, Sentence
from ngramlab.large import kneser_ney, scoring, storage
from ngramlab.large.extra import pa
from ngramlab.large.numbering import (
    RESPELLED_IN_LISTS,
    NumberedText,
    number_sentences,
    word_list,
)
from ngramlab.large.tables import MAX_ORDER, UNK_NUMBER, Table

Text = Iterable[Sentence] | NumberedText


class LargeModel:
    """A backoff model held in arrays. Get one from `train` or `load`."""

    def __init__(self, words: pa.Array, tables: Sequence[Table]) -> None:
        self.order = len(tables)
        self._words = words
        self._tables = tables
        self._latest: tuple[Context, scoring.Followers] | None = None

    @classmethod
    def train(
        cls, sentences: Text, order: int, vocabulary: Iterable[str] | None = None
    ) -> "LargeModel":
        """Estimate interpolated modified Kneser-Ney. Pass a `vocabulary` to share one."""
        if not 1 <= order <= MAX_ORDER:
            raise InputError(f"the order must be from 1 to {MAX_ORDER}, not {order}")
        text = _numbered(sentences)
        if vocabulary is not None:
            given = pa.array(sorted(set(vocabulary) - {BOS, "</s>"}), pa.string())
            text = text.renumbered(word_list(given, RESPELLED_IN_LISTS, "the vocabulary")[0])
        return cls(text.words, list(kneser_ney.estimate(text, order)))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "LargeModel":
        """Open a saved model by memory map."""
        return cls(*storage.read(Path(path)))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the model atomically."""
        storage.write(Path(path), self._words, self._tables)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word that can be predicted, `EOS` and `UNK` among them."""
        return frozenset(self._numbers) - {BOS}

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self._words.to_pylist())}

    def prob(self, word: str, context: Context = ()) -> float:
        """P(word | context). Unknown words become `UNK`, and the context is fitted to the order."""
        latest = self._latest
        if latest is None or latest[0] != context:
            fitted = fit_context(context, self.order, self.vocabulary)
            followers = scoring.Followers(self._tables, [self._numbers[w] for w in fitted])
            latest = self._latest = tuple(context), followers
        number = UNK_NUMBER if word == BOS else self._numbers.get(word, UNK_NUMBER)
        return math.exp(latest[1].log_prob(number))

    def log_probs(self, sentences: Text) -> NDArray[np.float64]:
        """ln P of each sentence, with its `EOS`."""
        tokens = _numbered(sentences).renumbered(self._words).tokens
        return scoring.sentence_log_probs(self._tables, tokens)

    def perplexity(self, sentences: Text) -> float:
        """What the `perplexity` task gives for this model, at millions of tokens a second."""
        text = _numbered(sentences)
        return math.exp(-self.log_probs(text).sum() / (len(text.tokens) - text.sentence_count))


def _numbered(sentences: Text) -> NumberedText:
    return sentences if isinstance(sentences, NumberedText) else number_sentences(sentences)
