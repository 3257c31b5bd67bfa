"""Where the package's data lives, and writing a file without ever leaving half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A student's package holds its own data. The reference, in a checkout, reads the originals.
_IS_REFERENCE = PACKAGE.parent.name == "solutions" and not (PACKAGE / "given/data").is_dir()
DATA = PACKAGE.parent.parent / "data" if _IS_REFERENCE else PACKAGE / "given/data"
BUILT_DATA = PACKAGE.parent.parent / "assignment/ngramlab/given/data" if _IS_REFERENCE else DATA


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write to; it takes the place of `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 text atomically, with its line ends as they are."""
    with replacing(path) as partial:
        partial.write_bytes(text.encode("utf-8", "replace"))
