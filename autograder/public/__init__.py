"""The public examples. `ngramgrade build` turns them into the data that `check` reads."""
