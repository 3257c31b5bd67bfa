from collections import Counter
from collections.abc import Mapping

from ngramgrade.authoring import mistake
from ngramlab import BOS, Context, Ngram, NgramCounts

BOTH = "absolute_discounting witten_bell"


@mistake(
    "context-cut-from-wrong-end",
    BOTH,
    "Your shorter context keeps the oldest words. The words nearest the predicted one matter "
    "most, so the oldest goes first.",
    slip=["end"],
)
@mistake(
    "unigram-not-smoothed",
    BOTH,
    "Your recursion stops at the unigram's MLE, so a word that training never saw gets 0. The "
    "unigram is smoothed too, against 1/V.",
    slip=["mle"],
)
@mistake(
    "unseen-context-gets-zero",
    BOTH,
    "After a context that was never seen, you give every word 0. The shorter context should "
    "answer for it.",
    slip=["zero"],
)
@mistake(
    "crash-on-unseen-context",
    BOTH,
    "You divide by zero when the context was never seen. The task says what to return then.",
    telltale="result",
    slip=["crash"],
)
@mistake(
    "unseen-gets-probability-one",
    BOTH,
    "Something unseen gets probability 1. After an unseen context the shorter context answers, "
    "and below the unigram each of the V words has an equal share.",
    slip=["context is 1", "base is 1", "weight only", "unigram is 1"],
)
@mistake(
    "lowest-order-mass-lost",
    BOTH,
    "The mass freed from the unigrams goes nowhere, so the probabilities sum to less than 1. "
    "Below the unigram, it is shared equally over the vocabulary.",
    slip=["base is 0"],
)
@mistake(
    "discount-not-floored",
    "absolute_discounting",
    "You take the discount from unseen words too, which have nothing to give. A discounted count "
    "cannot go below 0.",
    slip=["negative"],
)
def wrong_mixture(
    counts: NgramCounts, word: str, context: Context, discount: float | None = None, *, slip: str
) -> float:
    p = {"base is 0": 0, "base is 1": 1}.get(slip, 1 / len(counts.vocabulary))
    for length in range(len(context) + 1):
        part = context[:length] if slip == "end" else context[len(context) - length :]
        c, t, f = counts.count(word, part), counts.total(part), len(counts.followers(part))
        if slip == "weight only" and not c and t:
            p = 1
        if slip == "unigram is 1" and not part and not c:
            p = 1
        elif not t and slip != "crash":
            p = {"zero": 0.0, "context is 1": 1.0}.get(slip, p)
        elif slip == "mle" and not part:
            p = c / t
        elif discount is None:
            p = (c + f * p) / (t + f)
        else:
            kept = c - discount if slip == "negative" else max(c - discount, 0)
            p = (kept + discount * f * p) / t
    return p


@mistake(
    "no-fallback-discount",
    "estimate_discount",
    "When n₁ or n₂ is 0 you still use the formula, and get 0, 1 or an error. The task names the "
    "discount to use then.",
    guard=["none", "both zero"],
)
def formula_only(table: Mapping[Ngram, int], *, guard: str) -> float:
    n = Counter(table.values())
    return 0.75 if guard == "both zero" and not n[1] + n[2] else n[1] / (n[1] + 2 * n[2])


@mistake(
    "n2-weighted-wrongly",
    "estimate_discount",
    "Your denominator gives n₂ the wrong weight. n₂ is a number of n-grams, and counts twice.",
    weight=[1, 4],
)
def wrong_weight(table: Mapping[Ngram, int], *, weight: int) -> float:
    n = Counter(table.values())
    return n[1] / (n[1] + weight * n[2]) if n[1] and n[2] else 0.75


@mistake(
    "start-ngrams-lose-raw-counts",
    "kneser_ney_counts",
    "N-grams that begin with <s> get a continuation count too. Only <s> can come before them, so "
    "that forgets how often sentences start that way. They keep their raw counts.",
    slip=["start is 1", "start is lost"],
)
@mistake(
    "tokens-instead-of-types",
    "kneser_ney_counts",
    "Your lower tables still hold raw counts. A continuation count is the number of different "
    "words that came before, however often each did.",
    slip=["tokens"],
)
@mistake(
    "followers-instead-of-predecessors",
    "kneser_ney_counts",
    "You count the different words that come after an n-gram. Kneser-Ney asks how many come "
    "before it: how many contexts it continues.",
    slip=["followers", "followers, all of them"],
)
def wrong_continuations(counts: NgramCounts, *, slip: str) -> NgramCounts:
    tables: list[Mapping[Ngram, int]] = []
    for n in range(1, counts.order):
        side = slice(-1) if slip.startswith("followers") else slice(1, None)
        types = Counter(longer[side] for longer in counts.table(n + 1))
        table = dict(types) if slip.endswith("them") else {g: types[g] for g in counts.table(n)}
        for gram, raw in counts.table(n).items():
            if slip == "tokens" or gram[0] == BOS:
                table[gram] = {"start is 1": 1, "start is lost": 0}.get(slip, raw)
        tables.append(table)
    return NgramCounts([*tables, counts.table(counts.order)], counts.vocabulary)


@mistake(
    "zero-count-left-out",
    "good_turing_counts",
    "There is no entry for c = 0, and the unseen n-grams are what the method is for.",
    slip=["no zero"],
)
@mistake(
    "seen-ngrams-counted-as-unseen",
    "good_turing_counts",
    "Your N(0) is off. It is the number of possible n-grams less the different ones seen.",
    slip=["possible", "less tokens"],
)
@mistake(
    "gap-gives-zero",
    "good_turing_counts",
    "Where nothing was seen c+1 times, your c* is 0, which makes the commonest n-grams "
    "impossible. Keep the raw count there.",
    slip=["gap"],
)
@mistake(
    "each-unseen-gets-all-the-mass",
    "good_turing_counts",
    "Your c* for 0 is what all the unseen n-grams get together. They have to share it.",
    slip=["singletons", "singleton share"],
)
def wrong_good_turing(table: Mapping[Ngram, int], possible: int, *, slip: str) -> dict[int, float]:
    n, tokens = Counter(table.values()), sum(table.values())
    if slip != "no zero":
        n[0] = {
            "singletons": 1,
            "singleton share": tokens,
            "possible": possible,
            "less tokens": possible - tokens,
        }.get(slip, possible - len(table))
    return {c: (c + 1) * n[c + 1] / n[c] if n[c + 1] or slip == "gap" else c for c in n}
