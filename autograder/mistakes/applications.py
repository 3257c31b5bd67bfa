from collections.abc import Mapping, Sequence
from itertools import product

from ngramgrade.authoring import mistake
from ngramlab import LanguageModel, Sentence
from ngramlab.evaluation import log_likelihood


@mistake(
    "original-not-a-candidate",
    "correct_spelling",
    "You change a word even when the sentence was best as it stood. No swap is a candidate too.",
    slip=["must swap"],
)
@mistake(
    "several-words-swapped",
    "correct_spelling",
    "You change more than one word. Each candidate should start from the original sentence.",
    slip=["many"],
)
@mistake(
    "following-words-ignored",
    "correct_spelling",
    "You judge a word only by what comes before it. It is also the context of what comes after, "
    "so compare whole sentences.",
    slip=["left only"],
)
def wrong_search(
    model: LanguageModel, sentence: Sentence, confusions: Sequence[set[str]], *, slip: str
) -> Sentence:
    choices = [[w, *sorted({v for c in confusions if w in c for v in c} - {w})] for w in sentence]
    swaps = [(i, other) for i, words in enumerate(choices) for other in words[1:]]
    candidates = [[*sentence[:i], other, *sentence[i + 1 :]] for i, other in swaps]
    if slip == "left only":
        gains = [
            model.prob(w, tuple(sentence[:i])) - model.prob(sentence[i], tuple(sentence[:i]))
            for i, w in swaps
        ]
        return candidates[gains.index(max(gains))] if max(gains, default=0) > 0 else list(sentence)
    if slip == "many":
        candidates = [list(words) for words in product(*choices)]
    return max(candidates or [list(sentence)], key=lambda words: log_likelihood(model, [words]))


@mistake(
    "vocabularies-not-compared",
    "attribute",
    "You compare models with different vocabularies. The one that knows fewer words has an "
    "easier job, so the task refuses.",
    slip=["unchecked"],
)
@mistake(
    "one-sentence-scored",
    "attribute",
    "Only one sentence decides. All of them are evidence.",
    slip=["first"],
)
@mistake(
    "worst-model-chosen",
    "attribute",
    "You pick the author who fits worst. High likelihood is good; so is low perplexity.",
    slip=["lowest"],
)
def wrong_author(
    models: Mapping[str, LanguageModel], sentences: list[Sentence], *, slip: str
) -> str:
    if slip != "unchecked" and len({frozenset(m.vocabulary) for m in models.values()}) > 1:
        raise ValueError("different vocabularies")
    text = sentences[:1] if slip == "first" else sentences
    return (min if slip == "lowest" else max)(models, key=lambda a: log_likelihood(models[a], text))
