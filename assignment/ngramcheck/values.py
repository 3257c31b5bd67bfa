"""Reducing whatever a task returns to plain data, and comparing it fairly.

Only the plain data is ever judged, so a generator is as good as a list and a NumPy number as good
as a float, while an object that claims to equal everything equals nothing.
"""

import json
import math
from collections.abc import Callable, Iterable, KeysView, Mapping, MappingView, Set
from dataclasses import dataclass
from itertools import chain, islice
from numbers import Integral, Number
from random import Random
from typing import Any

from ngramlab.given.counts import NgramCounts
from ngramlab.given.model import TableModel

MAX_ITEMS = 300_000
TOLERANCE = 1e-6
_MANY = 200
_REREADABLE = {list, tuple, set, frozenset, type({}.keys()), type({}.values())}


@dataclass(frozen=True)
class Described:
    """Stands for what cannot be plain data: a foreign object, an exception, a finding."""

    text: str

    def __repr__(self) -> str:
        return self.text


class Keys(list[Any]):
    """A dictionary's keys, which are as good as a set and as good as a list."""


class TooMuchData(Exception):
    """A result is endless, or far larger than any right answer."""


def encode(value: object, special: Callable[[object], Any] | None = None) -> Any:
    """`value` in the types that JSON has. `special` may encode foreign objects, or return None."""
    if type(value) is float:
        return value
    room = MAX_ITEMS

    def spend(items: int) -> None:
        nonlocal room
        room -= items
        if room < 0:
            raise TooMuchData(f"the result has more than {MAX_ITEMS:,} items")

    def each(items: Any) -> Any:
        # Words and n-grams come by the thousand, so they are not looked at one by one.
        kinds = {*map(type, items)} if type(items) in _REREADABLE else {object}
        if kinds <= {str, float} or (kinds == {int} and max(map(abs, items)) < 2**63):
            spend(len(items))
            return list(items)
        if kinds == {tuple} and _are_many_ngrams(items):
            spend(len(items) + sum(map(len, items)))
            return {"tuples": list(items)}
        encoded = []
        for item in items:
            spend(1)
            encoded.append(item if type(item) is str or type(item) is float else one(item))
        return encoded

    def one(item: Any) -> Any:
        if isinstance(item, tuple):
            return {"tuple": each(item)}
        if isinstance(item, list):
            return each(item)
        if item is None or isinstance(item, str | bool):
            return item
        if isinstance(item, int | Integral) and abs(int(item)) < 2**63:
            return int(item)
        if isinstance(item, Number) and not isinstance(item, complex):
            return float(item)  # type: ignore[arg-type]
        if special and (encoded := special(item)) is not None:
            return encoded
        if isinstance(item, Described):
            return {"described": item.text}
        if isinstance(item, NgramCounts):
            tables = [item.table(n) for n in range(1, item.order + 1)]
            return {"counts": each([tables, item.vocabulary])}
        if isinstance(item, TableModel):
            return {"model": each(item.__reduce__()[1])}
        if isinstance(item, Mapping):
            return {"dict": [each(item.keys()), each(item.values())]}
        if isinstance(item, KeysView):
            return {"keys": each(item)}
        if isinstance(item, Set) and not isinstance(item, MappingView):
            members = each(item)
            return {"set": sorted(members, key=str) if type(members) is list else members}
        if getattr(item, "ndim", None) == 0:
            return one(item.item())
        if isinstance(item, Iterable) and not isinstance(item, bytes):
            return each(item)
        return {"described": f"<{type(item).__name__} object>"}

    return one(value)


def _are_many_ngrams(tuples: Any) -> bool:
    words = islice(chain.from_iterable(tuples), MAX_ITEMS)
    return len(tuples) > _MANY and {*map(type, words)} <= {str}


REVIVERS: dict[str, Callable[[Any], object]] = {
    "tuple": tuple,
    "tuples": lambda body: list(map(tuple, body)),
    "keys": Keys,
    # Built item by item, so that a timer can interrupt keys that were chosen to collide.
    "set": lambda body: frozenset(item for item in body),
    "dict": lambda body: dict(pair for pair in zip(*body, strict=True)),
    "counts": lambda body: NgramCounts(*body),
    "model": lambda body: TableModel(*body),
    "random": Random,
    "described": lambda body: Described(str(body)),
}


def decoder(revivers: Mapping[str, Callable[[Any], object]]) -> Callable[[str], Any]:
    """A function from JSON text to the plain data in it. Nothing in the text is ever run."""

    def revive(tagged: dict[str, Any]) -> object:
        try:
            [(tag, body)] = tagged.items()
            return revivers[tag](body)
        except (AttributeError, KeyError, TypeError, ValueError):
            return Described("<a container with unusable keys>")

    return json.JSONDecoder(object_hook=revive).decode


decode = decoder(REVIVERS)


def is_number(value: object) -> bool:
    return type(value) is float or (type(value) is int and abs(value) < 2**63)


def same(got: Any, expected: Any, tolerance: float = TOLERANCE) -> bool:
    """Whether plain data `got` is a fair match for `expected`."""
    if type(got) is type(expected) and got == expected:
        return True
    if isinstance(got, Keys) and isinstance(expected, Set):
        return all(map(expected.__contains__, map(str, got))) and len(got) == len(expected)
    if is_number(expected):
        if type(expected) is float and math.e < expected < math.inf:
            tolerance *= math.log(expected)  # A power magnifies an allowed error in its exponent.
        return is_number(got) and (
            math.isclose(got, expected, rel_tol=tolerance, abs_tol=1e-13)
            or (math.isnan(got) and math.isnan(expected))
        )
    if isinstance(expected, list | tuple):
        return (
            isinstance(got, list | tuple if isinstance(expected, list) else tuple)
            and len(got) == len(expected)
            and all(same(a, b, tolerance) for a, b in zip(got, expected, strict=True))
        )
    if isinstance(expected, Mapping):
        return (
            isinstance(got, Mapping)
            and got.keys() == expected.keys()
            and all(same(got[key], value, tolerance) for key, value in expected.items())
        )
    if isinstance(expected, NgramCounts):
        return (
            isinstance(got, NgramCounts)
            and (got.order, got.vocabulary) == (expected.order, expected.vocabulary)
            and all(got.table(n) == expected.table(n) for n in range(1, got.order + 1))
        )
    return bool(got == expected)


def show(value: Any, limit: int = 1500) -> str:
    """`value` as a student would type it: whole, unless it is far longer than any example."""
    if isinstance(value, float):
        text = f"{value:.7g}"
        text += ".0" * text.lstrip("-").isdigit()
    elif isinstance(value, NgramCounts):
        tables = ", ".join(show(value.table(n), limit) for n in range(1, value.order + 1))
        text = f"NgramCounts([{tables}], {show(value.vocabulary, limit)})"
    elif isinstance(value, Mapping):
        text = "{" + ", ".join(sorted(f"{k!r}: {show(v, limit)}" for k, v in value.items())) + "}"
    elif isinstance(value, Set) and value:
        text = "{" + ", ".join(sorted(map(repr, value))) + "}"
    elif isinstance(value, list):
        text = "[" + ", ".join(show(item, limit) for item in value) + "]"
    else:
        text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}... ({len(text):,} characters in all)"
