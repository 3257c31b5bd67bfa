"""Finding a student's answers in a notebook whose cells may be copied, moved or deleted."""

import ast
import json
import re
from collections.abc import Set
from functools import lru_cache
from keyword import iskeyword

from ngramgrade.lab.master import PLACEHOLDER, Cell, Master, marking_of, source_of
from ngramgrade.results import storable
from ngramlab.checking.statements import BrokenStatement, statements

_MAGIC = re.compile(r"^([ \t]*)(?:%%?[a-z]|![a-z]).*$", re.MULTILINE)
_LONGEST = 20_000  # Characters in a cell.


def cells_of(notebook: bytes) -> list[Cell]:
    """Raises ValueError if this is not a notebook."""
    try:
        return [
            {
                "cell_type": cell["cell_type"],
                "names": {str(cell.get("id")), str(marking_of(cell).get("grade_id"))} - {"None"},
                "source": storable(source_of(cell), _LONGEST).replace("\r\n", "\n"),
            }
            for cell in json.loads(notebook)["cells"]
        ]
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        raise ValueError("the file is damaged, or is not a Jupyter notebook") from error


def written_answers(master: Master, cells: list[Cell]) -> dict[str, str]:
    """What is in a question's answer cell, and in any text cell added after the question."""
    owners: dict[str, str] = {}  # From the name or text of each of our cells to its question.
    for cell, following in zip(master.cells, [*master.cells[1:], {}], strict=True):
        ids = [marking_of(each).get("grade_id", "") for each in (cell, following)]
        question = next((name for name in ids if name in master.questions), "")
        owners |= dict.fromkeys(filter(None, (cell.get("id"), ids[0], source_of(cell))), question)
    prompts = [question.prompt for question in master.questions.values()]
    found: dict[str, dict[str, None]] = {name: {} for name in master.questions}
    question = ""
    for cell in cells:
        known = [owners[key] for key in (*sorted(cell["names"]), cell["source"]) if key in owners]
        question = known[0] if known else question
        if question and (cell["cell_type"] != "code" or question in cell["names"]):
            text = cell["source"]
            for ours in (*prompts, PLACEHOLDER):
                text = text.replace(ours, "")
            found[question][text.strip()] = None
    return {name: "\n\n".join(filter(None, texts)) for name, texts in found.items()}


def answer_code(functions: Set[str], cells: list[Cell]) -> list[ast.stmt]:
    """The statements that the answers need. Experiments on the corpora are left behind."""
    every = [s for c in cells if c["cell_type"] == "code" for s in _statements(c["source"])]
    begun = {s.name for s in every if isinstance(s, ast.FunctionDef) and not _is_stub(s)}
    every = [s for s in every if not (_is_stub(s) and getattr(s, "name", "") in begun)]
    # `answer = answer(...)` in a later cell is an experiment, not another definition.
    every = [
        s for s in every if isinstance(s, ast.FunctionDef) or not _bound(s) & begun & functions
    ]
    effects = [(_bound(statement), _read(statement)) for statement in every]
    needed, kept = {*functions, "*"}, set[int]()
    while new := {i for i, (bound, _) in enumerate(effects) if bound & needed} - kept:
        kept |= new
        needed = needed.union(*(effects[i][1] for i in new))
    chosen = [every[i] for i in sorted(kept)]
    return sorted(chosen, key=lambda s: not isinstance(s, ast.Import | ast.ImportFrom))


@lru_cache(64)  # Most cells are the same in every student's notebook.
def _statements(source: str) -> list[ast.stmt]:
    found = []
    for statement in statements(_MAGIC.sub(r"\1pass", source), "lab"):
        if not isinstance(statement, BrokenStatement):
            found.append(statement)
        elif statement.defines.isidentifier() and not iskeyword(statement.defines):
            found += ast.parse(f"def {statement.defines}(*_, **__): raise SyntaxError").body
    return found


def _is_stub(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.FunctionDef):
        return False
    body = statement.body[bool(ast.get_docstring(statement)) :]
    return len(body) == 1 and isinstance(body[0], ast.Raise)


@lru_cache(256)
def _bound(statement: ast.stmt) -> set[str]:
    """The names that a statement binds, or whose values it may change."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    names = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
            names |= _read(node.value)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            names |= _read(node.value.func) if isinstance(node.value.func, ast.Attribute) else set()
    return names


@lru_cache(256)
def _read(statement: ast.AST) -> set[str]:
    nodes = list(ast.walk(statement))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    local = {node.arg for node in nodes if isinstance(node, ast.arg)}
    if isinstance(statement, ast.FunctionDef):
        local |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return {name.id for name in names} - local
