"""The folder and zip that students get."""

from pathlib import Path

from ngramgrade.authoring.checks import current_checks
from ngramgrade.course import Course
from ngramgrade.errors import UsageError
from ngramgrade.lab.generating import student_lab
from ngramgrade.listing import Files, listed
from ngramgrade.publishing.assignment import assignment_files
from ngramgrade.publishing.leaks import refuse_leaks
from ngramgrade.publishing.writing import require_our_zip, write_folder, write_zip
from ngramlab import corpora
from ngramlab.given.errors import InputError


def corpus_files() -> Files:
    """The corpora that may be passed on."""
    names = [n for n, e in corpora.manifest().items() if not {"optional", "built_in"} & e.keys()]
    try:
        return {f"corpora/{name}.txt": corpora.fetch(name).read_bytes() for name in names}
    except InputError as error:
        raise UsageError(str(error)) from error


def write_release(course: Course, out: Path) -> Path:
    """Returns the zip's path."""
    name = out.resolve().name
    archive = out.resolve().with_name(f"{name}.zip")
    require_our_zip(archive)
    files = corpus_files() | assignment_files(course, current_checks)
    files |= listed(course.root, "notebooks/[0-9]*.ipynb")
    if course.settings.lab:
        files["notebooks/lab.ipynb"] = student_lab(course)
    refuse_leaks(course, files)
    write_folder(out, files)
    write_zip(archive, {f"{name}/{path}": content for path, content in files.items()})
    return archive
