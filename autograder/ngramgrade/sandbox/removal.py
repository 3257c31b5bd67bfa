"""Deleting what a student process may have left in any state."""

import shutil
import subprocess
from pathlib import Path


def remove_tree(path: Path) -> None:
    try:
        shutil.rmtree(path)
    except (OSError, RecursionError):
        # rmtree gives up on a file, and on folders that are locked or nested thousands deep.
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, path.absolute()], check=False, capture_output=True)
