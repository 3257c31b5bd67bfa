"""Pictures for the lectures. Each is a matplotlib figure, and none needs a display."""

from ngramlab.plots.charts import comparison_chart, curves, zipf

__all__ = ["comparison_chart", "curves", "zipf"]
