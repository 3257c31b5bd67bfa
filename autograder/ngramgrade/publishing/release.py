"""The folder and zip that students get."""

from pathlib import Path

from ngramgrade.course import Course
from ngramgrade.publishing.assignment import as_released, assignment_files, corpus_files
from ngramgrade.publishing.lab import student_lab
from ngramgrade.publishing.leaks import refuse_leaks
from ngramgrade.publishing.lectures import lecture_files
from ngramgrade.publishing.output import (
    require_our_folder,
    require_our_zip,
    write_folder,
    write_zip,
)
from ngramgrade.quiz.sheets import kinds_of


def write_release(course: Course, out: Path) -> tuple[Path, list[str]]:
    """Returns the zip's path, and what to tell the instructor about the lectures."""
    name = out.resolve().name
    archive = out.resolve().with_name(f"{name}.zip")
    require_our_zip(archive)
    require_our_folder(out)  # Before the wait.
    files = corpus_files(course) | assignment_files(course)
    lectures, notes = lecture_files(course)
    files |= lectures
    if kinds_of(course):
        files |= course.material("notebooks/practice.ipynb")
    if course.settings.lab:
        files["notebooks/lab.ipynb"] = student_lab(course)
    files = as_released(course, files)
    refuse_leaks(course, files)
    write_folder(out, files)
    above = {"ngramlab.py": files["ngramlab/ngramlab.py"]}  # For commands typed one folder up.
    write_zip(archive, above | {f"{name}/{path}": content for path, content in files.items()})
    return archive, notes
