"""`python -m ngramlab`."""

from ngramlab.commands import main

main(prog_name="python -m ngramlab")
