"""Running student code in a confined process, behind a door that lets only plain data back.

The trusted side is `site`, `process` and `watch`. The other files run on the student's side, in a
Python that has never loaded the reference, a hidden test or an expected value.
"""
