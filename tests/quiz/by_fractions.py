"""Answers a printed question from its words alone, in exact fractions, with none of our code."""

import re
from fractions import Fraction as F
from math import prod


def numbers(text):
    return [F(n) for n in re.findall(r"(?<![\w.])\d+(?:[./]\d+)?", text)]


def grams(sentences, n):
    rows = [["<s>"] * (n - 1) + s + ["</s>"] for s in sentences]
    return [tuple(row[i : i + n]) for row in rows for i in range(len(row) - n + 1)]


def tally(sentences, word, context):
    every = grams(sentences, len(context) + 1)
    return every.count((*context, word)), sum(g[:-1] == tuple(context) for g in every)


def probability(sentences, word, context, k=0):
    c, t = tally(sentences, word, context)
    size = len({w for s in sentences for w in s}) + 2
    return F(c + k) / (t + k * size) if c + k else F(0)


def likelihood(train, test, k):
    return prod(probability(train, b, [a], k) for a, b in grams(test, 2)), len(grams(test, 2))


def direction(text, corpus):
    k = F(m[1]) if (m := re.search(r"\(k = ([\d.]+)\)", text)) else 0
    train, test, new_k = corpus, corpus, k
    if m := re.search(r"changed to ([\d.]+)\.", text):
        new_k = F(m[1])
    elif m := re.search(r"trained on (\d+) copies", text):
        train = corpus * int(m[1])
    elif m := re.search(r"scored on (\d+) copies", text):
        test = corpus * int(m[1])
    else:
        test = [*corpus, re.search("“(.*)”", text)[1].split()]
    (p, n), (q, m) = likelihood(corpus, corpus, k), likelihood(train, test, new_k)
    p, q = p ** (m // n), q
    return "infinite" if not q else "same" if p == q else "falls" if q > p else "rises"


def faulty(fault, corpus, word, context):
    """Every value that a function with this fault might fairly be read as giving."""
    (c, t), v = tally(corpus, word, context), len({w for s in corpus for w in s}) + 2
    tokens, own = len(grams(corpus, 1)), tally(corpus, word, [])[0]
    return {
        "nothing to the denominator": [F(c + 1, t)],
        "nothing to the numerator": [F(c, t + v)],
        "only 1": [F(c + 1, t + 1)],
        "takes V": [F(c + 1, t + n) for n in (tokens, tokens - len(corpus))],
        "power": [F(c + 1, t + v**n) for n in (2, 3)],
        "tokens in place": [F(c + 1, tokens + v)],
        "predicted word": [F(c + 1, own + v)],
        "unsmoothed": [F(c, t) if c else F(1, t + v)],
        "multiplies": [F(t * (c + 1), t + v)],
    }[
        re.search(
            "nothing to the \\w+|only 1|takes V|power|tokens in place|predicted word|unsmoothed|multiplies",
            fault,
        )[0]
    ]


def solved(text, corpus, table, choices):
    """A fraction, or the letters of all the choices that are right."""
    found, words = numbers(text), [w for s in corpus for w in s]
    asked = [(w, c.split()) for w, c in re.findall(r"P\((\S+) \| ([^)]+)\)", text)]
    quoted = "".join(re.findall("“(.*?)”", text)[:1])

    def letters(is_right):
        return "".join("ABCD"[n] for n, choice in enumerate(choices) if is_right(choice))

    if "What happens" in text:
        return letters(lambda choice: direction(text, corpus) in choice)
    if "four models" in text:
        return letters(lambda choice: len({tuple(table[int(n)][2:]) for n in numbers(choice)}) == 1)
    if "faulty" in text:
        shown = list(zip(asked, found, strict=True))
        return letters(lambda choice: all(x in faulty(choice, corpus, *a) for a, x in shown))
    if "After padding" in text:
        return F(len(grams([["w"] * int(size) for size in found[:3]], int(found[3]))))
    if "What is V" in text:
        return F(sum(count >= found[-1] for count in found[:-1]) + 2)
    if "become <UNK>?" in text:
        return F(sum(words.count(w) < 2 for w in quoted.split() if w != "/"))
    if "Berkeley" in text:
        total, _, count = map(int, table[1][1:])
        assert quoted == f"{table[1][0]} {table[2][0]}"
        return F((count + 1) * total, total + 1446)
    if "Interpolate" in text:
        (word, context), estimates = asked[0], []
        for part in ([], context[1:], context):
            is_seen = tally(corpus, word, part)[1]
            estimates.append(probability(corpus, word, part) if is_seen else estimates[-1])
        return sum(w * p for w, p in zip(found, estimates, strict=True))
    if "whole sentence" in text:
        return likelihood(corpus, [quoted.split()], 0)[0]
    if "perplexity" in text:
        return next(F(n) for n in range(1, 99) if n**3 * prod(found) == 1)
    if "EM" in text:
        (u, a, c), (w, b, d) = (map(F, row[1:]) for row in table[1:])
        return (w * b / (u * a + w * b) + w * d / (u * c + w * d)) / 2
    k = 1 if "add-one" in text else found[0] if "add-k" in text else 0
    return probability(corpus, *asked[0], k)
