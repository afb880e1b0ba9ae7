"""The groups of an LMS's group assignment: who is in each, and how a file names it."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection

from looplab.errors import LooplabError

# Moodle puts everyone who is in no group, or in several, in this one. They share one submission.
DEFAULT_GROUP = "Default group"
_NO_GROUP = re.compile(r"(?i)-*|(not a member of any|member of more than one) group\b.*")
# What Moodle drops from a file's name. It first writes & as &amp;, of which amp; is left.
_DROPPED = re.compile(r"""&?(amp|lt|gt|quot|#0?39);|\.\.+|[\0-\x1f&<>"`|':\\/*?]""")


class Groups:
    """The group of each student, by id, as the sheet's column has it."""

    def __init__(self, group_of: dict[str, str]) -> None:
        self.group_of = {id: name for id, name in group_of.items() if not _NO_GROUP.fullmatch(name)}
        self.members: dict[str, list[str]] = defaultdict(list)
        for id, name in sorted(self.group_of.items()):
            self.members[name].append(id)
        self._by_file_name: dict[str, list[str]] = defaultdict(list)
        for name in self.members:
            self._by_file_name[clean_group_name(name)].append(name)

    def find(self, in_file_name: str) -> list[str]:
        """Return the groups that have this name in a file's name."""
        return self._by_file_name.get(clean_group_name(in_file_name), [])

    def add_to_teams(
        self, teams: dict[str, str], with_work: Collection[str], assignment: str
    ) -> dict[str, str]:
        """Return each student's team, with those in no team put with their group, if it has work.

        Refuse a team that spans groups, because one group's work would count for the other.
        """
        first_member: dict[str, str] = {}
        for id in sorted(teams.keys() & self.group_of.keys()):
            other = first_member.setdefault(teams[id], id)
            if self.group_of[other] != self.group_of[id]:
                raise LooplabError(
                    f"{other} and {id} are both in the team {teams[id]}, but the sheet has them in "
                    f"the groups {self.group_of[other]} and {self.group_of[id]}.",
                    f"To take the sheet's groups, run `autograder teams {assignment} --clear` and "
                    "import again. Nothing was changed.",
                )
        teams, taken = dict(teams), {*teams.values()}
        for group, members in self.members.items():
            new_name = f"{group} (from the LMS)" if group in taken else group
            team = next((teams[id] for id in members if id in teams), new_name)
            if group != DEFAULT_GROUP and any(id in with_work for id in members):
                teams = dict.fromkeys(members, team) | teams
        return teams

    def flag_default_group(self, teams: dict[str, str]) -> dict[str, str]:
        """Return a flag for each student who shares the default group with others by chance."""
        members = self.members.get(DEFAULT_GROUP, [])
        if len({teams.get(id, (id,)) for id in members}) < 2:
            return {}
        flag = (
            "Moodle keeps one submission for all who are in no group, so it may be another's. "
            "If they worked together, make them a team and import again"
        )
        return dict.fromkeys(members, flag)


def clean_group_name(name: str) -> str:
    """Return a name without what an LMS drops or changes when it puts it in a file's name."""
    name = unicodedata.normalize("NFKC", name).replace("_", " ")
    return "".join(_DROPPED.sub("", name).split())
