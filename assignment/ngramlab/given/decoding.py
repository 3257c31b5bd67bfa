"""Saying in one line why a user's file could not be read as text."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ngramlab.given.errors import InputError


@contextmanager
def naming_text_failures(path: Path, encoding: str = "utf-8") -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise InputError(
            f"{path}: not {encoding} text; save it as UTF-8, or name its encoding with --encoding"
        ) from error
    except (LookupError, OSError) as error:  # An unknown encoding is a LookupError.
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


def refuse_binary(text: str, path: Path, encoding: str) -> None:
    if "\0" in text:
        raise InputError(f"{path}: holds NUL bytes, so it is binary or UTF-16, not {encoding} text")
