"""Reading text as people have it: a corpus name, a file, or a folder of files."""

import re
from os import PathLike
from pathlib import Path

from ngramlab.corpora import berkeley, store
from ngramlab.given.decoding import naming_text_failures, refuse_binary
from ngramlab.given.errors import InputError
from ngramlab.given.symbols import Sentence
from ngramlab.given.training import collector_paused

Source = str | PathLike[str]
LAYOUTS = ("auto", "prose", "lines")
MAX_BYTES = 50_000_000  # Dictionaries of trigrams for more than this outgrow a laptop.

_GUTENBERG_START = re.compile(
    r"^\*\*\* ?START OF TH\w+ PROJECT GUTENBERG.*\s*(?:(?:Produced|E-text prepared) by(?:.+\n)+)?",
    re.MULTILINE,
)
_GUTENBERG_END = re.compile(
    r"^(?:\*\*\* ?END OF TH\w+ PROJECT GUTENBERG|End of (?:the |this )?Project Gutenberg)",
    re.MULTILINE,
)
_STOP = re.compile(r"""[.!?]["'”’)]*(?!\S)""")


def text(
    source: Source, layout: str = "auto", encoding: str = "utf-8", max_bytes: int = MAX_BYTES
) -> str:
    """The text of a named corpus, a file, or the `.txt` files in a folder.

    Project Gutenberg's header and footer are left out. With `layout="lines"` every line is made
    a paragraph, so that it ends a sentence; "prose" leaves lines wrapped; "auto" takes "lines"
    for text with next to no full stops, such as a list of queries.
    """
    if layout not in LAYOUTS:
        raise InputError(f"the layout must be one of {', '.join(LAYOUTS)}, not {layout!r}")
    named = isinstance(source, str) and source in store.manifest()
    files = [store.fetch(str(source))] if named else _files(Path(source))
    if sum(file.stat().st_size for file in files) > max_bytes:
        raise InputError(f"{source}: more than the limit of {max_bytes / 1e6:,.0f} MB")
    whole = "\n\n".join(_arranged(_body(file, encoding), layout) for file in files)
    if not whole.strip():
        raise InputError(f"{source}: holds no text")
    return whole


def sentences(
    source: Source, layout: str = "auto", encoding: str = "utf-8", max_bytes: int = MAX_BYTES
) -> list[Sentence]:
    """`text(...)`, tokenized by the `split_sentences` task."""
    from ngramlab.tokenization import split_sentences

    raw = text(source, layout, encoding, max_bytes)
    with collector_paused():
        return [list(sentence) for sentence in split_sentences(raw)]


def _files(path: Path) -> list[Path]:
    if path.is_dir():
        found = sorted(
            file
            for file in path.rglob("*")
            if file.suffix.lower() == ".txt"
            and file.is_file()
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        )
        if not found:
            raise InputError(f"{path}: this folder holds no .txt file")
        return found
    if not path.exists():
        raise InputError(f"{path}: no such file, folder or corpus ({', '.join(store.manifest())})")
    return [path]


def _body(file: Path, encoding: str) -> str:
    with naming_text_failures(file, encoding):
        content = file.read_text(encoding=encoding).removeprefix("\ufeff")
    refuse_binary(content, file, encoding)
    if start := _GUTENBERG_START.search(content):
        content = content[start.end() :]
    if end := _GUTENBERG_END.search(content):
        content = content[: end.start()]
    return content


def _arranged(content: str, layout: str) -> str:
    lines = [line.strip() for line in content.splitlines() if line.strip()]
    if berkeley.is_transcript(lines):
        return "\n\n".join(filter(None, map(berkeley.spoken_words, lines)))
    if layout == "auto":
        # Prose has a full stop every few lines, however it is wrapped.
        layout = "lines" if len(_STOP.findall(content)) * 10 < len(lines) else "prose"
    return "\n\n".join(lines) if layout == "lines" else content
