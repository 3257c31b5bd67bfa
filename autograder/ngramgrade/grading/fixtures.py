"""The fixtures of the hidden suites. Under plain pytest, the reference is the student."""

import os
from functools import cache
from pathlib import Path
from random import Random

import pytest

from ngramgrade.course import BUILT_IN, Course
from ngramgrade.grading.stand_in import StandIn, in_this_process

__all__ = ["pytest_configure", "pytest_pycollect_makemodule", "rng", "seed", "student"]
STAND_IN = pytest.StashKey[StandIn]()
SEED = pytest.StashKey[str]()


def task_of(path: Path) -> str:
    return path.stem.removeprefix("test_")


@cache
def _course_beside(suite: Path) -> Course:
    return Course(suite.parent.parent / "course.toml")


def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> None:
    """Under plain pytest, a suite that imports a task gets this course's reference."""
    if SEED not in parent.config.stash:
        course = _course_beside(module_path)
        for entry in filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)):
            folder = Path(entry, "ngramlab").resolve()
            is_ours = folder.parent.parent in (course.root, BUILT_IN)
            if (
                folder.is_dir()
                and not is_ours
                and any((folder / n).exists() for n in course.task_files)
            ):
                pytest.exit(
                    f"These suites test the reference, whatever is in {folder}. To run them on a "
                    "student's work, use: ngramgrade explain RESULTS STUDENT TASK --rerun"
                )
        course.load_reference()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "weight(n): this test's share of its task's points")
    config.addinivalue_line("markers", "slowness(id): running out of time here is that mistake")


@pytest.fixture(scope="module")
def student(request: pytest.FixtureRequest) -> StandIn:
    """The student's version of the task that this file is named after."""
    return request.config.stash.get(STAND_IN, None) or in_this_process(
        _course_beside(request.path).tasks[task_of(request.path)].reference
    )


@pytest.fixture(scope="module")
def seed(request: pytest.FixtureRequest) -> str:
    """The course's seed, which is the same for every student."""
    return request.config.stash.get(SEED, None) or str(_course_beside(request.path).settings.seed)


@pytest.fixture
def rng(request: pytest.FixtureRequest, seed: str) -> Random:
    """Seeded by the course and the test's name, so that no test depends on another."""
    return rng_for(request.node, seed)


def rng_for(item: pytest.Item, seed: str) -> Random:
    return Random(f"{seed} {item.path.name} {item.name}")
