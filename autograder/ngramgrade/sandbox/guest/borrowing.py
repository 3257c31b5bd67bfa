"""Inside a student process: having the host's reference answer in place of a helper."""

import pickle
from collections.abc import Callable, Set
from typing import Any

from ngramcheck.loader import TaskModules
from ngramcheck.outcomes import outcome_of
from ngramcheck.values import encode
from ngramgrade.sandbox import protocol
from ngramgrade.sandbox.channel import Channel
from ngramgrade.sandbox.protocol import SHARED
from ngramlab import Context, Model, NgramCounts

Query = tuple[str, Context]
_MOST_ANSWERS = 20_000
_MOST_SETTINGS = 2_000
_MOST_FORESEEN = 200
_NUMBERS: dict[int, int] = {}  # Of each object in `SHARED`, by its id.


class Borrower:
    def __init__(self, channel: Channel, modules: TaskModules) -> None:
        self._channel, self._modules = channel, modules
        self._answers: dict[bytes, bytes] = {}
        # Estimators are called in tight loops, where even encoding the question is too slow.
        self._estimates: dict[object, dict[Query, float]] = {}  # By counts and parameters.
        self._queries: dict[object, dict[Query, None]] = {}  # By counts, in this request.
        self._lendable: Set[str] = set()

    def begin(self, lent: Set[str], lendable: Set[str]) -> None:
        self._lendable = lendable
        self._queries.clear()
        if (stand_ins := self._modules.stand_ins).keys() != lent:
            stand_ins.clear()
            stand_ins.update({name: self._stand_in(name) for name in lent})

    def _stand_in(self, helper: str) -> Callable[..., Any]:
        def borrow(*args: Any, **kwargs: Any) -> Any:
            if len(args) < 3 or type(args[2]) is not tuple or not isinstance(args[0], NgramCounts):
                return self._loan(helper, args, kwargs, []).value
            parameters = [tuple(p) if type(p) is list else p for p in (*args[3:], *kwargs.values())]
            setting = (helper, args[0], *kwargs, *parameters)
            try:
                return self._estimates[setting][args[1:3]]
            except (KeyError, TypeError):
                pass  # Asked outside this block, or the reference's error would be chained to it.
            return self._estimate(helper, args, kwargs, setting)

        return borrow

    def _estimate(self, helper: str, args: Any, kwargs: Any, setting: object) -> Any:
        """A search puts the same queries with each new setting, so one trip fetches them all."""
        counts, word, context = args[:3]
        if {type(word), *map(type, context)} != {str} or not _is_hashable(setting):
            return self._loan(helper, args, kwargs, []).value
        queries = self._queries.setdefault((helper, counts), {})
        foreseen = [] if setting in self._estimates else [*queries.keys() - {(word, context)}]
        loan = self._loan(helper, args, kwargs, [[w, *c] for w, c in foreseen])
        if len(queries) < _MOST_FORESEEN:
            queries[word, context] = None
        if len(self._estimates) > _MOST_SETTINGS:
            self._estimates.clear()
        found = zip([(word, context), *foreseen], [loan.value, *loan.foreseen], strict=True)
        known = self._estimates.setdefault(setting, {})
        known.update((query, value) for query, value in found if type(value) is float)
        return loan.value

    def _loan(self, helper: str, args: Any, kwargs: Any, foreseen: list[Any]) -> protocol.Loan:
        encoded = encode([args, kwargs], self._by_number)
        question = protocol.to_host(protocol.Borrow(helper, encoded[0], encoded[1], foreseen))
        answer = self._answers.get(question) or self._ask(question)
        # A model of the student's own may change between calls. Nothing else can.
        if b'{"remote"' not in question and len(self._answers) < _MOST_ANSWERS and not foreseen:
            self._answers[question] = answer
        loan: protocol.Loan = pickle.loads(answer)
        if loan.error:
            raise loan.error
        return loan

    def _ask(self, question: bytes) -> bytes:
        """Before it answers, the reference may ask a model of the student's for probabilities."""
        self._channel.send(question)
        while True:
            message = self._channel.receive()
            if b'{"remote"' not in question:
                return message
            asked = pickle.loads(message)
            if not isinstance(asked, protocol.AskModel):
                return message
            number, *args = asked
            outcome = outcome_of(SHARED[number].prob, tuple(args), {}, self._modules.is_own)
            self._channel.send(protocol.to_host(protocol.Done([outcome], [], [], [])))

    def _by_number(self, item: Any) -> Any:
        """A `Model` of an estimator that may be borrowed is rebuilt over there, for speed."""
        name = getattr(item.estimator, "__name__", "") if type(item) is Model else ""
        if name in self._lendable and item.estimator is self._modules.function(name):
            self._modules.called.add(name)
            return {"built": encode([item.counts, name, item.parameters], _by_number)}
        return _by_number(item)


def _share(item: object) -> int:
    number = _NUMBERS[id(item)] = -1 - len(SHARED)
    SHARED[number] = item
    return number


def _by_number(item: Any) -> Any:
    if len(_NUMBERS) < len(SHARED):
        _NUMBERS.update({id(each): number for number, each in SHARED.items()})
    number = _NUMBERS.get(id(item), 0)
    if number > 0 or (number and isinstance(item, NgramCounts)):
        return {"shared": number}
    if isinstance(item, NgramCounts):
        return {"new": [_share(item), encode(item)]}
    if callable(getattr(item, "prob", None)):
        return {
            "remote": encode([number or _share(item), item.order, getattr(item, "vocabulary", ())])
        }
    return None


def _is_hashable(key: object) -> bool:
    try:
        hash(key)
    except TypeError:
        return False
    return True
