"""Compare large models with KenLM on Linux, and exit with 1 if a target is missed.

    python benchmarks/large_models.py KENLM_BIN TEXTS

KENLM_BIN holds lmplz, build_binary and query. TEXTS is the folder that large_texts.py wrote.
Each time is the best of the repeats, and each peak of memory the worst. Keep the machine idle.
"""

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import click
import psutil

COMPARED_MILLIONS, LARGEST_MILLIONS = (2, 15), 38
ORDERS = (3, 5)
# By default lmplz takes 80% of the machine's memory, and spends most of its time clearing it.
LMPLZ_MEGABYTES_PER_MILLION = 130
NEAR_LINEAR = 1.25  # How much more a token may cost in the largest text than in the one before.
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


class Cost(NamedTuple):
    seconds: float
    peak_bytes: float


class Report:
    """Prints figures beside their targets, and remembers a miss."""

    def __init__(self) -> None:
        self.missed = False

    def figure(self, label: str, value: float, least: float = 0, most: float = 0) -> None:
        met = value >= least if least else value <= most
        self.missed |= not met
        target = f"at least {least:g}" if least else f"at most {most:g}"
        click.echo(f"  {label:48}{value:9.3g}   {target:16}{'met' if met else 'MISSED'}")


def run(command: list[object], source: Path, result: Path, repeats: int) -> Cost:
    """Time a whole process, start-up included, that reads `source` and writes `result`."""
    costs = []
    for _ in range(repeats):
        result.unlink(missing_ok=True)
        # A program writes the result itself if it is given the name, and otherwise prints it.
        printed = Path(os.devnull) if result in command else result
        with source.open("rb") as stdin, printed.open("wb") as stdout, TemporaryFile() as stderr:
            os.sync()  # Or this process would pay for writing out the files of the last one.
            start = time.perf_counter()
            process = subprocess.Popen(
                list(map(str, command)), stdin=stdin, stdout=stdout, stderr=stderr
            )
            _, status, usage = os.wait4(process.pid, 0)
            costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss * 1024))
            if status:
                stderr.seek(0)
                raise click.ClickException(f"{command[0]} failed: {stderr.read().decode()}")
    return Cost(min(cost.seconds for cost in costs), max(cost.peak_bytes for cost in costs))


def score(model_file: Path, text: Path, repeats: int) -> tuple[float, float, int]:
    """Seconds from a text file to its perplexity, once the model is open; the perplexity; N."""
    from ngramlab.large import LargeModel, read_text

    model, times = LargeModel.load(model_file), []
    for _ in range(repeats):
        start = time.perf_counter()
        result = model.score(read_text(text, tokenized=True))
        times.append(time.perf_counter() - start)
    return min(times), result.perplexity, result.tokens


def seconds_used_by_others() -> float:
    """Processor time so far of everything but this process and its children."""
    machine, own = psutil.cpu_times(), os.times()
    return machine.user + machine.nice + machine.system + machine.steal - sum(own[:4])


