"""Writing folders and zips without ever replacing something that is not ours."""

import hashlib
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path

from ngramgrade.errors import UsageError
from ngramlab.given.files import replacing, write_text

MANIFEST = ".ngramgrade.json"
_OUR_ZIP = b"Written by ngramgrade."
_LITTER = {"__pycache__", ".pytest_cache", ".DS_Store", MANIFEST}


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make `folder` hold just `files`. Everything already in it must be as we wrote it."""
    manifest = folder / MANIFEST
    written = set(json.loads(manifest.read_bytes())["written"]) if manifest.is_file() else set()
    found = {path.relative_to(folder): path for path in folder.rglob("*")}
    present = {
        relative.as_posix(): path
        for relative, path in found.items()
        if _LITTER.isdisjoint(relative.parts) and path.suffix != ".partial" and not _is_folder(path)
    }
    for name, path in present.items():
        if path.is_symlink() or _entry(name, path.read_bytes()) not in written:
            raise UsageError(
                f"{folder}: left as it is, because ngramgrade did not write its {name}, or it has "
                "been changed since. Choose another folder, or move this one away"
            )
    entries = {_entry(name, content) for name, content in files.items()}
    # Both versions are listed meanwhile, so that an interrupted run can be repeated.
    write_text(manifest, json.dumps({"format": 1, "written": sorted(written | entries)}))
    for name in present.keys() - files.keys():
        present[name].unlink()
    for name, content in files.items():
        with replacing(folder / name) as partial:
            partial.write_bytes(content)
    write_text(manifest, json.dumps({"format": 1, "written": sorted(entries)}))


def require_our_zip(path: Path) -> None:
    if path.exists() and not (path.is_file() and path.read_bytes().endswith(_OUR_ZIP)):
        raise UsageError(f"{path}: left as it is, because ngramgrade did not write it")


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    require_our_zip(path)
    with replacing(path) as partial, zipfile.ZipFile(partial, "w") as archive:
        archive.comment = _OUR_ZIP
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def _entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()[:16]} {name}"


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()
