"""Bringing the generated files of a course up to date."""

from ngramgrade.authoring.checks import checks_of
from ngramgrade.course import Course
from ngramgrade.errors import UsageError
from ngramgrade.lab.generating import student_lab
from ngramgrade.listing import listed
from ngramgrade.publishing.assignment import assignment_files
from ngramgrade.publishing.leaks import refuse_leaks
from ngramlab.given.files import replacing


def rebuild(course: Course, write: bool) -> list[str]:
    """The generated files that were out of date."""
    if course.root.name == "material" or not course.file.is_relative_to(course.root):
        raise UsageError(
            "build needs a copy of the course to write in; `ngramgrade init` makes one"
        )
    wanted = {f"assignment/{n}": data for n, data in assignment_files(course, checks_of).items()}
    wanted["notebooks/lab.ipynb"] = student_lab(course)
    refuse_leaks(course, wanted)
    # Only where files are wholly ours is one that is no longer wanted deleted.
    ours = ("assignment/ngramlab/*/**/*.*", "assignment/tests/test_*.py")
    found = listed(course.root, *ours, *wanted)
    stale = sorted(name for name in wanted | found if wanted.get(name) != found.get(name))
    for name in stale if write else ():
        if name in wanted:
            with replacing(course.root / name) as partial:
                partial.write_bytes(wanted[name])
        else:
            (course.root / name).unlink()
    return stale
