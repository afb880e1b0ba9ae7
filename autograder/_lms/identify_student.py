"""Finding the student whom an LMS means by a number, a name or a username in a file's name."""

from __future__ import annotations

import re
from collections import defaultdict

from autograder._parsing.tables import normalize_name
from autograder._roster.lookup import Roster
from autograder._roster.person import STUDENT_ID

_GROUP = re.compile(r"(?i)\d|\b(group|team)\b")
_GIVE_THE_WORKSHEET = "Give this assignment's grading worksheet with --worksheet"


class WrongWorksheet(ValueError):
    """The worksheet is another assignment's. Moodle renumbers participants for each one."""


class StudentFinder:
    """A finder of the students in one download.

    `names` are all the (number, name) pairs in the download. `worksheet` has Moodle's rows, by id.
    Each `find_` method returns a student's id, or raises ValueError with the cause and the fix.
    """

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
            number = re.sub(r"\D", "", row["Identifier"])
            self._participants[number] = id
            self._in_worksheet[normalize_name(row["Full name"])].add(number)
        known = {name for _, name in names if roster.find_by("name", name)}
        with_group = {name for _, name in names if name not in known and self._split_group(name)}
        self._is_by_groups = len(with_group) > max(1, len(known))

    def find_canvas(self, number: str, name: str) -> str:
        roster = self._roster
        if len(found := roster.find_by("lms", number)) == 1:
            return found[0]
        named = roster.find_by("name", name) if self._is_unique(name) else []
        if not found and len(named) == 1 and not roster.students[named[0]].lms_user_id:
            return named[0]
        raise ValueError(
            f"{' and '.join(found) or 'nobody'} on the roster has the Canvas ID {number}. "
            "Give Canvas's gradebook export to `autograder roster`"
        )

    def find_moodle(self, number: str, name: str) -> str:
        person = self._remove_group(name)
        if (listed := self._in_worksheet.get(normalize_name(person))) and number not in listed:
            raise WrongWorksheet(
                f"{person} is participant {number} in the download, and {min(listed)} in the "
                f"worksheet. {_GIVE_THE_WORKSHEET}"
            )
        if number in self._participants:
            return self._participants[number]
        found = self._roster.find_by("name", person)
        if len(found) == 1 and self._is_unique(name):
            return found[0]
        who = "more than one student is" if found else "nobody on the roster is"
        raise ValueError(f"{who} called {name}. {_GIVE_THE_WORKSHEET}")

    def find_blackboard(self, login: str | None) -> str:
        if login is None:
            raise ValueError(
                "its name does not show where the title ends and the username begins. "
                "Download the assignment again, and keep Blackboard's .txt files in the zip"
            )
        found = self._roster.find_by("blackboard", login) or self._roster.find_by("id", login)
        if len(found) == 1:
            return found[0]
        if self._roster.students or not STUDENT_ID.fullmatch(login):
            raise ValueError(f"{login} is not on the roster. Add them with `autograder roster`")
        return login.lower()

    def _is_unique(self, name: str) -> bool:
        return len(self._in_download[normalize_name(name)]) == 1

    def _remove_group(self, name: str) -> str:
        """Return the name without the group that Moodle puts before it, as in "Owls-Wei Li".

        Chen-Wei Li is another person. So the first part is removed only if it looks like the name
        of a group, or if most names in the download have a group.
        """
        if not self._roster.find_by("name", name):
            for group, person in self._split_group(name):
                if self._is_by_groups or _GROUP.search(group):
                    return person
        return name

    def _split_group(self, name: str) -> list[tuple[str, str]]:
        """Return each way to split the name into a group and a student on the roster."""
        halves = ((name[: dash.start()], name[dash.end() :]) for dash in re.finditer("-", name))
        return [(a, b) for a, b in halves if " " in b and self._roster.find_by("name", b)]
