import re
import string
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ngramgrade.authoring import STYLE, Either, Switches, switchable
from ngramlab import BOS, EOS, english, normalize

LETTERS = re.compile(r"[^\W\d_]+")
MARKS = re.escape(string.punctuation)
PATTERNS = Either(r"\w+|[^\w\s]", r"\w+|[^\w\s]+", r"[\w']+|[^\w\s]", r"[\w']+|[.,!?;]")
WORD_PATTERNS = Either(r"\w+", r"[\w']+", r"[A-Za-z]+", r"[A-Za-z']+", r"[A-Za-z0-9]+")
STOPS = Either(r"(?<=[.!?])\s+", r"\.", r"[.!?]", r"[.!?]+\s*", r"(?<=\.)", r"(?<=[.!?])", r"\. ")
KEPT: dict[str, Callable[[str], object]] = {
    "alphabetic": str.isalpha,
    "alphanumeric": str.isalnum,
    "with a letter or digit": lambda token: any(map(str.isalnum, token)),
    "not one mark": lambda token: token not in string.punctuation,
}


@lru_cache(512)
def parsed(text: str) -> Any:
    return english()(english().tokenizer(text))


@lru_cache(512)
def normalized(text: str) -> str:
    return normalize(text)


@lru_cache(512)
def without_marks(text: str) -> list[str]:
    return [re.sub(marks, gap, text) for marks in (f"[{MARKS}]", r"[^\w\s]") for gap in ("", " ")]


def prepared(slip: Switches, text: str) -> str:
    text = slip("normalizing", normalized(text), {"not-normalized": text})
    return str(slip("early", text, {"lower-cased-too-early": text.lower()}))


def split(slip: Switches, text: str) -> list[Any]:
    text = slip("marks", text, {"punctuation-dropped": Either(*without_marks(text))})
    own = (
        None
        if slip.is_set("other-token-boundaries")
        else slip(
            "tokenizer",
            None,
            {
                "split-on-spaces": Either(r"\S+", " "),
                "own-pattern": Either(*PATTERNS, *WORD_PATTERNS),
            },
        )
    )
    if own:
        return text.split(" ") if own == " " else re.findall(own, text)
    tokens = list(parsed(text))
    if any(token.is_space for token in tokens):
        dropped = slip("spaces", None, {"whitespace-tokens-kept": Either("", " ", "\n\n")})
        tokens = [t for t in tokens if not t.is_space or dropped not in (None, t.text)]
    return tokens if slip.on("token-objects-returned") else [token.text for token in tokens]


def tokens_of(slip: Switches, text: str) -> list[Any]:
    words = split(slip, text)
    if not all(isinstance(word, str) for word in words):
        return words
    cases = Either(words, [word.lower() if word[1:] else word for word in words])
    words = slip("case", [word.lower() for word in words], {"case-kept": cases})
    kept = [[word for word in words if keeps(word)] for keeps in KEPT.values()]
    stripped = [word.strip(string.punctuation) for word in words]
    others = Either(*kept, stripped, list(filter(None, stripped)))
    words = slip("filter", words, {"punctuation-dropped": others})
    words = slip("digits", words, {"numbers-dropped": [w for w in words if not w.isdigit()]})
    words = slip("short", words, {"short-words-dropped": [word for word in words if word[1:]]})
    return list(
        slip("symbols", words, {"symbols-added": Either([BOS, *words, EOS], [*words, EOS])})
    )


def description(slip: Switches, text: str, exact: list[Any]) -> Callable[[Any], bool] | None:
    """For tokens by rules of the student's own: the same words, whatever becomes of the marks."""
    if not slip.loosely("other-token-boundaries"):
        return None
    spaced = set(text.lower().split(" "))
    plain = [word for word in exact if word.isascii() and word.isalpha() and word in spaced]
    has_marks = not all(word.isalnum() for word in exact if word not in ("", BOS, EOS))

    def letters(words: list[str]) -> str:
        return "".join(re.findall("[A-Za-z]", "".join(words)))

    def fits(got: list[str]) -> bool:
        rest = iter(got)
        is_bare = not has_marks and any(w in ",.!?" for w in got if w)
        return letters(got) == letters(exact) and all(w in rest for w in plain) and not is_bare

    return fits


@switchable("tokenize")
def tokenize(slip: Switches, text: str) -> list[Any]:
    text = prepared(slip, text)
    words = tokens_of(slip, text)
    if fits := description(slip, text, words):
        return slip.any_that(fits, re.findall(r"\w+|[^\w\s]{1,2}", text.lower()))
    return words


def pieces_of(slip: Switches, raw: str) -> list[str]:
    if slip.is_set("other-sentence-boundaries"):
        return [prepared(slip, raw)] if len(raw) < 1_000_000 else []
    if by_line := slip("lines", "", {"split-on-line-break": Either("and stops", "alone")}):
        lines = slip("last line", raw.splitlines(), {STYLE: raw.split("\n")})
        paragraphs = [prepared(slip, line) for line in lines]
        if by_line == "alone":
            return paragraphs
    else:
        paragraphs = prepared(slip, raw).split("\n\n")
        if paragraphs[1:]:
            joint = slip("paragraphs", None, {"paragraphs-joined": Either("\n\n", " ")})
            paragraphs = [joint.join(paragraphs)] if joint else paragraphs
    stops = slip("stops", None, {"split-on-full-stop": STOPS, "stops-ignored": "$^ "})
    if stops:
        return [piece for paragraph in paragraphs for piece in re.split(stops, paragraph)]
    if max(map(len, paragraphs), default=0) > 1_000_000 and slip.on("long-text-refused"):
        raise ValueError("[E088] The text is longer than spaCy's limit.")
    return [s.text for part in paragraphs for s in list(parsed(part).sents) or [parsed("")]]


@switchable("split_sentences")
def split_sentences(slip: Switches, text: str) -> list[list[Any]]:
    pieces = pieces_of(slip, text)
    if not all(map(str.strip, pieces)) and not slip.on("empty-sentences-kept"):
        pieces = list(filter(str.strip, pieces))
    if slip.is_set("normalizing"):
        pieces = slip("normalized late", pieces, {STYLE: list(map(normalize, pieces))})
    sentences = [tokens_of(slip, piece) for piece in pieces]
    if not all(sentences) and slip("emptied", False, {STYLE: True}):
        sentences = list(filter(None, sentences))
    if len(sentences) > 1 and not text.rstrip().endswith((".", "!", "?", '"')):
        sentences = slip("last", sentences, {"last-sentence-lost": sentences[:-1]})
    whole = [word for sentence in sentences for word in sentence]
    fits = description(slip, normalized(text), whole)
    is_long = len(text) > 1_000_000  # Only its sentences' lengths are reported.
    if slip.loosely("other-sentence-boundaries"):
        fits = fits or whole.__eq__
        return slip.any_that(
            lambda got: (
                is_long or (len(got) <= len(whole) / 1.5 + 1 and fits([w for s in got for w in s]))
            ),
            [whole[:2], whole[2:]] if whole[2:] else sentences,
        )
    if fits:
        openings = [LETTERS.findall(" ".join(sentence))[:1] for sentence in sentences]
        return slip.any_that(
            lambda got: (
                is_long
                or (
                    fits([word for sentence in got for word in sentence])
                    and [LETTERS.findall(" ".join(sentence))[:1] for sentence in got] == openings
                )
            ),
            [re.findall(r"\w+|[^\w\s]{1,2}", piece.lower()) for piece in pieces],
        )
    return sentences
