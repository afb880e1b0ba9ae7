"""Reading a file of teams: a class list with a column of teams, or one team on each line.

The guessing is frozen. Add no pattern: refuse a new oddity, and name the cause and a good layout.
"""

from __future__ import annotations

import itertools
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from autograder._parsing.tables import BULLET, TOP_ROWS, Row, normalize_name, read_table
from autograder._roster.class_list import ClassList
from autograder._roster.columns import Header, count_headings, identify_field
from autograder._roster.lms_columns import identify_system
from autograder._roster.lookup import Roster
from autograder._roster.misreads import refuse_formula_errors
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
    """One line of a file with no column of teams. `team` is "" if the line names none."""

    row: Row
    team: str
    members: list[str]


def read_team_file(path: Path, roster: Roster, notes: list[str]) -> dict[str, str]:
    """Return each student's team, by id. Remarks for the instructor are added to `notes`."""
    rows = read_table(path, count_headings, notes, has_options=False)
    file = ClassList(path, has_options=False, notes=notes)
    headings = max(rows[:TOP_ROWS], key=count_headings)
    header = Header(headings, identify_system(headings))
    if count_headings(headings) and header.find_columns("team"):
        members = _read_column(file, header, rows, roster)
    else:
        members = _read_lines(file, rows, roster)
    teams: dict[str, str] = {}
    problems = []
    for row, team, who in members:
        try:
            student = roster.find(who)
        except LooplabError as error:
            problems.append(f"row {row.number}: {error}")
            continue
        team = next((t for t in teams.values() if t.casefold() == team.casefold()), team)
        if not _NO_TEAM.fullmatch(team) and teams.setdefault(student, team) != team:
            problems.append(f"row {row.number}: {student} is in both {teams[student]} and {team}.")
    file.refuse_if_any(
        list(dict.fromkeys(problems)),
        "Put each student in one team. Write a team per line, as in `Owls: ada, bo`, or a student "
        "per row under the headings `id,team`.",
    )
    _refuse_misread_names(file, members)
    if not teams:
        raise LooplabError(
            f"{path} holds no team.",
            "Write a team per line, as in `Owls: ada, bo`. To grade everyone alone, give --clear.",
        )
    return teams


def _read_column(file: ClassList, header: Header, rows: list[Row], roster: Roster) -> list[_Member]:
    body = [row for row in rows if row.number > header.row.number]
    # If there is a column "team" too, then "group" means a section of the class.
    columns = header.find_filled_columns("team", body) or header.find_columns("team")
    column = min(columns, key=lambda i: "team" not in normalize_name(header.row[i]))
    if len(columns) > 1:
        file.notes.append(f"The teams are from the column {header.row[column]!r}.")
    refuse_formula_errors(file, body, [column])
    _refuse_merged_cells(file, body, column)
    if any(header.find_columns(field) for field in ("login", "id", "email")):
        class_list = read_class_list(file.path, has_options=False)
        file.notes += [note for note in class_list.notes if note not in file.notes]
        people = [
            (id, p)
            for id, p in roster.match(class_list)
            if id in roster.ids or p.status.state != "left"
        ]
        return [(person.row, person.row[column], id) for id, person in people]
    first_and_last = header.find_columns("first") + header.find_columns("last")
    name_columns = first_and_last or header.find_columns("name")
    return [(row, row[column], " ".join(row[i] for i in name_columns)) for row in body]


def _refuse_merged_cells(file: ClassList, body: list[Row], column: int) -> None:
    """Refuse a column in which each team's name is written once, above empty cells."""
    names = [row[column] for row in body]
    written = list(filter(None, names))
    is_each_above_blank = all(not below for name, below in itertools.pairwise(names) if name)
    if len(written) == len(set(written)) > 1 and is_each_above_blank:
        file.refuse_row(
            body[names.index(written[0]) + 1],
            "the team is empty, and no team has a second student, so the cells may be merged.",
            "Write the team's name on each member's row.",
        )


def _refuse_misread_names(file: ClassList, members: list[_Member]) -> None:
    """Refuse two spellings of one team's name, and a name that lists other teams."""
    named = [(row, team) for row, team, _ in members if not _NO_TEAM.fullmatch(team)]
    spellings = {_simplify_name(team): team for _, team in reversed(named)}
    for row, team in named:
        if (first := spellings[_simplify_name(team)]).casefold() != team.casefold():
            problem = f"{first!r} and {team!r} may be one team or two."
            file.refuse_row(row, problem, "Spell them the same, or rename one.")
        parts = re.split("[,;]", team)
        if len(parts) > 1 and all(_simplify_name(part) in spellings for part in parts):
            file.refuse_row(row, f"{team!r} is several teams.", "Put each student in one team.")


