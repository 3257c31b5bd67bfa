"""`check` and the grader say the same of the same code, and `check` says what else will break."""

import re
import shutil
import sys
import zipfile

import pytest
from classroom import (
    RIGHT,
    STUBS,
    changed,
    em,
    grade,
    lost,
    ngramgrade,
    ngramlab,
    results_in,
    run,
    write_package,
)
from labs import NO_TIE_BREAK, SOLVED, notebook

pytestmark = pytest.mark.slow
MLE = "c.count(w, x) / c.total(x) if c.total(x) else 0.0"


def mle(*lines, files=RIGHT):
    return changed(files, mle="\n    ".join(["def mle(c, w, x):", *lines, f"return {MLE}"]))


def appended(module, text, files=RIGHT):
    return files | {module: files[module] + text}


STOPS_LATE = """
    def generate(model, rng, max_words=50):
        out, words = [], sorted(model.vocabulary)
        while (w := rng.choices(words, [model.prob(v, tuple(out)) for v in words])[0]) != EOS:
            out.append(w)
            if len(out) == max_words:
                break
        return out
"""
SHORT_LIMIT = """
    def split_sentences(text):
        english().max_length = len(text) + 1
        found = (s for p in normalize(text).split("\\n\\n") for s in english()(p).sents)
        return list(filter(None, ([t.text.lower() for t in s if not t.is_space] for s in found)))
"""
READS_TWICE = """
    def log_likelihood(model, sentences):
        rows = [ngrams(s, model.order) for s in sentences]
        if not all(model.prob(g[-1], g[:-1]) for row in rows for g in row):
            return -math.inf
        return sum(math.log(model.prob(g[-1], g[:-1])) for row in rows for g in row)
"""
# The task, the student's files, and what `check` must say of the failure.
BOTH_FAIL = {
    "nltk": ("mle", mle("import nltk"), "the grader has no nltk"),
    "process": ("mle", mle("import subprocess", "subprocess.run(['true'])"), "another process"),
    "outside": ("mle", mle("import utils.tools", files=RIGHT | {"../utils/tools.py": b""}), "utils is not handed in"),
    "in-given": ("mle", mle("import ngramlab.given.mine", files=RIGHT | {"given/mine.py": b""}), "given/mine.py is not handed in"),
    "own-disk": ("mle", mle(f"open({__file__!r}).close()"), "the grader will not have"),
    "memory": ("mle", mle("rows = [b'x' * 10**7 for _ in range(60)]", "sum(range(10**7))"), "memory"),
    "cache": ("mle", changed(mle=f"SEEN = {{}}\ndef mle(c, w, x): return SEEN.setdefault((w, x), {MLE})"), "First:    mle("),
    "max-length": ("split_sentences", changed(split_sentences=SHORT_LIMIT), "E088"),
    "stops-late": ("generate", changed(generate=STOPS_LATE), "max_words=0"),
    "first-weight": ("tune_lambdas", changed(tune_lambdas=em(until="abs(old[0] - new[0]) < 0.01")), "below the best"),
    "below-raise": ("mle", mle("raise NotImplementedError('mle')"), "Delete that line"),
    "exact-sum": ("interpolate", RIGHT | {"interpolation.py": RIGHT["interpolation.py"].replace(b"### BEGIN SOLUTION", b"assert sum(lambdas) == 1")}, "AssertionError"),
    "eight-places": ("mle", changed(mle=f"def mle(c, w, x): return round({MLE}, 8)"), "result-rounded"),
    "ten-steps": ("tune_lambdas", changed(tune_lambdas=em(until="math.dist(old, new) < 0.03")), "below the best"),
    "no-default": ("build_vocabulary", RIGHT | {"vocabulary.py": RIGHT["vocabulary.py"].replace(b"int = 1", b"int")}, "TypeError"),
}  # fmt: skip
# The grader gives full marks for these, and `check` says what is wrong all the same.
BREAKS = {
    "cp1252": ("mle", RIGHT | {"smoothing.py": (RIGHT["smoothing.py"].decode() + "# café").encode("cp1252", "replace")}, "not saved as UTF-8"),
    "from-package": ("mle", appended("smoothing.py", b"from ngramlab import ngrams"), "Import ngrams from ngramlab.counting"),
    "broken-end": ("mle", appended("smoothing.py", b"def broken(:"), "SyntaxError"),
    "renamed": ("add_k", changed(add_k="def add_k(c, w, x, a): return (c.count(w, x) + a) / (c.total(x) + a * len(c.vocabulary))"), "keep the name k"),
    "renamed-cutoff": ("build_vocabulary", RIGHT | {"vocabulary.py": RIGHT["vocabulary.py"].replace(b"min_count", b"least")}, "keep the name min_count"),
    "read-twice": ("log_likelihood", changed(ngrams="def ngrams(s, n): return zip(*[([BOS] * (n - 1) + list(s) + [EOS])[i:] for i in range(n)])", log_likelihood=READS_TWICE), "read only once"),
    "circle": ("interpolate", RIGHT | {"smoothing.py": b"from ngramlab.interpolation import interpolate\n" + RIGHT["smoothing.py"]}, "still being imported"),
}  # fmt: skip
BOTH_PASS = {
    "matplotlib": mle("import matplotlib.pyplot as plt", "assert plt.plot"),
    "unused-nltk": appended("smoothing.py", b"import nltk"),
    "breakpoint": mle("breakpoint()"),
    "experiment": appended("smoothing.py", b"open('corpora/emma.txt').close()"),
    "dependency": mle("import tqdm"),
    "own-data": mle("open('ngramlab/stop.txt').close()", files=RIGHT | {"stop.txt": b"the"}),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    students = {name: files for name, (_, files, _) in (BOTH_FAIL | BREAKS).items()}
    return grade(tmp_path_factory.mktemp("class"), students | BOTH_PASS)


@pytest.mark.parametrize("student", BOTH_FAIL)
def test_what_loses_marks_fails_check(results, home, student):
    task, files, said = BOTH_FAIL[student]
    assert lost(results[student]) == {task}
    write_package(home, files)
    report = ngramlab("check", task, cwd=home, ok=False)
    assert "0 of 1 passed" in report and said in report, report


def test_the_feedback_gives_the_real_cause_too(results):
    assert "Delete that line" in results["below-raise"]["tasks"]["mle"]["next_step"]
    cached = results["cache"]["tasks"]["mle"]
    assert "kept between calls" in cached["next_step"] and cached["example"].startswith("First:")


@pytest.mark.parametrize("student", BOTH_PASS)
def test_what_passes_check_loses_nothing(results, home, student):
    write_package(home, BOTH_PASS[student])
    assert "1 of 1 passed." in ngramlab("check", "mle", cwd=home)
    assert not lost(results[student])


@pytest.mark.parametrize("student", BREAKS)
def test_check_says_what_will_break(results, home, student):
    task, files, said = BREAKS[student]
    assert not lost(results[student])
    write_package(home, files)
    report = ngramlab("check", task, cwd=home, ok=False)
    assert "1 of 1 passed, but" in report and said in report, report
    run(sys.executable, "-m", "pytest", f"tests/test_{task}.py", cwd=home, ok=False)
    if student not in ("renamed-cutoff", "read-twice"):
        assert ngramlab("compare", "toy", cwd=home, ok=False).count("\n") == 1


def test_a_typed_constant_that_passes_does_not_fail_its_caller(home):
    typed = "def cross_entropy(m, ss): return -log_likelihood(m, ss) / sum(len(s) + 1 for s in ss) / 0.693147"
    write_package(
        home,
        changed(
            cross_entropy=typed,
            perplexity="def perplexity(m, ss): return 2 ** cross_entropy(m, ss)",
        ),
    )
    assert "3 of 3 passed." in ngramlab("check", "evaluation", cwd=home)


def test_a_file_that_the_grader_cannot_read_stops_check(home):
    write_package(
        home, RIGHT | {"applications.py": RIGHT["applications.py"].decode().encode("utf-16")}
    )
    said = ngramlab("submit", cwd=home, ok=False)
    assert "applications.py is saved as UTF-16" in said and "passed" not in said


def test_a_stub_or_a_crash_is_given_no_mistakes_name(home):
    assert re.search(
        r"generate +not started *\n", ngramlab("check", "generate", cwd=home, ok=False)
    )
    write_package(
        home, changed(generate="def generate(model, rng, max_words=50): return model.counts")
    )
    assert "generate: It raises AttributeError.\n" in ngramlab(
        "check", "generate", cwd=home, ok=False
    )


def test_an_edit_to_given_code_is_said(home):
    write_package(home, RIGHT)
    with (home / "ngramlab/given/counts.py").open("a") as file:
        file.write("def mine(): ...\n")
    assert "changed ngramlab/given/counts.py" in ngramlab("check", "mle", cwd=home, ok=False)


@pytest.mark.parametrize(
    ("task", "files"),
    [
        ("mle", mle("sum(n for gram, n in c.table(len(x) + 1).items() if gram[:-1] == x)")),
        ("replace_unknown", changed(replace_unknown="def replace_unknown(ss, v): return [[w if w in list(v) else UNK for w in s] for s in ss]")),
        ("tune_lambdas", changed(tune_lambdas=em(until="new == old or len(rows) < 100 and math.dist(old, new) < 1e-6"))),
    ],
    ids=["table-scanned", "list-searched", "until-equal"],
)  # fmt: skip
def test_right_but_slow_is_told_before_emma(home, task, files):
    write_package(home, files)
    assert "too slow for Emma" in ngramlab("check", task, cwd=home)


def test_a_command_says_what_it_is_waiting_for(home):
    slow = """
        def tune_lambdas(counts, heldout):
            __import__("time").sleep(6.5 * ("rained" in counts.vocabulary))
            return [0.5, 0.5]
    """
    write_package(home, changed(tune_lambdas=slow))
    (home / "mine.txt").write_text("It rained. It snowed. " * 20)
    said = ngramlab("generate", "mine.txt", "--order=2", "--method=interpolation", cwd=home)
    assert "Still in tune_lambdas after 5 s, at tuning.py, line" in said
    assert "0.0001" in STUBS["tuning.py"].decode()


def test_submit_says_what_is_in_the_zip_and_what_is_not(home, tmp_path):
    extras = {"../utils/tools.py": b"", "given/mine.py": b"", "../AI.md": b"None."}
    lab = notebook(SOLVED | {"top_words": NO_TIE_BREAK, "cutoff": "YOUR ANSWER HERE"})
    write_package(home, RIGHT | extras | {"../notebooks/lab.ipynb": lab})
    said = ngramlab("submit", cwd=home)
    assert "Not handed in: AI.md, ngramlab/given/mine.py, utils/." in said, said[-500:]
    assert (
        "answer cells are blank: question 3 (cutoff)." in said and "[ties-not-alphabetical]" in said
    )
    assert "too slow" not in said
    ngramgrade("grade", home / "submission.zip", "--out", tmp_path / "out")
    [result] = results_in(tmp_path / "out").values()
    assert result["lab"]["cells"]["top_words"]["mistakes"] == ["ties-not-alphabetical"]


def test_of_two_copies_of_the_lab_the_finished_one_goes(home):
    write_package(home, RIGHT)
    (home.parent / "lab.ipynb").write_bytes(notebook(SOLVED))
    shutil.copy(home / "notebooks/lab.ipynb", home / "lab (1).ipynb")
    assert "5 of 5 passed" in ngramlab("check", "lab", cwd=home)
    ngramlab("submit", cwd=home)
    assert zipfile.ZipFile(home / "submission.zip").read("notebooks/lab.ipynb") == notebook(SOLVED)


def test_the_public_tests_show_their_values(home):
    source = (home / "tests/test_mle.py").read_text()
    assert 'assert mle(COUNTS_1, "on", ("go",)) == approx(0.5)' in source  # "go on" 2, "go" 4.
    write_package(home, changed(ngrams="def ngrams(s, n): return [(w,) for w in s]"))
    said = run(sys.executable, "-m", "pytest", "tests/test_ngrams.py", cwd=home, ok=False)
    assert "missing: ('</s>',)" in said
