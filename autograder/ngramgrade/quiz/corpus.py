"""The tiny corpus that a sheet's questions share, so that it is counted only once."""

from functools import cached_property
from itertools import chain
from random import Random

from ngramgrade.authoring import Counted
from ngramlab import Context, Sentence

# Who, does, what. Any one of each makes sense.
_THEMES = [
    ("i we you they", "cook eat buy sell", "rice fish soup bread beans"),
    ("cats dogs owls foxes", "chase see hunt hear", "mice frogs birds rats bats"),
    ("i we you they", "read write study recite", "books poems plays letters songs"),
    ("i we you they", "grow pick plant water", "roses peas herbs trees tulips"),
    ("kids poets twins fans", "watch play cheer follow", "games sport tennis chess hockey"),
    ("i we you they", "drive ride paint draw", "bikes boats carts buses trains"),
]
_ENDINGS = ("too", "often", "now", "today")
LENGTHS = (2, 3, 3, 3, 4)  # Always these, for equal work. With their ends they make 20 tokens.


class Corpus:
    def __init__(self, rng: Random) -> None:
        theme = [words.split() for words in rng.choice(_THEMES)]
        self.spare = theme[2]
        self.theme = [*chain(*theme), *_ENDINGS]  # Every word that it might have had.
        sizes = (3, 2, rng.choice((2, 3)))
        columns = [*map(rng.sample, theme, sizes), [rng.choice(_ENDINGS)]]
        self.sentences: list[Sentence] = []
        for length in rng.sample(LENGTHS, len(LENGTHS)):
            while (sentence := [*map(rng.choice, columns[:length])]) in self.sentences:
                pass
            self.sentences.append(sentence)
        self.spoilt: set[str] = set()  # Questions that were tried on it, to no avail.
        self.lines = [" ".join(sentence) for sentence in self.sentences]

    def column(self, place: int) -> list[str]:
        """The words that are used at this place in a sentence."""
        return sorted({sentence[place] for sentence in self.sentences if sentence[place:]})

    @cached_property
    def bigrams(self) -> Counted:
        return Counted(self.sentences, 2)

    @cached_property
    def trigrams(self) -> Counted:
        return Counted(self.sentences, 3)

    def bigram(self, rng: Random, is_seen: bool) -> tuple[str, Context]:
        """A word and its context. If it is never there, a word that is in the corpus."""
        context = (rng.choice(self.column(0) + self.column(1) + self.column(2)),)
        words = {word for sentence in self.sentences for word in sentence} - {*context}
        seen = self.bigrams.followers(context).keys()
        return rng.choice(sorted(seen if is_seen else words - seen)), context
