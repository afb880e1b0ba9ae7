"""Who is in which team, as a file says it: in a column, or with one team on a line."""

from __future__ import annotations

import itertools
import re
from dataclasses import dataclass
from pathlib import Path

from autograder._parsing.tables import BULLET, Row, normalize_name, read_table
from autograder._roster.class_list import ClassList
from autograder._roster.columns import Header, count_headings, heading_meaning
from autograder._roster.lookup import Roster
from autograder._roster.person import EMAIL
from autograder._roster.read import read_class_list
from looplab.errors import LooplabError

_NO_TEAM = re.compile(
    r"(?i)[-–—?. ]*|#?n/?a|none|null|nan|tb[acd]|unassigned|not assigned|alone|solo|individual"
    r"|(no|not in a) (team|group)"
)
_BETWEEN_MEMBERS = re.compile(r"[,;&]|(?<![^\s,;])(?:and|[+/])(?!\S)")

_Member = tuple[Row, str, str]  # the row, the team, and the student as written


@dataclass
class _Line:
    row: Row
    team: str
    members: list[str]


def read_team_file(path: Path, roster: Roster, notes: list[str]) -> dict[str, str]:
    """Each student's team."""
    rows, file = read_table(path, count_headings, notes), ClassList(path, notes=notes)
    header = Header(max(rows[:50], key=count_headings))
    if count_headings(header.row) and header.columns("team"):
        members = _from_column(file, header, rows, roster)
    else:
        members = _from_lines(file, rows, roster)
    teams: dict[str, str] = {}
    faults = []
    for row, team, who in members:
        try:
            student = roster.find(who)
        except LooplabError as error:
            faults.append(f"row {row.number}: {error}")
            continue
        team = next((t for t in teams.values() if t.casefold() == team.casefold()), team)
        if not _NO_TEAM.fullmatch(team) and teams.setdefault(student, team) != team:
            faults.append(f"row {row.number}: {student} is in both {teams[student]} and {team}.")
    file.refuse(faults)
    if not teams:
        raise LooplabError(f"{path} holds no team.", "To grade everyone alone, give --clear.")
    return teams


def _from_column(file: ClassList, header: Header, rows: list[Row], roster: Roster) -> list[_Member]:
    body = [row for row in rows if row.number > header.row.number]
    # Where there are teams too, a group is a section of the class.
    columns = header.filled("team", body) or header.columns("team")
    column = min(columns, key=lambda i: "team" not in normalize_name(header.row[i]))
    if len(columns) > 1:
        file.notes.append(f"The teams are from the column {header.row[column]!r}.")
    if any(header.columns(field) for field in ("login", "id", "email")):
        found = read_class_list(file.path)
        file.notes += [note for note in found.notes if note not in file.notes]
        return [(person.row, person.row[column], id) for id, person in roster.match(found)]
    parts = header.columns("first") + header.columns("last") or header.columns("name")
    return [(row, row[column], " ".join(row[i] for i in parts)) for row in body]


def _from_lines(file: ClassList, rows: list[Row], roster: Roster) -> list[_Member]:
    rows = [row for row in rows if not re.match(r"#(?!\d+ ?:)", row[0])]  # "#2:" is no comment
    labelled = False
    if rows and heading_meaning(rows[0][0]) == "team":  # "Team, Member 1, ...", or just a title
        rows, labelled = rows[1:], len(rows[0].cells) > 1
    if not labelled and (labelled := _first_cells_are_teams(rows, roster)):
        file.notes.append("The first value on each line is no student, so it names the team.")
    lines = _gather(file, [_line(row, roster, labelled) for row in rows])
    if len(lines) > 1 and all(not line.team and len(line.members) == 1 for line in lines):
        file.refuse(
            [f"row {lines[0].row.number}: every line has one student, so none is a team."],
            "Put each team on one line, or a line such as `Owls:` above its members.",
        )
    _name_the_rest(file, lines)
    return [(line.row, line.team, who) for line in lines for who in line.members]


def _first_cells_are_teams(rows: list[Row], roster: Roster) -> bool:
    """As in "Owls, ada, bo". One line alone may begin with a misspelt student."""
    if len(rows) == 1 and (rows[0][0].islower() or roster.closest(rows[0][0])):
        return False
    return bool(rows) and all(
        len(row.cells) > 1
        and not re.search("[:@]| [-–—=] ", row[0])
        and not any(map(roster.candidates, _members(row[0], roster)))
        for row in rows
    )


def _line(row: Row, roster: Roster, labelled: bool) -> _Line:
    if labelled:
        return _Line(row, row[0], _members(",".join(row.cells[1:]), roster))
    text = BULLET.sub("", ", ".join(row.cells))
    team, _, members = text.rpartition(":")
    dashed = re.fullmatch(r"([^,]+?) [-–—=] (.*)", text)
    if not team and dashed and not roster.candidates(dashed[1]):
        team, members = dashed.groups()
    return _Line(row, team.strip(), _members(members, roster))


def _members(text: str, roster: Roster) -> list[str]:
    text = re.sub(rf"[^,;<>@&]*<({EMAIL.pattern})>", r" \1 ", text)
    parts = map(str.strip, _BETWEEN_MEMBERS.split(text))
    return [who for p in parts for who in ([p] if roster.having("name", p) else p.split())]


def _gather(file: ClassList, lines: list[_Line]) -> list[_Line]:
    """Give a name that stands alone to the lines below it, as far as a blank line."""
    for i, head in enumerate(lines):
        if head.members:
            continue
        below: list[_Line] = []
        for line in lines[i + 1 :]:
            if line.team or (below and line.row.number > below[-1].row.number + 1):
                break
            below.append(line)
        singles = [len(line.members) == 1 for line in below]
        if len(below) == 1 or (below and all(singles)):
            for line in below:
                line.team = head.team
        elif any(singles):
            file.refuse(
                [f"row {head.row.number}: the lines below {head.row} may be one team or several."],
                "Put each team on one line, as in `Owls: ada, bo`.",
            )
        else:
            file.pass_over(head.row, "a title")
    return [line for line in lines if line.members]


def _name_the_rest(file: ClassList, lines: list[_Line]) -> None:
    """By the line's own number or its place, but never with a name that is in use."""
    taken = {line.team.casefold() for line in lines} - {""}
    some_are_named = bool(taken)
    for place, line in enumerate(lines, 1):
        if line.team:
            continue
        numbered = re.match(r"(\d+)[.)]", line.row[0])
        names = (f"Team {n}" for n in itertools.count(int(numbered[1]) if numbered else place))
        line.team = next(name for name in names if name.casefold() not in taken)
        taken.add(line.team.casefold())
        if some_are_named:
            file.notes.append(f"Row {line.row.number} names no team, so it is {line.team}.")
