"""Checking a course after its tasks or tests have been edited."""

from collections.abc import Iterator

from tqdm import tqdm

from ngramgrade.authoring.catalogue import Coding
from ngramgrade.authoring.checks import codings_of, examples_of
from ngramgrade.authoring.submissions import reference_modules, with_mistakes
from ngramgrade.course import Course
from ngramgrade.grading.counterexamples import counterexamples_for
from ngramgrade.grading.suites import Suites
from ngramgrade.grading.work import Marked, Work
from ngramgrade.grading.workers import mark_all
from ngramgrade.lab.master import cleared_notebook
from ngramgrade.publishing.stubs import stub_modules

Subject = str | Coding


def selfcheck(course: Course, jobs: int) -> tuple[str, list[str]]:
    """A summary, and the faults found."""
    codings = [coding for task in course.marked for coding in codings_of(course, task)]
    faults: list[str] = []

    def keep_examples_public(suites: Suites[None]) -> None:
        for task in course.marked:
            inputs = counterexamples_for(course, suites, task.name)
            faults.extend(
                f'{task.name}: the public example "{case.label}" is also a hidden case'
                for case in examples_of(course, task).cases
                if inputs.is_hidden(case.args)
            )

    def judge(subject: Subject, marked: Marked) -> None:
        bar.update()
        if marked.fault:
            faults.append(f"the grader failed: {marked.fault}")
        elif isinstance(subject, Coding):
            faults.extend(_mistake_faults(subject, marked, codings))
        else:
            faults.extend(_whole_faults(subject, marked))

    tqdm.monitor_interval = 0  # No thread: the workers are forked from this process.
    with tqdm(total=len(codings) + 2, unit="submission", disable=None, leave=False) as bar:
        mark_all(course, _queue(course, codings), judge, jobs, "if possible", keep_examples_public)
    pairs = len({(coding.task, coding.mistake) for coding in codings})
    return (
        f"The reference earns full marks and the stubs none. {len({c.mistake for c in codings})} "
        f"mistakes ({pairs} counted by task, in {len(codings)} codings) are each caught, named "
        "and charged once.",
        sorted(faults),
    )


def _queue(course: Course, codings: list[Coding]) -> Iterator[tuple[Subject, Work]]:
    lab = course.settings.lab
    yield (
        "reference",
        Work(reference_modules(course), course.lab_master.read_bytes() if lab else None),
    )
    yield "stubs", Work(stub_modules(course), cleared_notebook(course) if lab else None)
    seen = set()
    for coding in codings:
        # Only a task that may call this one can be charged for it; once a mistake is enough.
        callers = [task.name for task in course.marked if coding.task in task.helpers]
        only = [coding.task, *([] if (coding.task, coding.mistake) in seen else callers)]
        seen.add((coding.task, coding.mistake))
        yield coding, Work(with_mistakes(course, [coding]), only=only)


def _whole_faults(subject: str, marked: Marked) -> Iterator[str]:
    for name, result in (marked.tasks | (marked.lab.cells if marked.lab else {})).items():
        if (result.status, result.score) != (
            ("passed", result.max_score) if subject == "reference" else ("not_started", 0)
        ):
            yield f"{name}: the {subject} scored {result.score:g} of {result.max_score:g}"


def _mistake_faults(coding: Coding, marked: Marked, codings: list[Coding]) -> Iterator[str]:
    about = f"{coding.task}: {coding.mistake} {coding.options or ''}".rstrip()
    result = marked.tasks[coding.task]
    # Mistakes that no input can tell apart share a hint, and are named together.
    twins = {c.mistake for c in codings if (c.task, c.hint) == (coding.task, coding.hint)}
    if result.status == "passed":
        yield f"{about} passes every hidden test"
    elif coding.mistake not in result.mistakes or result.mistakes[0] not in twins:
        named = ", ".join(result.mistakes) or "nothing; it needs two public examples that show it"
        yield f"{about} is named as {named}"
    for name, other in marked.tasks.items():
        if name != coding.task and other.status != "passed":
            yield f"{about} also costs points in {name}"
