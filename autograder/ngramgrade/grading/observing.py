"""Observing a student's task on many cases, in few trips to their process."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from ngramcheck.cases import Case
from ngramcheck.observers import SLOW, Observation, observe
from ngramcheck.outcomes import Arguments, Outcome
from ngramgrade.grading.stand_in import Send, with_own_containers


def observe_all(
    send: Send, cases: Sequence[Case], is_watched: Callable[[Case], bool] = lambda _: False
) -> Iterator[Observation]:
    """Only a call that is made alone is watched for what it asks its model."""

    def call(calls: Sequence[Arguments]) -> list[Outcome]:
        return send([(args, {}) for args in calls])

    batch = [n for n, case in enumerate(cases) if _is_one_call(case) and not is_watched(case)]
    # Copies, or a task that changes one call's list would change the next call's too.
    outcomes = call([with_own_containers(cases[n].args) for n in batch]) if batch else []
    known = dict(zip(batch, outcomes, strict=True))
    for number, case in enumerate(cases):
        if number in known:
            yield observe(lambda _: [known[number]], case)  # noqa: B023
        else:
            args = tuple(Random(0) if type(arg) is Random else arg for arg in case.args)
            yield observe(call, case._replace(args=args))


def _is_one_call(case: Case) -> bool:
    """And one that will end: a sampler might not."""
    return case.observer not in (*SLOW, "weights") and Random not in map(type, case.args)
