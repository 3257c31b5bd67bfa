"""Marking: running the hidden suites on each submission, and saying what went wrong."""
