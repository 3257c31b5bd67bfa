"""The Berkeley Restaurant Project: its published bigram table, and its transcripts' notation."""

import re
import tomllib
from functools import cache
from typing import Any

from ngramlab.given.counts import NgramCounts
from ngramlab.given.files import DATA
from ngramlab.given.symbols import EOS, UNK, Ngram

_UTTERANCE_ID = re.compile(r"^\w\w_\w\w?_\d{4}\b", re.MULTILINE)
_NOISE_REPAIR_OR_PAUSE = re.compile(r"\[[^\]\s]*\]|\S*[<>]\S*|(?<!\S)\.(?!\S)")
_WORD_MARKUP = re.compile(r"[(){}*:!~]")


def berkeley_figures() -> dict[str, Any]:
    """The published `words`, `totals`, `counts`, `laplace` table and other `probabilities`."""
    return tomllib.loads((DATA / "berkeley.toml").read_text(encoding="utf-8"))


@cache
def berkeley_counts() -> NgramCounts:
    """The published bigram counts of eight words, with the published row totals and V = 1446.

    Only eight columns were published. The rest of each row is booked under `UNK`, and the rest of
    the vocabulary is placeholders. So c, T and V are true for the 64 cells; F and the unigram
    total are not. The public transcripts are another edition and give other counts.

    >>> counts = berkeley_counts()
    >>> counts.count("to", ("want",)), counts.total(("want",)), len(counts.vocabulary)
    (608, 927, 1446)
    """
    figures = berkeley_figures()
    words, totals = figures["words"], figures["totals"]
    bigrams: dict[Ngram, int] = {}
    for first, row in figures["counts"].items():
        bigrams |= {(first, second): n for second, n in zip(words, row, strict=True)}
        bigrams[first, UNK] = totals[first] - sum(row)
    known = [*words, EOS, UNK]
    placeholders = [f"<word {i}>" for i in range(len(known), figures["vocabulary_size"])]
    return NgramCounts([{(w,): totals[w] for w in words}, bigrams], known + placeholders)


def is_transcript(lines: list[str]) -> bool:
    """Whether every line starts with one of the project's utterance ids."""
    return all(_UTTERANCE_ID.match(line) for line in lines)


def spoken_words(line: str) -> str:
    """An utterance without its id, noises, pauses and the words that the speaker took back."""
    line = _NOISE_REPAIR_OR_PAUSE.sub("", _UTTERANCE_ID.sub("", line))
    return " ".join(_WORD_MARKUP.sub("", line).split())
