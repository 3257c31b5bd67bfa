"""Writing folders and zips without ever replacing something that is not ours."""

import json
from collections.abc import Mapping
from pathlib import Path

from ngrambase.errors import InputError
from ngrambase.files import write_file
from ngramgrade.files import MANIFEST, manifest_entry, zipped

_OUR_ZIP = b"Written by ngramgrade."
_LITTER = {"__pycache__", ".pytest_cache", ".DS_Store", MANIFEST}


def require_our_folder(folder: Path) -> tuple[set[str], dict[str, Path]]:
    """Everything in it must be as we wrote it. Returns its manifest's entries, and its files."""
    manifest = folder / MANIFEST
    written = set(json.loads(manifest.read_bytes())["written"]) if manifest.is_file() else set()
    found = {path.relative_to(folder): path for path in folder.rglob("*")}
    present = {
        relative.as_posix(): path
        for relative, path in found.items()
        if _LITTER.isdisjoint(relative.parts) and path.suffix != ".partial" and not _is_folder(path)
    }
    for name, path in present.items():
        if path.is_symlink() or manifest_entry(name, path.read_bytes()) not in written:
            raise InputError(
                f"{folder}: left as it is, because ngramgrade did not write its {name}, or it has "
                "been changed since. Choose another folder, or move this one away"
            )
    return written, present


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make `folder` hold just `files`."""
    manifest, (written, present) = folder / MANIFEST, require_our_folder(folder)
    entries = {manifest_entry(name, content) for name, content in files.items()}
    # Both versions are listed meanwhile, so that an interrupted run can be repeated.
    write_file(manifest, json.dumps({"format": 1, "written": sorted(written | entries)}))
    for name in present.keys() - files.keys():
        present[name].unlink()
    for name, content in files.items():
        write_file(folder / name, content)
    write_file(manifest, json.dumps({"format": 1, "written": sorted(entries)}))


def require_our_zip(path: Path) -> None:
    if path.exists() and not (path.is_file() and path.read_bytes().endswith(_OUR_ZIP)):
        raise InputError(f"{path}: left as it is, because ngramgrade did not write it")


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    require_our_zip(path)
    write_file(path, zipped(files, _OUR_ZIP))


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()
