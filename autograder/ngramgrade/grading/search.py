"""Finding the fewest mistakes that reproduce a student's answers.

From the right version, take the first case that it answers differently, and find the switches that
would mend that case without spoiling an earlier one. Go on from each, cheapest first, until a set
of settings answers every case as the student did.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, count, permutations, product
from typing import Any, NamedTuple

from ngramcheck.cases import Case
from ngramcheck.observers import SLOW, is_error
from ngramcheck.values import is_number, same, show
from ngramgrade.authoring.switches import STYLE, AnyAnswer, Free, Setting
from ngramgrade.authoring.versions import Facets, Offers, Settings, Versions

MOST_MISTAKES = 7
MOST_TRIES = 40_000  # A count and not a time, so that every machine finds the same.
LEAST_EVIDENCE = 2  # Cases that need each mistake: two mistakes can give one number.
LEAST_REPRODUCED = 0.2  # The share of hidden cases that no special case may excuse.
LEAST_VARIETY = 3  # Different answers among those, or a constant would do.
_STYLE, _PLAIN, _FREE, _LOOSE = 4, 10, 13, 25  # The more a setting can fit, the more it costs.
_DELAYS = (10, 22, 36, 70)  # Before one, two, three or four switches are tried on one case.
_TRIES_FOR_BETTER = 15_000
_NEAR = 0.03
_REMEMBERED = 60_000


class Account(NamedTuple):
    """Settings that reproduce the answers, each with the numbers of the cases that need it."""

    evidence: dict[Setting, list[int]]

    @property
    def mistakes(self) -> list[str]:
        ordered = sorted(self.evidence, key=lambda setting: (self.evidence[setting], setting))
        return list(dict.fromkeys(s.mistake for s in ordered if s.mistake != STYLE))


class Predictions:
    """What a task's versions answer, remembered from one student to the next."""

    def __init__(self, versions: Versions, cases: Sequence[Case], public: int) -> None:
        self._versions, self.cases, self.public = versions, cases, public  # Those come first.
        self._facets: dict[tuple[Settings, int], Facets | None] = {}
        self._offers: dict[tuple[Settings, int], Offers] = {}
        self._accounts: dict[str, list[Account]] = {}

    def accounts(self, answers: Sequence[Facets]) -> list[Account]:
        """The equally simple accounts of a student's `answers`, if there are any."""
        key = show([[answer["result"], answer["input"]] for answer in answers], 10**6)
        if key not in self._accounts:
            if len(self._facets) > _REMEMBERED:
                self._facets, self._offers, self._accounts = {}, {}, {}
            has_variety = is_varied(answers[self.public :] or answers)
            self._accounts[key] = _Search(self, answers).cheapest() if has_variety else []
        return self._accounts[key]

    def facets(self, settings: Settings, case: int) -> Facets | None:
        if (settings, case) not in self._facets:
            self._facets[settings, case] = self._versions.facets(settings, self.cases[case], True)
        return self._facets[settings, case]

    def offers(self, settings: Settings, case: int) -> Offers:
        if (settings, case) not in self._offers:
            self._offers[settings, case] = self._versions.offers(settings, [self.cases[case]])
        return self._offers[settings, case]

    def differs(self, settings: Settings, case: int) -> bool:
        """Whether the settings change the answer to a case."""
        ours, right = (self._versions.facets(s, self.cases[case]) for s in (settings, frozenset()))
        return not same(ours, right)


