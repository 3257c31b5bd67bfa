"""The kinds of question to work out, each with the slips that its numbers must tell apart."""

import math
from collections import Counter

from ngramgrade.quiz import drafts
from ngramgrade.quiz.kind import Kind
from ngramgrade.quiz.slips import Slip, WorkedOut
from ngramlab import UNK

_V_OFF = [
    Slip("v-off-by-one", "Your V is one too large. <s> is never predicted, so it is not in V."),
    Slip("v-off-by-one:2", "Your V is one too small. It includes both </s> and <UNK>."),
    Slip("v-off-by-one:3", "Your V is two too small. It includes both </s> and <UNK>."),
]
_NO_START = "You put no <s> in front, so the first words are never predicted. Order n needs n−1."
# By name: the tasks that it needs, the rules that it states, and how it is asked.
_KINDS: dict[str, tuple[str, str, WorkedOut]] = {
    "ngrams": (
        "ngrams",
        "padding",
        WorkedOut(
            "count_ngrams",
            drafts.padded,
            [
                Slip("no-boundary-symbols"),
                Slip("no-start-symbol", _NO_START),
                Slip("one-start-symbol", "You put just one <s> in front. Order n needs n−1."),
                Slip("no-end-symbol", "Each sentence is one short: one n-gram ends in its </s>."),
                Slip(
                    "too-many-start-symbols",
                    "Each sentence has one too many: an extra <s> or </s>.",
                ),
                Slip("end-symbol-doubled", "You put n−1 </s> behind. A sentence ends once."),
                Slip("ngrams-cross-sentences", "You pad the text once. Each sentence is padded."),
                Slip("ngrams-cross-sentences:3"),
            ],
            read=lambda counts: sum(counts.values()),
        ),
    ),
    "vocabulary": (
        "build_vocabulary",
        "vocabulary tokens",
        WorkedOut(
            "build_vocabulary",
            drafts.vocabulary,
            [
                Slip("no-slot-for-unknown", "One too few. Both </s> and <UNK> are in V."),
                Slip("no-slot-for-unknown end-symbol-left-out", "You leave out </s> and <UNK>."),
                Slip("start-symbol-in-vocabulary"),
                Slip("cutoff-ignored", "You still count the rare words. They all became <UNK>."),
                Slip(
                    "cutoff-off-by-one", "You drop the words whose count is the cutoff. They stay."
                ),
            ],
            read=len,
        ),
    ),
    "unknown": (
        "build_vocabulary replace_unknown",
        "",
        WorkedOut(
            "replace_unknown",
            drafts.unknown,
            [
                Slip("vocabulary-from-test-text"),
                Slip("cutoff-ignored", "You keep the words seen once. They are unknown too.", True),
                Slip("repeated-unknown-missed:2"),
            ],
            read=lambda text: Counter(word for sentence in text for word in sentence)[UNK],
        ),
    ),
    "mle": (
        "mle",
        "padding",
        WorkedOut(
            "mle",
            drafts.mle,
            [
                Slip("joint-instead-of-conditional"),
                Slip("divided-by-word-count"),
                Slip("divided-by-followers"),
                Slip("smoothed-unasked"),
            ],
        ),
    ),
    "add-one": (
        "laplace",
        "padding vocabulary tokens",
        WorkedOut(
            "laplace",
            drafts.add_one,
            [
                Slip("denominator-not-increased"),
                Slip("numerator-not-increased", "You add to the total but not to the count."),
                Slip("one-pseudo-count-in-total"),
                *_V_OFF,
                Slip("v-is-token-count"),
                Slip("joint-instead-of-conditional"),
            ],
        ),
    ),
    "add-k": (
        "add_k",
        "padding vocabulary tokens",
        WorkedOut(
            "add_k",
            drafts.add_k,
            [
                Slip("v-not-scaled-by-k"),
                Slip("adds-one-not-k"),
                Slip("k-ignored", "That is the add-one estimate. Each word's pseudo-count is k."),
                Slip("denominator-not-increased"),
                Slip("one-pseudo-count-in-total"),
                Slip("numerator-not-increased"),
                *_V_OFF,
            ],
        ),
    ),
    "reconstituted": (
        "reconstituted",
        "",
        WorkedOut(
            "reconstituted",
            drafts.reconstituted,
            [
                Slip("probability-not-count", "That is the add-one probability, not yet a count."),
                Slip("numerator-not-increased", "You add to the total but not to the count."),
                Slip("denominator-not-increased"),
            ],
            most_below=5000,
        ),
    ),
    "interpolation": (
        "interpolate",
        "padding tokens unseen",
        WorkedOut(
            "interpolate",
            drafts.interpolation,
            [
                Slip("unseen-context-loses-its-weight"),
                Slip("unseen-context-uses-unigram"),
                Slip(
                    "weights-renormalized",
                    "You share the unseen order's weight among the others. "
                    "All of it goes to the next lower order.",
                ),
                Slip("lambdas-reversed"),
                Slip("backoff-instead-of-mixing:1"),
                Slip("unigram-total-off", "Your unigram's denominator leaves out each </s>."),
            ],
            most_below=200,
        ),
    ),
    "sentence": (
        "mle log_likelihood",
        "padding tokens",
        WorkedOut(
            "log_likelihood",
            drafts.sentence,
            [
                Slip("end-symbol-not-scored"),
                Slip("no-start-symbol", "You leave out the first word's probability, after <s>."),
                Slip("no-boundary-symbols", "You leave out both the start and the end."),
                Slip("probabilities-added:1", "You add the probabilities. They multiply."),
            ],
            read=math.exp,
        ),
    ),
    "perplexity": (
        "perplexity",
        "tokens",
        WorkedOut(
            "perplexity",
            drafts.perplexity,
            [
                Slip("end-symbol-not-counted", "That is the square root. </s> counts in N too."),
                Slip("start-symbol-counted", "That is the fourth root. <s> does not count in N."),
                Slip("end-symbol-not-scored end-symbol-not-counted"),
                Slip("divided-by-wrong-size", "That is 1 over the probability. Take the Nth root."),
                Slip(
                    "sign-lost", "That is the geometric mean probability. Perplexity is 1 over it."
                ),
                Slip("not-exponentiated", "That is the cross-entropy. Raise 2 to that power."),
            ],
        ),
    ),
    "em": (
        "tune_lambdas",
        "",
        WorkedOut(
            "em_step",
            drafts.em_step,
            [
                Slip("shares-ignore-the-weights"),
                Slip("shares-pooled"),
                Slip("shares-not-normalized"),
                Slip("weights-do-not-sum-to-one", "You add up the shares. Take their mean."),
                Slip("lambdas-reversed", "That is the unigram's weight, not the bigram's."),
            ],
            read=lambda weights: weights[1],
            most_below=30,
        ),
    ),
}
_ON_THEIR_OWN = ("ngrams", "vocabulary", "reconstituted", "perplexity", "em")
KINDS = [
    Kind(name, needs.split(), rules.split(), ask, name not in _ON_THEIR_OWN)
    for name, (needs, rules, ask) in _KINDS.items()
]
