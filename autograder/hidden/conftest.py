import sys
from pathlib import Path

# This course's reference, in case another ngramlab is installed.
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "solutions"))

from ngramgrade.grading.fixtures import *  # noqa: F403
