import re
from typing import Any

from ngramgrade.authoring import mistake
from ngramlab import Sentence, english, normalize
from ngramlab.tokenization import tokenize

NO_YES = [False, True]


@mistake(
    "split-on-spaces",
    "tokenize",
    "You split at spaces, so punctuation stays glued to its word. Let spaCy find the tokens.",
    tidy=NO_YES,
    lower=[True, False],
    at=[None, " "],
)
def at_spaces(text: str, *, tidy: bool, lower: bool, at: str | None) -> list[str]:
    text = normalize(text) if tidy else text
    return (text.lower() if lower else text).split(at)


@mistake(
    "whitespace-tokens-kept",
    "tokenize",
    "Some of your tokens are only whitespace. spaCy makes a token of a blank line or an extra "
    "space, and marks it as such; a language model should not see those.",
    dropped=["", " ", "\n\n"],
)
def whitespace(text: str, *, dropped: str) -> list[str]:
    return [t.text.lower() for t in english().tokenizer(normalize(text)) if t.text != dropped]


@mistake(
    "case-kept",
    "tokenize",
    "Capital letters survive, so “The” and “the” are counted as two words. Lower-casing makes a "
    "new string; check that you use it.",
)
def capitals(text: str) -> list[str]:
    return [t.text for t in english().tokenizer(normalize(text)) if not t.is_space]


@mistake(
    "lower-cased-too-early",
    "tokenize",
    "You lower-case before spaCy has seen the text, so it no longer knows “Mr.” for a title. "
    "Change the order of the two steps.",
)
def lowered_first(text: str) -> list[str]:
    return [t.text for t in english().tokenizer(normalize(text).lower()) if not t.is_space]


@mistake(
    "not-normalized",
    "tokenize",
    "spaCy is getting the raw text, with its curly quotes, dashes and underscores. It should get "
    "the normalized text.",
)
def raw_text(text: str) -> list[str]:
    return [t.text.lower() for t in english().tokenizer(text) if not t.is_space]


@mistake(
    "token-objects-returned",
    "tokenize",
    "You return spaCy's Token objects. They print like strings, but two of them are never equal, "
    "so nothing could be counted. Return their text.",
    telltale="result",
)
def tokens(text: str) -> list[Any]:
    return [t for t in english().tokenizer(normalize(text)) if not t.is_space]


@mistake(
    "punctuation-dropped",
    "tokenize",
    "Punctuation is missing from your tokens. The model predicts commas and full stops like any "
    "word; only whitespace goes.",
    keep=["alphabetic", "alphanumeric", "not punctuation"],
)
def words_only(text: str, *, keep: str) -> list[str]:
    return [
        t.text.lower()
        for t in english().tokenizer(normalize(text))
        if {"alphabetic": t.is_alpha, "alphanumeric": t.text.isalnum()}.get(keep, not t.is_punct)
        and not t.is_space
    ]


@mistake(
    "split-on-full-stop",
    "split_sentences",
    "You end a sentence at every full stop, even the one in “Mr.”. spaCy's sentencizer knows "
    "the difference.",
    telltale="openings",
    pattern=[r"(?<=[.!?])\s+|\n\n", r"(?<=[.!?])\s+", r"\.", r"[.!?]", r"(?<=\.)"],
)
def at_stops(text: str, *, pattern: str) -> list[Sentence]:
    return [tokenize(part) for part in re.split(pattern, normalize(text)) if part.strip()]


@mistake(
    "split-on-line-break",
    "split_sentences",
    "You end a sentence wherever a line ends. Books are wrapped to fit the page; only a blank "
    "line is a real break.",
    telltale="openings",
    sentencize=[True, False],
)
def at_lines(text: str, *, sentencize: bool) -> list[Sentence]:
    lines = [normalize(line) for line in text.splitlines() if line.strip()]
    parts = [s.text for line in lines for s in english()(line).sents] if sentencize else lines
    return [tokenize(part) for part in parts]


@mistake(
    "paragraphs-joined",
    "split_sentences",
    "A heading runs on into the next paragraph. The sentencizer looks only at punctuation, so "
    "blank lines are yours to deal with.",
    telltale="openings",
)
def one_document(text: str) -> list[Sentence]:
    document = english()(english().tokenizer(normalize(text)))
    return [[t.text.lower() for t in s if not t.is_space] for s in document.sents]


@mistake("lower-cased-too-early", "split_sentences", slip=["early"])
@mistake("not-normalized", "split_sentences", slip=["raw"])
@mistake("case-kept", "split_sentences", slip=["case"])
@mistake("token-objects-returned", "split_sentences", telltale="result", slip=["objects"])
@mistake(
    "long-text-refused",
    "split_sentences",
    "spaCy refuses a text of over a million characters, and a collected works is longer. Its "
    "pipeline has a max_length that you can raise.",
    telltale="result",
    slip=["long"],
)
def by_paragraph(text: str, *, slip: str) -> list[list[Any]]:
    nlp = english()
    text = text if slip == "raw" else normalize(text)
    sentences: list[list[Any]] = []
    for paragraph in (text.lower() if slip == "early" else text).split("\n\n"):
        if slip == "long" and len(paragraph) > 1_000_000:
            raise ValueError("[E088] The text is longer than spaCy's limit.")
        for sentence in nlp(nlp.tokenizer(paragraph)).sents:
            words = [t for t in sentence if not t.is_space]
            forms = {"objects": words, "case": [t.text for t in words]}
            sentences.append(forms.get(slip, [t.lower_ for t in words]))  # type: ignore[arg-type]
    return [sentence for sentence in sentences if sentence]


@mistake(
    "empty-sentences-kept",
    "split_sentences",
    "Text with no words in it gives you an empty sentence. It should give no sentence at all.",
)
def empty_ones(text: str) -> list[Sentence]:
    nlp = english()
    documents = [nlp(nlp.tokenizer(part)) for part in normalize(text).split("\n\n")]
    spans = [span for document in documents for span in list(document.sents) or [document[:]]]
    return [[t.lower_ for t in span if not t.is_space] for span in spans]
