"""The messages between host and guest, without either process."""

import json
import pickle
import socket
from fractions import Fraction

import pytest

from ngramcheck.outcomes import Outcome
from ngramcheck.values import MAX_ITEMS, TooMuchData, decode, encode
from ngramgrade.errors import GraderFault
from ngramgrade.sandbox import protocol
from ngramgrade.sandbox.channel import Channel, Oversized
from ngramgrade.sandbox.host.pickler import RequestPickler
from ngramlab import toy_counts


@pytest.mark.parametrize(
    "message",
    [
        protocol.Ready(),
        protocol.ModuleBegins(),
        protocol.Statement("ngramlab/counting.py", 3),
        protocol.ModuleEnds(),
        protocol.Done([[0.5]], ["mle"], [], []),
    ],
)
def test_a_message_arrives_as_it_was_sent(message):
    arrived = protocol.from_guest(decode(protocol.to_host(message).decode()))
    assert (type(arrived), arrived) == (type(message), message)


@pytest.mark.parametrize(
    "text",
    [
        "3",
        "[]",
        '["Start", {}, {}, [], {}]',
        '["Statement", "a.py"]',
        '["Statement", "a.py", "3"]',
        '["Ready", 1]',
        '["Borrow", "mle", {"described": "x"}, {"dict": [[], []]}, []]',
        '["Done", "abc", [], [], []]',
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises((LookupError, TypeError, ValueError)):
        protocol.from_guest(decode(text))


def test_an_outcome_is_held_to_its_types():
    assert protocol.checked(Outcome, [None, "KeyError"]) == Outcome(error="KeyError")
    with pytest.raises(TypeError):
        protocol.checked(Outcome, [None, ["KeyError"]])


def request(*args):
    return protocol.Request("mle", set(), set(), [(args, {})])


def test_counts_are_sent_once():
    pickler = RequestPickler()
    first, second = (pickler.pickled(request(toy_counts(2), Fraction(1, 3))) for _ in range(2))
    assert len(second) < len(first) / 3
    [(one, _)], [(two, _)] = pickle.loads(first).calls, pickle.loads(second).calls
    assert one[0] is two[0] and one[0].count("cat", ("the",)) == 2


def test_nothing_of_the_graders_can_be_sent():
    with pytest.raises(GraderFault, match="not plain data"):
        RequestPickler().pickled(request(Channel))


def test_the_channel_keeps_messages_apart_and_bounds_them():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        for payload in (b"one", b"", b"x" * 11):
            Channel(theirs).send(payload)
        channel = Channel(ours, limit=10)
        assert (channel.receive(), channel.receive()) == (b"one", b"")
        with pytest.raises(Oversized):
            channel.receive()


@pytest.mark.parametrize("size", [3, 500])
@pytest.mark.parametrize("last", ["w", 7, 2**70, ("w",)])
@pytest.mark.parametrize("kind", [list, tuple, frozenset, dict.fromkeys])
def test_many_ngrams_arrive_like_few(size, last, kind):
    value = kind([(f"w{n}", "x") for n in range(size)] + [("x", last)])
    arrived = decode(json.dumps(encode(value)))
    assert (type(arrived), arrived) == (type(value), value)


def test_too_many_are_refused():
    with pytest.raises(TooMuchData):
        encode([("a", "b")] * (MAX_ITEMS // 2))
