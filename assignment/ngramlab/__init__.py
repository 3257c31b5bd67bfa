"""N-gram language models. The modules beside this file are the tasks; the folders are given."""

from ngramlab.given.counts import NgramCounts, toy_counts
from ngramlab.given.model import Estimator, LanguageModel, Model, TableModel
from ngramlab.given.pipeline import english
from ngramlab.given.symbols import BOS, EOS, UNK, Context, Ngram, Sentence, as_sentences
from ngramlab.given.training import fit_counts
from ngramlab.given.typography import normalize

__all__ = [
    "BOS",
    "EOS",
    "UNK",
    "Context",
    "Estimator",
    "LanguageModel",
    "Model",
    "Ngram",
    "NgramCounts",
    "Sentence",
    "TableModel",
    "as_sentences",
    "english",
    "fit_counts",
    "normalize",
    "toy_counts",
]
