"""The search for mistakes, on a task small enough to work by hand."""

import pytest

from ngramcheck.cases import Case
from ngramcheck.values import Described
from ngramgrade.authoring import Either, Free
from ngramgrade.authoring.switches import Setting
from ngramgrade.authoring.versions import Versions
from ngramgrade.grading.search import Predictions, _Search

INPUTS = [(2, 3), (5, 7), (3, 11), (4, 0), (9, 0), (7, 0), (6, 13), (8, 5), (11, 2), (13, 0)]


def ratio(slip, a, b):
    if not b:
        slip.special_case("zero-mishandled")
        return slip("zero", 0.0, {"constant": Free(1.0, 2.0)})
    top = slip("top", a, {"one-more": a + 1, "squared": a * a})
    return top / slip("bottom", b, {"off": Either(b + 1, b + 2)}) * slip("sign", 1, {"sign": -1})


def named(student):
    cases = [Case("", "", args, {}) for args in INPUTS]
    answers = [{"result": student(*args), "input": False} for args in INPUTS]
    accounts = Predictions(Versions(ratio), cases, public=4).accounts(answers)
    return [sorted(account.mistakes) for account in accounts]


@pytest.mark.parametrize(
    ("student", "mistakes"),
    [
        (lambda a, b: a / (b + 2) if b else 0.0, ["off"]),
        (lambda a, b: -(a + 1) / (b + 1) if b else 0.0, ["off", "one-more", "sign"]),
        (lambda a, b: a * a / b if b else 0.37, ["constant", "squared"]),
        (lambda a, b: -a / b if b else Described("KeyError raised"), ["sign", "zero-mishandled"]),
    ],
)
def test_the_fewest_mistakes(student, mistakes):
    assert named(student) == [mistakes]


@pytest.mark.parametrize(
    "student",
    [
        lambda a, b: a / b if b else 0.0,
        lambda a, b: 0.0,
        lambda a, b: a / (b + 3) if b else 0.0,
        lambda a, b: (a + 1) / b if (a, b) in INPUTS[:3] else 0.0,
        lambda a, b: a / b if b else float(a == 9),
    ],
    ids=["right", "constant", "unknown", "table of public answers", "one case is no evidence"],
)
def test_no_name_is_better_than_a_false_one(student):
    assert named(student) == []


def test_a_special_case_does_not_excuse_the_wrong_coding():
    def product(slip, a, b):
        if not b:
            slip.special_case("zero-mishandled")
        return a * slip("factor", b, {"off": Either(b + bool(b), b + 1)})

    answers = [{"result": a * (b + 1), "input": False} for a, b in INPUTS]
    cases = [Case("", "", args, {}) for args in INPUTS]
    search = _Search(Predictions(Versions(product), cases, public=4), answers)
    excused = {Setting("factor", "off", 0), Setting(*["zero-mishandled"] * 2, is_loose=True)}
    assert search._miss(frozenset(excused)) < 0
    assert search._recoded(frozenset(excused)) == {Setting("factor", "off", 1)}