class Benchmark:
    def __init__(self, kenlm: Path, texts: Path, scratch: Path, repeats: int) -> None:
        self.kenlm, self.texts, self.scratch, self.repeats = kenlm, texts, scratch, repeats
        self.model, self.binary = scratch / "ours.model", scratch / "kenlm.binary"
        self.report = Report()
        self.ours = Cost(0, 0)  # Of the model last trained.

    def train(self, millions: int, order: int) -> Cost:
        """Our cost for each token, not counting EOS."""
        text = self.texts / f"train-{millions}.txt"
        with text.open("rb") as file:
            tokens = sum(len(line.split()) for line in file)
        command = [sys.executable, "-m", "ngramlab", "train", text, "--tokenized"]
        self.ours = self._run([*command, "--order", order, "--out", self.model], self.model)
        click.echo(
            f"\n{tokens:,} tokens, order {order}\n  ngramlab train: {self.ours.seconds:.2f} s, "
            f"peak {self.ours.peak_bytes / 1e6:,.0f} MB, "
            f"file {self.model.stat().st_size / 1e6:,.0f} MB"
        )
        if order == 5:
            self.report.figure("peak bytes a token", self.ours.peak_bytes / tokens, most=100)
        return Cost(self.ours.seconds / tokens, self.ours.peak_bytes / tokens)

    def compare_training(self, millions: int, order: int) -> None:
        arpa, memory = self.scratch / "kenlm.arpa", f"{millions * LMPLZ_MEGABYTES_PER_MILLION}M"
        command = [self.kenlm / "lmplz", "-o", order, "-S", memory, "-T", self.scratch]
        lmplz = run(command, self.texts / f"train-{millions}.txt", arpa, self.repeats)
        build = self._run([self.kenlm / "build_binary", arpa, self.binary], self.binary)
        click.echo(
            f"  lmplz: {lmplz.seconds:.2f} s, build_binary: {build.seconds:.2f} s, "
            f"peak {max(lmplz.peak_bytes, build.peak_bytes) / 1e6:,.0f} MB, "
            f"file {self.binary.stat().st_size / 1e6:,.0f} MB"
        )
        both = (lmplz.seconds + build.seconds) / self.ours.seconds
        self.report.figure("times as fast as lmplz and build_binary", both, least=3)
        self.report.figure("times as fast as lmplz", lmplz.seconds / self.ours.seconds, least=2)

    def compare_scoring(self) -> None:
        test, summary = self.texts / "test.txt", self.scratch / "summary.txt"
        repeats = max(self.repeats, 5)
        command = [self.kenlm / "query", "-v", "summary", self.binary]
        loading = run(command, Path(os.devnull), summary, repeats).seconds
        query = run(command, test, summary, repeats).seconds - loading
        theirs = float(re.findall(r"including OOVs:\s*(\S+)", summary.read_text())[0])
        # In another process, since Linux counts this one's memory in the peak of each child.
        with ProcessPoolExecutor(1) as pool:
            seconds, ours, tokens = pool.submit(score, self.model, test, repeats).result()
        click.echo(
            f"  million tokens scored a second: {tokens / seconds / 1e6:.2f}, "
            f"query {tokens / query / 1e6:.2f}\n  perplexity: {ours:.5f}, query {theirs:.5f}"
        )
        self.report.figure("times as fast as query", query / seconds, least=1)
        self.report.figure("relative difference in perplexity", abs(ours / theirs - 1), most=1e-4)

    def _run(self, command: list[object], result: Path) -> Cost:
        return run(command, Path(os.devnull), result, self.repeats)


@click.command(help=__doc__)
@click.argument("kenlm_bin", type=FOLDER)
@click.argument("texts", type=FOLDER)
@click.option("--repeats", type=click.IntRange(1), default=3, show_default=True)
def main(kenlm_bin: Path, texts: Path, repeats: int) -> None:
    start, others = time.perf_counter(), seconds_used_by_others()
    with TemporaryDirectory() as scratch:
        benchmark = Benchmark(kenlm_bin.resolve(), texts, Path(scratch), repeats)
        for order in ORDERS:
            for millions in COMPARED_MILLIONS:
                smaller = benchmark.train(millions, order)
                benchmark.compare_training(millions, order)
                benchmark.compare_scoring()
            largest = benchmark.train(LARGEST_MILLIONS, order)
            for name, cost, before in zip(("time", "memory"), largest, smaller, strict=True):
                label = f"{name} a token, relative to {millions} million"
                benchmark.report.figure(label, cost / before, most=NEAR_LINEAR)
    click.echo(
        f"\nTook {time.perf_counter() - start:.0f} s on {os.cpu_count()} processors. "
        f"Other processes used {seconds_used_by_others() - others:.0f} s of them meanwhile."
    )
    sys.exit(benchmark.report.missed)


if __name__ == "__main__":
    main()
