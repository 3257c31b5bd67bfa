"""Put the course material into the wheel, so that ngramgrade works away from a checkout."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

MATERIAL = (
    "assignment",
    "autograder/course.toml",
    "autograder/handout.md",
    "autograder/hidden",
    "autograder/mistakes",
    "autograder/public",
    "data",
    "notebooks",
    "solutions",
)


class CourseMaterial(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # An editable install reads the checkout itself.
        root = Path(self.root)
        # Another spelling of each path, or hatchling would take the package for already placed.
        elsewhere = root / "data" / ".."
        for part in MATERIAL:
            build_data["force_include"][str(elsewhere / part)] = f"ngramgrade/material/{part}"
        build_data["force_include"]["assignment/ngramlab/given/data"] = "ngramlab/given/data"
