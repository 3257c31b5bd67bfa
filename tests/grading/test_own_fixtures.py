"""An instructor's fixtures are set up anew for each student, though most tests skip pytest."""

import pytest
from classroom import RIGHT, changed, grade, ngramgrade, small_course

pytestmark = pytest.mark.slow
SUITE = """
import pytest

@pytest.fixture(scope="module")
def answer(student):
    return student(["a"], 1)

@pytest.fixture(scope="session")
def fresh():
    return []

@pytest.fixture(scope="session")
def word():
    return lambda: "b"

def test_module(answer):
    assert answer == [("a",), ("</s>",)]

def test_plain(student, word, rng):
    assert student([word()], rng.choice([1])) == [("b",), ("</s>",)]

def test_folder(student, tmp_path):
    (tmp_path / "new").mkdir()
    assert student([], 1) == [("</s>",)]

def test_session(student, fresh):
    fresh.append("c")
    assert student(fresh, 1) == [("c",), ("</s>",)]

@pytest.mark.parametrize("n", [1, 2])
def test_parameters(student, n):
    assert len(student(["d"], n)) == 2
"""


def test_each_student_gets_their_own(tmp_path):
    ngramgrade("init", tmp_path / "course")
    course = small_course(tmp_path / "course/autograder", "ngrams")
    (course.parent / "hidden/test_ngrams.py").write_text(SUITE)
    students = {"a": RIGHT, "b": changed(ngrams="def ngrams(s, n): return []"), "c": RIGHT}
    results = grade(tmp_path, students, "--course", course, "--jobs", 1)
    scores = {name: result["tasks"]["ngrams"]["tests_score"] for name, result in results.items()}
    assert scores == {"a": 10, "b": 0, "c": 10}
