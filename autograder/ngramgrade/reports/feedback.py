"""A student's own page."""

from ngramgrade.marks import maximum
from ngramgrade.results import Result
from ngramgrade.templating import render


def render_feedback(result: Result) -> str:
    return render("feedback.html", result=result, lab_maximum=maximum(result, "lab"))
