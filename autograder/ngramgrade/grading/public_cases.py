"""The public cases as one more test, so that the grader never passes what `check` fails."""

from ngramcheck.findings import differing
from ngramcheck.observers import COSTLY
from ngramgrade.authoring.checks import current_cases
from ngramgrade.course import Task
from ngramgrade.grading.observing import observe_all
from ngramgrade.grading.stand_in import Send
from ngramgrade.grading.suites import TestRun

LABEL = "The public cases, which check tries."


def failed_public_case(task: Task, send: Send) -> list[TestRun]:
    """One failed test, or none. The hidden suites have long inputs of their own."""
    cases = [c for c in current_cases(task.course, task.name) if c.observer not in COSTLY]
    for case, observation in zip(cases, observe_all(send, cases), strict=True):
        if differing(case, observation):
            return [TestRun(LABEL, 1, AssertionError(), "", [[(case.args, observation[1])]])]
    return []
