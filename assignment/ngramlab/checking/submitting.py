"""Packing a student's own work into the zip that they hand in."""

import zipfile
from pathlib import Path

from ngramlab.checking.cases import assignment
from ngramlab.given.files import PACKAGE, replacing

LAB = "notebooks/lab.ipynb"


def own_files() -> list[Path]:
    """The task modules, whatever the student added beside them, and the lab."""
    given = set(assignment()["given"])
    files = [
        file
        for file in PACKAGE.rglob("*")
        for parts in [file.relative_to(PACKAGE).parts]
        if parts[0] not in given
        and not any(part.startswith(".") or part == "__pycache__" for part in parts)
    ]
    files += [*PACKAGE.parent.glob("*.py"), PACKAGE.parent / LAB]
    return sorted(file for file in files if file.is_file())


def write_zip(path: Path) -> list[str]:
    """Write the zip, and return the names in it."""
    with (
        replacing(path) as partial,
        zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        for file in own_files():
            if file.resolve() not in (path.resolve(), partial.resolve()):
                archive.write(file, file.relative_to(PACKAGE.parent).as_posix())
        return archive.namelist()
