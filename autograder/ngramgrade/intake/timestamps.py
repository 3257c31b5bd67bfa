"""The submission times that Gradescope and nbgrader record. A file's own time is never used."""

import re
from datetime import UTC, datetime

_STAMP = re.compile(r"(\d{4}-\d\d-\d\d[ T][\d:.]+) ?(?:Z|UTC|GMT|([+-][\d:]+))?")


def parse_timestamp(text: str) -> datetime | None:
    """None unless the moment is certain: CST, for one, names three different zones.

    A time without a zone is UTC, both in YAML and to nbgrader.
    """
    match = _STAMP.fullmatch(text.strip())
    try:
        moment = datetime.fromisoformat(match[1] + (match[2] or "")) if match else None
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC) if moment else None
