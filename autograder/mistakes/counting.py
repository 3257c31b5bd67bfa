import math
from collections import Counter
from typing import Any

from ngramgrade.authoring import mistake
from ngramlab import BOS, EOS, UNK, Ngram, NgramCounts, Sentence
from ngramlab.counting import ngrams

# Two mistakes give the same output on every input, so they share a hint and are named together.
NO_END = (
    "The last n-gram, the one that ends in </s>, is missing. Either the sentence gets no end "
    "symbol, or your window stops one step early."
)


@mistake(
    "too-many-start-symbols",
    "ngrams",
    "Your first n-gram is nothing but <s>. The first word needs n−1 symbols before it, no more.",
    front=["n"],
    back=["1"],
)
@mistake(
    "start-symbol-as-unigram",
    "ngrams",
    "At order 1 you emit <s>. A unigram has no context to pad, and <s> is never predicted.",
    front=["n-1 or 1"],
    back=["1"],
)
@mistake(
    "one-start-symbol",
    "ngrams",
    "You pad with one <s> at every order, so at order 3 no n-gram ends in the first word. How "
    "long a context does that word need?",
    front=["at most 1"],
    back=["1"],
)
@mistake(
    "end-symbol-doubled",
    "ngrams",
    "You pad the end as you pad the start, with n−1 symbols. A sentence ends once, at any order.",
    front=["n-1"],
    back=["n-1", "n-1 or 1"],
)
@mistake(
    "no-end-symbol",
    "ngrams",
    NO_END,
    front=["n-1"],
    back=["0"],
)
@mistake(
    "no-boundary-symbols",
    "ngrams",
    "The sentence is not padded, so its first word has no context and it never ends. It needs "
    "start symbols in front and an end symbol behind.",
    front=["0"],
    back=["0"],
)
def wrong_padding(sentence: Sentence, n: int, *, front: str, back: str) -> list[Ngram]:
    size = {"0": 0, "1": 1, "n": n, "n-1": n - 1, "n-1 or 1": n - 1 or 1, "at most 1": n > 1}
    padded = [BOS] * size[front] + sentence + [EOS] * size[back]
    return [tuple(padded[i : i + n]) for i in range(len(padded) - n + 1)]


@mistake("last-ngram-missing", "ngrams", NO_END)
def stops_short(sentence: Sentence, n: int) -> list[Ngram]:
    padded = [BOS] * (n - 1) + sentence + [EOS]
    return [tuple(padded[i : i + n]) for i in range(len(padded) - n)]


@mistake(
    "window-runs-past-the-end",
    "ngrams",
    "Your last n-grams are too short: the window keeps sliding after it has reached </s>.",
)
def runs_over(sentence: Sentence, n: int) -> list[Ngram]:
    padded = [BOS] * (n - 1) + sentence + [EOS]
    return [tuple(padded[i : i + n]) for i in range(len(padded))]


@mistake(
    "lists-instead-of-tuples",
    "ngrams",
    "Your n-grams are lists. A list cannot be a dictionary key, so it cannot be counted.",
    form=["list"],
)
@mistake(
    "word-instead-of-tuple",
    "ngrams",
    "An n-gram should be a tuple of words, even at order 1. Note that (word) is just the word, "
    "and tuple(word) is its letters.",
    form=["bare", "letters", "joined"],
)
def wrong_form(sentence: Sentence, n: int, *, form: str) -> list[Any]:
    padded = [BOS] * (n - 1) + sentence + [EOS]
    windows = [padded[i : i + n] for i in range(len(sentence) + 1)]
    if form == "list":
        return windows
    if form == "joined" or (form == "bare" and n == 1):
        return [" ".join(window) for window in windows]
    return [tuple(window[0] if n == 1 else window) for window in windows]


@mistake(
    "input-changed",
    "ngrams",
    "You pad the caller's own list, so it grows with every call. append, insert and += all "
    "change a list in place; build a new one.",
    telltale="input",
)
def pads_in_place(sentence: Sentence, n: int) -> list[Ngram]:
    sentence.append(EOS)
    padded = [BOS] * (n - 1) + sentence
    return [tuple(padded[i : i + n]) for i in range(len(sentence))]


@mistake(
    "ngrams-cross-sentences",
    "count_ngrams",
    "Some of your n-grams span two sentences. Each sentence is padded and counted by itself.",
    between=["nothing", "end", "all padding"],
)
def joined(sentences: list[Sentence], n: int, *, between: str) -> Counter[Ngram]:
    glue = {"nothing": [], "end": [EOS], "all padding": [EOS] + [BOS] * (n - 1)}[between]
    words = [word for i, s in enumerate(sentences) for word in (glue if i else []) + s]
    return Counter(ngrams(words, n))


@mistake(
    "first-occurrence-missed",
    "count_ngrams",
    "Every count is one too low. The first time that you meet an n-gram, it has been seen once.",
    keep_zeros=[True, False],
)
def from_zero(sentences: list[Sentence], n: int, *, keep_zeros: bool) -> dict[Ngram, int]:
    counts: dict[Ngram, int] = {}
    for sentence in sentences:
        for gram in ngrams(sentence, n):
            counts[gram] = counts[gram] + 1 if gram in counts else 0
    return {gram: count for gram, count in counts.items() if count or keep_zeros}


@mistake(
    "counts-overwritten",
    "count_ngrams",
    "Each sentence's counts replace the earlier ones. They should be added to them.",
    keep=["last sentence", "last count"],
)
def overwritten(sentences: list[Sentence], n: int, *, keep: str) -> dict[Ngram, int]:
    counted = sentences[-1:] if keep == "last sentence" else sentences
    return {gram: c for s in counted for gram, c in Counter(ngrams(s, n)).items()}


@mistake(
    "repeats-counted-once",
    "count_ngrams",
    "An n-gram that comes twice in one sentence is counted once. Count every occurrence.",
)
def as_sets(sentences: list[Sentence], n: int) -> Counter[Ngram]:
    return Counter(gram for sentence in sentences for gram in dict.fromkeys(ngrams(sentence, n)))


@mistake(
    "cutoff-off-by-one",
    "collocations",
    "A bigram seen exactly min_count times is left out. “At least” includes it.",
    slip=["strict"],
)
@mistake(
    "ranked-by-frequency",
    "collocations",
    "You rank by how often a pair occurs, which favours pairs of common words. PMI asks how much "
    "more often it occurs than chance would have it.",
    slip=["frequency"],
)
@mistake("lowest-first", "collocations", "Your ranking is upside down.", slip=["ascending"])
@mistake(
    "symbols-in-collocations",
    "collocations",
    "Some of your bigrams hold </s> or <UNK>, which are not words.",
    slip=["symbols"],
)
def wrong_ranking(counts: NgramCounts, min_count: int, top: int, *, slip: str) -> list[Ngram]:
    banned = {BOS} if slip == "symbols" else {BOS, EOS, UNK}
    scores: dict[Ngram, float] = {
        (x, y): n
        if slip == "frequency"
        else math.log2(n * counts.total(()) / counts.count(x, ()) / counts.count(y, ()))
        for (x, y), n in counts.table(2).items()
        if n >= min_count + (slip == "strict") and banned.isdisjoint((x, y))
    }
    return sorted(scores, key=lambda pair: scores[pair], reverse=slip != "ascending")[:top]
