"""Made-up submissions, for the demo class and for checking the grader."""

import ast
import inspect
from collections.abc import Iterable

from ngramgrade.authoring.catalogue import Coding
from ngramgrade.course import Course


def reference_modules(course: Course) -> dict[str, bytes]:
    return {name: (course.solutions / name).read_bytes() for name in sorted(course.task_files)}


def rewritten(course: Course, files: dict[str, bytes], task: str, source: str) -> dict[str, bytes]:
    """`files`, with `source` in place of the definition of `task`."""
    name = f"{course.tasks[task].module}.py"
    lines = files[name].decode().split("\n")
    node = next(n for n in ast.parse(files[name]).body if getattr(n, "name", "") == task)
    lines[node.lineno - 1 : node.end_lineno] = [source]
    return files | {name: "\n".join(lines).encode()}


def with_mistakes(course: Course, codings: Iterable[Coding]) -> dict[str, bytes]:
    """The reference, but for these mistakes."""
    files = reference_modules(course)
    for coding in codings:
        files = rewritten(course, files, coding.task, _source(course, coding))
    return files


def _source(course: Course, coding: Coding) -> str:
    module = ast.parse(inspect.getsource(inspect.getmodule(coding.function) or coding.function))
    function = next(n for n in module.body if getattr(n, "name", "") == coding.function.__name__)
    assert isinstance(function, ast.FunctionDef)
    function.name, function.decorator_list = coding.task, []
    function.args.kw_defaults = [
        ast.parse(repr(coding.options[option.arg]), mode="eval").body
        for option in function.args.kwonlyargs
    ]
    used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    home = f"ngramlab.{course.tasks[coding.task].module}"
    imports = []
    for node in module.body:
        if isinstance(node, ast.Import | ast.ImportFrom) and getattr(node, "module", "") != home:
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in used]
            imports += [node] * bool(node.names)
    return "\n".join(map(ast.unparse, [*imports, function]))
