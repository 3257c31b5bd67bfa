"""Reading the files of a folder by allow-list, so that editors' backups never come along."""

from pathlib import Path

Files = dict[str, bytes]


def listed(folder: Path, *patterns: str, under: str = "") -> Files:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    found = {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}
    return {
        under + name: path.read_bytes()
        for name, path in found.items()
        if not any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))
    }
