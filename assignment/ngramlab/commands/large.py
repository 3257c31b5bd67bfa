"""`train`, `score`, `export-arpa` and `import-arpa`: models of millions of words."""

import json
import math
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from ngrambase.collector import collector_paused, settle
from ngrambase.command_line import report
from ngrambase.errors import InputError
from ngramlab import UNK
from ngramlab.commands.texts import ORDER, reads_text
from ngramlab.given.symbols import SPACE

FILE = click.Path(dir_okay=False, path_type=Path)

_tokenized = click.option(
    "--tokenized",
    is_flag=True,
    help="TEXT is a file with one sentence a line and spaces between its tokens.",
)


def _large() -> Any:
    """PyArrow is optional, and `--help` must work without it."""
    return import_module("ngramlab.large")


def _read(text: str, how: dict[str, Any]) -> Any:
    with collector_paused():
        numbered = _large().read_text(text, progress=report, **how)
        settle()
    return numbered


def _refuse_to_overwrite(source: Path, out: Path) -> None:
    if source.exists() and out.exists() and out.samefile(source):
        raise InputError(f"{out}: this is the file to be read; give --out another name")


@click.command()
@reads_text
@_tokenized
@click.option("--order", type=ORDER, default=3, show_default=True)
@click.option("--out", type=FILE, required=True, help="The model file to write.")
def train(text: str, order: int, out: Path, **how_to_read: Any) -> None:
    """Train modified Kneser-Ney on a large TEXT: a corpus name, a file, a .gz or a folder."""
    _refuse_to_overwrite(Path(text), out)
    numbered = _read(text, how_to_read)
    _large().LargeModel.train(numbered, order, out=out, progress=report)
    report(f"Wrote {out}")


@click.command()
@click.argument("model", type=FILE)
@reads_text
@_tokenized
@click.option("--json", "as_json", is_flag=True, help="Print JSON; an infinite figure is null.")
def score(model: Path, text: str, as_json: bool, **how_to_read: Any) -> None:
    """The perplexity of TEXT under a MODEL from train or import-arpa."""
    loaded = _large().LargeModel.load(model)
    loaded.require_tokens(how_to_read["characters"])  # Before the wait for the text.
    result = loaded.score(_read(text, how_to_read))
    if as_json:
        figures = {
            "format": 1,
            "perplexity": result.perplexity,
            "log_likelihood": result.log_likelihood,
            "sentences": len(result.log_probs),
            "tokens": result.tokens,
            "unknown": result.unknown,
        }
        finite = {key: value if math.isfinite(value) else None for key, value in figures.items()}
        click.echo(json.dumps(finite, indent=1))
    else:
        click.echo(
            f"Perplexity: {result.perplexity:.6g}\n{result.tokens:,} tokens in "
            f"{len(result.log_probs):,} sentences; {result.unknown:,} scored as {UNK}"
        )


@click.command(name="export-arpa")
@click.argument("model", type=FILE)
@click.option("--out", type=FILE, required=True, help="The ARPA file; a .gz is compressed.")
def export_arpa(model: Path, out: Path) -> None:
    """Write MODEL in the ARPA format, for KenLM and other toolkits."""
    _refuse_to_overwrite(model, out)
    _large().LargeModel.load(model).save_arpa(out)
    report(f"Wrote {out}")


@click.command(name="import-arpa")
@click.argument("arpa", type=FILE)
@click.option("--out", type=FILE, required=True, help="The model file to write.")
@click.option("--encoding", default="utf-8", show_default=True)
@click.option("--characters", is_flag=True, help=f"Its tokens are characters, and {SPACE}.")
def import_arpa(arpa: Path, out: Path, encoding: str, characters: bool) -> None:
    """Make a model for score from another toolkit's ARPA file, which may be a .gz."""
    _refuse_to_overwrite(arpa, out)
    _large().LargeModel.load_arpa(arpa, encoding, characters=characters).save(out)
    report(f"Wrote {out}")
