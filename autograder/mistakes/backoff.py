from ngramgrade.authoring import mistake
from ngramlab import Context, NgramCounts
from ngramlab.smoothing import mle


@mistake(
    "alpha-not-passed-down",
    "stupid_backoff",
    "Your first step uses alpha, and the later ones fall back on the default. Pass it down.",
    slip=["default"],
)
@mistake(
    "alpha-applied-once",
    "stupid_backoff",
    "You multiply by alpha once, however far you back off. Each step costs another alpha.",
    slip=["once"],
)
@mistake(
    "backoff-weight-left-out",
    "stupid_backoff",
    "You return the shorter context's score as it is. Backing off should cost a factor of alpha.",
    slip=["never"],
)
@mistake(
    "context-cut-from-wrong-end",
    "stupid_backoff",
    "Your shorter context keeps the oldest "
    "words. The words nearest the predicted one matter most, so the oldest goes first.",
    slip=["end"],
)
def wrong_steps(
    counts: NgramCounts, word: str, context: Context, alpha: float = 0.4, *, slip: str
) -> float:
    scale, step = 1.0, 0
    while context and not counts.count(word, context):
        later = {"once": 1, "default": 0.4}.get(slip, alpha)
        scale *= 1 if slip == "never" else later if step else alpha
        context, step = context[:-1] if slip == "end" else context[1:], step + 1
    return scale * mle(counts, word, context)


@mistake("context-cut-from-wrong-end", "katz_backoff", slip=["end"])
@mistake(
    "full-context-discounted",
    "katz_backoff",
    "When all V words were seen you still discount them, though no word is left to take the mass.",
    slip=["full"],
)
@mistake(
    "backoff-not-renormalized",
    "katz_backoff",
    "Part of the freed mass is lost: the shorter context would give some of it to words that were "
    "seen here. Share it among the unseen words only.",
    slip=["unshared"],
)
@mistake(
    "backoff-weight-left-out",
    "katz_backoff",
    "An unseen word gets the shorter context's whole probability. Together, the unseen words may "
    "have only what the discount freed.",
    slip=["unscaled", "unscaled above the unigram"],
)
@mistake(
    "backoff-without-discount",
    "katz_backoff",
    "Seen words keep their full MLE, which already sums to 1, so the unseen words' share comes "
    "from nowhere. Take the discount from each seen word.",
    slip=["undiscounted", "undiscounted and unscaled"],
)
def wrong_katz(
    counts: NgramCounts, word: str, context: Context, discount: float, *, slip: str
) -> float:
    v = len(counts.vocabulary)

    def shorter(word: str, context: Context) -> float:
        return katz(word, context[:-1] if slip == "end" else context[1:]) if context else 1 / v

    def katz(word: str, context: Context) -> float:
        c, t, seen = counts.count(word, context), counts.total(context), counts.followers(context)
        if c:
            whole = slip.startswith("undiscounted") or (len(seen) == v and slip != "full")
            return (c if whole else c - discount) / t
        if not t or slip.endswith("unscaled") or (slip.endswith("unigram") and context):
            return shorter(word, context)
        unseen = 1 if slip == "unshared" else 1 - sum(shorter(w, context) for w in seen)
        return discount * len(seen) / t * shorter(word, context) / unseen

    return katz(word, context)


@mistake("context-cut-from-wrong-end", "add_k_backoff", slip=["end"])
@mistake(
    "unigram-not-smoothed",
    "add_k_backoff",
    "Your recursion stops at the unigram's MLE. The unigram is smoothed too, against 1/V.",
    slip=["mle"],
)
@mistake(
    "prior-not-scaled-by-v",
    "add_k_backoff",
    "Your numerator shares out k pseudo-counts, while the denominator adds k·V of them.",
    slip=["k"],
)
def wrong_prior(counts: NgramCounts, word: str, context: Context, k: float, *, slip: str) -> float:
    v = len(counts.vocabulary)
    p = 1 / v
    for length in range(len(context) + 1):
        part = context[:length] if slip == "end" else context[len(context) - length :]
        top = counts.count(word, part) + (k if slip == "k" else k * v) * p
        p = top / (counts.total(part) + k * v)
        p = mle(counts, word, ()) if slip == "mle" and not part else p
    return p
