"""Deleting what a student process may have left in any state."""

import shutil
import subprocess
from pathlib import Path


def remove_tree(path: Path) -> None:
    try:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    except (OSError, RecursionError):
        # rmtree gives up on folders that are locked or nested thousands deep.
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, path.absolute()], check=False, capture_output=True)
