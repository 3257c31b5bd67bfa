"""Nothing of a text is lost, nothing is added, and no run of marks stalls the reading."""

import re
from random import Random

import pytest
from classroom import SAMPLES

from ngrambase.errors import InputError
from ngramlab import corpora, english, normalize
from ngramlab.corpora.berkeley import spoken_words
from ngramlab.given.pipeline import MAX_RUN
from ngramlab.tokenization import split_sentences, tokenize

TITLE = "The Project Gutenberg EBook of Rain, by A. Cloud\n\n"
NOTICE = (
    "This eBook is for the use of anyone anywhere at no cost and with\n"
    "the terms of the Project Gutenberg License included\n"
    "with this eBook or online at www.gutenberg.org\n\n\n"
)
FIELDS = "Title: Rain\n       A Tale\n\nAuthor: A. Cloud\n\nLanguage: English\n\n"
START = "*** START OF THIS PROJECT GUTENBERG EBOOK RAIN ***\n\n\n"
CREDIT = "Produced by Ann, Bo and the Online\nDistributed Proofreading Team\n\n\n"
STORY = "RAIN\n\nThe rain\nfell. It stopped.\n"
LAST = "\nEnd of the Project Gutenberg EBook of Rain, by\nA. Cloud\n\n"
END = "*** END OF THIS PROJECT GUTENBERG EBOOK RAIN ***\n"
LICENCE = (
    "\n***** This file should be named 1.txt or 1.zip *****\n\nUpdated editions will replace the "
    "previous one.\n\n*** START: FULL LICENSE ***\n\nProject Gutenberg-tm has rules.\n\n"
    f"Show this whenever it is copied or distributed:\n\n{NOTICE}"
)
CLOSE = "Pay up, and subscribe to our email newsletter to hear\nabout new eBooks.\n"
OLD = (
    "**The Project Gutenberg Etext of Rain**\n#1 in our series\n\nCopyright laws are changing all "
    "over the world, be sure.\n\nThe Project Gutenberg Etext of Rain\n**This file should be named "
    "rain10.txt**\n\nProject Gutenberg Etexts are free.\n\n"
)
SMALL_PRINT = "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n\n"
HEAD, FOOT = TITLE + NOTICE + FIELDS + START + CREDIT, LAST + END + LICENCE + CLOSE
BOOKS = {
    "whole": HEAD + STORY + FOOT,
    "byte-order mark": "\ufeff" + HEAD + STORY + FOOT,
    "no final line end": HEAD + STORY + FOOT.rstrip(),
    "markers alone": START + STORY + END,
    "long title": HEAD.replace("RAIN ***", "RAIN,\nA TALE ***") + STORY + FOOT,
    "possessive": HEAD.replace("The Project Gutenberg EBook of", "Project Gutenberg's")
    + STORY
    + FOOT,
    "no start marker": HEAD.replace(START, "") + STORY + FOOT,
    "no end marker": HEAD + STORY + LICENCE + CLOSE,
    "no header": STORY + FOOT,
    "licence cut short": HEAD + STORY + END + LICENCE,
    "small print first": OLD + SMALL_PRINT + STORY + "\nEnd of Project Gutenberg Etext of Rain\n",
    "small print last": OLD + START + STORY + END + LICENCE + "Pay up.\n" + SMALL_PRINT,
}
RAIN = [["rain"], ["the", "rain", "fell", "."], ["it", "stopped", "."]]
QUERIES, ASKED = "thai food\nstart over\n", [["thai", "food"], ["start", "over"]]


@pytest.fixture
def read(tmp_path):
    def sentences(content, **options):
        (tmp_path / "text.txt").write_text(content, encoding="utf-8")
        return corpora.sentences(tmp_path / "text.txt", **options)

    return sentences


@pytest.mark.parametrize("style", BOOKS)
def test_books_and_own_text_in_one_file(read, style):
    book = BOOKS[style]
    assert read(book) == RAIN
    assert read(book + book) == RAIN * 2
    assert read(book + QUERIES) == RAIN + ASKED
    if style != "no header":
        assert read(QUERIES + book + QUERIES + book) == (ASKED + RAIN) * 2
        assert read(QUERIES.rstrip() + BOOKS["whole"] + book) == ASKED + RAIN * 2
        assert read(HEAD + STORY + book) == RAIN * 2


@pytest.mark.parametrize("style", BOOKS)
def test_a_book_without_blank_lines(read, style):
    book = re.sub("\n+", "\n", BOOKS[style] + "\n")
    assert (
        read(QUERIES * (style != "no header") + book + book)[-4:]
        == [
            RAIN[0] + RAIN[1],
            RAIN[2],
        ]
        * 2
    )


