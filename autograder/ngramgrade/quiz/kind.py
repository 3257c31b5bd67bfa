"""What every kind of question has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from ngramcheck.questions import Answer, Question
from ngramgrade.course import Course
from ngramgrade.quiz.corpus import Corpus

# Books differ on these, so a question states those that it depends on.
RULES = {
    "padding": "At order n, a sentence gets n−1 copies of <s> in front, and one </s> behind.",
    "vocabulary": "The vocabulary is the words seen, plus </s> and <UNK>; its size is V.",
    "tokens": "The tokens are the words and each </s>; <s> is only ever a context.",
    "unseen": "In interpolation, an order whose context is unseen takes the next lower estimate.",
}


@dataclass(frozen=True)
class Kind:
    name: str
    needs: Sequence[str]  # The tasks that the course must keep.
    rules: Sequence[str]
    # One try. None if these numbers are unfriendly, or would not tell the mistakes apart.
    ask: Callable[[Course, Random, Corpus], Question | None]
    uses_corpus: bool = True

    def question(self, course: Course, rng: Random, corpus: Corpus) -> Question | None:
        found = self.ask(course, rng, corpus)
        return found and found._replace(
            kind=self.name,
            corpus=corpus.lines if self.uses_corpus else [],
            rules=[RULES[name] for name in self.rules],
        )


def asked(
    text: str, answers: list[Answer], right: int, working: str, table: Sequence[list[str]] = ()
) -> Question:
    return Question("", text, answers, right, working, list(table), [], [])


def given(word: str, context: Sequence[str]) -> str:
    return f"P({word}{' | ' * bool(context)}{' '.join(context)})"
