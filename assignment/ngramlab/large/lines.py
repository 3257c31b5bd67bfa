"""Reading a text file of any size as lines of whitespace-separated fields."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ngramlab.given.errors import InputError
from ngramlab.large.extra import pa, pc

MAX_LINE_CHARACTERS = 200_000_000


def is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


@contextmanager
def naming_failures(path: Path) -> Iterator[None]:
    """Turn a failure to read `path` into one line that names it."""
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: not a whole gzip file ({error})") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error


def read_pieces(path: Path, encoding: str, characters: int) -> Iterator[str]:
    """The file's text, some thousands of whole lines at a time."""
    opener = gzip.open if is_gzip(path) else open
    try:
        with naming_failures(path), opener(path, "rt", encoding=encoding) as file:
            while piece := file.read(characters):
                if "\0" in piece:
                    raise InputError(
                        f"{path}: holds NUL bytes, so it is binary or UTF-16, not {encoding} text"
                    )
                rest = file.readline(MAX_LINE_CHARACTERS)
                if len(rest) == MAX_LINE_CHARACTERS:
                    raise InputError(
                        f"{path}: a line is past the limit of {MAX_LINE_CHARACTERS:,} characters"
                    )
                yield piece.removeprefix("\ufeff") + rest
    except UnicodeError as error:
        raise InputError(
            f"{path}: not {encoding} text; save it as UTF-8, or name its encoding with --encoding"
        ) from error
    except LookupError as error:
        raise InputError(f"{path}: {error}") from error


def split_fields(piece: str) -> pa.ListArray:
    """The fields of each line that is not blank. As in KenLM, only ASCII whitespace parts them."""
    lines = pc.split_pattern(pa.array([piece], pa.string()), "\n").flatten()
    lines = pc.ascii_trim_whitespace(lines)
    return pc.ascii_split_whitespace(lines.filter(pc.not_equal(lines, "")))
