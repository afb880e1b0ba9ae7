"""Which student an LMS means by a number, a name or a username. Doubt is a ValueError."""

from __future__ import annotations

import re
from collections import defaultdict

from autograder._parsing.tables import normalize_name
from autograder._roster.lookup import Roster
from autograder._roster.person import STUDENT_ID

_GROUP = re.compile(r"(?i)\d|\b(group|team)\b")
_GIVE_THE_WORKSHEET = "Give this assignment's grading worksheet with --worksheet"


class Misnumbered(ValueError):
    """Moodle numbers its participants afresh for each assignment."""


class Senders:
    """`names` are all the numbers and names in a download. `worksheet` has Moodle's rows by id."""

    def __init__(
        self, roster: Roster, names: set[tuple[str, str]], worksheet: dict[str, dict[str, str]]
    ) -> None:
        self._roster = roster
        self._in_download: dict[str, set[str]] = defaultdict(set)
        for number, name in names:
            self._in_download[normalize_name(name)].add(number)
        self._participants: dict[str, str] = {}
        self._in_worksheet: dict[str, set[str]] = defaultdict(set)
        for id, row in worksheet.items():
            self._participants[number := re.sub(r"\D", "", row["Identifier"])] = id
            self._in_worksheet[normalize_name(row["Full name"])].add(number)
        whole = {name for _, name in names if roster.having("name", name)}
        prefixed = {name for _, name in names if name not in whole and self._splits(name)}
        self._is_by_groups = len(prefixed) > max(1, len(whole))

    def canvas(self, number: str, name: str) -> str:
        roster = self._roster
        if len(found := roster.having("lms", number)) == 1:
            return found[0]
        named = roster.having("name", name) if self._is_alone(name) else []
        if not found and len(named) == 1 and not roster.students[named[0]].lms_user_id:
            return named[0]
        raise ValueError(
            f"{' and '.join(found) or 'nobody'} on the roster has the Canvas ID {number}. "
            "Give Canvas's gradebook export to `autograder roster`"
        )

    def moodle(self, number: str, name: str) -> str:
        person = self._without_group(name)
        if (listed := self._in_worksheet.get(normalize_name(person))) and number not in listed:
            raise Misnumbered(
                f"{person} is participant {number} in the download, and {min(listed)} in the "
                f"worksheet. {_GIVE_THE_WORKSHEET}"
            )
        if number in self._participants:
            return self._participants[number]
        found = self._roster.having("name", person)
        if len(found) == 1 and self._is_alone(name):
            return found[0]
        who = "more than one student is" if found else "nobody on the roster is"
        raise ValueError(f"{who} called {name}. {_GIVE_THE_WORKSHEET}")

    def blackboard(self, login: str | None) -> str:
        if login is None:
            raise ValueError("its name does not show where the title ends and the username begins")
        found = self._roster.having("blackboard", login) or self._roster.having("id", login)
        if len(found) == 1:
            return found[0]
        if self._roster.students or not STUDENT_ID.fullmatch(login):
            raise ValueError(f"{login} is not on the roster. Add them with `autograder roster`")
        return login.lower()

    def _is_alone(self, name: str) -> bool:
        return len(self._in_download[normalize_name(name)]) == 1

    def _without_group(self, name: str) -> str:
        """Moodle writes "Owls-Wei Li" for group work, but Chen-Wei Li is somebody else. So a group
        has to be named like one, or most of the download has to be by groups."""
        if not self._roster.having("name", name):
            for group, person in self._splits(name):
                if self._is_by_groups or _GROUP.search(group):
                    return person
        return name

    def _splits(self, name: str) -> list[tuple[str, str]]:
        halves = ((name[: dash.start()], name[dash.end() :]) for dash in re.finditer("-", name))
        return [(a, b) for a, b in halves if " " in b and self._roster.having("name", b)]
