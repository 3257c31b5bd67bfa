import pytest
from support import agrees, is_pure

from ngramgrade.authoring.inputs import WORDS


@pytest.mark.weight(2)
def test_punctuation(student):
    """Punctuation marks are tokens of their own."""
    assert student("well, why not? (soon) yes!") == (
        ["well", ",", "why", "not", "?", "(", "soon", ")", "yes", "!"]
    )


def test_case(student):
    """Tokens are lower-case strings."""
    assert student("HARRIET Met Émile In Straße") == ["harriet", "met", "émile", "in", "straße"]


@pytest.mark.weight(2)
def test_spacy(student):
    """Contractions, titles and numbers are split as spaCy splits them."""
    assert student("Dr. Perry won't pay Jane's 10,000 at 3.5%") == (
        ["dr.", "perry", "wo", "n't", "pay", "jane", "'s", "10,000", "at", "3.5", "%"]
    )


def test_numbers(student):
    """Numbers and single characters are tokens like any other."""
    assert student("Volume 2 of 1816 & a x") == ["volume", "2", "of", "1816", "&", "a", "x"]


def test_whitespace(student):
    """No token is whitespace."""
    assert student(' first\r\n\r\nsecond \t third. "fourth"\n') == (
        ["first", "second", "third", ".", '"', "fourth", '"']
    )
    assert student(" \n\n ") == []


def test_typography(student):
    """Curly quotes, dashes and emphasis are normalized."""
    assert student("“she’d _never_ go”—alas;--no cafe\u0301") == (
        ['"', "she", "'d", "never", "go", '"', "--", "alas", ";", "--", "no", "café"]
    )


def test_mixed(student, rng):
    """Longer text, more than once."""
    forms = ["{}", "{},", "{}.", "“{}”", "_{}_", "{}'s", "{}\n", "{} Mrs.", "{}--", "{}!\n\n"]
    first, second = (
        " ".join(form.format(rng.choice(WORDS).title()) for form in rng.sample(forms * 4, 40))
        for _ in range(2)
    )
    is_pure(student, (first,), (second,))
    agrees(student, [("a I x " + first,)])
