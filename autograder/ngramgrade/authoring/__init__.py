"""What a course's public examples, mistakes and hidden suites are written with."""

from ngramgrade.authoring.catalogue import mistake
from ngramgrade.authoring.examples import example, examples
from ngramgrade.authoring.inputs import (
    Counted,
    counted,
    random_model,
    random_sentences,
    sentences_of,
)

__all__ = [
    "Counted",
    "counted",
    "example",
    "examples",
    "mistake",
    "random_model",
    "random_sentences",
    "sentences_of",
]
