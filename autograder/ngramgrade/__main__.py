"""`python -m ngramgrade`."""

from ngramgrade.cli import main

main(prog_name="ngramgrade")
