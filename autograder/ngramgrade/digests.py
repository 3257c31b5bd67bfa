"""Fingerprints of what a grade depends on, so that only what has changed is graded again."""

import hashlib
import sys
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from ngramgrade.course import Course


def digest(parts: Iterable[tuple[str, bytes]]) -> str:
    total = hashlib.sha256()
    for name, content in parts:
        total.update(f"{name}\0{len(content)}\0".encode(errors="replace") + content)
    return total.hexdigest()[:32]


def _tree(folder: Path, pattern: str = "*") -> list[tuple[str, bytes]]:
    found = {path.relative_to(folder): path for path in folder.rglob(pattern) if path.is_file()}
    return [
        (name.as_posix(), path.read_bytes().replace(b"\r\n", b"\n"))
        for name, path in sorted(found.items())
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    ]


def examples_digest(course: Course) -> str:
    """What the stored public checks were worked out from."""
    material = [course.root / "autograder/public", course.root / "autograder/mistakes"]
    folders = [*material, course.solutions / "given", course.solutions / "checking"]
    modules = [(name, (course.solutions / name).read_bytes()) for name in sorted(course.task_files)]
    return digest([*modules, *(part for folder in folders for part in _tree(folder, "*.py"))])


def course_digest(course: Course) -> str:
    settings = course.settings.model_dump_json(exclude={"title", "gradescope"})
    tools = f"{version('spacy')} {sys.version_info[:2]}"
    tool = Path(__file__).parent
    return digest(
        [
            ("settings", f"{settings} {tools} {examples_digest(course)}".encode()),
            ("lab", course.lab_master.read_bytes() if course.settings.lab else b""),
            *_tree(course.hidden),
            *(
                part
                for name in ("grading", "sandbox", "lab")
                for part in _tree(tool / name, "*.py")
            ),
        ]
    )
