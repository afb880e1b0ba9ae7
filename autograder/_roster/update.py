"""Adding, updating and removing students, in nbgrader's own table of students."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nbgrader.api import Student

from autograder._course.class_table import ClassTable
from autograder._course.course import Course
from autograder._roster.class_list import ClassList
from autograder._roster.enrolment import describe_unclear, merge_statuses
from autograder._roster.lms_columns import LMS_FILES, grade_columns, identity_cells
from autograder._roster.lookup import Roster, format_full_name
from autograder._roster.person import Person
from autograder._roster.read import read_class_list
from looplab.errors import LooplabError


@dataclass
class RosterChange:
    """The result of a change. `absent` students are not in the file, but stay on the roster.

    `left` has the status of those who have left the class, and stay on the roster with their work.
    `not_added` has that of those who left before they were on it. `returned` are back again.
    """

    system: str | None = None
    ids_from: str = ""
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    left: dict[str, str] = field(default_factory=dict)
    not_added: dict[str, str] = field(default_factory=dict)
    returned: list[str] = field(default_factory=list)


def update_roster(
    course: Course, path: Path, *, dry_run: bool, **options: str | None
) -> RosterChange:
    """Add and update the students in a file. `options` go to `read_class_list`."""
    class_list = read_class_list(path, has_options=True, **options)
    change = RosterChange(class_list.header.system, class_list.ids_from, notes=class_list.notes)
    with course.transaction(dry_run=dry_run) as gradebook:
        roster = Roster(course, gradebook)
        people = _merge_repeated_rows(class_list, roster.match(class_list))
        table = ClassTable(gradebook)
        _save_statuses(table, roster, people, change)
        people = {id: person for id, person in people.items() if id not in change.not_added}
        for id, person in people.items():
            same_email = roster.find_by("email", person.email)
            is_known_address = person.is_id_from_email and id in same_email
            if id.casefold() != person.id.casefold() and not is_known_address:
                change.notes.append(f"Row {person.row.number}, {person.id}, keeps the id {id}.")
            if id not in roster.students:
                gradebook.db.add(student := Student(id=id))
                _update_student(student, person)
                change.added.append(id)
            elif _update_student(roster.students[id], person):
                change.updated.append(id)
            else:
                change.unchanged.append(id)
        if lowered := [p.id for id, p in people.items() if id != p.id and id in change.added]:
            change.notes.append(f"Ids such as {lowered[0]} are stored in lower case, as on a hub.")
        change.absent = sorted({*roster.students} - {*people} - {*table.left_class().read()})
        _save_aliases(table, people)
        _save_lms_columns(table, class_list, people)
        change.notes += _describe_shared_numbers(table)
    return change


def remove_students(course: Course, names: list[str], *, dry_run: bool) -> RosterChange:
    """Remove the students from the roster. Refuse if any of them has handed in work."""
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


def _merge_repeated_rows(
    class_list: ClassList, matched: list[tuple[str, Person]]
) -> dict[str, Person]:
    """Return one person for each id. Refuse if two different people have one id.

    A student who is in two sections has two rows.
    """
    people: dict[str, Person] = {}
    problems = []
    for id, person in matched:
        earlier = people.setdefault(id, person)
        if earlier is person:
            continue
        rows = f"rows {earlier.row.number} and {person.row.number}"
        for attribute in ("first", "last", "email", "lms"):
            one, other = getattr(earlier, attribute), getattr(person, attribute)
            if one and other and one.casefold() != other.casefold():
                problems.append(f"{rows}: both have the id {id!r}, for {one!r} and {other!r}.")
                break
            setattr(earlier, attribute, one or other)
        earlier.status = merge_statuses(earlier.status, person.status)
        class_list.notes.append(f"{rows.capitalize()} are both {id}, who is counted once.")
    fix = "Give each student an id of their own."
    if matched[0][1].is_id_from_email:
        fix += " `--id-column email` makes the whole address the id."
    class_list.refuse_if_any(problems, fix)
    return people


def _update_student(student: Any, person: Person) -> bool:
    """Copy the person's details, and return whether any changed. An empty cell erases nothing."""
    values = {"email": person.email, "lms_user_id": person.lms}
    if person.name != format_full_name(student):
        values |= {"first_name": person.first, "last_name": person.last}
    new = {name: text for name, text in values.items() if text and getattr(student, name) != text}
    for name, text in new.items():
        setattr(student, name, text)
    return bool(new)


def _save_statuses(
    table: ClassTable, roster: Roster, people: dict[str, Person], change: RosterChange
) -> None:
    """Store who has left the class. Only a status that says so brings a student back."""
    left = table.left_class().read()
    for id, person in people.items():
        if person.status.state == "left" and id not in roster.ids:
            change.not_added[id] = person.status.text
        elif person.status.state == "left":
            change.left[id] = left[id] = person.status.text
        elif id in left and person.status.state in ("enrolled", "waiting"):
            change.returned.append(id)
            del left[id]
        elif id in left:
            change.notes.append(
                f"{id} is in this file, and still counts as having left ({left[id]}). To bring "
                "them back, give a file with `Enrolled` in a column `Status`."
            )
    table.left_class().replace(left)
    change.notes += describe_unclear({id: person.status for id, person in people.items()})


def _save_aliases(table: ClassTable, people: dict[str, Person]) -> None:
    """Store other logins and student numbers, to recognize a student whose login changes."""
    aliases = table.aliases().read()
    for id, person in people.items():
        is_login = not person.is_id_from_email and person.id.casefold() != id.casefold()
        login = person.id if is_login and person.id != person.number else ""
        if new := {k: v for k, v in {"login": login, "number": person.number}.items() if v}:
            aliases[id] = aliases.get(id, {}) | new
    table.aliases().replace(aliases)


def _save_lms_columns(table: ClassTable, class_list: ClassList, people: dict[str, Person]) -> None:
    """Store what `export` needs from an LMS's gradebook: its students and its grade columns."""
    system = class_list.header.system
    if system is None or not LMS_FILES[system].is_gradebook:
        return
    students = {id: identity_cells(class_list, person) for id, person in people.items()}
    stored = table.lms_students(system)
    stored.replace(stored.read() | students)
    columns = {title: [points] for title, points in grade_columns(class_list).items()}
    table.lms_columns(system).replace(columns)


def _describe_shared_numbers(table: ClassTable) -> list[str]:
    """Return a note for each student number that several students have."""
    ids_by_number = defaultdict(list)
    for id, aliases in sorted(table.aliases().read().items()):
        ids_by_number[aliases.get("number")].append(id)
    return [
        f"{' and '.join(ids)} share the student number {number}, and may be one person."
        for number, ids in ids_by_number.items()
        if number and len(ids) > 1
    ]
