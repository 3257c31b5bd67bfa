"""`count`, `compare`, `generate`, `predict` and `corpora`: the tasks at work on real text."""

import json
import math
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import click

from ngrambase.collector import collector_paused, settle
from ngrambase.cores import on_every_core
from ngrambase.errors import InputError
from ngramlab import BOS, UNK, corpora
from ngramlab.commands.own_model import best_method, first_sentence, trained, warn_of_failures
from ngramlab.commands.progress import saying_what_is_slow
from ngramlab.commands.sweep import SweptModel
from ngramlab.corpora import boundaries, scripts
from ngramlab.corpora.store import cache_folder
from ngramlab.corpora.texts import LAYOUTS
from ngramlab.given import comparison
from ngramlab.given.methods import METHODS
from ngramlab.given.symbols import SPACE
from ngramlab.given.tasks import is_in_course, is_written, task

ORDER = click.IntRange(1, 6)
PROBABILITIES = [name for name in METHODS if name != "stupid_backoff"]
SMOOTHED = [name for name in PROBABILITIES if name != "mle"]
HIGH_OOV_RATE = 0.2


def reads_text(command: Callable[..., None]) -> Callable[..., None]:
    """Add TEXT, and the options that say how to read it."""
    command = on_every_core(saying_what_is_slow)(command)
    for add in (
        click.option("--encoding", default="utf-8", show_default=True, help="Of your own files."),
        click.option(
            "--layout",
            type=click.Choice(LAYOUTS),
            default="auto",
            show_default=True,
            help="'lines': every line ends a sentence. 'prose': lines are merely wrapped.",
        ),
        click.option(
            "--characters", is_flag=True, help="Each character is a token. Works for any script."
        ),
        click.argument("text"),
    ):
        command = add(command)
    return command


def _one_model(methods: list[str]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    order = click.option("--order", type=ORDER, default=3, show_default=True)
    method = click.option(
        "--method", type=click.Choice(methods), help="[default: the best that you have finished]"
    )
    return lambda command: reads_text(order(method(_seed(command))))


_seed = click.option("--seed", default=0, show_default=True, help="For all that is random.")


@click.command(name="count")
@reads_text
@click.option("--order", type=ORDER, default=2, show_default=True)
@click.option("--top", type=click.IntRange(1), default=15, show_default=True)
def commonest(
    text: str, layout: str, encoding: str, characters: bool, order: int, top: int
) -> None:
    """The commonest n-grams of TEXT: a corpus name, a file or a folder."""
    with collector_paused():
        sentences = corpora.sentences(text, layout, encoding, characters=characters)
        table = dict(task("counting.count_ngrams")(sentences, order))
    once = sum(count == 1 for count in table.values())
    click.echo(
        f"{sum(table.values()):,} n-grams, {len(table):,} different, {once:,} seen only once"
    )
    for ngram in sorted(table, key=lambda ngram: (-table[ngram], ngram))[:top]:
        click.echo(f"{table[ngram]:8,}  {_shown(*ngram)}")
    warn_of_failures()


@click.command()
@reads_text
@click.option("--order", "orders", type=ORDER, multiple=True, help="Repeatable. [default: 1 2 3]")
@click.option(
    "--method",
    "methods",
    type=click.Choice(PROBABILITIES),
    multiple=True,
    help="Repeatable. [default: all but mle, whose perplexity is nearly always infinite]",
)
@click.option(
    "--min-count",
    type=click.IntRange(1),
    default=2,
    show_default=True,
    help="Rarer training words become <UNK>.",
)
@_seed
@click.option("--json", "as_json", is_flag=True, help="Print JSON; an infinite perplexity is null.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    is_flag=False,
    flag_value="perplexity.png",
    help="Also draw the table, to this .png, .svg or .pdf. [alone: perplexity.png]",
)
def compare(
    text: str,
    layout: str,
    encoding: str,
    characters: bool,
    orders: tuple[int, ...],
    methods: tuple[str, ...],
    min_count: int,
    seed: int,
    as_json: bool,
    plot: Path | None,
) -> None:
    """Test perplexity of each method and order on TEXT: a corpus name, a file or a folder."""
    if plot and plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"{plot}: a plot's name must end in .png, .svg or .pdf")
    with collector_paused():
        sentences = corpora.sentences(text, layout, encoding, characters=characters)
        try:
            data = corpora.split(sentences, seed)
        except InputError as error:
            raise InputError(f"{text}: {error}") from error
        vocabulary = comparison.open_vocabulary(data.train, min_count)
        usual = (
            m
            for m in SMOOTHED
            if all(map(is_in_course, METHODS[m].tasks + METHODS[m].tuning_tasks))
        )
        chosen = list(dict.fromkeys(methods or [*usual] or SMOOTHED))
        rows = list(comparison.compare(data, vocabulary, chosen, sorted(set(orders or (1, 2, 3)))))
        settle()
    if all(row.missing for row in rows):
        raise InputError(f"this needs the task {rows[0].missing}, which is not written yet")
    summary = {
        "format": 1,
        "sentences": {name: len(part) for name, part in data._asdict().items()},
        "vocabulary_size": len(vocabulary),
        "oov_rate": comparison.oov_rate(data.test, vocabulary),
    } | ({"characters": True} if characters else {})
    if as_json:
        results = [
            asdict(row) | ({"perplexity": None} if row.perplexity == math.inf else {})
            for row in rows
        ]
        click.echo(json.dumps(summary | {"results": results}, indent=1))
    else:
        _print_table(summary, rows, "characters" if characters else "words")
    ran = [METHODS[row.method] for row in rows if not row.missing]
    used = (name for method in ran for name in method.tasks + method.tuning_tasks)
    warn_of_failures("build_vocabulary", "replace_unknown", *used, "perplexity")
    if plot:
        from ngramlab.plots import comparison_chart

        comparison_chart(rows).savefig(plot)
        click.echo(f"Drew {plot}", err=True)


