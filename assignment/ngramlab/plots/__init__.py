"""Pictures and tables for the lectures. Each picture is a matplotlib figure that needs no display.

The live controls are in `ngramlab.plots.controls`, so that only they need ipywidgets.
"""

from ngramlab.plots.charts import comparison_chart, curves, zipf
from ngramlab.plots.predictions import mass_chart, next_words, surprisal, unseen_mass
from ngramlab.plots.style import number
from ngramlab.plots.tables import Table, heat_maps

__all__ = [
    "Table",
    "comparison_chart",
    "curves",
    "heat_maps",
    "mass_chart",
    "next_words",
    "number",
    "surprisal",
    "unseen_mass",
    "zipf",
]
