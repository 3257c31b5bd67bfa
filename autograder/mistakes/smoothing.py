from ngramgrade.authoring import mistake
from ngramlab import Context, NgramCounts

ADDITIVE = "laplace add_k"


@mistake(
    "divided-by-followers",
    "mle",
    "You divide by the number of different words that followed the context. Divide by how often "
    "the context was followed by anything.",
    by=["followers"],
)
@mistake(
    "divided-by-types",
    "mle",
    "You divide by the number of different words or n-grams. A relative frequency divides by how "
    "often the context occurred.",
    by=["vocabulary", "words seen", "n-gram types", "vocabulary, for unigrams"],
)
@mistake(
    "joint-instead-of-conditional",
    "mle",
    "You divide by the size of the whole corpus, which gives the probability of the whole n-gram. "
    "P(word | context) looks only at the times that the context occurred.",
    by=["tokens"],
)
def wrong_denominator(counts: NgramCounts, word: str, context: Context, *, by: str) -> float:
    size = {
        "tokens": counts.total(()),
        "vocabulary": len(counts.vocabulary),
        "vocabulary, for unigrams": counts.total(context) if context else len(counts.vocabulary),
        "words seen": len(counts.table(1)),
        "n-gram types": len(counts.table(len(context) + 1)),
        "followers": len(counts.followers(context)),
    }[by]
    return counts.count(word, context) / size if size else 0.0


@mistake(
    "crash-on-unseen-context",
    "mle",
    "You divide by zero when the context was never seen. The task says what to return then.",
    telltale="result",
)
def unguarded(counts: NgramCounts, word: str, context: Context) -> float:
    return counts.count(word, context) / counts.total(context)


@mistake(
    "context-count-from-lower-table",
    "mle",
    "You look the context up as a shorter n-gram. That fails after <s>, which is never counted "
    "as a word. You want the number of times that something followed the context.",
    empty=["tokens", "zero"],
)
def lower_table(counts: NgramCounts, word: str, context: Context, *, empty: str) -> float:
    if context:
        total = counts.count(context[-1], context[:-1])
    else:
        total = counts.total(()) if empty == "tokens" else 0
    return counts.count(word, context) / total if total else 0.0


@mistake("context-count-from-lower-table", ADDITIVE)
def lower_table_smoothed(counts: NgramCounts, word: str, context: Context, k: float = 1) -> float:
    total = counts.count(context[-1], context[:-1]) if context else counts.total(())
    return (counts.count(word, context) + k) / (total + k * len(counts.vocabulary))


@mistake(
    "joint-instead-of-conditional",
    ADDITIVE,
    "Your denominator starts from the size of the whole corpus. It should start from how often "
    "this context occurred.",
)
def joint_smoothed(counts: NgramCounts, word: str, context: Context, k: float = 1) -> float:
    return (counts.count(word, context) + k) / (counts.total(()) + k * len(counts.vocabulary))


@mistake(
    "v-off-by-one",
    ADDITIVE,
    "Your V is slightly off. The vocabulary already holds </s> and <UNK>, and <s> is never "
    "predicted, so its size needs no adjusting.",
    v=["one more", "two more", "one fewer"],
)
@mistake(
    "v-is-token-count",
    ADDITIVE,
    "Your denominator adds the number of tokens; it should add the vocabulary size. One "
    "pseudo-count goes to each word that could come next.",
    v=["tokens"],
)
@mistake(
    "v-is-ngram-types",
    ADDITIVE,
    "Your V counts things that were seen: n-grams, contexts or followers. It should count every "
    "word that could come next, seen or not.",
    v=["n-grams", "top n-grams", "contexts", "top contexts", "followers", "bigrams"],
)
def wrong_v(counts: NgramCounts, word: str, context: Context, k: float = 1, *, v: str) -> float:
    table, top = counts.table(len(context) + 1), counts.table(counts.order)
    size = {
        "n-grams": len(table),
        "top n-grams": len(top),
        "bigrams": len(counts.table(min(2, counts.order))),
        "contexts": len({gram[:-1] for gram in table}),
        "top contexts": len({gram[:-1] for gram in top}),
        "followers": len(counts.followers(context)),
        "tokens": counts.total(()),
        "one more": len(counts.vocabulary) + 1,
        "two more": len(counts.vocabulary) + 2,
        "one fewer": len(counts.vocabulary) - 1,
    }[v]
    return (counts.count(word, context) + k) / (counts.total(context) + k * size)


