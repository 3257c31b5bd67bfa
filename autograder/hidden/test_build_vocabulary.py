import pytest
from support import agrees, is_pure

from ngramgrade.authoring import random_sentences, sentences_of
from ngramlab import BOS, EOS, UNK

FRUIT = "fig fig plum / fig Plum , / plum pear fig , / a"


def words(vocabulary):
    return vocabulary - {BOS, EOS, UNK}


def test_words(student):
    """Every word, as it is written, when there is no cutoff."""
    assert words(student(sentences_of(FRUIT))) == {"fig", "plum", "Plum", ",", "pear", "a"}


@pytest.mark.weight(2)
def test_cutoff(student):
    """Words seen at least min_count times."""
    assert words(student(sentences_of(FRUIT), 2)) == {"fig", "plum", ","}
    assert words(student(sentences_of(FRUIT), 3)) == {"fig"}
    assert words(student(sentences_of(FRUIT), min_count=4)) == {"fig"}


@pytest.mark.weight(2)
def test_symbols(student):
    """</s> and <UNK> are in, and <s> is not."""
    assert student([["kiwi"], ["lime", "kiwi"]], 1) == {"kiwi", "lime", EOS, UNK}
    assert student([["kiwi", UNK]], 1) == {"kiwi", EOS, UNK}


def test_symbols_survive(student):
    """The symbols survive any cutoff, and text with no words."""
    assert student([["kiwi"] * 9], 9) == {"kiwi", EOS, UNK}
    assert student([["kiwi"]], 50) == student([[]], 1) == student([], 3) == {EOS, UNK}


def test_random(student, rng):
    """Larger texts and cutoffs."""
    agrees(student, [(random_sentences(rng, 20, 14), cutoff) for cutoff in (1, 2, 3, 5, 8)])


def test_keeps_nothing(student, rng):
    """The sentences are left as they were, and nothing is kept between calls."""
    is_pure(student, (random_sentences(rng), 2), (random_sentences(rng), 2))
