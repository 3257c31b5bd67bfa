import math

from ngramgrade.authoring import mistake
from ngramlab import BOS, EOS, LanguageModel, Sentence
from ngramlab.counting import ngrams
from ngramlab.evaluation import log_likelihood


@mistake(
    "constant-floor-for-zeros",
    "log_likelihood",
    "You replace a probability of 0 by a small number. The result then depends on a number that "
    "you made up, and hides that the model calls the text impossible.",
    floor=[-23.0, -13.0],
    any_value_of="floor",
    tiny_too=[False, True],
)
def floored(
    model: LanguageModel, sentences: list[Sentence], *, floor: float, tiny_too: bool
) -> float:
    chances = [model.prob(g[-1], g[:-1]) for s in sentences for g in ngrams(s, model.order)]
    logs = [math.log(p) if p else floor for p in chances]
    return sum(max(log, floor) if tiny_too else log for log in logs)


@mistake(
    "tiny-treated-as-zero",
    "log_likelihood",
    "You call a very small probability impossible. Only exactly 0 is; a log copes with the rest.",
)
def threshold(model: LanguageModel, sentences: list[Sentence]) -> float:
    chances = [model.prob(g[-1], g[:-1]) for s in sentences for g in ngrams(s, model.order)]
    return sum(math.log(p) if p > 1e-9 else -math.inf for p in chances)


@mistake(
    "zeros-skipped",
    "log_likelihood",
    "You pass over tokens of probability 0, which rewards a model for its worst failures. One "
    "impossible token makes the whole text impossible.",
    skip=["token", "sentence"],
)
def skipped(model: LanguageModel, sentences: list[Sentence], *, skip: str) -> float:
    rows = [[model.prob(g[-1], g[:-1]) for g in ngrams(s, model.order)] for s in sentences]
    return sum(math.log(p) for row in rows for p in row if p and (skip == "token" or all(row)))


@mistake(
    "log-of-zero-crashes",
    "log_likelihood",
    "You take the log of 0, which raises an error. Decide what an impossible token means before "
    "you take the log.",
    telltale="result",
)
def unguarded(model: LanguageModel, sentences: list[Sentence]) -> float:
    grams = [gram for sentence in sentences for gram in ngrams(sentence, model.order)]
    return sum(math.log(model.prob(gram[-1], gram[:-1])) for gram in grams)


@mistake(
    "context-carried-over",
    "log_likelihood",
    "The end of one sentence is the context for the next. Each sentence starts afresh from <s>.",
    starts=["0"],
    end=["joined"],
)
@mistake(
    "end-symbol-not-scored",
    "log_likelihood",
    "You never score </s>. Stopping is a prediction too, and the probabilities of all sentences "
    "sum to 1 only if it is counted.",
    starts=["0"],
    end=["no"],
)
@mistake(
    "start-symbol-scored",
    "log_likelihood",
    "You ask the model for the probability of <s>. Every sentence starts, so there is nothing to "
    "predict: <s> is only context.",
    starts=["n-1", "1", "at most 1", "n-1 or 1"],
    end=["yes"],
)
def wrong_tokens(
    model: LanguageModel, sentences: list[Sentence], *, starts: str, end: str
) -> float:
    n = model.order
    extra = {"0": 0, "1": 1, "n-1": n - 1, "at most 1": n > 1, "n-1 or 1": n - 1 or 1}[starts]
    if end == "joined" and sentences:
        sentences = [[word for sentence in sentences for word in (*sentence, EOS)][:-1]]
    grams = [g for s in sentences for g in [(BOS,) * n] * extra + list(ngrams(s, n))]
    chances = [model.prob(g[-1], g[:-1]) for g in grams if end != "no" or g[-1] != EOS]
    return sum(map(math.log, chances)) if all(chances) else -math.inf


@mistake(
    "product-underflows",
    "log_likelihood",
    "You multiply the probabilities and then take the log. On a long text the product is too "
    "small for a float and becomes 0. Take logs first.",
    per=["text", "sentence"],
    guarded=[True, False],
)
def multiplied(
    model: LanguageModel, sentences: list[Sentence], *, per: str, guarded: bool
) -> float:
    rows = [[model.prob(g[-1], g[:-1]) for g in ngrams(s, model.order)] for s in sentences]
    products = [math.prod(row) for row in rows]
    products = [math.prod(products)] if per == "text" else products
    if not all(map(all, rows)) or (guarded and not all(products)):
        return -math.inf
    return sum(map(math.log, products))


@mistake(
    "probabilities-added",
    "log_likelihood",
    "You add the probabilities themselves. Probabilities multiply, so it is their logs that add.",
    then=["nothing", "log", "log of each sentence"],
    guarded=[False, True],
)
def added(model: LanguageModel, sentences: list[Sentence], *, then: str, guarded: bool) -> float:
    rows = [[model.prob(g[-1], g[:-1]) for g in ngrams(s, model.order)] for s in sentences]
    if guarded and not all(map(all, rows)):
        return -math.inf
    sums = [sum(row) for row in rows]
    if then == "nothing":
        return sum(sums)
    return math.log(sum(sums)) if then == "log" else sum(map(math.log, sums))


