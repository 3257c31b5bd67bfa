"""Reading text as people have it: a corpus name, a file, or a folder of files."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from os import PathLike
from pathlib import Path

from ngrambase.collector import collector_paused
from ngrambase.cores import spread
from ngrambase.errors import InputError
from ngrambase.text_files import read_pieces
from ngramlab.corpora import berkeley, boundaries, gutenberg, scripts, store
from ngramlab.given.pipeline import MAX_RUN, long_run
from ngramlab.given.symbols import Sentence, as_sentences
from ngramlab.given.tasks import task

Source = str | PathLike[str]
LAYOUTS = ("auto", "prose", "lines")
MAX_BYTES = 50_000_000  # Dictionaries of trigrams for more than this outgrow a laptop.

PIECE_CHARACTERS = 100_000
_STOP = re.compile(r"""[.!?]["'”’)]*(?!\S)""")
_LONG_RUN = re.compile(rf"(?<!\S)\S{{{MAX_RUN + 1}}}")
_OTHER_TEXTS = (".md", ".rst", ".tex", ".text", ".gz", ".htm", ".html", ".doc", ".docx", ".pdf")


def text(
    source: Source, layout: str = "auto", encoding: str = "utf-8", max_bytes: int = MAX_BYTES
) -> str:
    """The text of a named corpus, a file, or the `.txt` files in a folder.

    Project Gutenberg's headers and footers are left out, and `<s>` and `</s>` around sentences
    become blank lines. With `layout="lines"` every line is made a paragraph, so that it ends a
    sentence; "prose" leaves lines wrapped; "auto" takes "lines" for text with next to no full
    stops, such as a list of queries.
    """
    return "\n\n".join(part for _, part in _parts(source, layout, encoding, max_bytes, _STOP))


def sentences(
    source: Source,
    layout: str = "auto",
    encoding: str = "utf-8",
    max_bytes: int = MAX_BYTES,
    *,
    characters: bool = False,
) -> list[Sentence]:
    """`text(...)`, tokenized by the `split_sentences` task, or else into `characters`."""
    raw = text_to_split(source, layout, encoding, max_bytes, characters)
    with collector_paused():
        return sentences_in(raw, characters)


def sentences_in(raw: str, characters: bool) -> list[Sentence]:
    """With one string for each word, so that a lookup can match it by identity."""
    return _sharing_words(chain.from_iterable(split_in_pieces(raw, characters)))


def split_in_pieces(raw: str, characters: bool) -> Iterator[list[Sentence]]:
    split = scripts.character_sentences if characters else task("tokenization.split_sentences")
    pieces = paragraph_cuts(raw, PIECE_CHARACTERS)
    return spread(lambda piece: _sharing_words(split(raw[piece])), pieces, "Tokenizing")


def paragraph_cuts(raw: str, size: int) -> list[slice]:
    """A blank line ends a sentence anyway, so cutting the text there changes nothing."""
    cuts = [0]
    while (cut := raw.find("\n\n", cuts[-1] + size)) > 0:
        cuts.append(cut)
    return [slice(*ends) for ends in pairwise([*cuts, len(raw)])]


def _sharing_words(sentences: Iterable[Sentence]) -> list[Sentence]:
    shared = dict[str, str]().setdefault
    return [[shared(word, word) for word in sentence] for sentence in as_sentences(sentences)]


def text_to_split(
    source: Source, layout: str, encoding: str, max_bytes: int, characters: bool
) -> str:
    """`text(...)`, refused if it is wanted as words and spaCy could not find them."""
    parts = _parts(source, layout, encoding, max_bytes, scripts.stops() if characters else _STOP)
    for file, part in () if characters else parts:
        if scripts.is_unspaced(part):
            raise InputError(
                f"{file}: its script puts no spaces between words, so they cannot be told apart; "
                "use --characters (in Python, characters=True), or segment it first"
            )
        if _may_have_long_run(part) and (run := _LONG_RUN.search(part)):
            raise InputError(f"{file}: {long_run(run[0])}; remove it, or use --characters")
    return "\n\n".join(part for _, part in parts)


def _may_have_long_run(text: str) -> bool:
    """A long run covers one of these stretches whole, and most are ruled out at a glance."""
    size = MAX_RUN // 2
    return any(
        text.find(" ", start, start + size) < 0 for start in range(0, len(text) - size, size)
    )


def _parts(
    source: Source, layout: str, encoding: str, max_bytes: int, stop: re.Pattern[str]
) -> list[tuple[Path, str]]:
    """Each file, or each of the texts that were joined to make it, laid out by itself."""
    if layout not in LAYOUTS:
        raise InputError(f"the layout must be one of {', '.join(LAYOUTS)}, not {layout!r}")
    named = isinstance(source, str) and source in store.manifest()
    files = [store.fetch(str(source))] if named else _files(Path(source))
    if sum(file.stat().st_size for file in files) > max_bytes:
        raise InputError(f"{source}: more than the limit of {max_bytes / 1e6:,.0f} MB")
    parts = [
        (file, arranged)
        for file in files
        # A byte-order mark that opens a line is where another file began.
        for joined in _content(file, encoding, max_bytes).split("\n\ufeff")
        for part in gutenberg.parts(joined)
        if (arranged := _arranged(part, layout, stop)).strip()
    ]
    if not parts:
        raise InputError(f"{source}: holds no text")
    return parts


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file, folder or corpus ({', '.join(store.manifest())})")
    if not path.is_dir():
        return [path]
    visible = sorted(
        file
        for file in path.rglob("*")
        if not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    found = [file for file in visible if file.suffix.lower() == ".txt" and not file.is_dir()]
    if not found:
        raise InputError(f"{path}: this folder holds no .txt file")
    if others := [
        file
        for file in visible
        if file.suffix.lower() in _OTHER_TEXTS or (file.is_symlink() and file.is_dir())
    ]:
        warnings.warn(
            f"{path}: only .txt files are read, and no linked folder; "
            f"{len(others):,} left out, such as {others[0].name}",
            stacklevel=2,
        )
    return found


def _content(file: Path, encoding: str, most: int) -> str:
    content = io.StringIO(newline="")
    for piece in read_pieces(file, encoding):
        content.write(piece)
        if content.tell() > most:  # Only a .gz can be larger than it looked.
            raise InputError(f"{file}: more than the limit of {most / 1e6:,.0f} MB")
    return content.getvalue().removeprefix("\ufeff")


def _arranged(content: str, layout: str, stop: re.Pattern[str]) -> str:
    content = boundaries.unmarked_text(content.replace("\ufeff", ""))
    lines = [line.strip() for line in content.splitlines() if line.strip()]
    if berkeley.is_transcript(lines):
        return "\n\n".join(filter(None, map(berkeley.spoken_words, lines)))
    if layout == "auto":
        # Prose has a full stop every few lines, however it is wrapped.
        layout = "lines" if len(stop.findall(content)) * 10 < len(lines) else "prose"
    return "\n\n".join(lines) if layout == "lines" else content
