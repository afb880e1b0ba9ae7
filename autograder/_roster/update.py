"""Who is in the class, kept in nbgrader's own table of students."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nbgrader.api import Student

from autograder._course.class_table import ClassTable
from autograder._course.course import Course
from autograder._roster.class_list import ClassList
from autograder._roster.lms_columns import grade_columns, identity_cells
from autograder._roster.lookup import Roster, full_name
from autograder._roster.person import Person
from autograder._roster.read import read_class_list
from looplab.errors import LooplabError


@dataclass
class RosterChange:
    """`absent` students are on the roster and not in the file. They stay."""

    system: str | None = None
    ids_from: str = ""
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def update_roster(
    course: Course, path: Path, *, dry_run: bool, **reading: str | None
) -> RosterChange:
    """Add and update the students in a file. `reading` is as for `listing.read`."""
    listing = read_class_list(path, **reading)
    change = RosterChange(listing.header.system, listing.ids_from, notes=listing.notes)
    with course.transaction(dry_run=dry_run) as gradebook:
        roster = Roster(course, gradebook)
        people = merge_repeated_rows(listing, roster.match(listing))
        for id, person in people.items():
            is_known_address = person.derived and id in roster.having("email", person.email)
            if id.casefold() != person.id.casefold() and not is_known_address:
                change.notes.append(f"Row {person.row.number}, {person.id}, keeps the id {id}.")
            if id not in roster.students:
                gradebook.db.add(student := Student(id=id))
                _describe(student, person)
                change.added.append(id)
            else:
                differs = _describe(roster.students[id], person)
                (change.updated if differs else change.unchanged).append(id)
        if lowered := [p.id for id, p in people.items() if id != p.id and id in change.added]:
            change.notes.append(f"Ids such as {lowered[0]} are stored in lower case, as on a hub.")
        change.absent = sorted({*roster.students} - {*people})
        _remember(table := ClassTable(gradebook), listing, people)
        change.notes += _shared_numbers(table)
    return change


def remove_students(course: Course, names: list[str], *, dry_run: bool) -> RosterChange:
    with course.transaction(dry_run=dry_run) as gradebook:
        roster, table = Roster(course, gradebook), ClassTable(gradebook)
        ids = sorted({roster.find(name) for name in names})
        for id in ids:
            student = roster.students.get(id)
            if student is None or student.submissions or course.folder("submitted", id).exists():
                raise LooplabError(
                    f"{id} has handed in work, which would be lost. Nothing was changed.",
                    "To leave them out of everything, list them in "
                    "CourseDirectory.student_id_exclude in nbgrader_config.py.",
                )
            gradebook.db.delete(student)
            table.remove_student(id)
    return RosterChange(removed=ids)


def merge_repeated_rows(listing: ClassList, matched: list[tuple[str, Person]]) -> dict[str, Person]:
    """A student in two sections has two rows. Two students under one id are refused."""
    people: dict[str, Person] = {}
    faults = []
    for id, person in matched:
        earlier = people.setdefault(id, person)
        if earlier is person:
            continue
        rows = f"rows {earlier.row.number} and {person.row.number}"
        for part in ("first", "last", "email", "lms"):
            one, other = getattr(earlier, part), getattr(person, part)
            if one and other and one.casefold() != other.casefold():
                faults.append(f"{rows}: both have the id {id!r}, for {one!r} and {other!r}.")
                break
            setattr(earlier, part, one or other)
        listing.notes.append(f"{rows.capitalize()} are both {id}, who is counted once.")
    whole = " `--id-column email` makes the whole address the id." * matched[0][1].derived
    listing.refuse(faults, f"Give each student an id of their own.{whole}")
    return people


def _describe(student: Any, person: Person) -> bool:
    """Returns whether anything changed. An empty cell erases nothing."""
    values = {"email": person.email, "lms_user_id": person.lms}
    if person.name != full_name(student):
        values |= {"first_name": person.first, "last_name": person.last}
    new = {name: text for name, text in values.items() if text and getattr(student, name) != text}
    for name, text in new.items():
        setattr(student, name, text)
    return bool(new)


def _remember(table: ClassTable, listing: ClassList, people: dict[str, Person]) -> None:
    aliases = table.aliases().read()  # by which a student is known again when a login changes
    for id, person in people.items():
        is_login = not person.derived and person.id.casefold() != id.casefold()
        login = person.id if is_login and person.id != person.number else ""
        if new := {k: v for k, v in {"login": login, "number": person.number}.items() if v}:
            aliases[id] = aliases.get(id, {}) | new
    table.aliases().replace(aliases)
    if (system := listing.header.system) in ("canvas", "moodle", "blackboard"):
        known = {id: identity_cells(listing, person) for id, person in people.items()}
        stored = table.lms_students(system)
        stored.replace(stored.read() | known)
        table.lms_columns(system).replace({t: [p] for t, p in grade_columns(listing).items()})


def _shared_numbers(table: ClassTable) -> list[str]:
    holders = defaultdict(list)
    for id, aliases in sorted(table.aliases().read().items()):
        holders[aliases.get("number")].append(id)
    return [
        f"{' and '.join(ids)} share the student number {number}, and may be one person."
        for number, ids in holders.items()
        if number and len(ids) > 1
    ]
