"""Finding the students whom an LMS means by a number, a name or a username in a file's name."""

from __future__ import annotations

import re
from collections import defaultdict

from autograder._lms.groups import clean_group_name
from autograder._lms.sheet import Sheet
from autograder._parsing.tables import normalize_name
from autograder._roster.lookup import Roster, format_full_name
from autograder._roster.person import STUDENT_ID, split_name_words

_GROUP = re.compile(r"(?i)\d|\b(group|team)\b")
_BLIND_NAME = "participant"  # Moodle's name for everyone, while submissions are anonymous
_GIVE_THE_WORKSHEET = "Give this assignment's grading worksheet with --worksheet"
_GIVE_THE_GROUPS = "give --worksheet a class list with a column `group`"


class WrongWorksheet(ValueError):
    """The worksheet is another assignment's. Moodle renumbers participants for each one."""


class StudentFinder:
    """A finder of the students in one download.

    `names` are all the (number, name) pairs in the download. Each `find_` method returns the id of
    one student, or those of a group's members, or raises ValueError with the cause and the fix.
    `has_used_groups` says whether a file was matched by the sheet's groups.
    """

    def __init__(self, roster: Roster, names: set[tuple[str, str]], sheet: Sheet) -> None:
        self._roster, self._sheet, self._groups = roster, sheet, sheet.groups
        self.has_used_groups = False
        self._in_download: dict[str, set[str]] = defaultdict(set)
        self._group_numbers: dict[str, set[str]] = defaultdict(set)
        for number, name in names:
            self._in_download[normalize_name(name)].add(number)
            self._group_numbers[clean_group_name(name)].add(number)
        self._participants: dict[str, str] = {}
        self._in_worksheet: dict[str, set[str]] = defaultdict(set)
        for id, row in sheet.rows.items():
            number = re.sub(r"\D", "", row["Identifier"])
            self._participants[number] = id
            self._in_worksheet[normalize_name(row["Full name"])].add(number)
        known = {name for _, name in names if roster.find_by("name", name)}
        with_group = {name for _, name in names if name not in known and self._split_group(name)}
        self._is_by_groups = len(with_group) > max(1, len(known))
        others = {name for _, name in names} - known - with_group
        like_groups = {name for name in others if " " not in name or _GROUP.search(name)}
        has_no_number = any(not number for number, _ in names)  # as the default group has none
        self._may_be_groups = has_no_number or len(like_groups) >= max(1, len(known))

    def find_canvas(self, number: str, name: str) -> list[str]:
        """A group's files have the group's name, and the number of one of its members."""
        roster = self._roster
        if len(found := roster.find_by("lms", number)) == 1:
            group = self._groups.group_of.get(found[0])
            if group and normalize_name(group) == normalize_name(name):
                return self._use_group(group)
            return found
        named = roster.find_by("name", name) if self._is_unique(name) else []
        if not found and len(named) == 1 and not roster.students[named[0]].lms_user_id:
            return named
        raise ValueError(
            f"{' and '.join(found) or 'nobody'} on the roster has the Canvas ID {number}. "
            "Give Canvas's gradebook export to `autograder roster`"
        )

    def find_canvas_anonymous(self, anonymous_id: str) -> list[str]:
        if len(found := sorted(self._sheet.anonymous_ids.get(anonymous_id, ()))) == 1:
            return found
        raise ValueError(
            f"the sheet gives the anonymous id {anonymous_id} to "
            f"{' and '.join(found) or 'nobody on the roster'}. Correct its column `anonymous_id`"
        )

    def is_another_name(self, id: str, name: str) -> bool:
        """Return whether a name in a file's name has nothing of this student's, like a group's."""
        student = self._roster.students.get(id)
        words = split_name_words(format_full_name(student)) if student else set()
        name = normalize_name(name)
        return bool(words) and not any(name.startswith(w) or name.endswith(w) for w in words)

    def find_moodle(self, number: str, name: str) -> list[str]:
        """Since Moodle 4.1, a group's folder has the group's id, which is no participant's."""
        if self._groups.find(name):
            return self._find_group(name)
        person = self._remove_group(name)
        if (listed := self._in_worksheet.get(normalize_name(person))) and number not in listed:
            raise WrongWorksheet(
                f"{person} is participant {number} in the download, and {min(listed)} in the "
                f"worksheet. {_GIVE_THE_WORKSHEET}"
            )
        if (id := self._participants.get(number)) and self._is_participant(id, name):
            self.has_used_groups |= bool(self._sheet.rows[id].get("Group"))
            return [id]
        found = self._roster.find_by("name", person)
        may_be_group = self._may_be_groups and person == name
        if len(found) == 1 and self._is_unique(name) and not may_be_group:
            return found
        raise ValueError(self._explain_moodle_name(name, found))

    def find_blackboard(self, login: str | None) -> list[str]:
        if login is None:
            raise ValueError(
                "its name does not show where the title ends and the username begins. "
                "Download the assignment again, and keep Blackboard's .txt files in the zip"
            )
        found = self._roster.find_by("blackboard", login) or self._roster.find_by("id", login)
        if groups := self._groups.find(login):
            if not {*found} <= {*self._groups.members[groups[0]]}:
                raise ValueError(f"{login} is a group, and also a student who is not in it")
            return self._find_group(login)
        if len(found) == 1:
            return found
        if self._roster.students or not STUDENT_ID.fullmatch(login):
            raise ValueError(
                f"{login} is not on the roster. Add them with `autograder roster`, or if it is a "
                f"group, {_GIVE_THE_GROUPS}"
            )
        return [login.lower()]

    def _find_group(self, name: str) -> list[str]:
        groups = self._groups.find(name)
        if len(groups) > 1 or len(self._group_numbers[clean_group_name(name)]) > 1:
            raise ValueError(
                f"several groups are called {name} in a file's name. Rename one in the LMS, and "
                "download the work and the sheet again"
            )
        return self._use_group(groups[0])

    def _use_group(self, group: str) -> list[str]:
        self.has_used_groups = True
        return self._groups.members[group]

    def _is_participant(self, id: str, name: str) -> bool:
        """Return whether the name, alone or after a group's, is that of the worksheet's row."""
        row = self._sheet.rows[id]
        endings = [name, *(name[dash.end() :] for dash in re.finditer("-", name))]
        return any(
            normalize_name(ending) in (_BLIND_NAME, normalize_name(row["Full name"]))
            or id in self._roster.find_by("name", ending)
            for ending in endings
        )

    def _explain_moodle_name(self, name: str, found: list[str]) -> str:
        if normalize_name(name.rpartition("-")[2]) == _BLIND_NAME:
            return (
                "Moodle hides the names in this download, until you choose Reveal student "
                f"identities there. {_GIVE_THE_WORKSHEET}"
            )
        if self._groups.members:
            return (
                f"nobody on the roster is in a group called {name} in the sheet. Check the roster, "
                "and that the sheet is this assignment's and as new as the download"
            )
        who = "more than one student is" if found else "nobody on the roster is"
        cause = f"{name} may be a group's name" if len(found) == 1 else f"{who} called {name}"
        return f"{cause}. {_GIVE_THE_WORKSHEET}: its column Group says who is in a group"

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
