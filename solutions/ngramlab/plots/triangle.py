"""The λ triangle: every way to weight three orders, with the route that EM takes across it."""

import math
from collections.abc import Callable, Sequence
from typing import SupportsFloat

import numpy as np
from matplotlib.axes import Axes
from matplotlib.tri import Triangulation, UniformTriRefiner
from numpy.typing import ArrayLike, NDArray

from ngramlab.plots.style import SHADES, VERMILION

Perplexity = Callable[[list[float]], SupportsFloat]  # Of three weights, the unigram's first.

_CORNERS = np.array([[0, 0], [1, 0], [0.5, math.sqrt(3) / 2]])
_NUDGE = 1e-4
_MARGIN = 0.05  # Without the unigram, on one edge, perplexity is infinite.


def place(lambdas: ArrayLike) -> NDArray[np.float64]:
    """Where weights lie on the page: the nearer a corner, the more weight its order has."""
    return np.asarray(np.asarray(lambdas, dtype=float) @ _CORNERS)


def em_path(perplexity: Perplexity, start: Sequence[float], steps: int = 12) -> list[list[float]]:
    """The three weights after each of EM's first steps, read off the surface's slopes.

    EM changes each weight in proportion to the slope towards its corner. So its route can be
    observed from outside, by nudging the weights, without giving away the tuning task.
    """
    path = [np.array(start, dtype=float)]
    for _ in range(steps):
        here = path[-1]
        height = float(perplexity(here.tolist()))
        if math.isinf(height):
            raise ValueError("perplexity is infinite here: train UNK, with min_count=2")
        nudged = [float(perplexity(w)) for w in (here + _NUDGE * (np.eye(3) - here)).tolist()]
        moved = here * (1 + np.log(height / np.array(nudged)) / _NUDGE)
        path.append(moved / moved.sum())
    return [weights.tolist() for weights in path]


def _spread(points: ArrayLike) -> NDArray[np.float64]:
    """Turn points on the page into weights that crowd towards the steep edges of the surface."""
    x, y = np.transpose(points)
    even = np.linalg.solve(np.vstack([_CORNERS.T, np.ones(3)]), [x, y, np.ones_like(x)]).T
    squares = (even + _MARGIN) ** 2
    return np.asarray(squares / squares.sum(axis=1, keepdims=True))


def _surface(perplexity: Perplexity) -> tuple[Triangulation, NDArray[np.float64]]:
    """A fine mesh and its heights, interpolated from a coarse one, as each point costs a text."""
    # Subdivided, because from bare points matplotlib makes flat triangles along straight edges.
    whole = Triangulation(_CORNERS[:, 0], _CORNERS[:, 1])
    coarse = UniformTriRefiner(whole).refine_triangulation(subdiv=3)
    weights = _spread(np.column_stack([coarse.x, coarse.y])).tolist()
    logs = np.log([float(perplexity(lambdas)) for lambdas in weights])
    fine, smooth = UniformTriRefiner(coarse).refine_field(logs, subdiv=3)
    x, y = place(_spread(np.column_stack([fine.x, fine.y]))).T
    return Triangulation(x, y, fine.triangles), np.exp(smooth)


def draw_triangle(axes: Axes, perplexity: Perplexity, path: Sequence[Sequence[float]]) -> None:
    """Contours of `perplexity` over the triangle, and `path` on top of them."""
    mesh, heights = _surface(perplexity)
    # Close together near the lowest point, where the surface is almost flat.
    levels = np.unique(np.ceil(heights.min() * np.array([1.01, 1.05, 1.15, 1.3, 1.6])))
    bounds = [0, *levels, 2 * heights.max()]
    shades = SHADES(np.linspace(0.02, 0.55, len(bounds) - 1))
    axes.tricontourf(mesh, heights, bounds, colors=shades)
    lines = axes.tricontour(mesh, heights, levels, colors="black", linewidths=0.8)
    axes.clabel(lines, fmt="%.0f", fontsize=13)
    axes.fill(*_CORNERS.T, fill=False, edgecolor="black")
    axes.plot(*place(path).T, "o-", color=VERMILION, markeredgecolor="black", label="EM's steps")
    for corner, name, shift in zip(
        _CORNERS, ("unigram", "bigram", "trigram"), (-20, -20, 8), strict=True
    ):
        axes.annotate(name, corner, (0, shift), textcoords="offset points", ha="center")
    axes.set(aspect="equal", xlim=(-0.1, 1.1), ylim=(-0.08, 0.95))
    axes.set_axis_off()
