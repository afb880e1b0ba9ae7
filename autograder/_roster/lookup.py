"""Which student on the roster a row of a file, or a typed name, stands for."""

from __future__ import annotations

import difflib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from nbgrader.api import Gradebook, Student

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._course.course import Course
from autograder._parsing.tables import normalize_name
from autograder._roster.class_list import ClassList
from autograder._roster.person import Person, name_words
from looplab.errors import LooplabError


class Roster:
    """The students, found by whatever another system calls them."""

    def __init__(self, course: Course, gradebook: Gradebook) -> None:
        self.students: dict[str, Any] = {s.id: s for s in gradebook.db.query(Student)}
        parent = Assignment(course, ".").class_folder("submitted")
        self.ids = {*self.students, *(p.name for p in parent.glob("[!.]*") if p.is_dir())}
        self._index: dict[tuple[str, str], set[str]] = defaultdict(set)
        for id in self.ids:
            self._index["id", id.casefold()].add(id)
            if id.isdecimal():
                self._index["digits", id.lstrip("0")].add(id)
        for id, s in self.students.items():
            self._index["email", (s.email or "").casefold()].add(id)
            self._index["lms", s.lms_user_id or ""].add(id)
            for name in (s.first_name, s.last_name), (s.last_name, s.first_name):
                self._index["name", normalize_name("".join(filter(None, name)))].add(id)
        table = ClassTable(gradebook)
        for id, cells in table.lms_students("blackboard").read().items():
            self._index["blackboard", cells["Username"].casefold()].add(id)
        self._aliases = table.aliases().read()
        for id, aliases in self._aliases.items():
            for kind, value in aliases.items():
                self._index[kind, value.casefold()].add(id)

    def having(self, field: str, value: str) -> list[str]:
        if field == "id" and value in self.ids:
            return [value]
        value = normalize_name(value) if field == "name" else value.casefold()
        return sorted(self._index.get((field, value), ())) if value else []

    def candidates(self, typed: str) -> list[str]:
        found = (
            self.having(by, typed.strip()) for by in ("id", "email", "login", "name", "number")
        )
        return next(filter(None, found), [])

    def closest(self, typed: str) -> str | None:
        return next(iter(difflib.get_close_matches(typed.casefold(), sorted(self.ids), 1)), None)

    def find(self, typed: str) -> str:
        """The id of the student whom the instructor means."""
        if len(found := self.candidates(typed)) == 1:
            return found[0]
        if found:
            raise LooplabError(f"{typed!r} could be {' or '.join(found)}.", "Give the id.")
        close = self.closest(typed)
        fix = f"Did you mean {close}?" if close else "Add them with `autograder roster FILE`."
        raise LooplabError(f"Nobody on the roster is called {typed!r}.", fix)

    def match(self, listing: ClassList) -> list[tuple[str, Person]]:
        """Each person's id: the one that they already have, or else a new one."""
        claimed = {id for p in listing.people for id in self._by_id(p)}
        matched, faults, strangers = [], [], []
        for person in listing.people:
            found = self._by_id(person)
            for known in self._by_other_means(person):
                found = found or [id for id in known if id not in claimed]
            where = f"row {person.row.number}: {person.id!r}"
            if len(found) > 1:
                faults.append(f"{where} could be {' or '.join(found)}.")
            elif found and (why := self._why_someone_else(found[0], person)):
                strangers.append(f"row {person.row.number}: {why}.")
            elif not found and person.id.lower() in self.ids:
                taken = self.students[person.id.lower()].email
                faults.append(f"{where} is already the id of {taken}, not of {person.email}.")
            elif not found and (twins := {*self.having("digits", person.id.lstrip("0"))} - claimed):
                faults.append(f"{where} differs from {min(twins)!r} only in leading zeros.")
            matched.append((found[0] if found else person.id.lower(), person))
        listing.refuse(faults, "Give each student one id of their own, stored as text.")
        listing.refuse(
            strangers,
            "Give two people an id each. If it is one person, first change only the name, "
            "with a file of `id,name`.",
        )
        return matched

    def _by_id(self, person: Person) -> list[str]:
        found = self.having("id", person.id) or self.having("login", person.id)
        if person.derived and (known := self.having("email", person.email)):
            return found if {*found} & {*known} else known
        student = self.students.get(found[0]) if found else None
        if person.derived and student and student.email:  # ann@one.edu need not be ann@two.edu
            return [id for id in found if id in self.having("name", person.name)]
        return found

    def _by_other_means(self, person: Person) -> Iterator[list[str]]:
        yield self.having("lms", person.lms)
        yield self.having("email", person.email)
        yield self._by_number(person)
        # An earlier file with no addresses may have made its row numbers the ids.
        yield [
            id
            for id in self.having("name", person.name)
            if id.isdecimal() and id in person.row.cells
        ]

    def _by_number(self, person: Person) -> list[str]:
        return self.having("number", person.number) or self.having("id", person.number)

    def _why_someone_else(self, id: str, person: Person) -> str:
        """A name may change, or an address, but both at once is more likely another person."""
        student = self.students.get(id)
        if student is None or id in self.having("lms", person.lms):
            return ""
        ours, theirs = name_words(name := full_name(student)), name_words(person.name)
        if ours <= theirs or theirs <= ours or (ours & theirs and id in self._by_number(person)):
            return ""
        pairs = {
            "address": (student.email, person.email),
            "LMS number": (student.lms_user_id, person.lms),
            "student number": (self._aliases.get(id, {}).get("number"), person.number),
        }
        if id not in self.having("id", person.id) + self.having("email", person.email):
            pairs["id"] = id, person.id  # they share only an alias
        for what, (old, new) in pairs.items():
            if old and new and old.casefold().lstrip("0") != new.casefold().lstrip("0"):
                return f"{person.name} ({what} {new}) would replace {id}, who is {name} ({old})"
        return ""


def full_name(student: Any) -> str:
    return f"{student.first_name or ''} {student.last_name or ''}".strip()
