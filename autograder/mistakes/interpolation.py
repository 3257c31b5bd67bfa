from collections.abc import Sequence

from ngramgrade.authoring import mistake
from ngramlab import Context, NgramCounts
from ngramlab.smoothing import mle


@mistake(
    "unseen-word-reuses-lower-order",
    "interpolate",
    "You fall back on the lower order whenever an estimate is 0. A seen context that never had "
    "this word does have an estimate: 0. Fall back only when the context itself is unseen.",
    unseen=["on any zero"],
)
@mistake(
    "weights-renormalized",
    "interpolate",
    "You share an unseen order's weight among all the other orders. That sums to 1, but this "
    "task gives all of it to the next lower order.",
    unseen=["shared"],
)
@mistake(
    "unseen-context-uses-unigram",
    "interpolate",
    "An unseen order falls straight back to the unigram. It should reuse the next lower order.",
    unseen=["unigram"],
)
@mistake(
    "unseen-context-goes-uniform",
    "interpolate",
    "An order whose context is unseen gives every word the same share. A shorter context knows "
    "more than that: reuse its estimate.",
    unseen=["uniform"],
)
@mistake(
    "unseen-context-loses-its-weight",
    "interpolate",
    "An order whose context is unseen contributes 0 for every word, so its weight is lost and the "
    "probabilities sum to less than 1. It should reuse the next lower order's estimate.",
    unseen=["zero"],
)
def unseen_orders(
    counts: NgramCounts, word: str, context: Context, lambdas: Sequence[float], *, unseen: str
) -> float:
    total = used = last = 0.0
    for length, weight in enumerate(lambdas):
        recent = context[len(context) - length :]
        estimate = mle(counts, word, recent)
        if unseen == "on any zero":
            last = estimate = estimate or last
        elif not counts.total(recent):
            stand_in = {"uniform": 1 / len(counts.vocabulary), "unigram": mle(counts, word, ())}
            estimate = stand_in.get(unseen, 0.0)
        used += weight if counts.total(recent) else 0
        total += weight * estimate
    return total / used if unseen == "shared" and used else total


@mistake(
    "lambdas-reversed",
    "interpolate",
    "Your weights run from the highest order down. The first belongs to the unigram.",
    cut=["right"],
    reuse=[True],
)
@mistake(
    "context-not-shortened",
    "interpolate",
    "A lower order is getting the whole context. Each order needs its own length of it, and "
    "beware that context[-0:] is everything, not nothing.",
    cut=["never", "minus zero"],
    reuse=[True, False],
)
@mistake(
    "context-cut-from-wrong-end",
    "interpolate",
    "Your shorter contexts keep the oldest words. The words nearest the predicted one matter "
    "most, so the oldest goes first.",
    cut=["oldest"],
    reuse=[True],
)
def wrong_contexts(
    counts: NgramCounts,
    word: str,
    context: Context,
    lambdas: Sequence[float],
    *,
    cut: str,
    reuse: bool,
) -> float:
    total = estimate = 0.0
    for length, weight in enumerate(lambdas[::-1] if cut == "right" else lambdas):
        recent = {
            "right": context[len(context) - length :],
            "oldest": context[:length],
            "never": context,
            "minus zero": context[-length:],
        }[cut]
        if counts.total(recent) or not reuse:
            estimate = mle(counts, word, recent)
        total += weight * estimate
    return total
