"""The inputs and words of the questions to work out. None calculates its own answer."""

import math
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, permutations
from random import Random

from ngramcheck.outcomes import Arguments
from ngramcheck.questions import as_fraction, written
from ngramgrade.authoring import Switches
from ngramgrade.authoring.catalogue import catalogue_of
from ngramgrade.course import Course
from ngramgrade.quiz.corpus import Corpus
from ngramgrade.quiz.kind import given
from ngramgrade.quiz.slips import Draft
from ngramlab import BOS, EOS, UNK, Context, Model, Ngram, NgramCounts, TableModel

_WEIGHTS = [[n / 10 for n in each] for each in permutations(range(1, 8), 3) if sum(each) == 10]
_ODDS = (2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 27, 32, 36, 40, 50)
_CUBES = [  # For each root, the three odds whose product is its cube.
    found
    for root in range(4, 13)
    if (found := [each for each in combinations(_ODDS, 3) if math.prod(each) == root**3])
]


def _plain(value: float) -> str:
    return written(value, with_decimal=False)


def _worked(course: Course, task: str, args: Arguments) -> str:
    """As `check` shows it."""
    work_out = catalogue_of(course).workings.get(task)
    return str(work_out(*args)["text"]) if work_out else ""


def _estimate(
    course: Course, task: str, text: str, args: Arguments, table: list[list[str]]
) -> Draft:
    def working() -> str:
        counts, word, context = args[:3]
        facts = f"c = {counts.count(word, context)}, T = {counts.total(context)}"
        facts += f", V = {len(counts.vocabulary)}" * (task != "mle")
        return f"{facts}: {_worked(course, task, args)}".removesuffix(": ")

    return Draft(text, args, working, table)


def padded(course: Course, rng: Random, _: Corpus) -> Draft:
    sizes, n = sorted(rng.sample(range(5, 21), 3)), rng.choice((5, 6))
    sentences = [[f"{size}.{place}" for place in range(size)] for size in sizes]
    each = (len(course.tasks["ngrams"].reference(sentence, n)) for sentence in sentences)
    return Draft(
        "A text has three sentences, of {}, {} and {} words. ".format(*sizes)
        + f"After padding, how many {n}-grams does it have in all, repeats included?",
        (sentences, n),
        lambda: "One ends in each word, and one in each </s>: " + " + ".join(map(str, each)),
    )


def vocabulary(course: Course, rng: Random, corpus: Corpus) -> Draft:
    cutoff, types = rng.choice((2, 3)), rng.sample(corpus.theme, rng.randint(9, len(corpus.theme)))
    counts = {word: rng.randint(1, cutoff + 3) for word in sorted(types)}
    args = ([[word] * count for word, count in counts.items()], cutoff)
    words = course.tasks["build_vocabulary"].reference
    return Draft(
        "Some other text has just these words, with these counts: "
        + ", ".join(f"{word} {count}" for word, count in counts.items())
        + f". Each word seen fewer than {cutoff} times becomes <UNK>. What is V then?",
        args,
        lambda: (
            f"{_worked(course, 'build_vocabulary', args)}\n"
            f"The vocabulary: {' '.join(sorted(words(*args)))}".strip()
        ),
    )


def unknown(course: Course, rng: Random, corpus: Corpus) -> Draft | None:
    words, seen = (course.tasks["build_vocabulary"].reference(corpus.sentences, n) for n in (2, 1))
    columns = [corpus.column(0), corpus.column(1), corpus.spare, corpus.column(3)]
    text = [[*map(rng.choice, columns[:length])] for length in (3, 4, 3)]
    if len({tuple(sentence[:3]) for sentence in text}) < len(text):
        return None
    replace = course.tasks["replace_unknown"].reference
    return Draft(
        "For this question only, the vocabulary keeps just the words seen 2 times or more in the "
        "corpus. How many words of this new text, repeats included, become <UNK>? "
        f"“{' / '.join(map(' '.join, text))}”",
        (text, words),
        lambda: "It becomes: " + " / ".join(map(" ".join, replace(text, words))),
        misread=(text, seen),
    )


def mle(course: Course, rng: Random, corpus: Corpus) -> Draft | None:
    bigram = corpus.bigram(rng, is_seen=True)
    if len(corpus.bigrams.followers(bigram[1])) == 1:
        return None
    text = f"What is the unsmoothed (maximum-likelihood) bigram estimate of {given(*bigram)}?"
    return _estimate(course, "mle", text, (corpus.bigrams, *bigram), [])


def add_one(course: Course, rng: Random, corpus: Corpus) -> Draft:
    bigram = corpus.bigram(rng, is_seen=True)
    text = f"What is the add-one bigram estimate of {given(*bigram)}?"
    return _estimate(course, "laplace", text, (corpus.bigrams, *bigram), [])


def add_k(course: Course, rng: Random, corpus: Corpus) -> Draft:
    bigram, k = corpus.bigram(rng, is_seen=False), rng.choice((0.1, 0.2, 0.5))
    text = f"What is the add-k bigram estimate of {given(*bigram)}, with k = {k}?"
    return _estimate(course, "add_k", text, (corpus.bigrams, *bigram, k), [])


