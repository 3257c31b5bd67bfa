"""The named corpora: where they are kept, how they get there, and whether they are intact."""

import hashlib
import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from ngramlab.given.errors import InputError
from ngramlab.given.files import DATA, PACKAGE, write_text


@cache
def manifest() -> dict[str, dict[str, Any]]:
    """Each named corpus, with its title, source, credit and checksum."""
    return tomllib.loads((DATA / "corpora.toml").read_text(encoding="utf-8"))


def cache_folder() -> Path:
    """`corpora/` in a release or a checkout, and otherwise the user's own cache folder."""
    if chosen := os.environ.get("NGRAMLAB_CORPORA"):
        return Path(chosen)
    if (PACKAGE.parent / "corpora").is_dir():
        return PACKAGE.parent / "corpora"
    if (PACKAGE.parent.parent / "autograder/ngramgrade").is_dir():
        return PACKAGE.parent.parent / "corpora"
    from platformdirs import user_cache_path

    return user_cache_path("ngramlab")


def location(name: str) -> Path:
    """Where the corpus is, or will be once fetched."""
    return (DATA if manifest()[name].get("built_in") else cache_folder()) / f"{name}.txt"


def available(name: str) -> bool:
    """Whether the corpus can be read without a download."""
    return location(name).is_file() and _is_intact(name, location(name).read_bytes())


def fetch(name: str) -> Path:
    """Return the corpus's file, getting it first if it is missing or damaged."""
    if not available(name):
        from ngramlab.corpora.sources import obtain

        text = obtain(name, manifest()[name])
        if not _is_intact(name, text.encode()):
            raise InputError(f"{name}: the copy at its source does not match the known checksum")
        write_text(location(name), text)
    return location(name)


def _is_intact(name: str, content: bytes) -> bool:
    # Git on Windows may have rewritten the line ends of a student's copy.
    digest = hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()
    return bool(digest == manifest()[name]["sha256"])
