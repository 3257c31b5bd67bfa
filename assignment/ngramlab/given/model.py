"""Language models: anything with an `order`, a `vocabulary` and `prob(word, context)`."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import cache, cached_property, lru_cache, partial
from typing import Any, Protocol

from ngramlab.given.counts import NgramCounts
from ngramlab.given.scores import acts_as_stupid_backoff, is_named_stupid_backoff
from ngramlab.given.symbols import BOS, UNK, Context, string_for_context

Estimator = Callable[..., float]  # (counts, word, context, **parameters) -> probability


class LanguageModel(Protocol):
    """What evaluation and generation may ask of a model."""

    @property
    def order(self) -> int: ...

    @property
    def vocabulary(self) -> Set[str]: ...

    def prob(self, word: str, context: Context) -> float: ...


def fit_context(context: Sequence[str], order: int, vocabulary: Set[str]) -> Context:
    """The last order−1 words of `context`: `UNK` for unknown ones, `BOS` for missing ones."""
    if isinstance(context, str):
        raise string_for_context(context)
    fitted = tuple(context)
    surplus = len(fitted) - (order - 1)
    if surplus:
        fitted = (BOS,) * -surplus + fitted[max(surplus, 0) :]
    for word in fitted:
        if word not in vocabulary and word != BOS:
            return tuple(w if w in vocabulary or w == BOS else UNK for w in fitted)
    return fitted


class Model:
    """An estimator tied to its counts and parameters, as in `Model(counts, add_k, k=0.1)`."""

    def __init__(self, counts: NgramCounts, estimator: Estimator, **parameters: Any) -> None:
        self.counts = counts
        self.estimator = estimator
        self.parameters = parameters
        self.order = counts.order
        self.vocabulary = counts.vocabulary

    @cached_property
    def is_probability(self) -> bool:
        """False for stupid backoff, however it is wrapped: its scores do not sum to 1."""
        return not (
            is_named_stupid_backoff(self.estimator)
            or acts_as_stupid_backoff(
                self.counts, partial(self.estimator, self.counts, **self.parameters)
            )
        )

    def prob(self, word: str, context: Context = ()) -> float:
        """P(word | context). Unknown words become `UNK`, and the context is fitted to the order."""
        words = self.vocabulary
        is_fitted = type(context) is tuple and len(context) + 1 == self.order
        if not (is_fitted and words.issuperset(context)):
            context = fit_context(context, self.order, words)
        return self.estimator(
            self.counts, word if word in words else UNK, context, **self.parameters
        )

    def __repr__(self) -> str:
        settings = "".join(f", {name}={value!r}" for name, value in self.parameters.items())
        name = getattr(self.estimator, "__name__", "estimator")
        return f"Model({self.counts!r}, {name}{settings})"


class Remembering:
    """`model` for one pass over a text, in which most unigrams and many bigrams recur."""

    def __init__(self, model: Model) -> None:
        self.order, self.vocabulary, self._model = model.order, model.vocabulary, model
        self.prob = model.prob if model.order > 2 else self._remembered
        self._known = cache(model.prob)

    def _remembered(self, word: str, context: Context = ()) -> float:
        return (self._known if type(context) is tuple else self._model.prob)(word, context)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)


def require_probabilities(model: LanguageModel) -> None:
    """Refuse a model whose scores would give a meaningless, flattering likelihood."""
    if not getattr(model, "is_probability", True):
        raise ValueError("stupid backoff gives scores, not probabilities, so it has no perplexity")


class TableModel:
    """A model written out as {context: {word: probability}}, for working examples by hand.

    A word missing from a row has probability 0. A context without a row uses the row of its
    longest ending that has one; `()` ends every context.

    >>> model = TableModel(2, {("<s>",): {"hi": 1.0}, (): {"hi": 0.25, "</s>": 0.75}})
    >>> model.prob("hi", ("<s>",)), model.prob("hi", ("hi",))
    (1.0, 0.25)
    """

    def __init__(self, order: int, rows: Mapping[Context, Mapping[str, float]]) -> None:
        self.order = order
        self.vocabulary = frozenset([UNK]).union(*rows.values())
        self._rows = {context: dict(row) for context, row in rows.items()}
        self._row_for = lru_cache(256)(self._find_row)

    def prob(self, word: str, context: Context = ()) -> float:
        """P(word | context), treating unknown words and the context as `Model` does."""
        if type(context) is not tuple and not isinstance(context, str):
            context = tuple(context)
        return self._row_for(context).get(word if word in self.vocabulary else UNK, 0.0)

    def _find_row(self, context: Context) -> Mapping[str, float]:
        context = fit_context(context, self.order, self.vocabulary)
        while context and context not in self._rows:
            context = context[1:]
        return self._rows.get(context, {})

    def __reduce__(self) -> tuple[Any, ...]:
        return TableModel, (self.order, self._rows)

    def __repr__(self) -> str:
        return f"TableModel({self.order}, {self._rows!r})"
