import math
from collections import Counter
from collections.abc import Sequence

from ngramgrade.authoring import mistake
from ngramlab import Model, NgramCounts, Sentence, fit_counts
from ngramlab.counting import ngrams
from ngramlab.evaluation import log_likelihood
from ngramlab.given.em import mixture_rows
from ngramlab.smoothing import add_k, mle
from ngramlab.vocabulary import build_vocabulary


@mistake(
    "lambdas-reversed",
    "tune_lambdas",
    "Your weights are good, but run from the highest order down. The first is the unigram's.",
    slip=["reversed"],
)
@mistake(
    "tuned-on-training-counts",
    "tune_lambdas",
    "Most of your weight goes to the top order, whatever the held-out text is. On the training "
    "text the longest context always looks best; tune on text that was not counted.",
    slip=["training"],
)
@mistake(
    "weights-do-not-sum-to-one",
    "tune_lambdas",
    "Your weights do not sum to 1, so the mixture is not a probability. Check what you divide by "
    "when you update them.",
    telltale="result",
    slip=["sum", "sum above order 1"],
)
def wrong_em(counts: NgramCounts, heldout: list[Sentence], *, slip: str) -> list[float]:
    n, rows = counts.order, mixture_rows(counts, heldout)
    if slip == "training":
        grams = Counter(counts.table(n)).elements()
        rows = [tuple(mle(counts, g[-1], g[n - 1 - i : -1]) for i in range(n)) for g in grams]
    lambdas = [1 / n] * n
    for _ in range(60):
        parts = [[w * p for w, p in zip(lambdas, row, strict=True)] for row in rows]
        shares = [sum(row[i] / sum(row) for row in parts) for i in range(n)]
        is_wrong = slip == "sum" or (slip.startswith("sum") and n > 1)
        lambdas = [share / len(heldout if is_wrong else rows) for share in shares]
    return lambdas[::-1] if slip == "reversed" else lambdas


@mistake(
    "search-ignores-candidate",
    "tune_lambdas",
    "You return the same weights whatever the held-out text is. Check that each step or candidate "
    "is really scored with its own weights, and that you keep the result.",
    start=["equal", "unigram"],
)
def starting_point(counts: NgramCounts, heldout: list[Sentence], *, start: str) -> list[float]:
    n = counts.order
    return [1 / n] * n if start == "equal" else [1.0] + [0.0] * (n - 1)


@mistake(
    "folds-in-blocks",
    "choose_k",
    "Your folds are blocks of neighbouring sentences. Deal them out in turn, like cards.",
    slip=["blocks"],
)
@mistake(
    "worst-candidate-chosen",
    "choose_k",
    "You pick the k with the lowest likelihood. Log-likelihoods are negative; higher is better.",
    slip=["lowest"],
)
@mistake(
    "fold-not-held-out",
    "choose_k",
    "You always pick the smallest k, as happens when the fold being scored is also in the counts.",
    slip=["trained on all"],
)
def wrong_folds(
    sentences: list[Sentence], order: int, candidates: Sequence[float], folds: int, *, slip: str
) -> float:
    totals, vocabulary = dict.fromkeys(candidates, 0.0), build_vocabulary(sentences)
    size = len(sentences)
    homes = [i * folds // size if slip == "blocks" else i % folds for i in range(size)]
    for fold in range(folds):
        test = [s for s, home in zip(sentences, homes, strict=True) if home == fold]
        rest = [s for s, home in zip(sentences, homes, strict=True) if home != fold]
        train = sentences if slip == "trained on all" else rest
        counts = fit_counts(train, order, vocabulary=vocabulary)
        for k in totals:
            totals[k] += log_likelihood(Model(counts, add_k, k=k), test)
    return (min if slip == "lowest" else max)(candidates, key=lambda k: totals[k])


@mistake(
    "one-token-left-out",
    "leave_one_out",
    "You subtract 1. The whole sentence is left out, and it may hold the same n-gram or context "
    "several times.",
    slip=["one"],
)
@mistake(
    "total-not-reduced",
    "leave_one_out",
    "You take the sentence out of c but not out of T.",
    slip=["count only"],
)
@mistake(
    "nothing-left-out",
    "leave_one_out",
    "This is the plain training likelihood: each sentence is scored with its own counts still in.",
    slip=["none"],
)
def wrong_subtraction(
    counts: NgramCounts, sentences: list[Sentence], k: float, *, slip: str
) -> float:
    total = 0.0
    for sentence in sentences:
        grams = list(ngrams(sentence, counts.order))
        for gram in grams:
            own = {"one": 1, "none": 0, "count only": grams.count(gram)}[slip]
            c = counts.count(gram[-1], gram[:-1]) - own
            t = counts.total(gram[:-1]) - (slip == "one")
            total += math.log((c + k) / (t + k * len(counts.vocabulary)))
    return total
