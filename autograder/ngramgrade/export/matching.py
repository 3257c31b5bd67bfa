"""Finding each student's row. Ids decide; a person's name never does, as namesakes share it."""

from collections import defaultdict
from dataclasses import dataclass, field

from ngramgrade.export.gradebook import Gradebook, Seat, comparable
from ngramgrade.results import Identity


@dataclass
class Matches:
    seated: list[tuple[Seat, str]] = field(default_factory=list)  # A row, and its student.
    without_row: list[str] = field(default_factory=list)
    without_result: list[Seat] = field(default_factory=list)
    unclear: list[str] = field(default_factory=list)


class _Index:
    def __init__(self, book: Gradebook) -> None:
        self.platform = book.platform
        self._site_ids: dict[tuple[str, str], set[str]] = defaultdict(set)
        for seat in book.seats:
            keys = [("site", seat.site_id), ("group", seat.group.replace("_", " "))]
            keys += [("other", other) for other in seat.other_ids]
            keys += [("mailbox", other.split("@")[0]) for other in seat.other_ids]
            for kind, value in keys:
                if value:
                    self._site_ids[kind, comparable(value)].add(seat.site_id)

    def find(self, kind: str, *values: str) -> set[str]:
        found = (self._site_ids.get((kind, comparable(value)), ()) for value in values)
        return set().union(*found)

    def candidates(self, identity: Identity, roster_id: str) -> set[str]:
        ids = identity.ids
        if roster_id:
            return self.find("site", roster_id) | self.find("other", roster_id)
        if self.platform in ids:
            return self.find("site", ids[self.platform])
        if ids.keys() & {"sid", "email"}:
            return self.find("other", ids.get("sid", ""), ids.get("email", ""))
        # Only a folder's name is known. Nobody names folders by Moodle's participant numbers.
        folder = ids.get("login", identity.student)
        by_site_id = self.find("site", folder) if self.platform == "canvas" else set()
        return (self.find("other", folder) | by_site_id) or self.find("mailbox", folder)


def match(book: Gradebook, students: list[Identity], roster_ids: dict[str, str]) -> Matches:
    index, matches = _Index(book), Matches()
    seats = {seat.site_id: seat for seat in book.seats}
    claims: dict[str, list[str]] = defaultdict(list)
    disputed: set[str] = set()
    for identity in students:
        student, roster_id = identity.student, roster_ids.get(identity.student, "")
        # A Moodle group's folder carries the group's number, which can be someone's participant's.
        is_by_group = "moodle" in identity.ids and not roster_id
        members = index.find("group", identity.name) if is_by_group else set()
        found = members or index.candidates(identity, roster_id)
        if not found:
            matches.without_row.append(student)
        elif len(found) > 1 and not members:
            rows = " or ".join(str(seats[site_id]) for site_id in sorted(found))
            matches.unclear.append(f"{student} could be {rows}")
            disputed |= found
        else:
            for site_id in found:
                claims[site_id].append(student)
    for seat in book.seats:
        claimants = claims.get(seat.site_id, [])
        if len(claimants) == 1:
            matches.seated.append((seat, claimants[0]))
        elif claimants:
            matches.unclear.append(f"{seat} could be {' or '.join(claimants)}")
        elif seat.site_id not in disputed:
            matches.without_result.append(seat)
    return matches
