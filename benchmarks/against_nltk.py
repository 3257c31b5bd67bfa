"""Fitting and Kneser-Ney scoring of trigrams on Emma, beside nltk.lm; and `compare emma`.

python benchmarks/against_nltk.py
"""

import subprocess
import sys
import time
from collections.abc import Callable

from nltk.lm import KneserNeyInterpolated
from nltk.lm.preprocessing import padded_everygram_pipeline

from ngramlab import Model, corpora, fit_counts
from ngramlab.counting import ngrams
from ngramlab.discounting import absolute_discounting, kneser_ney_counts

NLTK_TOKENS = 400  # It scores some tens a second.


def best_of(times: int, action: Callable[[], object]) -> float:
    def once() -> float:
        began = time.perf_counter()
        action()
        return time.perf_counter() - began

    return min(once() for _ in range(times))


def main() -> None:
    train, _, test = corpora.split(corpora.sentences("emma"))
    grams = [gram for sentence in test for gram in ngrams(sentence, 3)]

    def fit_nltk() -> KneserNeyInterpolated:
        model = KneserNeyInterpolated(3, discount=0.75)
        model.fit(*padded_everygram_pipeline(3, train))
        return model

    ours, theirs = best_of(3, lambda: fit_counts(train, 3)), best_of(3, fit_nltk)
    print(f"Fitting: {ours:.2f} s against {theirs:.2f} s, {theirs / ours:.1f}x")

    counts, peer = fit_counts(train, 3), fit_nltk()

    def score_ours() -> None:  # From raw counts each time, so that nothing is remembered.
        model = Model(kneser_ney_counts(counts), absolute_discounting, discount=0.75)
        began = time.perf_counter()
        for gram in grams:
            model.prob(gram[-1], gram[:-1])
        scoring.append(time.perf_counter() - began)

    scoring: list[float] = []
    with_recount = len(grams) / best_of(3, score_ours)
    ours = len(grams) / min(scoring)
    sample = grams[:: len(grams) // NLTK_TOKENS]
    theirs = len(sample) / best_of(1, lambda: [peer.score(g[-1], g[:-1]) for g in sample])
    print(f"Kneser-Ney: {ours:,.0f} tokens a second against {theirs:.0f}, {ours / theirs:,.0f}x")
    print(f"  with kneser_ney_counts in the time: {with_recount / theirs:,.0f}x")

    command = [sys.executable, "-m", "ngramlab", "compare", "emma"]
    took = best_of(2, lambda: subprocess.run(command, check=True, capture_output=True))
    print(f"compare emma: {took:.1f} s")


if __name__ == "__main__":
    main()
