from random import Random

from ngramgrade.authoring import mistake
from ngramlab import BOS, EOS, LanguageModel, Sentence


@mistake(
    "length-limit-off",
    "generate",
    "Your sentences are cut at the wrong length. max_words is the most words that you may return; "
    "the symbols do not count towards it.",
    limit=["one more", "one fewer", "less the padding", "none", "always 50"],
)
def wrong_limit(model: LanguageModel, rng: Random, max_words: int = 50, *, limit: str) -> Sentence:
    most = {
        "one more": max_words + 1,
        "one fewer": max_words - 1,
        "less the padding": max_words - (model.order - 1),
        "none": 500,
        "always 50": 50,
    }[limit]
    choices = sorted(model.vocabulary)
    words: Sentence = []
    while len(words) < most:
        words += rng.choices(choices, [model.prob(w, tuple(words)) for w in choices])
        if words[-1] == EOS:
            return words[:-1]
    return words


@mistake(
    "does-not-stop-at-end",
    "generate",
    "You go on sampling after </s> has been drawn. That draw is the model's way of ending the "
    "sentence.",
    front=["none"],
    end=["kept, and on", "removed, and on"],
)
@mistake("symbols-in-output", "generate", front=["none"], end=["kept", "always added"])
@mistake(
    "symbols-in-output",
    "generate",
    "Your sentence includes <s> or </s>. They steer the sampling, but they are not words.",
    front=["padding", "one"],
    end=["removed", "kept"],
)
def wrong_ends(
    model: LanguageModel, rng: Random, max_words: int = 50, *, front: str, end: str
) -> Sentence:
    choices = sorted(model.vocabulary)
    words: Sentence = []
    while len(words) < max_words and (EOS not in words or end.endswith("on")):
        words += rng.choices(choices, [model.prob(w, tuple(words)) for w in choices])
    if not end.startswith("kept"):
        words = [word for word in words if word != EOS] + [EOS] * (end == "always added")
    return [BOS] * {"none": 0, "one": 1, "padding": model.order - 1}[front] + words


@mistake(
    "context-too-short",
    "generate",
    "You give the model only the last word. A model of order n needs the last n−1.",
    context=["last word"],
    draw=["weighted"],
)
@mistake(
    "context-not-advanced",
    "generate",
    "Every word is drawn as if it were the first. Each word that you draw becomes part of the "
    "context for the next.",
    context=["first"],
    draw=["weighted"],
)
@mistake(
    "weights-ignored",
    "generate",
    "Every possible word comes up equally often. Likelier words should be drawn more often.",
    context=["whole"],
    draw=["uniform"],
)
@mistake(
    "own-random-source",
    "generate",
    "The words do not follow from rng alone. Draw from the rng that you are given, not from the "
    "random module or a new generator, and do not reseed it.",
    context=["whole"],
    draw=["unseeded", "reseeded"],
)
@mistake(
    "argmax-instead-of-sampling",
    "generate",
    "You always take the likeliest word, so every sentence is the same. Draw a word at random, "
    "in proportion to its probability.",
    context=["whole"],
    draw=["likeliest"],
)
def wrong_draw(
    model: LanguageModel, rng: Random, max_words: int = 50, *, context: str, draw: str
) -> Sentence:
    choices = sorted(model.vocabulary)
    words: Sentence = []
    while len(words) < max_words:
        history = {"whole": words, "first": [], "last word": words[-1:]}[context]
        weights = [model.prob(word, tuple(history)) for word in choices]
        if draw == "likeliest":
            weights = [weight == max(weights) for weight in weights]
        elif draw == "uniform":
            weights = [weight > 0 for weight in weights]
        elif draw != "weighted":
            rng = Random(42 if draw == "reseeded" else None)
        words += rng.choices(choices, weights)
        if words[-1] == EOS:
            return words[:-1]
    return words


@mistake("does-not-stop-at-end", "generate")
def end_passed_over(model: LanguageModel, rng: Random, max_words: int = 50) -> Sentence:
    choices = sorted(model.vocabulary)
    words: Sentence = []
    for _ in range(max_words):
        [word] = rng.choices(choices, [model.prob(w, tuple(words)) for w in choices])
        words += [word] * (word != EOS)
    return words
