"""The last look at what students will get: no solution line, and no hidden test."""

import json
from collections.abc import Iterator, Mapping

from ngramgrade.course import Course
from ngramgrade.errors import UsageError
from ngramgrade.lab.master import read_master, source_of
from ngramgrade.publishing.stubs import solution_blocks

_TELLING = 30  # Characters, spaces apart. A shorter line is one that anyone might write.
_MARKERS = ("BEGINSOLUTION", "BEGINHIDDENTESTS", "BEGINMARKSCHEME")


def refuse_leaks(course: Course, files: Mapping[str, bytes]) -> None:
    secrets = dict.fromkeys(_MARKERS, "a solution marker") | dict(_secrets(course))
    for name, content in files.items():
        if name.endswith(".txt") and "corpora/" in name:
            continue  # Vouched for by their checksums.
        text = content.decode(errors="replace")
        if name.endswith(".ipynb"):
            cells = json.loads(text)["cells"]
            text += "".join(map(source_of, cells))
        squeezed = "".join(text.split())
        for secret, origin in secrets.items():
            if secret in squeezed:
                raise UsageError(f"nothing was written, because {name} holds {origin}: {secret}")


def _secrets(course: Course) -> Iterator[tuple[str, str]]:
    blocks = [block for file in course.task_files for block in solution_blocks(course, file)]
    is_secret = {name: task.mode != "solved" for name, task in course.tasks.items()}
    public = _squeezed([line for task, run in blocks if not is_secret.get(task) for line in run])
    runs = [(f"the solution of {task}", run) for task, run in blocks if is_secret.get(task)]
    for file in course.hidden.glob("*.py"):
        lines = file.read_text(encoding="utf-8-sig").split("\n")
        runs.append(
            (f"a line of {file.name}", [x for x in lines if x.lstrip().startswith("assert")])
        )
    if course.settings.lab:
        runs.append(("a secret of the lab", read_master(course.lab_master).secret_lines))
    for origin, run in runs:
        for text in (*(_squeezed([line]) for line in run), _squeezed(run)):
            if len(text) >= _TELLING and text not in public:
                yield text, origin


def _squeezed(lines: list[str]) -> str:
    return "".join("".join(lines).split())
