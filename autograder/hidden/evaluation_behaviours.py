"""What log-likelihood, cross-entropy and perplexity must all get right."""

import pytest
from support import agrees, is_pure, model, text

from ngramlab import BOS, EOS, TableModel

__all__ = [
    "test_impossible",
    "test_keeps_nothing",
    "test_long_text",
    "test_one_sentence",
    "test_orders",
    "test_several_sentences",
    "test_unusual_sentences",
]


def test_one_sentence(student, seed, rng):
    """One sentence under a bigram model."""
    bigrams, words = model(seed, 2)
    agrees(student, [(bigrams, text(rng, words, [length])) for length in (1, 4)])
    # Its answers lie far from any five decimals, so that rounding shows whatever the seed.
    fixed = TableModel(2, {(BOS,): {"amen": 0.3, EOS: 0.7}, (): {"amen": 0.35, EOS: 0.65}})
    agrees(student, [(fixed, [["amen"]])])


@pytest.mark.weight(2)
def test_several_sentences(student, seed, rng):
    """Several sentences of different lengths, some of them repeated."""
    bigrams, words = model(seed, 2)
    sentences = text(rng, words, [1, 7, 3])
    agrees(student, [(bigrams, sentences), (bigrams, [*sentences, *sentences[1:]])])


@pytest.mark.weight(2)
def test_orders(student, seed, rng):
    """Models of orders 1, 3 and 4."""
    models = [model(seed, order) for order in (1, 3, 4)]
    agrees(student, [(each, text(rng, words, [2, 6])) for each, words in models])


@pytest.mark.weight(2)
def test_impossible(student):
    """A token of probability 0, anywhere, and one that is merely very unlikely."""
    rows = {
        (BOS,): {"north": 0.75, "south": 0.25, "west": 1e-30},
        ("north",): {"south": 1.0},
        (): {"north": 0.125, "south": 0.125, EOS: 0.75},
    }
    texts = [
        [["north", "south"], ["west"]],
        [["north", "north", "south"]],
        [["south"], ["north"]],
        [["east"], ["south"]],
    ]
    agrees(student, [(TableModel(2, rows), sentences) for sentences in texts])


def test_long_text(student):
    """Text so long that its probability is too small for a float."""
    unigrams = TableModel(1, {(): {"drip": 0.0004, "drop": 0.0006, "rest": 0.899, EOS: 0.1}})
    agrees(student, [(unigrams, [["drip", "drop"] * 60, *[["drop", "rest"]] * 12])])


def test_unusual_sentences(student, seed, rng):
    """Empty sentences, and words that the model does not know."""
    trigrams, words = model(seed, 3)
    agrees(student, [(trigrams, [[], *text(rng, [*words, "quokka"], [9]), ["quokka"], []])])


def test_keeps_nothing(student, seed, rng):
    """The sentences are left as they were, and nothing is kept between calls."""
    (first, words), (second, _) = model(seed, 2), model(seed, 2, edition=1)
    sentences = text(rng, words, [3, 2])
    is_pure(student, (first, sentences), (second, sentences))