@cache
def _berkeley(course: Course) -> tuple[list[str], NgramCounts]:
    """One made-up word takes the rest of each row, since a wrong version may look anywhere."""
    figures = course.data("berkeley.toml")
    words, totals = figures["words"], figures["totals"]
    bigrams: dict[Ngram, int] = {}
    for first, row in figures["counts"].items():
        bigrams |= {(first, second): n for second, n in zip(words, row, strict=True)}
        bigrams[first, UNK] = totals[first] - sum(row)
    vocabulary = [*words, *map(str, range(len(words), figures["vocabulary_size"]))]
    return words, NgramCounts([{(word,): n for word, n in totals.items()}, bigrams], vocabulary)


def reconstituted(course: Course, rng: Random, _: Corpus) -> Draft | None:
    words, counts = _berkeley(course)
    pair = first, second = rng.sample(words, 2)
    if not counts.count(second, (first,)):
        return None
    table = [["first word", "its count", *(f"then “{word}”" for word in pair)]]
    table += [
        [a, str(counts.total((a,))), *(str(counts.count(b, (a,))) for b in pair)] for a in pair
    ]
    text = (
        f"In the Berkeley Restaurant counts shown, V = {len(counts.vocabulary)}. What is the "
        f"reconstituted count c* of “{first} {second}”: the number that, divided by the count of "
        f"“{first}”, gives the add-one probability?"
    )
    return _estimate(course, "reconstituted", text, (counts, second, (first,)), table)


def interpolation(course: Course, rng: Random, corpus: Corpus) -> Draft | None:
    sentence, start = [*rng.choice(corpus.sentences), EOS], rng.randrange(2)
    if len(sentence) < start + 3:
        return None
    context, word = (rng.choice(corpus.column(start)), sentence[start + 1]), sentence[start + 2]
    weights = rng.choice(_WEIGHTS)
    counts = corpus.trigrams
    if counts.total(context) or counts.total(context[1:]) < 2:
        return None
    args = (counts, word, context, list(weights))
    return Draft(
        "Interpolate the unsmoothed unigram, bigram and trigram estimates, with the weights "
        "{}, {} and {} in that order. ".format(*weights)
        + f"What is {given(word, context)}?",
        args,
        lambda: _worked(course, "interpolate", args),
    )


def sentence(course: Course, rng: Random, corpus: Corpus) -> Draft | None:
    words = [rng.choice(corpus.column(place)) for place in range(3)]
    model = Model(corpus.bigrams, course.tasks["mle"].reference)
    factors = {(b, (a,)): model.prob(b, (a,)) for a, b in pairwise([BOS, *words, EOS])}
    if words in corpus.sentences or not all(factors.values()):
        return None
    return Draft(
        "What probability does the unsmoothed bigram model give to the whole sentence "
        f"“{' '.join(words)}”?",
        (model, [words]),
        lambda: (
            f"{' × '.join(given(*bigram) for bigram in factors)}\n"
            f"= {' × '.join(map(_plain, factors.values()))}"
        ),
    )


def perplexity(course: Course, rng: Random, corpus: Corpus) -> Draft | None:
    words, odds = (
        [rng.choice(corpus.column(n)) for n in range(2)],
        rng.sample(rng.choice(rng.choice(_CUBES)), 3),
    )
    bigrams = zip(pairwise([BOS, *words, EOS]), odds, strict=True)
    rows: dict[Context, dict[str, float]] = {(a,): {b: 1 / one_in} for (a, b), one_in in bigrams}
    factors = [f"{given(b, a)} = {_plain(p)}" for a in rows for b, p in rows[a].items()]
    return Draft(
        "Some other bigram model has {}, {} and {}. ".format(*factors)
        + f"What is its perplexity, a whole number, on the one sentence “{' '.join(words)}”?",
        (TableModel(2, rows), [words]),
        lambda: (
            f"The sentence has probability 1/{math.prod(odds)}, over N = 3 tokens, so the "
            f"perplexity is the cube root of {math.prod(odds)}."
        ),
    )


@cache
def _friendly_rows(course: Course, weight: Fraction) -> dict[tuple[float, float], float]:
    """Each token's two estimates, with the share that the second then gets."""
    step, tenths = catalogue_of(course).switchable["em_step"], [n / 10 for n in range(1, 10)]
    weights = [float(1 - weight), float(weight)]
    shares = {(p, q): step(Switches(), weights, [(p, q)])[1] for p in tenths for q in tenths}
    return {
        row: share
        for row, share in shares.items()
        if row[0] != row[1] and (as_fraction(share) or Fraction(1, 99)).denominator <= 6
    }


def em_step(course: Course, rng: Random, _: Corpus) -> Draft:
    weight = Fraction(rng.choice((2, 4, 6, 8)), 10)
    shares, weights = _friendly_rows(course, weight), [float(1 - weight), float(weight)]
    rows = rng.sample(list(shares), 2)
    lines = [
        f"The bigram's share of a token: {weights[1]}×{q} / ({weights[0]}×{p} + {weights[1]}×{q})"
        f" = {_plain(shares[p, q])}"
        for p, q in rows
    ]
    return Draft(
        "A unigram and a bigram model are interpolated, with the weights shown. Each gives these "
        "probabilities to the two tokens of a held-out text. What is the bigram's weight after "
        "one step of EM?",
        (weights, rows),
        lambda: "\n".join([*lines, "The new weight is the mean of its shares."]),
        [["", "weight", "token 1", "token 2"]]
        + [
            [name, *map(str, row)]
            for name, *row in zip(("unigram", "bigram"), weights, *rows, strict=True)
        ],
    )