def _print_table(summary: dict[str, Any], rows: list[comparison.Row], tokens: str) -> None:
    sizes = summary["sentences"]
    click.echo(
        f"Sentences: {sizes['train']:,} training, {sizes['heldout']:,} held-out, "
        f"{sizes['test']:,} test\nVocabulary: {summary['vocabulary_size']:,}, shared by every "
        f"model; {summary['oov_rate']:.1%} of the test {tokens} are out of it\n"
    )
    orders = dict.fromkeys(row.order for row in rows)
    click.echo(f"{'Test perplexity':22}" + "".join(f"{f'order {n}':>10}" for n in orders))
    for method in dict.fromkeys(row.method for row in rows):
        own = [row for row in rows if row.method == method]
        if missing := next((row.missing for row in own if row.missing), None):
            click.echo(f"{method:22}   needs the task {missing}")
        else:
            click.echo(f"{method:22}" + "".join(f"{row.perplexity:10.1f}" for row in own))
    if summary["oov_rate"] > HIGH_OOV_RATE:
        click.echo(
            f"\nSo many {tokens} became {UNK}, which is easy to predict, that these figures "
            "flatter the models. Use more text."
        )


@click.command()
@_one_model(PROBABILITIES)
@click.option("--count", type=click.IntRange(1, 10_000), default=5, show_default=True)
@click.option(
    "--max-words", type=click.IntRange(1, 10_000), help="[default: 50 words, or 250 characters]"
)
def generate(count: int, max_words: int | None, **settings: Any) -> None:
    """Sample sentences from a model of TEXT: a corpus name, a file or a folder."""
    can_sample = is_written("generate")
    settings["method"] = settings["method"] or best_method(
        is_for_sampling=True, can_sample=can_sample
    )
    model, rng = trained(**settings), Random(settings["seed"])
    if can_sample or settings["method"] != "mle":
        sample = partial(task("generation.generate"), SweptModel(model))
    else:
        sample = partial(first_sentence, model)
    between, most = ("", 250) if settings["characters"] else (" ", 50)
    for _ in range(count):
        click.echo(between.join(sample(rng, max_words or most)))


@click.command()
@_one_model(list(METHODS))
@click.argument("words", nargs=-1)
@click.option("--top", type=click.IntRange(1), default=10, show_default=True)
def predict(words: tuple[str, ...], top: int, **settings: Any) -> None:
    """The Shannon game: the likeliest words after WORDS, which start a sentence."""
    settings["method"] = settings["method"] or best_method()
    model = trained(**settings)
    split = scripts.character_tokens if settings["characters"] else task("tokenization.tokenize")
    context = tuple(split(boundaries.without_opening(" ".join(words))))
    if unknown := [word for word in context if word not in model.vocabulary]:
        click.echo(f"Not in the text, so read as {UNK}: {_shown(*unknown)}", err=True)
    scores = {word: model.prob(word, context) for word in sorted(model.vocabulary)}
    kind = "Probability" if model.is_probability else "Score"
    click.echo(f"{kind} after: {_shown(BOS, *context)}")
    for word in sorted(scores, key=lambda word: -scores[word])[:top]:
        if scores[word]:
            click.echo(f"{scores[word]:8.4f}  {_shown(word)}")
    if not any(scores.values()):
        click.echo("None: this context was never seen, and mle does not back off.")


def _shown(*tokens: str) -> str:
    return " ".join(SPACE if token == " " else token for token in tokens)


@click.command(name="corpora")
@click.argument("names", nargs=-1, type=click.Choice(list(corpora.manifest())))
@click.option("--fetch", is_flag=True, help="Get those named, or all but the optional ones.")
def list_corpora(names: tuple[str, ...], fetch: bool) -> None:
    """List the named corpora, or fetch them."""
    entries = corpora.manifest()
    if fetch:
        for name in names or [name for name in entries if not entries[name].get("optional")]:
            corpora.fetch(name)
        click.echo(f"The corpora are in {cache_folder()}")
        return
    for name in names or entries:
        state = "ready" if corpora.available(name) else "not fetched"
        click.echo(f"{name:13}{state:13}{entries[name]['title']}")
