"""Reading a corpus, raw or tokenized, without ever holding its tokens as Python strings."""

import gzip
import warnings
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from ngramlab import corpora
from ngramlab.corpora.reading import Source
from ngramlab.given.errors import InputError
from ngramlab.given.symbols import Sentence
from ngramlab.large import lines
from ngramlab.large.extra import pc
from ngramlab.large.numbering import (
    RESPELLED,
    NumberedText,
    Progress,
    joined,
    number_piece,
    pieces_of,
)
from ngramlab.large.threads import in_parallel

PIECE_CHARACTERS = 1 << 19
MAX_RAW_BYTES = 500_000_000  # Raw text is held whole while spaCy works through it.


def read_text(
    source: Source,
    *,
    tokenized: bool = False,
    layout: str = "auto",
    encoding: str = "utf-8",
    progress: Progress | None = None,
) -> NumberedText:
    """Read a text for a `LargeModel` to train on or score. A `.gz` file is unpacked.

    Raw text is whatever `corpora.sentences` takes. A `tokenized` one is a file with one sentence
    a line, whose tokens are taken exactly as they are.
    """
    if not tokenized:
        pieces = pieces_of(_sentences(_raw_text(source, layout, encoding)))
        return joined(pieces, RESPELLED, str(source), progress)
    pieces = in_parallel(_number_lines, lines.read_pieces(Path(source), encoding, PIECE_CHARACTERS))
    text = joined(pieces, RESPELLED, str(source), progress)
    if glued := text.words.filter(pc.match_substring(text.words, "\N{NO-BREAK SPACE}")):
        warnings.warn(
            f"{source}: a no-break space does not part tokens, so {glued[0].as_py()[:80]!r} is one",
            stacklevel=2,
        )
    return text


def _number_lines(piece: str) -> NumberedText:
    sentences = lines.split_fields(piece)
    return number_piece(sentences.flatten(), sentences.value_lengths().to_numpy())


def _raw_text(source: Source, layout: str, encoding: str) -> str:
    path = Path(source)
    if not lines.is_gzip(path):
        return corpora.text(source, layout, encoding, MAX_RAW_BYTES)
    with TemporaryDirectory() as folder:
        unpacked = Path(folder, "unpacked.txt")
        with lines.naming_failures(path), gzip.open(path) as file:
            unpacked.write_bytes(file.read(MAX_RAW_BYTES + 1))
        try:
            return corpora.text(unpacked, layout, encoding, MAX_RAW_BYTES)
        except InputError as error:
            raise InputError(str(error).replace(str(unpacked), str(path))) from error


def _sentences(text: str) -> Iterator[Sentence]:
    """A blank line ends a sentence anyway, so cutting the text there changes nothing."""
    from ngramlab.tokenization import split_sentences

    start = 0
    while start < len(text):
        blank_line = text.find("\n\n", start + PIECE_CHARACTERS)
        end = len(text) if blank_line < 0 else blank_line
        yield from split_sentences(text[start:end])
        start = end
