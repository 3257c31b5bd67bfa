"""Given code. Read it freely; the grader uses its own copy, so edits here count for nothing."""
