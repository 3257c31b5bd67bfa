"""The best model that the student's finished tasks can make."""

from random import Random

import click

from ngrambase.collector import collector_paused, settle
from ngramlab import EOS, Model, Sentence, corpora, fit_counts
from ngramlab.commands.kept_models import Trained, kept
from ngramlab.corpora.texts import MAX_BYTES, sentences_in, text_to_split
from ngramlab.given.methods import METHODS, RANKED, tuned_model
from ngramlab.given.model import fit_context
from ngramlab.given.tasks import is_written, task

_ADDITIVE = ("add_k_backoff", "add_k", "laplace")


def _are_finished(tasks: list[str]) -> bool:
    """The command group knows whether a task passes its checks."""
    return all(map(is_written, tasks)) and all(map(click.get_current_context().obj, tasks))


def warn_of_failures(*tasks: str) -> None:
    """Wrong code gives figures that look right, so name the first of its tasks to fail `check`."""
    used = dict.fromkeys(["ngrams", "count_ngrams", *tasks])
    if failing := next((n for n in used if is_written(n) and not _are_finished([n])), None):
        click.echo(f"Do not trust this: {failing} fails `python -m ngramlab check`.", err=True)


def best_method(is_for_sampling: bool = False, can_sample: bool = True) -> str:
    ranked = RANKED if can_sample else ["mle"]
    if is_for_sampling:
        # These give most of their mass to unseen n-grams, so their sentences are word salad.
        ranked = sorted(ranked, key=_ADDITIVE.__contains__)
    name = next((name for name in ranked if _are_finished(METHODS[name].tasks)), "mle")
    if name != RANKED[0] and is_written(METHODS[name].tasks[0]):
        rest = "" if can_sample else " Until you write generate, a stand-in draws the words."
        click.echo(f"Using your {name}.{rest}", err=True)
    return name


def trained(
    text: str, layout: str, encoding: str, characters: bool, order: int, method: str, seed: int
) -> Model:
    tuning = METHODS[method].tuning_tasks
    raw = text_to_split(text, layout, encoding, MAX_BYTES, characters)
    with collector_paused():
        counts, parameters = kept(
            raw,
            (characters, order, method, seed),
            lambda: _train(sentences_in(raw, characters), order, method, seed),
        )
        settle()  # The command is about to end, and searching all this for cycles takes seconds.
    if not all(map(is_written, tuning)):
        click.echo(f"It is not tuned, which needs the task {tuning[0]}.", err=True)
    warn_of_failures(*METHODS[method].tasks, *tuning)
    return Model(counts, task(METHODS[method].estimator), **parameters)


def _train(sentences: list[Sentence], order: int, method: str, seed: int) -> Trained:
    """Tune on a held-out part, then count the whole text, since nothing here needs a test set."""
    tuning, counts = METHODS[method].tuning_tasks, fit_counts(sentences, order)
    can_tune = all(map(is_written, tuning))
    if not (tuning and can_tune) or len(sentences) < 3:
        model = tuned_model(method, counts, sentences if can_tune else None)
        return model.counts, model.parameters
    train, heldout, test = corpora.split(sentences, seed)
    rehearsal = fit_counts(train + test, order, vocabulary=counts.vocabulary)
    parameters = tuned_model(method, rehearsal, heldout).parameters
    recount = METHODS[method].recount
    return task(recount)(counts) if recount else counts, parameters


def first_sentence(model: Model, rng: Random, most: int, said: tuple[str, ...] = ()) -> Sentence:
    """A stand-in for `generate` that suits unsmoothed counts alone: the followers run a race."""
    context = fit_context(said, model.order, model.vocabulary)
    runners = model.counts.followers(context) if len(said) < min(most, 500) else [EOS]
    winner = max(runners, key=lambda word: model.prob(word, context) / rng.expovariate(1))
    return list(said) if winner == EOS else first_sentence(model, rng, most, (*said, winner))
