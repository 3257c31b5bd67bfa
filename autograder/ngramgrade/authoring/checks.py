"""Running the reference and the mistakes on the examples, to get what `check` ships as data."""

import sys
from collections.abc import Callable
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from ngramgrade.authoring.catalogue import CATALOGUE, Coding
from ngramgrade.authoring.examples import EXAMPLES, Example, Examples
from ngramgrade.authoring.inputs import is_estimate, written_call
from ngramgrade.course import Course, Task
from ngramgrade.digests import examples_digest
from ngramgrade.errors import UsageError
from ngramlab.checking.cases import Behaviour, Case, Checks, Signature, assignment, stored_checks
from ngramlab.checking.examining import differing
from ngramlab.checking.local import direct_caller
from ngramlab.checking.observers import observe
from ngramlab.checking.values import same


@cache
def _load(folder: Path) -> None:
    for file in sorted(folder.glob("*.py")):
        spec = spec_from_file_location(f"ngramgrade_{folder.name}_{file.stem}", file)
        assert spec and spec.loader
        sys.modules[spec.name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


def examples_of(course: Course, task: Task) -> Examples:
    _load(course.root / "autograder/public")
    if task.name not in EXAMPLES:
        raise UsageError(f"{task.name} has no examples; declare some in autograder/public/")
    return EXAMPLES[task.name]


def codings_of(course: Course, task: Task) -> list[Coding]:
    _load(course.root / "autograder/mistakes")
    return [coding for coding in CATALOGUE if coding.task == task.name]


def case_for(task: Task, example: Example) -> Case:
    """An example with the reference's answer."""
    call = direct_caller(task.reference)
    text = written_call(task.reference, example.args)
    case = Case(example.label, text, example.args, {}, example.observer, example.hints)
    case = case._replace(expected=observe(call, case)[0])
    if is_estimate(case.args):
        counts, _, *rest = case.args
        row = call([(counts, word, *rest) for word in counts.vocabulary])
        return case._replace(sums_to_one=same(sum(o.value or 0 for o in row), 1.0))
    return case


@cache
def checks_of(course: Course, name: str) -> Checks:
    task = course.tasks[name]
    cases = [case_for(task, example) for example in examples_of(course, task).cases]
    signatures, hints = [], {}
    for coding in codings_of(course, task):
        hints[coding.mistake] = coding.hint
        symptoms = _symptoms(coding.function, coding.options, cases)
        other = coding.other_options
        varied = None if other is None else _symptoms(coding.function, other, cases)
        signature = Signature(coding.mistake, symptoms, varied, coding.telltale)
        if symptoms and signature not in signatures:
            signatures.append(signature)
    return Checks(cases, signatures, hints)


@cache
def current_checks(course: Course, name: str) -> Checks:
    """The built checks if they are up to date, which saves running every mistake again."""
    try:
        if assignment()["built_from"] == examples_digest(course):
            return stored_checks(name)
    except FileNotFoundError:
        pass
    return checks_of(course, name)


def _symptoms(
    function: Callable[..., Any], options: dict[str, Any], cases: list[Case]
) -> Behaviour:
    call = direct_caller(lambda *args: function(*args, **options))
    symptoms: Behaviour = {}
    for number, case in enumerate(cases):
        observation = facets, _ = observe(call, case)
        symptoms |= {(number, f): facets.get(f) for f in sorted(differing(case, observation))}
    return symptoms
