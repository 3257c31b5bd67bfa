"""Loans of an estimator, with a thread for the host."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import pytest

from ngramcheck.values import REVIVERS, decoder
from ngramgrade.sandbox import protocol
from ngramgrade.sandbox.channel import Channel
from ngramgrade.sandbox.guest.borrowing import Borrower
from ngramgrade.sandbox.host import loans
from ngramlab import toy_counts
from ngramlab.interpolation import interpolate

COUNTS = toy_counts(2)
QUERIES = [("cat", ("the",)), ("sat", ("cat",)), ("dog", ("mat",)), ("mat", ("<UNK>",))]


@pytest.fixture
def lent():
    """A stand-in for `interpolate`, and the trips that it has made."""
    (ours, theirs), trips = socket.socketpair(), []
    decode = decoder(REVIVERS | dict.fromkeys(["new", "shared"], lambda _: COUNTS))

    def host(channel):
        with suppress(EOFError), theirs:
            while True:
                trips.append(protocol.from_guest(decode(channel.receive().decode())))
                channel.send(loans.answer(interpolate, trips[-1], 10**6))

    modules = SimpleNamespace(stand_ins={})
    Borrower(Channel(ours), modules).begin({"interpolate"}, set())
    with ThreadPoolExecutor() as pool, ours:
        pool.submit(host, Channel(theirs))
        yield modules.stand_ins["interpolate"], trips


@pytest.mark.parametrize("name", [None, "lambdas", "my_own_name"])
def test_a_search_takes_one_trip_for_each_setting(lent, name):
    borrowed, trips = lent
    weights = [0.0, 0.0]  # One list, changed in place, as a search may do.
    for step in range(11):
        weights[:] = step / 10, 1 - step / 10
        for query in QUERIES:
            args, keywords = ((), {name: weights}) if name else ((weights,), {})
            answer = borrowed(COUNTS, *query, *args, **keywords)
            assert answer == interpolate(COUNTS, *query, weights)
    assert len(trips) == len(QUERIES) + 10


def test_a_foreseen_query_raises_only_when_it_is_asked(lent):
    borrowed, _ = lent
    assert borrowed(COUNTS, "cat", ("the",), [0.3, 0.7]) == pytest.approx(0.37)
    assert borrowed(COUNTS, "cat", (), [1.0]) == pytest.approx(2 / 30)
    with pytest.raises(ValueError, match="needs 2 weights"):
        borrowed(COUNTS, "cat", ("the",), [1.0])
    with pytest.raises(TypeError):
        borrowed(COUNTS, "cat", ("the",), [[0.3], [0.7]])
