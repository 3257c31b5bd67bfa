from collections import Counter

from ngramgrade.authoring import mistake
from ngramlab import BOS, EOS, UNK, Sentence


@mistake(
    "end-symbol-left-out",
    "build_vocabulary",
    "</s> is missing. A model has to predict where a sentence ends, so the end symbol needs a "
    "place in the vocabulary.",
    telltale=EOS,
    symbols=[(UNK,)],
)
@mistake(
    "no-slot-for-unknown",
    "build_vocabulary",
    "<UNK> is missing. Even when the cutoff removes nothing, new text will hold new words, and "
    "they need a place in the vocabulary.",
    telltale=UNK,
    symbols=[(EOS,)],
)
@mistake(
    "start-symbol-in-vocabulary",
    "build_vocabulary",
    "<s> is in your vocabulary. The vocabulary is what a model can predict, and the start symbol "
    "is only ever a context.",
    telltale=BOS,
    symbols=[(BOS, EOS, UNK)],
)
def other_symbols(
    sentences: list[Sentence], min_count: int = 1, *, symbols: tuple[str, ...]
) -> set[str]:
    seen = Counter(word for sentence in sentences for word in sentence)
    return {word for word in seen if seen[word] >= min_count} | set(symbols)


@mistake("no-slot-for-unknown", "build_vocabulary")
def unknown_if_needed(sentences: list[Sentence], min_count: int = 1) -> set[str]:
    seen = Counter(word for sentence in sentences for word in sentence)
    return {word if seen[word] >= min_count else UNK for word in seen} | {EOS}


@mistake(
    "markers-fall-under-cutoff",
    "build_vocabulary",
    "The symbols are there for some cutoffs and not for others: you count them like words. They "
    "belong in the vocabulary however rare they are.",
    each=[(EOS,), (EOS, UNK), ()],
    once=[(), (UNK,), (EOS, UNK)],
    unknown_is_safe=[False, True],
)
def symbols_counted(
    sentences: list[Sentence],
    min_count: int = 1,
    *,
    each: tuple[str, ...],
    once: tuple[str, ...],
    unknown_is_safe: bool,
) -> set[str]:
    seen = Counter(word for sentence in sentences for word in (*sentence, *each))
    seen.update(once + tuple(symbol for symbol in (EOS, UNK) if symbol not in each + once))
    kept = {word for word in seen if seen[word] >= min_count}
    return kept | {UNK} if unknown_is_safe else kept


@mistake(
    "cutoff-ignored",
    "build_vocabulary",
    "Rare words stay in, whatever min_count is.",
    slip=["ignored"],
)
@mistake(
    "sentences-counted-not-tokens",
    "build_vocabulary",
    "You count the sentences that a word is in. A word that comes twice in one sentence has been "
    "seen twice.",
    slip=["sentences"],
)
@mistake(
    "cutoff-off-by-one",
    "build_vocabulary",
    "A word seen exactly min_count times is left out. “At least” includes it.",
    slip=["strict"],
)
def wrong_cutoff(sentences: list[Sentence], min_count: int = 1, *, slip: str) -> set[str]:
    seen = Counter(w for s in sentences for w in (set(s) if slip == "sentences" else s))
    least = {"strict": min_count + 1, "ignored": 1}.get(slip, min_count)
    return {word for word in seen if seen[word] >= least} | {EOS, UNK}


@mistake(
    "vocabulary-from-test-text",
    "replace_unknown",
    "You decide what is unknown from the sentences themselves. The vocabulary that you are given "
    "came from the training text, and it alone decides.",
    least=[2, 1, 3],
)
def recounted(sentences: list[Sentence], vocabulary: set[str], *, least: int) -> list[Sentence]:
    seen = Counter(word for sentence in sentences for word in sentence)
    return [[w if seen[w] >= least else UNK for w in sentence] for sentence in sentences]


@mistake(
    "unknown-words-dropped",
    "replace_unknown",
    "Unknown words vanish, which makes neighbours of words that never were. Each should leave "
    "<UNK> in its place.",
)
def dropped(sentences: list[Sentence], vocabulary: set[str]) -> list[Sentence]:
    return [[word for word in sentence if word in vocabulary] for sentence in sentences]


@mistake(
    "sentences-flattened",
    "replace_unknown",
    "You return one long list of words. The result should still be a list of sentences.",
)
def flattened(sentences: list[Sentence], vocabulary: set[str]) -> list[str]:
    return [word if word in vocabulary else UNK for sentence in sentences for word in sentence]


@mistake(
    "input-changed",
    "replace_unknown",
    "You edit the caller's list, so it is different the next time it is used. Build a new one; "
    "a copy of a list of lists still shares the inner lists.",
    telltale="input",
)
def in_place(sentences: list[Sentence], vocabulary: set[str]) -> list[Sentence]:
    for sentence in sentences:
        sentence[:] = [word if word in vocabulary else UNK for word in sentence]
    return sentences
