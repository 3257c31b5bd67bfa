import pytest
from estimator_behaviours import *  # noqa: F403
from support import agrees

from ngramgrade.authoring import counted
from ngramlab import EOS, UNK, NgramCounts


@pytest.fixture(scope="session")
def parameters():
    return lambda i, context: [(0.7,), (0.35,), (0.95,), (0.05,), (0.6,)][i % 5]


def test_nothing_unseen(student):
    """A context that every word of the vocabulary has followed."""
    counts = counted("yes yes no / yes odd / no yes / yes no no / no rare yes yes", 2, min_count=2)
    pairs = [(word, context) for word in sorted(counts.vocabulary) for context in [(), ("yes",)]]
    pairs += [(word, (UNK,)) for word in sorted(counts.vocabulary)]
    agrees(student, [(counts, word, context, 0.4) for word, context in pairs])
    many = {(f"word{i}",): 1 + i % 3 for i in range(300)} | {(EOS,): 9, (UNK,): 4}
    agrees(student, [(NgramCounts([many], {word for (word,) in many}), "word7", (), 0.4)])
