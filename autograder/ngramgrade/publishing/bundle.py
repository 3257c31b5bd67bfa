"""The whole course, solutions and all, packed for an instructor's own use elsewhere."""

import sys
from pathlib import Path

import ngramgrade
from ngramgrade.course import Course
from ngramgrade.listing import Files, listed
from ngramgrade.publishing.assignment import requirements
from ngramgrade.publishing.writing import write_folder, write_zip
from ngramgrade.templating import render
from ngramlab import corpora
from ngramlab.corpora.store import location

GRADER_LIBRARIES = """spacy pytest click numpy platformdirs jinja2 landlock packaging psutil
    pydantic pyseccomp pyyaml tqdm tzdata filelock""".split()
_MATERIAL = (
    "autograder/handout.md",
    "autograder/hidden/**/*",
    "autograder/mistakes/*.py",
    "autograder/public/*.py",
    "data/*",
    "solutions/ngramlab/**/*",
    "solutions/notebooks/*.ipynb",
    "assignment/ngramlab/given/data/**/*",
)


def _material(course: Course) -> Files:
    return listed(course.root, *_MATERIAL) | {"autograder/course.toml": course.file.read_bytes()}


def _runnable(course: Course) -> Files:
    """A tree like the checkout, which needs only its requirements.txt to grade."""
    tool = Path(ngramgrade.__file__).parent
    files = listed(tool, "**/*.py", "templates/*", under="autograder/ngramgrade/")
    files = {name: data for name, data in files.items() if "/material/" not in name}
    files |= {
        f"corpora/{name}.txt": location(name).read_bytes()
        for name, entry in corpora.manifest().items()
        if "nltk" in entry and corpora.available(name)
    }
    needs = requirements([*GRADER_LIBRARIES, *course.settings.libraries])
    return _material(course) | files | {"requirements.txt": needs}


def _recipe(template: str) -> bytes:
    return render(template, python=f"{sys.version_info.major}.{sys.version_info.minor}").encode()


def write_editable_copy(course: Course, folder: Path) -> None:
    generated = listed(course.root, "assignment/**/*", "notebooks/*.ipynb")
    write_folder(folder, generated | _material(course))


def write_gradescope_zip(course: Course, path: Path) -> None:
    scripts = {name: _recipe(f"gradescope/{name}") for name in ("setup.sh", "run_autograder")}
    write_zip(path, _runnable(course) | scripts)


def write_container(course: Course, folder: Path) -> None:
    write_folder(folder, _runnable(course) | {"Dockerfile": _recipe("Dockerfile")})
