"""A folder or a zip for each student, named after them. Git clones are such folders."""

import re
from collections import defaultdict

from ngramgrade.intake.nodes import Node
from ngramgrade.intake.records import Submission, Upload
from ngramgrade.results import Identity

_ARCHIVE = re.compile(r"(.+?)\.(?:zip|rar|7z|tgz|tar(?:\.\w+)?)", re.IGNORECASE)


def claim(nodes: dict[str, Node]) -> list[Submission]:
    """Take the folders and archives out of `nodes`, and return their submissions."""
    students = defaultdict(list)
    for name, node in list(nodes.items()):
        if node.kind != "folder" and (archive := _ARCHIVE.fullmatch(name)):
            students[archive[1]].append(nodes.pop(name))
        elif node.kind != "file":  # A link is not followed, but its owner still gets a result.
            students[name].append(nodes.pop(name))
    return [
        Submission(
            Identity(student=student, origin=work[0].name),
            [Upload(node.address, "" if node.kind == "folder" else node.name) for node in work],
        )
        for student, work in students.items()
    ]
