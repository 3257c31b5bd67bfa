"""Changing the course: its file, and an editable copy of its material."""

import re
import sys

import pytest
from classroom import (
    RIGHT,
    ROOT,
    STUBS,
    changed,
    grade,
    lost,
    ngramgrade,
    ngramlab,
    results_in,
    run,
    small_course,
    write_class,
)

from ngrambase.errors import InputError
from ngramgrade.course import Course

pytestmark = pytest.mark.slow
DEFAULT = (ROOT / "autograder/course.toml").read_text()


def edited(tmp_path, *pairs):
    text = DEFAULT
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "course.toml").write_text(text)
    return tmp_path / "course.toml"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("call_seconds", "call_secs", "unknown key limits.call_secs (did you mean call_seconds?)"),
        ("mle = { points", "mle = { pionts", "unknown key tasks.mle.pionts"),
        ("laplace = {", "lapalce = {", "no task lapalce (did you mean laplace?)"),
        ('["add_k"]', '["addk"]', "tasks.laplace.uses: the reference has no task addk"),
        ("mle = { points = 6", "mle = { points = -6", "tasks.mle.points"),
        ("format = 2", "format = 3", "format"),
        ("# wrong-log-base = 0.05", "wrong-log-base = 5", "prices.wrong-log-base"),
        ("[tasks]", "[tasks", "line"),
    ],
)
def test_a_bad_course_file_names_the_key(tmp_path, old, new, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Course(edited(tmp_path, (old, new)))


def test_the_core_is_worth_100_however_the_file_was_saved(tmp_path):
    (tmp_path / "course.toml").write_text(DEFAULT, encoding="utf-8-sig", newline="\r\n")
    assert Course(tmp_path / "course.toml").points(extension=False) == 100


def test_points_dropped_and_solved(tmp_path):
    course = edited(
        tmp_path,
        ("laplace = { points = 6", "laplace = { points = 16"),
        ("\nngrams = { points = 8 }", '\nngrams = { points = 8, mode = "solved" }'),
        ("mle = { points = 6 }\n", ""),
    )
    ngramgrade("release", "--course", course, "--out", tmp_path / "hw")
    assert b"padded[start" in (tmp_path / "hw/ngramlab/counting.py").read_bytes()
    assert "def mle" not in (tmp_path / "hw/ngramlab/smoothing.py").read_text()
    handout = (tmp_path / "hw/README.md").read_text()
    assert "`laplace` (16 points)" in handout and "### `mle`" not in handout
    assert "0 of 26 passed" in ngramlab("check", cwd=tmp_path / "hw", ok=False)
    without_mle = changed(mle="def mle(*args): raise NotImplementedError")
    results = grade(tmp_path, {"a": without_mle}, "--course", course)
    assert results["a"]["score"] == results["a"]["max_score"] == 96


@pytest.fixture
def copy(tmp_path):
    ngramgrade("init", tmp_path / "course")
    return tmp_path / "course"


def test_adding_a_task_as_the_manual_says(copy, tmp_path):
    manual = (ROOT / "docs/changing-the-assignment.md").read_text()
    steps = re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", manual, re.DOTALL)
    assert len(steps) == 5
    small_course(copy / "autograder")
    for name, text in steps:
        with (copy / name).open("a") as file:
            file.write(f"\n\n{text}")
    assert "2 passed" in run(sys.executable, "-m", "pytest", steps[3][0], cwd=copy)
    assert "1 mistakes" in ngramgrade("selfcheck", cwd=copy)
    ngramgrade("build", cwd=copy)
    assert "### `type_token_ratio`" in (copy / "assignment/README.md").read_text()
    assert "not started" in ngramlab("check", cwd=copy / "assignment")
    solved = {"vocabulary.py": (copy / "solutions/ngramlab/vocabulary.py").read_bytes()}
    course = copy / "autograder/course.toml"
    results = grade(tmp_path, {"right": solved, "absent": RIGHT}, "--course", course)
    assert (lost(results["right"]), lost(results["absent"])) == (set(), {"type_token_ratio"})


def test_selfcheck_notices_a_weak_suite(copy):
    small_course(copy / "autograder", "mle")
    weak = "from ngramlab import toy_counts\ndef test_it(student):\n    assert student(toy_counts(2), 'cat', ('the',)) == 0.5"
    (copy / "autograder/hidden/test_mle.py").write_text(weak)
    assert "crash-on-unseen-context passes every hidden test" in ngramgrade(
        "selfcheck", cwd=copy, ok=False
    )


def test_selfcheck_notices_public_cases_that_let_a_slip_through(copy):
    small_course(copy / "autograder", "mle")
    with (copy / "autograder/public/estimators.py").open("a") as file:
        file.write('examples("mle", *queries()[:4])\n')
    said = ngramgrade("selfcheck", cwd=copy, ok=False)
    assert "crash-on-unseen-context fails a hidden test, and no public example shows it" in said
    assert re.search(r"the mutant `.*` passes check, and loses marks", said)


def test_a_test_that_the_reference_fails_stops_the_run(copy, tmp_path):
    small_course(copy / "autograder", "mle")
    (copy / "autograder/hidden/test_mle.py").write_text("def test_typo(student): studnet()")
    (tmp_path / "in/a/ngramlab").mkdir(parents=True)
    (tmp_path / "in/a/ngramlab/smoothing.py").write_bytes(STUBS["smoothing.py"])
    output = ngramgrade("grade", tmp_path / "in", "--out", tmp_path / "out", cwd=copy, ok=False)
    assert 'the reference fails "typo"' in output
    assert not (tmp_path / "out").exists()


def test_a_backup_of_the_reference_is_refused(copy):
    (copy / "solutions/ngramlab/smoothing_old.py").write_bytes(RIGHT["smoothing.py"])
    with pytest.raises(
        InputError, match=r"mle is defined twice, in smoothing\.py and smoothing_old"
    ):
        Course(copy / "autograder/course.toml")


def test_release_refuses_a_leak(copy, tmp_path):
    backup = (
        RIGHT["smoothing.py"]
        .decode()
        .replace("### BEGIN SOLUTION", "")
        .replace("### END SOLUTION", "")
    )
    (copy / "solutions/ngramlab/smoothing_old.py").write_text(backup)
    small_course(copy / "autograder", "mle", "laplace", "add_k")
    corpora = {"NGRAMLAB_CORPORA": str(ROOT / "corpora")}
    output = ngramgrade("release", "--out", tmp_path / "hw", cwd=copy, env=corpora, ok=False)
    assert "smoothing_old.py holds the solution of" in output
    assert not (tmp_path / "hw").exists()


def test_an_argument_that_cannot_cross_is_our_fault(copy, tmp_path):
    small_course(copy / "autograder", "mle")
    suite = "class Mine:\n    total = count = lambda *_: 1\ndef test_it(student): assert student(Mine(), 'a', ()) == 1"
    (copy / "autograder/hidden/test_mle.py").write_text(suite)
    write_class(tmp_path / "in", {"a": RIGHT})
    output = ngramgrade("grade", tmp_path / "in", "--out", tmp_path / "out", cwd=copy, ok=False)
    assert "is not plain data" in output and results_in(tmp_path / "out")["a"]["score"] is None