@mistake(
    "only-seen-ngrams-smoothed",
    ADDITIVE,
    "An unseen n-gram gets zero or a fixed number. It is just the case c = 0 of the same formula, "
    "and the very case that smoothing is for.",
    constant=[0.0, 0.001],
    any_value_of="constant",
)
def seen_only(
    counts: NgramCounts, word: str, context: Context, k: float = 1, *, constant: float
) -> float:
    c = counts.count(word, context)
    return (c + k) / (counts.total(context) + k * len(counts.vocabulary)) if c else constant


@mistake("only-seen-ngrams-smoothed", ADDITIVE, over=["vocabulary", "tokens"])
def unseen_uniform(
    counts: NgramCounts, word: str, context: Context, k: float = 1, *, over: str
) -> float:
    c, v = counts.count(word, context), len(counts.vocabulary)
    unseen = 1 / (v if over == "vocabulary" else counts.total(()))
    return (c + k) / (counts.total(context) + k * v) if c else unseen


@mistake(
    "unseen-context-gets-zero",
    ADDITIVE,
    "After a context that was never seen, you give every word 0. With pseudo-counts there is no "
    "division by zero to guard against.",
)
def guarded(counts: NgramCounts, word: str, context: Context, k: float = 1) -> float:
    t = counts.total(context)
    return (counts.count(word, context) + k) / (t + k * len(counts.vocabulary)) if t else 0.0


@mistake(
    "denominator-not-increased",
    ADDITIVE,
    "You add to the count but not to the total, so the probabilities sum to more than 1. How many "
    "pseudo-counts did the whole vocabulary get?",
    unseen=["raises", "zero"],
)
def top_only(
    counts: NgramCounts, word: str, context: Context, k: float = 1, *, unseen: str
) -> float:
    t = counts.total(context)
    return (counts.count(word, context) + k) / t if t or unseen == "raises" else 0.0


@mistake(
    "one-pseudo-count-in-total",
    ADDITIVE,
    "Your total grows by one pseudo-count. Every word in the vocabulary got one.",
)
def adds_one_below(counts: NgramCounts, word: str, context: Context, k: float = 1) -> float:
    return (counts.count(word, context) + k) / (counts.total(context) + k)


@mistake(
    "numerator-not-increased",
    ADDITIVE,
    "You add to the total but not to the count, so unseen words still get nothing.",
)
def bottom_only(counts: NgramCounts, word: str, context: Context, k: float = 1) -> float:
    return counts.count(word, context) / (counts.total(context) + k * len(counts.vocabulary))


@mistake(
    "missing-parentheses",
    ADDITIVE,
    "Division is happening before addition. Python needs parentheses around the whole numerator "
    "and around the whole denominator.",
    around=["neither", "top", "bottom"],
)
def precedence(
    counts: NgramCounts, word: str, context: Context, k: float = 1, *, around: str
) -> float:
    c, t, v = counts.count(word, context), counts.total(context), len(counts.vocabulary)
    if around == "top":
        return (c + k) / t + k * v
    return c + k / (t + k * v) if around == "bottom" else c + k / t + k * v


@mistake("k-ignored", "add_k", "Your answer is Laplace's, whatever k is.", has_k=["neither"])
@mistake(
    "adds-one-not-k",
    "add_k",
    "Your numerator adds 1. Each word's pseudo-count is k.",
    has_k=["bottom"],
)
@mistake(
    "v-not-scaled-by-k",
    "add_k",
    "Your denominator adds V, as Laplace's does. If each of V words gets k, how much does the "
    "total grow?",
    has_k=["top"],
)
def k_missing(counts: NgramCounts, word: str, context: Context, k: float, *, has_k: str) -> float:
    top = counts.count(word, context) + (k if has_k == "top" else 1)
    return top / (counts.total(context) + (k if has_k == "bottom" else 1) * len(counts.vocabulary))
