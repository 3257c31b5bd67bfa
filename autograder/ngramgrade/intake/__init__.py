"""From a course site's download to each student's files. Nothing is extracted or changed."""

from ngramgrade.intake.contents import read_contents
from ngramgrade.intake.layouts import find_submissions, single_submission
from ngramgrade.intake.records import Contents, Download, Submission

__all__ = [
    "Contents",
    "Download",
    "Submission",
    "find_submissions",
    "read_contents",
    "single_submission",
]