def _simplify_name(team: str) -> str:
    """Return the name without case, spaces, a final period or zeros before a number."""
    text = unicodedata.normalize("NFKC", team).casefold().replace(" ", "").rstrip(".")
    return re.sub(r"(?<![\d.])0+(?=\d)", "", text)


def _read_lines(file: ClassList, rows: list[Row], roster: Roster) -> list[_Member]:
    rows = [row for row in rows if not re.match(r"#(?!\d+ ?:)", row[0])]  # "#2:" is a team
    has_team_cell = False
    if rows and identify_field(rows[0][0]) == "team":  # "Team, Member 1, ...", or just a title
        rows, has_team_cell = rows[1:], len(rows[0].cells) > 1
    if not has_team_cell and (has_team_cell := _first_cells_are_teams(rows, roster)):
        file.notes.append("The first value on each line is not a student, so it names the team.")
    lines = _apply_team_headings(file, [_parse_line(row, roster, has_team_cell) for row in rows])
    if len(lines) > 1 and all(not line.team and len(line.members) == 1 for line in lines):
        file.refuse_row(
            lines[0].row,
            "every line has one student, so none is a team.",
            "Put each team on one line, or a line such as `Owls:` above its members.",
        )
    _name_unnamed_teams(file, lines)
    return [(line.row, line.team, who) for line in lines for who in line.members]


def _first_cells_are_teams(rows: list[Row], roster: Roster) -> bool:
    """Return whether every line starts with its team's name, as in "Owls, ada, bo"."""
    # If there is only one line, its first value may be a student whose id is misspelled.
    if len(rows) == 1 and (rows[0][0].islower() or roster.find_similar_id(rows[0][0])):
        return False
    return bool(rows) and all(
        len(row.cells) > 1
        and not re.search("[:@]| [-–—=] ", row[0])
        and not any(map(roster.find_candidates, _split_members(row[0], roster)))
        for row in rows
    )


def _parse_line(row: Row, roster: Roster, has_team_cell: bool) -> _Line:
    if has_team_cell:
        return _Line(row, row[0], _split_members(",".join(row.cells[1:]), roster))
    text = BULLET.sub("", ", ".join(row.cells))
    team, _, members = text.rpartition(":")
    dashed = re.fullmatch(r"([^,]+?) [-–—=] (.*)", text)
    if not team and dashed and not roster.find_candidates(dashed[1]):
        team, members = dashed.groups()
    return _Line(row, team.strip(), _split_members(members, roster))


def _split_members(text: str, roster: Roster) -> list[str]:
    """Return each member as written. A space separates two, except in a student's full name."""
    text = re.sub(rf"[^,;<>@&]*<({EMAIL.pattern})>", r" \1 ", text)
    parts = map(str.strip, _BETWEEN_MEMBERS.split(text))
    return [who for p in parts for who in ([p] if roster.find_by("name", p) else p.split())]


def _apply_team_headings(file: ClassList, lines: list[_Line]) -> list[_Line]:
    """Return the lines that have members. A name alone on a line is for the block below it."""
    for i, heading in enumerate(lines):
        if heading.members:
            continue
        below: list[_Line] = []
        for line in lines[i + 1 :]:
            if line.team or (below and line.row.number > below[-1].row.number + 1):
                break
            below.append(line)
        has_one_member = [len(line.members) == 1 for line in below]
        if len(below) == 1 or (below and all(has_one_member)):
            for line in below:
                line.team = heading.team
        elif any(has_one_member):
            file.refuse_row(
                heading.row,
                f"the lines below {heading.row} may be one team or several.",
                "Put each team on one line, as in `Owls: ada, bo`.",
            )
        else:
            file.note_skipped_row(heading.row, "a title")
    return [line for line in lines if line.members]


def _name_unnamed_teams(file: ClassList, lines: list[_Line]) -> None:
    """Name each unnamed team after its line's number or position, skipping names in use."""
    taken = {line.team.casefold() for line in lines} - {""}
    some_are_named = bool(taken)
    for position, line in enumerate(lines, 1):
        if line.team:
            continue
        numbered = re.match(r"(\d+)[.)]", line.row[0])
        names = (f"Team {n}" for n in itertools.count(int(numbered[1]) if numbered else position))
        line.team = next(name for name in names if name.casefold() not in taken)
        taken.add(line.team.casefold())
        if some_are_named:
            file.notes.append(f"Row {line.row.number} names no team, so it is {line.team}.")