@pytest.mark.parametrize(
    "remark",
    [
        "Project Gutenberg's books are free.\nI took one.\n",
        "The Project Gutenberg eBook of Rain is below.\n",
        "Title: my notes\nThey are short.\n",
        "Produced by the sun, it fell.\n",
        "This file should be named after me.\nI like Gutenberg a lot.\n",
        "End of Project Gutenberg funding is feared.\nWe shall see.\n",
    ],
)
def test_own_words_that_resemble_gutenbergs_stay(read, remark):
    own = split_sentences(remark)
    assert read(remark + BOOKS["whole"] + remark) == own + RAIN + own


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="needs the outside samples")
def test_a_real_book_twice_among_own_text(tmp_path):
    path = SAMPLES / "emma-gutenberg-158.txt"
    book, words = path.read_text(encoding="utf-8"), corpora.text(path).split()
    assert (words[0], words[-1]) == ("EMMA", "FINIS")
    joined = "Mine.\n" + book + "Mine.\n" + re.sub(r"\n\s*\n", "\n", book) + "Mine."
    (tmp_path / "all.txt").write_text(joined, encoding="utf-8")
    assert corpora.text(tmp_path / "all.txt").split() == ["Mine.", *words] * 2 + ["Mine."]


def test_texts_that_a_folder_leaves_out_are_named(tmp_path):
    (tmp_path / "a.txt").write_text("Read.")
    (tmp_path / "b.md").write_text("Not read.")
    with pytest.warns(UserWarning, match=r"1 left out, such as b\.md"):
        assert corpora.text(tmp_path) == "Read."


SAM = [["i", "am", "sam"], ["sam", "i", "am"]]
MARKED = [
    "<s> i am sam </s>\n<s> sam i am </s>\n",
    "<s>i am sam</s>\n<s>sam i am</s>",
    "<s> i am sam\n<s> sam i am\n",
    "i am sam </s>\nsam i am </s>\n",
    "<s> <s> i am sam </s> </s>\n<s><s> sam i am </s>\n",
    "<s> i am sam </s> <s> sam i am </s>\n",
    "<s> i am sam <s> sam i am\n",
    "i am sam </s> sam i am </s>\n",
    "\ufeff<S> i am sam </S>\r\n\ufeff  <S> sam i am </S> \r\n",
    "<s>\ni am sam\n</s>\n<s>\nsam i am\n</s>\n",
    "i am sam\n<s> sam i am </s>\n<s> </s>\n",
]


@pytest.mark.parametrize("text", MARKED)
def test_sentence_marks_end_sentences(read, text):
    assert read(text) == read(text, layout="prose") == SAM
    assert read(text, characters=True) == [list(" ".join(sentence)) for sentence in SAM]


@pytest.mark.parametrize("text", MARKED)
def test_sentence_marks_in_tokenized_text(tmp_path, text):
    large = pytest.importorskip("ngramlab.large", exc_type=ImportError)
    (tmp_path / "sam.txt").write_text(text, encoding="utf-8")
    words, tokens, _ = large.read_text(tmp_path / "sam.txt", tokenized=True)
    assert " ".join(words.take(tokens).to_pylist()) == "<s> i am sam </s> <s> sam i am </s>"


@pytest.mark.parametrize(
    "prose", ["We put <s> first and </s> last.", "We put\n<s> first.\nIt helps.\nThen </s>\nends."]
)
def test_a_mark_in_prose_is_a_word(read, prose):
    assert read(prose) == split_sentences(prose)


def test_the_tokens_are_those_of_spacy_itself():
    from spacy.lang.en import English

    rng, stock = Random(0), English(pipeline=[]).tokenizer
    bits = [*"=!*?.,:;()[]\"'-+$%@/#…°😀aZ5 ", "...", "." * 15, "'s", "km/h", "mbar", "US$"]
    bits += [
        "http://",
        "u:p@",
        "a.com",
        "n't",
        "Mr.",
        ":)",
        "км/ч",
        "كيلومتر",
        "word",
        "longerwords",
        "km",
    ]
    text = " ".join("".join(rng.choices(bits, k=rng.randint(1, 12))) for _ in range(4000))
    text += corpora.text("emma")[:50_000]
    assert [t.text for t in english().tokenizer(text)] == [t.text for t in stock(text)]


@pytest.mark.parametrize("marks", ["=", "!", "*", "?!", "([", '")'])
def test_a_long_rule_is_read_and_only_its_end_is_searched(read, marks):
    rule = marks * (4000 // len(marks))
    assert "".join(token for s in read(f"Go on.\n{rule}\n") for token in s) == f"goon.{rule}"
    assert english().tokenizer.suffix_search(rule + "!").pos > 3900


@pytest.mark.parametrize("unit", ["=", "a", "a:", "(a)"])
def test_a_run_past_the_limit_is_refused(read, unit):
    run = unit * (MAX_RUN // len(unit) + 1)
    with pytest.raises(InputError, match=r"text\.txt: .* limit of 20,000 characters"):
        read(f"Go on. {run} Stop.")
    with pytest.raises(InputError, match="limit of 20,000 characters"):
        tokenize(run)
    assert read(run, characters=True) == [list(run)]


def test_runs_that_a_quadratic_pattern_would_never_finish():
    word = "a" + "_" * 1_000_000 + "b"
    assert normalize(word) == word
    assert spoken_words("3A_1_0001 " + "[" * 1_000_000) == "[" * 1_000_000