@mistake(
    "sign-lost",
    "log_likelihood",
    "Your sign is wrong. Probabilities are at most 1, so their logs are never positive.",
    base=[1 / math.e],
)
@mistake(
    "wrong-log-base",
    "log_likelihood",
    "Your logs are in the wrong base. Likelihood uses natural logs; cross-entropy is in bits.",
    base=[2, 10],
)
def other_base(model: LanguageModel, sentences: list[Sentence], *, base: float) -> float:
    chances = [model.prob(g[-1], g[:-1]) for s in sentences for g in ngrams(s, model.order)]
    return sum(math.log(p, base) for p in chances) if all(chances) else -math.inf


@mistake(
    "divided-by-wrong-size",
    "perplexity",
    power=[True],
    size=["sentences", "types", "types and end", "v", "1"],
)
@mistake(
    "divided-by-wrong-size",
    "cross_entropy",
    "You divide by the wrong thing. The average is over the tokens that were predicted in these "
    "sentences, not over sentences, types or the vocabulary.",
    power=[False],
    size=["sentences", "types", "types and end", "v", "1"],
)
@mistake("start-symbol-counted", "perplexity", power=[True], size=["padded", "one start"])
@mistake(
    "start-symbol-counted",
    "cross_entropy",
    "Your N includes the start symbols. They are never predicted, so N should be the same at "
    "every order.",
    power=[False],
    size=["padded", "one start"],
)
@mistake("end-symbol-not-counted", "perplexity", power=[True], size=["words"])
@mistake(
    "end-symbol-not-counted",
    "cross_entropy",
    "Your N counts only the words, but each sentence's </s> was scored too. Divide by the number "
    "of predictions.",
    power=[False],
    size=["words"],
)
def wrong_n(model: LanguageModel, sentences: list[Sentence], *, power: bool, size: str) -> float:
    words = sum(map(len, sentences))
    n = {
        "words": words,
        "padded": words + model.order * len(sentences),
        "one start": words + 2 * len(sentences),
        "sentences": len(sentences),
        "types": len({word for sentence in sentences for word in sentence}),
        "types and end": len({word for sentence in sentences for word in sentence}) + 1,
        "v": len(model.vocabulary),
        "1": 1,
    }[size]
    bits = -log_likelihood(model, sentences) / n / math.log(2)
    return math.pow(2, bits) if power else bits


@mistake("sentence-values-averaged", "perplexity", mean_of=["perplexities", "exponents"])
@mistake(
    "sentence-values-averaged",
    "cross_entropy",
    "You work out a value for each sentence and average those, so a short sentence weighs as "
    "much as a long one. Pool all the tokens first.",
    mean_of=["bits"],
)
def by_sentence(model: LanguageModel, sentences: list[Sentence], *, mean_of: str) -> float:
    bits = [-log_likelihood(model, [s]) / (len(s) + 1) / math.log(2) for s in sentences]
    if mean_of == "perplexities":
        return sum(math.pow(2, b) for b in bits) / len(bits)
    return sum(bits) / len(bits) if mean_of == "bits" else math.pow(2, sum(bits) / len(bits))


@mistake(
    "bases-mixed",
    "cross_entropy",
    "Your conversion to bits uses the wrong factor. The log-likelihood is in natural logs, and "
    "one bit is ln 2 of those.",
    scale=[math.log(2), 1 / math.log10(2), 1 / math.log(2) ** 2],
)
@mistake("wrong-log-base", "cross_entropy", scale=[1.0, 1 / math.log(10)])
@mistake(
    "sign-lost",
    "cross_entropy",
    "Your sign is wrong. Log-likelihood is negative, and surprise is positive.",
    scale=[-1 / math.log(2)],
)
@mistake(
    "not-exponentiated",
    "perplexity",
    "You return the average surprise. Perplexity turns that back into a number of choices.",
    scale=[1 / math.log(2), 1.0],
)
def scaled(model: LanguageModel, sentences: list[Sentence], *, scale: float) -> float:
    return -scale * log_likelihood(model, sentences) / sum(len(s) + 1 for s in sentences)


@mistake(
    "bases-mixed",
    "perplexity",
    "The base of your power is not the base of your logs. Bits go with 2, natural logs with e.",
    scale=[math.log(2), 1 / math.log(2), math.log(10)],
)
@mistake(
    "sign-lost",
    "perplexity",
    "Your perplexity is below 1, the inverse of the right one. Check the exponent's sign.",
    scale=[-1.0],
)
def wrong_power(model: LanguageModel, sentences: list[Sentence], *, scale: float) -> float:
    return math.exp(-scale * log_likelihood(model, sentences) / sum(len(s) + 1 for s in sentences))


@mistake("log-of-zero-crashes", "perplexity", telltale="result", power=[True], zero=[None])
@mistake("log-of-zero-crashes", "cross_entropy", telltale="result", power=[False], zero=[None])
@mistake("zeros-skipped", "perplexity", power=[True], zero=[0.0])
@mistake("zeros-skipped", "cross_entropy", power=[False], zero=[0.0])
@mistake(
    "constant-floor-for-zeros",
    "cross_entropy",
    any_value_of="zero",
    power=[False],
    zero=[-30.0, -20.0],
)
def own_loop(
    model: LanguageModel, sentences: list[Sentence], *, power: bool, zero: float | None
) -> float:
    chances = [model.prob(g[-1], g[:-1]) for s in sentences for g in ngrams(s, model.order)]
    bits = -sum(math.log2(p) if p or zero is None else zero for p in chances) / len(chances)
    return math.pow(2, bits) if power else bits
