"""Writing our marks into nbgrader's gradebook, so that nbgrader never has to run student code."""

import html
import json
from copy import deepcopy
from pathlib import Path
from typing import Any

from nbgrader.api import Gradebook

from ngramgrade.course import Course
from ngramgrade.errors import UsageError
from ngramgrade.lab.master import PLACEHOLDER, marking_of, read_master
from ngramgrade.lab.nbgrader_course import ASSIGNMENT, put_alembic_on_path
from ngramgrade.marks import load_marks
from ngramgrade.results import LabResult, Result, read_results
from ngramlab.given.files import write_text

# The module tasks are assignments of their own there, so that they stay apart from the lab.
PARTS = {False: f"{ASSIGNMENT}-core", True: f"{ASSIGNMENT}-extension"}


def enter_marks(course: Course, folder: Path, results: Path) -> list[str]:
    released = folder / "release" / ASSIGNMENT / "lab.ipynb"
    if not (released.is_file() and (folder / "gradebook.db").is_file()):
        raise UsageError(f"{folder}: not our nbgrader course; first run this without --results")
    put_alembic_on_path()
    blank, marks = json.loads(released.read_bytes()), load_marks(results / "marks.toml")
    entered, lines = 0, []
    with Gradebook(f"sqlite:///{(folder / 'gradebook.db').resolve()}", ASSIGNMENT) as book:
        for extension, name in PARTS.items():
            book.update_or_create_assignment(name)
            book.update_or_create_notebook("modules", name)
            points = course.points(extension)
            book.update_or_create_grade_cell(
                "total", "modules", name, max_score=points, cell_type="code"
            )
        for result in map(marks.apply, read_results(results)):
            book.update_or_create_student(result.student)
            left_out = _enter_totals(book, result)
            if result.lab and not result.lab.problem:
                _enter_lab(book, course, result.student, result.lab)
                notebook = folder / "autograded" / result.student / ASSIGNMENT / "lab.ipynb"
                write_text(notebook, json.dumps(_with_answers(course, blank, result.lab), indent=1))
            else:
                left_out.append("lab")
            book.db.commit()
            entered += 1
            lines += [f"{result.student}: no mark yet for {', '.join(left_out)}"] * bool(left_out)
    return [*lines, f"Entered marks for {entered} students. Mark the prose in formgrader."]


def _enter_totals(book: Any, result: Result) -> list[str]:
    left_out = []
    for name, mark in zip(PARTS.values(), (result.final.core, result.final.extension), strict=True):
        if mark is None:
            left_out.append(name)
            continue
        book.update_or_create_submission(name, result.student)
        grade = book.find_grade("total", "modules", name, result.student)
        grade.auto_score, grade.needs_manual_grade = mark, False
    return left_out


def _enter_lab(book: Any, course: Course, student: str, lab: LabResult) -> None:
    """Only `auto_score` is written, so marks given in formgrader survive."""
    book.update_or_create_submission(ASSIGNMENT, student)
    exercises = read_master(course.lab_master).exercises
    scores: dict[str, float | None] = {exercises[n].test_id: c.score for n, c in lab.cells.items()}
    scores |= {n: a.score if a.text or a.score else 0 for n, a in lab.answers.items()}
    for cell, score in scores.items():
        grade = book.find_grade(cell, "lab", ASSIGNMENT, student)
        grade.auto_score = score
        grade.needs_manual_grade = score is None and grade.manual_score is None


def _with_answers(course: Course, blank: dict[str, Any], lab: LabResult) -> dict[str, Any]:
    """The released notebook with the student's answers in it, for formgrader to show."""
    exercises = read_master(course.lab_master).exercises
    sources = {exercises[name].cell_id: code for name, code in lab.code.items()}
    for name, answer in lab.answers.items():
        # formgrader renders Markdown, and the HTML in it, inside the instructor's own session.
        escaped = html.escape(answer.text or PLACEHOLDER).replace("\n", "<br>")
        sources[name] = f"<div>{escaped.replace('$', '&#36;')}</div>"
    notebook = deepcopy(blank)
    for cell in notebook["cells"]:
        cell["source"] = sources.get(marking_of(cell).get("grade_id", ""), cell["source"])
    return notebook
