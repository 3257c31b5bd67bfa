"""The spaCy pipeline that the tokenization tasks share."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from ngrambase.errors import InputError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]

MAX_RUN = 20_000  # Characters without a space. spaCy copies a run for each mark that it strips.
_LONGEST_PREFIX = 4  # Of those that begin with a letter, such as "US$".
_LONGEST_SUFFIX = 12  # More than any of spaCy's, apart from a row of dots.
_LONGEST_URL = 2_000


@cache
def english() -> "Language":
    """spaCy's English tokenizer and rule-based sentencizer, built once. Needs no download."""
    # Imported here because spaCy takes a second to load and most tasks never use it.
    from spacy.attrs import LIKE_URL  # type: ignore[import-not-found]
    from spacy.lang.en import English
    from spacy.lang.lex_attrs import like_url

    nlp = English(pipeline=[], create_tokenizer=_tokenizer)
    nlp.add_pipe("sentencizer")
    # Worked out for every new token, by a pattern that is quadratic.
    getters = nlp.vocab.lex_attr_getters  # type: ignore[attr-defined]
    getters[LIKE_URL] = lambda word: like_url(word[:_LONGEST_URL])
    return nlp


def long_run(run: str) -> str:
    return f"{run[:20]!r}... goes on without a space past the limit of {MAX_RUN:,} characters"


def _is_plain(letters: str) -> bool:
    """No rule splits these, and trying every rule takes most of spaCy's time."""
    return letters.isascii() and letters.isalpha()


def _tokenizer(nlp: "Language") -> "Tokenizer":
    """spaCy's own rules and tokens, without its search of a whole run for each mark at its ends."""
    from spacy import util
    from spacy.lang.tokenizer_exceptions import URL_PATTERN
    from spacy.tokenizer import Tokenizer

    prefixes = util.compile_prefix_regex(nlp.Defaults.prefixes or ())
    suffixes = util.compile_suffix_regex(nlp.Defaults.suffixes or ())
    infixes = util.compile_infix_regex(nlp.Defaults.infixes or ())

    def prefix(run: str) -> re.Match[str] | None:
        if len(run) > MAX_RUN:
            raise InputError(long_run(run))
        return None if _is_plain(run[:_LONGEST_PREFIX]) else prefixes.match(run)

    def suffix(run: str) -> re.Match[str] | None:
        if _is_plain(run[-_LONGEST_SUFFIX:]):
            return None
        return suffixes.search(run, min(len(run) - _LONGEST_SUFFIX, len(run.rstrip("."))))

    def infix(run: str) -> Iterable[re.Match[str]]:
        return () if _is_plain(run) else infixes.finditer(run)

    tokenizer = Tokenizer(
        nlp.vocab,
        rules=nlp.Defaults.tokenizer_exceptions,
        prefix_search=prefix,
        suffix_search=suffix,
        infix_finditer=infix,
        # Both spellings of "user:password@" match the same strings, but spaCy's is quadratic.
        url_match=re.compile(URL_PATTERN.replace(r"\S+(?::\S*)?@", r"\S+@")).match,
    )
    # spaCy remembers only 10,000 words by default, which makes long books several times slower.
    tokenizer.max_cache_size = 1_000_000
    return tokenizer
