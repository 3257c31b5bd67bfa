"""Grids of numbers: plain tables, and heat maps of bigrams."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from numbers import Integral
from typing import Any, SupportsFloat

import numpy as np
from matplotlib.colors import LogNorm

from ngramlab.given.symbols import Context
from ngramlab.plots.style import SHADES, Picture, ink, number, styled


class Table:
    """{row: {column: value}}, as a notebook shows it. `corner` heads the column of row names."""

    def __init__(self, rows: Mapping[Any, Mapping[Any, object]], corner: str = "") -> None:
        columns = list(dict.fromkeys(column for row in rows.values() for column in row))
        lines = [[corner, *columns]]
        lines += [[name, *(row.get(c, "") for c in columns)] for name, row in rows.items()]
        self._lines = [[_written(value) for value in line] for line in lines]

    def _repr_html_(self) -> str:
        rows = (
            "".join(
                f"<td>{escape(cell)}</td>" if i and j else f"<th>{escape(cell)}</th>"
                for j, cell in enumerate(line)
            )
            for i, line in enumerate(self._lines)
        )
        return (
            '<table style="font-size: 120%">\n<tr>' + "</tr>\n<tr>".join(rows) + "</tr>\n</table>"
        )

    def __repr__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self._lines, strict=True)]
        return "\n".join("  ".join(map(str.rjust, line, widths)) for line in self._lines)


def _written(value: object) -> str:
    if isinstance(value, Integral):
        return f"{int(value):,}"
    if isinstance(value, SupportsFloat):
        return number(value)
    return " ".join(value) if isinstance(value, tuple) else str(value)


@styled
def heat_maps(
    title: str, words: Sequence[str], panels: Mapping[str, Callable[[str, Context], SupportsFloat]]
) -> Picture:
    """A grid for each of `panels`, such as `counts.count` or `model.prob`, on one colour scale.

    The row is the first word of a bigram. Shades are logarithmic, and a zero is left white.
    """
    grids = np.array(
        [
            [[float(value(second, (first,))) for second in words] for first in words]
            for value in panels.values()
        ]
    )
    positive = grids[grids > 0] if grids.any() else np.ones(1)
    scale = LogNorm(positive.min() / 2, positive.max())  # Halved, so that only zero is white.
    picture = Picture(title, height=0.5 + (0.9 + 0.34 * len(words)) * len(panels))
    column = picture.subplots(len(panels), squeeze=False)[:, 0]
    for axes, name, grid in zip(column, panels, grids, strict=True):
        axes.imshow(np.ma.masked_equal(grid, 0), SHADES, scale, aspect="auto")
        for (row, place), value in np.ndenumerate(grid):
            colour = ink(scale(value) if value else 0)
            axes.text(place, row, number(value, 2), ha="center", va="center", color=colour, size=14)
        axes.set_xticks(range(len(words)), words)
        axes.set_yticks(range(len(words)), words)
        axes.tick_params(length=0, labeltop=True, labelbottom=False)
        axes.spines[:].set_visible(True)
        axes.set_title(name, loc="left", fontweight="bold")
        axes.set_ylabel("first word")
    return picture
