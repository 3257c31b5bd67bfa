"""Canvas's bulk download: one flat folder, with the student in each file's name."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ngramgrade.intake.nodes import Node
from ngramgrade.intake.records import Submission, Upload
from ngramgrade.results import Identity

_UPLOAD = r"(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<user>[A-Za-z0-9]{{5}})_{_UPLOAD}")
_NAMED = re.compile(rf"(?P<name>.*?)(?P<late>_LATE)?_(?P<user>\d+)_{_UPLOAD}")
_WORK = (".zip", ".py", ".ipynb", "_text.html", "_link.html")
_RESUBMITTED = re.compile(r"(?:-\d+)+(?=\.(?:py|zip|ipynb)$)", re.IGNORECASE)


class CanvasName(NamedTuple):
    name: str
    user: str
    anonymous: bool
    late: bool
    attachment: int  # Rises with each upload. Zero for a text entry or a link.
    file: str


def parse_name(name: str) -> CanvasName | None:
    match = _ANONYMOUS.fullmatch(name) or _NAMED.fullmatch(name)
    if not match:
        return None
    return CanvasName(
        name=match["name"],
        user=match["user"],
        anonymous=match.re is _ANONYMOUS,
        late=bool(match["late"]),
        attachment=int(match["attachment"] or 0),
        file=match["file"] or match["entry"],
    )


def recognises(nodes: dict[str, Node]) -> bool:
    """The name alone is too little: grades_2027_01_final.csv has the same shape."""
    return any(
        node.kind == "file" and name.lower().endswith(_WORK) and parse_name(name)
        for name, node in nodes.items()
    )


def claim(nodes: dict[str, Node]) -> list[Submission]:
    """Take Canvas's files out of `nodes`, and return their submissions."""
    if not recognises(nodes):
        return []
    parsed = {name: parts for name in nodes if (parts := parse_name(name))}
    # A folder counts only beside a file of that student's, as when a zip was unpacked by hand.
    known = {parts[:2] for name, parts in parsed.items() if nodes[name].kind != "folder"}
    students = defaultdict(list)
    for name, parts in parsed.items():
        if parts[:2] in known:
            students[parts[:2]].append((parts, nodes.pop(name)))
    return list(map(_submission, students.values()))


def _submission(files: Iterable[tuple[CanvasName, Node]]) -> Submission:
    latest: dict[str, tuple[CanvasName, Node]] = {}
    notes = []
    for parts, node in sorted(files, key=lambda file: file[0].attachment):
        name = _RESUBMITTED.sub("", parts.file)
        if name in latest:
            notes.append(f"{latest[name][0].file} is an earlier attempt and was not marked.")
        latest[name] = parts, node
    main, origin = max(latest.values(), key=lambda file: (file[1].is_zip, file[0].attachment))
    identity = Identity(
        student=f"{main.name}_{main.user}",
        name="" if main.anonymous else main.name,
        ids={"canvas_anonymous" if main.anonymous else "canvas": main.user},
        flagged_late=any(parts.late for parts, _ in latest.values()),
        origin=origin.name,
    )
    uploads = [Upload(node.address, name) for name, (_, node) in latest.items()]
    return Submission(identity, uploads, notes)
