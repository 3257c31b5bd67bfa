"""The course file, and the material around it: reference, hidden suites, examples, mistakes."""

import ast
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ngramgrade.errors import GraderFault, UsageError, did_you_mean, read_settings
from ngramgrade.listing import Files, listed

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
_TOOL = Path(__file__).resolve().parent
BUILT_IN = _TOOL / "material" if (_TOOL / "material").is_dir() else _TOOL.parent.parent


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class Limits(_Table):
    call_seconds: float = Field(default=3, gt=0)
    task_seconds: float = Field(default=20, gt=0)
    memory_mb: int = Field(default=384, ge=64)
    scratch_mb: int = Field(default=16, gt=0)
    result_mb: int = Field(default=8, ge=2)


class Gradescope(_Table):
    visibility: Literal["visible", "after_due_date", "after_published", "hidden"] = (
        "after_published"
    )


class TaskSettings(_Table):
    points: float = Field(ge=0)
    extension: bool = False
    mode: Literal["marked", "solved", "dropped"] = "marked"
    uses: list[str] = []


class Settings(_Table):
    format: Literal[1]
    title: str = "N-gram language models"
    seed: int
    libraries: list[str] = ["numpy", "spacy"]
    lab: bool = True
    limits: Limits = Limits()
    gradescope: Gradescope = Gradescope()
    tasks: dict[str, TaskSettings]


@dataclass(frozen=True)
class Task:
    name: str
    module: str
    definition: ast.FunctionDef
    points: float
    extension: bool
    mode: str
    helpers: frozenset[str]  # The tasks that the reference may answer for, when this one calls.

    @cached_property
    def reference(self) -> Callable[..., Any]:
        function: Callable[..., Any] = getattr(import_module(f"ngramlab.{self.module}"), self.name)
        return function


class Course:
    """A course file inside a tree of material uses that material; any other, the built-in one."""

    def __init__(self, file: Path | None = None) -> None:
        nearby = Path("autograder/course.toml")
        self.file = (file or (nearby if nearby.is_file() else BUILT_IN / nearby)).resolve()
        self.was_named = file is not None
        self.settings = read_settings(self.file, Settings)
        around = self.file.parent.parent
        self.root = around if (self.file.parent / "hidden").is_dir() else BUILT_IN
        self.solutions = self.root / "solutions/ngramlab"
        self.hidden = self.root / "autograder/hidden"
        self.lab_master = self.root / "solutions/notebooks/lab.ipynb"
        if not self.solutions.is_dir():
            raise UsageError(f"{self.solutions}: the reference solution is missing")
        self.tasks = self._read_tasks()
        self.marked = [task for task in self.tasks.values() if task.mode == "marked"]
        if not self.marked:
            raise UsageError(f"{self.file}: no task is left to mark")

    def activate(self) -> "Course":
        """Make `import ngramlab` find this course's reference. Call it before importing that."""
        loaded = sys.modules.get("ngramlab")
        if loaded is None:
            sys.path.insert(0, str(self.solutions.parent))
        elif Path(loaded.__path__[0]).resolve() != self.solutions.resolve():
            raise GraderFault(f"ngramlab was already imported from {loaded.__path__[0]}")
        return self

    @cached_property
    def task_files(self) -> frozenset[str]:
        return frozenset(f"{task.module}.py" for task in self.tasks.values())

    @cached_property
    def given(self) -> frozenset[str]:
        """The names in the package that are ours, whatever a submission holds."""
        found = [path for path in self.solutions.iterdir() if not path.name.startswith(".")]
        names = {path.name for path in found if path.suffix == ".py" or path.is_dir()}
        return frozenset({*names, "py.typed", "__pycache__"} - self.task_files)

    def given_files(self) -> Files:
        """The package without its task modules."""
        files = listed(self.solutions, "**/*.py", "py.typed", under="ngramlab/")
        files |= listed(
            self.root / "data", "*.toml", "*.json", "*.txt", under="ngramlab/given/data/"
        )
        withheld = {f"ngramlab/{name}" for name in self.task_files}
        return {name: content for name, content in files.items() if name not in withheld}

    def points(self, extension: bool) -> float:
        return sum(task.points for task in self.marked if task.extension == extension)

    def _read_tasks(self) -> dict[str, Task]:
        found: dict[str, tuple[str, ast.FunctionDef]] = {}
        for module, node in self._definitions():
            if found.setdefault(node.name, (module, node))[1] is not node:
                raise UsageError(
                    f"{self.solutions}: {node.name} is defined twice, in {found[node.name][0]}.py "
                    f"and {module}.py. Keep backups elsewhere"
                )
        chosen = self.settings.tasks
        for name, settings in chosen.items():
            for key, typed in [(f"tasks.{name}", name)] + [
                (f"tasks.{name}.uses", helper) for helper in settings.uses
            ]:
                if typed not in found:
                    raise UsageError(
                        f"{self.file}: {key}: the reference has no task {typed}"
                        + did_you_mean(typed, list(found))
                    )
        unlisted = {name: TaskSettings(points=0, mode="dropped") for name in found}
        tasks: dict[str, Task] = {}
        for name in [*chosen, *(name for name in found if name not in chosen)]:
            settings = chosen.get(name, unlisted[name])
            # A deleted line leaves no place in the list, so fall back on what the reference calls.
            calls = {n.id for n in ast.walk(found[name][1]) if isinstance(n, ast.Name)}
            helpers = frozenset({*tasks, *settings.uses, *(calls & set(found))} - {name})
            tasks[name] = Task(
                name, *found[name], settings.points, settings.extension, settings.mode, helpers
            )
        return tasks

    def _definitions(self) -> Iterator[tuple[str, ast.FunctionDef]]:
        """A task is a top-level function with solution markers in it."""
        for file in sorted(self.solutions.glob("*.py")):
            source = file.read_text(encoding="utf-8-sig")
            try:
                tree = ast.parse(source)
            except SyntaxError as error:
                raise UsageError(f"{file}, line {error.lineno}: {error.msg}") from error
            lines = source.split("\n")
            for node in tree.body:
                if isinstance(node, ast.FunctionDef):
                    body = lines[node.lineno : node.end_lineno]
                    if any(line.strip() == BEGIN for line in body):
                        yield file.stem, node
