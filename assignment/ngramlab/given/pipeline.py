"""The spaCy pipeline that the tokenization tasks share."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language


@cache
def english() -> "Language":
    """spaCy's English tokenizer and rule-based sentencizer, built once. Needs no download."""
    # Imported here because spaCy takes a second to load and most tasks never use it.
    from spacy.lang.en import English

    nlp = English(pipeline=[])
    nlp.add_pipe("sentencizer")
    # spaCy remembers only 10,000 words by default, which makes long books several times slower.
    nlp.tokenizer.max_cache_size = 1_000_000  # type: ignore[union-attr]
    return nlp