class _Search:
    def __init__(self, predictions: Predictions, answers: Sequence[Facets]) -> None:
        self._known, self._answers, self._tries = predictions, answers, 0
        self._wrong = {n for n in range(len(answers)) if not self._fits(frozenset(), n)}
        self._most_tries = MOST_TRIES

    def cheapest(self) -> list[Account]:
        order, seen = count(), set[Settings]()
        best, found = math.inf, list[Account]()
        queue: list[tuple[int, int, int, Settings, int]] = [
            (0, 0, 1, frozenset(), self._miss(frozenset()))
        ]
        while queue and self._tries < self._most_tries:
            _, _, width, base, case = heapq.heappop(queue)
            least = _cost(base) + _STYLE + _PLAIN * (width - 1)
            if case < 0 or least > best or (found and width == len(_DELAYS)):
                continue
            for settings in self._mending(base, case, width):
                cost = _cost(settings)
                if cost > best or settings in seen or len(settings) > MOST_MISTAKES:
                    continue
                seen.add(settings)
                miss = self._miss(settings)
                if miss < 0:
                    settings = self._recoded(self._without_cancelling(settings))
                    cost = _cost(settings)
                if miss > case:
                    heapq.heappush(
                        queue, (self._rank(settings, miss, 1), next(order), 1, settings, miss)
                    )
                elif miss < 0 and (account := self._supported(settings)):
                    self._most_tries = min(self._most_tries, self._tries + _TRIES_FOR_BETTER)
                    best, found = cost, [*found, account] if cost == best else [account]
            if width < len(_DELAYS):
                heapq.heappush(
                    queue, (self._rank(base, case, width + 1), next(order), width + 1, base, case)
                )
        # Of two special cases that both fit, the narrower says more.
        fewest = min(map(self._excused, found), default=0)
        return [account for account in found if self._excused(account) == fewest]

    def _excused(self, account: Account) -> int:
        settings = frozenset(account.evidence)
        return sum(self._known.facets(settings, n) is None for n in range(len(self._answers)))

    def _rank(self, base: Settings, case: int, width: int) -> int:
        """Settings that have matched several wrong answers exactly are seldom a coincidence."""
        matched = sum(
            n in self._wrong and not isinstance(self._result(base, n), AnyAnswer | None)
            for n in range(case)
        )
        return _cost(base) + _DELAYS[width - 1] - _PLAIN * min(matched, 6)

    def _mending(self, base: Settings, case: int, width: int) -> Iterator[Settings]:
        """`base` and `width` more settings, wherever that gives the student's answer to `case`."""
        if width == 1:
            yield from self._with_one_more(base, case)
            return
        groups, slight = self._groups(base, case)
        for chosen in combinations(groups, 1 if width == 2 else width):
            if (
                len({group[0].switch for group in chosen}) < len(chosen)
                or self._tries > self._most_tries
            ):
                continue
            firsts = frozenset(group[0] for group in chosen)
            if width == 2:  # One switch can bring another into play.
                mended = list(self._with_one_more(base | firsts, case))
            elif self._fits(base | firsts, case):
                mended = [base | firsts]
            elif _is_near(self._result(base | firsts, case), self._answers[case]["result"]):
                mended = [s for more in slight if self._fits(s := base | firsts | {more}, case)]
            else:
                continue
            for settings, members in product(mended, product(*chosen)):
                yield settings - firsts | {*members}

    def _with_one_more(self, base: Settings, case: int) -> Iterator[Settings]:
        for setting, free in self._known.offers(base, case).items():
            for each in self._solved(base, setting, free, case) if free else [setting]:
                if self._fits(base | {each}, case):
                    yield base | {each}

    def _groups(self, base: Settings, case: int) -> tuple[list[list[Setting]], list[Setting]]:
        """Settings of one switch that act alike here, and those that barely move the answer."""
        groups, slight, plain = defaultdict(list), [], self._result(base, case)
        for setting, free in self._known.offers(base, case).items():
            result = self._result(base | {setting}, case)
            if _is_near(result, plain) and result != plain:
                slight.append(setting)
            elif not free and result is not None:
                is_alone = setting.is_loose or is_error(result) or isinstance(result, AnyAnswer)
                groups[setting.switch, setting if is_alone else show(result)].append(setting)
        return list(groups.values()), slight

    def _solved(self, base: Settings, setting: Setting, free: Free, case: int) -> Iterator[Setting]:
        """The constant that would give the answer. Other cases will tell whether it is the one."""
        values = [self._result(base | {setting._replace(constant=c)}, case) for c in free]
        values.append(self._answers[case]["result"])
        if not all(is_number(value) and math.isfinite(value) for value in values):
            return
        scales = [values, [*map(math.log, values)]] if min(values) > 0 else [values]
        for one, other, wanted in scales:
            if one != other:
                along = (wanted - one) / (other - one)
                yield setting._replace(constant=free.one + along * (free.other - free.one))

    def _result(self, settings: Settings, case: int) -> Any:
        facets = self._known.facets(settings, case)
        return facets and facets["result"]

    def _miss(self, settings: Settings) -> int:
        """The first case that the settings answer differently, or -1."""
        for case in range(len(self._answers)):
            if not self._fits(settings, case):
                return case
        return -1

    def _fits(self, settings: Settings, case: int) -> bool:
        self._tries += 100 if self._known.cases[case].observer in SLOW else 1
        predicted, answer = self._known.facets(settings, case), self._answers[case]
        if predicted is None:
            return True
        wanted, got = predicted["result"], answer["result"]
        if is_error(wanted) or is_error(got):
            return is_error(wanted) and is_error(got)
        if predicted["input"] != answer["input"]:
            return False
        if not isinstance(wanted, AnyAnswer):
            return same(got, wanted)
        try:
            return wanted.fits(got)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            return False  # Not even the right kind of thing.

    def _without_cancelling(self, settings: Settings) -> Settings:
        """Two switches that undo each other each look necessary, and neither is true."""
        for pair in combinations(sorted(settings), 2):
            if self._miss(rest := settings - {*pair}) < 0:
                return self._without_cancelling(rest)
        return settings

    def _recoded(self, settings: Settings) -> Settings:
        """A special case may only be excusing what another coding of some mistake gets exactly."""
        for loose, other in permutations(sorted(settings), 2):
            rest = settings - {loose, other}
            if loose.is_loose and not other.is_loose:
                for simpler in self._with_one_more(rest, self._miss(rest)):
                    is_recoding = all(s.switch == other.switch for s in simpler - rest)
                    if is_recoding and self._miss(simpler) < 0 and self._supported(simpler):
                        return self._recoded(self._without_cancelling(simpler))
        return settings

    def _supported(self, settings: Settings) -> Account | None:
        numbers = range(len(self._answers))
        hidden = numbers[self._known.public :] or numbers
        kept = [self._answers[n] for n in hidden if self._known.facets(settings, n) is not None]
        if len(kept) < LEAST_REPRODUCED * len(hidden) or not is_varied(kept):
            return None
        evidence = {}
        for setting in sorted(settings):
            evidence[setting] = [n for n in numbers if not self._fits(settings - {setting}, n)]
            # A free constant can be made to fit any one case.
            least = LEAST_EVIDENCE + (setting.constant is not None) - (setting.mistake == STYLE)
            if len(evidence[setting]) < least:
                return None
        exact = frozenset(setting for setting in settings if not setting.is_loose)
        for setting in exact:
            # A description can cover up a switch that is not true, so some case must do without.
            is_seen = any(self._fits(exact, n) for n in evidence[setting])
            if setting.mistake != STYLE and (not is_seen or self._is_undone(setting)):
                return None
        account = Account(evidence)
        return account if account.mistakes else None

    def _is_undone(self, setting: Setting) -> bool:
        """Whether the student is mostly right where this setting, by itself, gives wrong values."""
        alone = frozenset([setting])
        right = [n for n in range(len(self._answers)) if n not in self._wrong]
        spoilt = sum(not self._fits(alone, n) for n in right)
        valued = [n for n in self._wrong if not is_error(self._answers[n]["result"])]
        return spoilt > 0 and spoilt > sum(self._known.differs(alone, n) for n in valued)


def _is_near(one: Any, other: Any) -> bool:
    return is_number(one) and is_number(other) and math.isclose(one, other, rel_tol=_NEAR)


def is_varied(answers: Sequence[Facets]) -> bool:
    results = [answer["result"] for answer in answers if not is_error(answer["result"])]
    # Fixed weights differ from one order to the next, and are a constant all the same.
    weights = {
        tuple(r) for r in results if isinstance(r, list | tuple) and r and all(map(is_number, r))
    }
    is_fixed = weights and len(weights) == len({*map(len, weights)})
    return len({show(result, 200) for result in results}) >= LEAST_VARIETY and not is_fixed


def _cost(settings: Settings) -> int:
    return sum(
        _STYLE
        if s.mistake == STYLE
        else _LOOSE
        if s.is_loose
        else _PLAIN
        if s.constant is None
        else _FREE
        for s in settings
    )
