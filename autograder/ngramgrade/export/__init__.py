"""From results to the files that go back to the course site."""

from ngramgrade.export.grades import write_grades

__all__ = ["write_grades"]
