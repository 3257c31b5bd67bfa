"""Splitting a long raw text by tokenizing each distinct run between spaces only once."""

from collections.abc import Iterator

import numpy as np

from ngrambase.cores import spread
from ngramlab.corpora.texts import paragraph_cuts, sentences_in, split_in_pieces
from ngramlab.given.pipeline import english
from ngramlab.given.tasks import task
from ngramlab.given.typography import normalize
from ngramlab.large.extra import pa, pc
from ngramlab.large.numbered_text import NumberedText, number_piece, pieces_of
from ngramlab.large.tables import Numbers

SAMPLE = 30_000  # Characters.
_PIECE = 1 << 23  # Characters.
_BATCH = 4000  # Chunks.
_BETWEEN = "\U0010fffd"  # For private use, so that it can part the chunks of a batch.
_MARK, _STOP, _WORD, _PARAGRAPH = range(4)


def numbered_pieces(raw: str, characters: bool) -> Iterator[NumberedText]:
    """What `split_sentences` gives. It is called itself, unless a sample shows that we agree."""
    known = {"": [" "], "\n": ["\n"]}  # A second space is a token to spaCy.
    if characters or len(raw) < 4 * SAMPLE or _BETWEEN in raw or not _agrees(raw, known):
        for sentences in split_in_pieces(raw, characters):
            yield from pieces_of(sentences)
    else:
        for piece in paragraph_cuts(raw, _PIECE):
            yield number_piece(*_split(raw[piece], known))


def _agrees(raw: str, known: dict[str, list[str]]) -> bool:
    sample = raw[len(raw) // 2 : len(raw) // 2 + SAMPLE]
    sentences = sentences_in(sample, False)
    try:
        tokens, lengths = _split(sample, known)
    except (NotImplementedError, KeyError, TypeError, ValueError):
        return False  # `tokenize` is unfinished or wrong, which `split_sentences` need not be.
    words = [word for sentence in sentences for word in sentence]
    return bool((tokens.to_pylist(), lengths.tolist()) == (words, list(map(len, sentences))))


def _split(text: str, known: dict[str, list[str]]) -> tuple[pa.Array, Numbers]:
    """The tokens end to end, and the length of each sentence."""
    parts = spread(lambda cut: normalize(text[cut]), paragraph_cuts(text, _PIECE // 16), "Tidying")
    spaced = pa.array(["\n\n".join(filter(None, parts)).replace("\n\n", " \n ")])
    chunks = pc.split_pattern(spaced, " ").flatten().dictionary_encode()
    distinct = chunks.dictionary.to_pylist()
    new = [chunk for chunk in distinct if chunk not in known]
    batches = [new[start : start + _BATCH] for start in range(0, len(new), _BATCH)]
    for batch, tokens in zip(batches, spread(_tokens_of, batches, "Tokenizing"), strict=True):
        known.update(zip(batch, tokens, strict=True))
    table = pa.array([known[chunk] for chunk in distinct], pa.list_(pa.string()))
    encoded = table.take(chunks.indices).flatten().dictionary_encode()
    words, numbers = encoded.dictionary.to_pylist(), encoded.indices.to_numpy()
    kinds = np.array(_kinds(words), np.int8)[numbers]
    # spaCy's rule: a sentence starts at the first word after a stop, whatever marks come between.
    is_start, events = kinds == _PARAGRAPH, np.flatnonzero(kinds != _MARK)
    is_start[events[1:]] |= (kinds[events[1:]] == _WORD) & (kinds[events[:-1]] == _STOP)
    is_kept = ~np.fromiter(map(str.isspace, words), np.bool_)[numbers]
    lengths = np.bincount(np.cumsum(is_start, dtype=np.int32)[is_kept]).astype(np.int32)
    return encoded.dictionary.take(numbers[is_kept]), lengths[lengths > 0]


def _tokens_of(chunks: list[str]) -> list[list[str]]:
    tokens = task("tokenization.tokenize")(f"\n\n{_BETWEEN}\n\n".join(chunks))
    return [part.split() for part in " ".join(tokens).split(_BETWEEN)]


def _kinds(words: list[str]) -> list[int]:
    from spacy.lang.lex_attrs import is_punct

    stops = english().get_pipe("sentencizer").punct_chars  # type: ignore[attr-defined]
    special = dict.fromkeys(stops, _STOP) | {"\n": _PARAGRAPH}
    return [special.get(word, _MARK if is_punct(word) else _WORD) for word in words]
