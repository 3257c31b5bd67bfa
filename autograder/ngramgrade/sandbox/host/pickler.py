"""Pickling a request for the guest. Pickles go in that direction only."""

import io
import pickle
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from ngramgrade.errors import GraderFault
from ngramgrade.sandbox.protocol import Request, shared
from ngramlab import NgramCounts, TableModel

_KNOWN_OVER_THERE = ("builtins", "collections", "copyreg", "random", "fractions", "numpy")
_pickled_once = lru_cache(512)(pickle.dumps)  # Every student is sent the same counts.


class RequestPickler:
    """Counts and models cross once, and go by number after that."""

    def __init__(self) -> None:
        self.objects: dict[int, Any] = {}
        self._numbers: dict[int, int] = {}

    def pickled(self, request: Request) -> bytes:
        data = io.BytesIO()
        try:
            _Pickler(data, self).dump(request)
        except Exception as error:
            raise GraderFault(f"a hidden test's argument cannot be sent: {error}") from error
        return data.getvalue()

    def reduced(self, item: Any) -> Any:
        if isinstance(item, NgramCounts | TableModel):
            if id(item) in self._numbers:
                return shared, (self._numbers[id(item)],)
            number = self._numbers[id(item)] = len(self._numbers) + 1
            self.objects[number] = item
            return shared, (number, _pickled_once(item))
        if isinstance(item, MappingProxyType):
            return dict, (dict(item),)
        # Anything else would fail to unpickle, and the student would get the blame.
        home = getattr(item, "__module__", None) or type(item).__module__
        if (
            item is not shared
            and item is not Request
            and type(item) is not Request
            and home.split(".")[0] not in _KNOWN_OVER_THERE
        ):
            raise TypeError(f"{item!r} is not plain data, counts, a TableModel or a Random")
        return NotImplemented


class _Pickler(pickle.Pickler):
    def __init__(self, data: io.BytesIO, owner: RequestPickler) -> None:
        super().__init__(data)
        self._owner = owner

    def reducer_override(self, item: object) -> Any:
        return self._owner.reduced(item)
