"""Drawing a class's sheets, and the practice questions, which no sheet ever has."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random

from ngrambase.errors import InputError, did_you_mean
from ngrambase.progress import progress
from ngramcheck.questions import Question
from ngramgrade.authoring.catalogue import catalogue_of
from ngramgrade.course import Course
from ngramgrade.quiz import bugs, reasons, sums
from ngramgrade.quiz.corpus import Corpus
from ngramgrade.quiz.kind import Kind

KINDS = [*sums.KINDS, *reasons.KINDS, *bugs.KINDS]
# All of them would take too long, so odd and even quizzes each take one of these pairs.
_TWINS = [
    ("vocabulary", "unknown"),
    ("add-k", "reconstituted"),
    ("perplexity", "sentence"),
    ("direction", "comparable"),
]
PRACTICE_OF_EACH = 15
_TRIES = 30  # On one corpus.
_CORPORA = 400
_FUSSY = ("interpolation", "sentence", "mle", "unknown")  # Many corpora fail these.


@dataclass
class Oral:
    """A question on the student's own code."""

    code: str
    question: str
    answer: str
    remark: str  # For the examiner.


@dataclass
class Sheet:
    label: str  # Its number, or its student's id.
    corpus: Corpus
    questions: dict[str, Question]  # One of every kind, whether or not it is printed.
    name: str = ""
    oral: Oral | None = None
    why_no_oral: str = ""


def _is_for_practice(question: Question) -> bool:
    """Decided by the question alone, so that it holds for any seed, release and course."""
    return zlib.crc32(repr((question.text, question.table)).encode()) % 4 == 0


def _question(
    course: Course, kind: Kind, rng: Random, corpus: Corpus, to_practise: bool
) -> Question | None:
    tries = _TRIES if kind.uses_corpus else 40 * _TRIES
    found = filter(None, (kind.question(course, rng, corpus) for _ in range(tries)))
    return next((q for q in found if _is_for_practice(q) == to_practise), None)


@cache
def kinds_of(course: Course) -> list[Kind]:
    """Those whose tasks it keeps, and whose mistakes are in its catalogue."""
    catalogue_of(course)
    kept, rng = {name for name, task in course.tasks.items() if task.mode != "dropped"}, Random(0)
    return [
        kind
        for kind in KINDS
        if kept >= {*kind.needs}
        and any(_question(course, kind, rng, Corpus(rng), False) for _ in range(40))
    ]


def printed_kinds(course: Course, number: int, chosen: Sequence[str]) -> list[str]:
    names = [kind.name for kind in kinds_of(course)]
    if not names:
        raise InputError(f"{course.file} keeps no task that there are questions for")
    for name in chosen:
        if name not in names:
            raise InputError(
                f"this course has no kind of question called {name}{did_you_mean(name, names)} "
                f"(it has: {', '.join(names)})"
            )
    resting = {pair[number % 2] for pair in _TWINS if {*pair} <= {*names}}
    return list(dict.fromkeys(chosen)) or [name for name in names if name not in resting]


def draw_sheets(course: Course, number: int, labels: Sequence[str]) -> list[Sheet]:
    """A sheet depends on its own label, so a student who is added later changes no other."""
    sheets: dict[frozenset[str], Sheet] = {}
    for label in progress("Sheets", labels):
        rng = Random(f"{course.settings.seed} quiz {number} sheet {label}")
        while frozenset((sheet := _draw(course, label, rng)).corpus.lines) in sheets:
            pass
        sheets[frozenset(sheet.corpus.lines)] = sheet
    return list(sheets.values())


def _draw(course: Course, label: str, rng: Random) -> Sheet:
    kinds, found = kinds_of(course), dict[str, Question]()
    fussiest_first = sorted(kinds, key=lambda kind: [*_FUSSY, kind.name].index(kind.name))
    for _ in range(_CORPORA):
        corpus = Corpus(rng)
        found = {name: question for name, question in found.items() if not question.corpus}
        for kind in (kind for kind in fussiest_first if kind.name not in found):
            if not (question := _question(course, kind, rng, corpus, False)):
                break
            found[kind.name] = question
        else:
            return Sheet(label, corpus, {kind.name: found[kind.name] for kind in kinds})
    raise InputError(f"no numbers were found that tell this course's mistakes in {kind.name} apart")


def practice_questions(course: Course) -> list[Question]:
    """The course's seed plays no part, so they give nothing of it away."""
    found: list[Question] = []
    for kind in kinds_of(course):
        rng = Random(f"practice {kind.name}")
        firsts = (
            _question(course, kind, rng, Corpus(rng), True)
            for _ in range(_CORPORA * PRACTICE_OF_EACH)
        )
        drawn = islice(filter(None, firsts), 2 * PRACTICE_OF_EACH)
        found += [*{repr(question): question for question in drawn}.values()][:PRACTICE_OF_EACH]
    return found
