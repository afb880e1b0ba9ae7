"""Finding the student on the roster whom a row of a file, or a typed name, means."""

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
from autograder._roster.person import Person, split_name_words
from looplab.errors import LooplabError


class Roster:
    """The class, indexed by everything that another system may call a student.

    `students` are the gradebook's rows, by id. `ids` also has whoever has a folder in submitted/.
    """

    def __init__(self, course: Course, gradebook: Gradebook) -> None:
        self.students: dict[str, Any] = {s.id: s for s in gradebook.db.query(Student)}
        submitted = Assignment(course, ".").class_folder("submitted")
        self.ids = {*self.students, *(p.name for p in submitted.glob("[!.]*") if p.is_dir())}
        self._index: dict[tuple[str, str], set[str]] = defaultdict(set)
        for id in self.ids:
            self._index["id", id.casefold()].add(id)
            if id.isdecimal():
                self._index["digits", id.lstrip("0")].add(id)
        for id, student in self.students.items():
            self._index["email", (student.email or "").casefold()].add(id)
            self._index["lms", student.lms_user_id or ""].add(id)
            first, last = student.first_name or "", student.last_name or ""
            for name in (first + last, last + first):
                self._index["name", normalize_name(name)].add(id)
        table = ClassTable(gradebook)
        for id, cells in table.lms_students("blackboard").read().items():
            self._index["blackboard", cells["Username"].casefold()].add(id)
        self._aliases = table.aliases().read()
        for id, aliases in self._aliases.items():
            for kind, value in aliases.items():
                self._index[kind, value.casefold()].add(id)

    def find_by(self, field: str, value: str) -> list[str]:
        """Return the ids of the students who have this value in a field, such as "email"."""
        if field == "id" and value in self.ids:
            return [value]
        value = normalize_name(value) if field == "name" else value.casefold()
        return sorted(self._index.get((field, value), ())) if value else []

    def find_candidates(self, typed: str) -> list[str]:
        """Return the ids of the students whom the text could mean, by the first field that fits."""
        for field in ("id", "email", "login", "name", "number"):
            if found := self.find_by(field, typed.strip()):
                return found
        return []

    def find_similar_id(self, typed: str) -> str | None:
        return next(iter(difflib.get_close_matches(typed.casefold(), sorted(self.ids), 1)), None)

    def find(self, typed: str) -> str:
        """Return the id of the one student whom the text means, or refuse."""
        if len(found := self.find_candidates(typed)) == 1:
            return found[0]
        if found:
            raise LooplabError(f"{typed!r} could be {' or '.join(found)}.", "Give the id.")
        similar = self.find_similar_id(typed)
        fix = f"Did you mean {similar}?" if similar else "Add them with `autograder roster FILE`."
        raise LooplabError(f"Nobody on the roster is called {typed!r}.", fix)

    def match(self, class_list: ClassList) -> list[tuple[str, Person]]:
        """Return each person with their id: the one that they already have, or else a new one."""
        claimed = {id for p in class_list.people for id in self._find_by_id(p)}
        matched, problems, conflicts = [], [], []
        for person in class_list.people:
            found = self._find_by_id(person)
            for known in self._find_by_other_fields(person):
                found = found or [id for id in known if id not in claimed]
            where = f"row {person.row.number}: {person.id!r}"
            if len(found) > 1:
                problems.append(f"{where} could be {' or '.join(found)}.")
            elif found and (conflict := self._describe_conflict(found[0], person)):
                conflicts.append(f"row {person.row.number}: {conflict}.")
            elif not found and person.id.lower() in self.ids:
                taken = self.students[person.id.lower()].email
                problems.append(f"{where} is already the id of {taken}, not of {person.email}.")
            elif not found and (same := {*self.find_by("digits", person.id.lstrip("0"))} - claimed):
                problems.append(f"{where} differs from {min(same)!r} only in leading zeros.")
            matched.append((found[0] if found else person.id.lower(), person))
        class_list.refuse_if_any(problems, "Give each student one id of their own, stored as text.")
        class_list.refuse_if_any(
            conflicts,
            "If they are two people, give each their own id. If they are one person, first "
            "change only the name: give `autograder roster` a file with the columns `id,name`.",
        )
        return matched

    def _find_by_id(self, person: Person) -> list[str]:
        found = self.find_by("id", person.id) or self.find_by("login", person.id)
        if person.is_id_from_email and (known := self.find_by("email", person.email)):
            return found if {*found} & {*known} else known
        student = self.students.get(found[0]) if found else None
        if person.is_id_from_email and student and student.email:
            # ann@one.edu may not be ann@two.edu, so the name has to match too.
            return [id for id in found if id in self.find_by("name", person.name)]
        return found

    def _find_by_other_fields(self, person: Person) -> Iterator[list[str]]:
        """Yield the ids that each other field gives, the most reliable field first."""
        yield self.find_by("lms", person.lms)
        yield self.find_by("email", person.email)
        yield self._find_by_number(person)
        # An earlier file with no addresses may have made its row numbers the ids.
        same_name = self.find_by("name", person.name)
        yield [id for id in same_name if id.isdecimal() and id in person.row.cells]

    def _find_by_number(self, person: Person) -> list[str]:
        return self.find_by("number", person.number) or self.find_by("id", person.number)

    def _describe_conflict(self, id: str, person: Person) -> str | None:
        """Return why the person seems not to be the student with this id, or None if they are.

        A name may change, and so may an address. If both change, it is more likely another person.
        """
        student = self.students.get(id)
        if student is None or id in self.find_by("lms", person.lms):
            return None
        name = format_full_name(student)
        old_words, new_words = split_name_words(name), split_name_words(person.name)
        if old_words <= new_words or new_words <= old_words:
            return None
        if old_words & new_words and id in self._find_by_number(person):
            return None
        pairs = {
            "address": (student.email, person.email),
            "LMS number": (student.lms_user_id, person.lms),
            "student number": (self._aliases.get(id, {}).get("number"), person.number),
        }
        if id not in self.find_by("id", person.id) + self.find_by("email", person.email):
            pairs["id"] = id, person.id  # they share only an alias
        for label, (old, new) in pairs.items():
            if old and new and old.casefold().lstrip("0") != new.casefold().lstrip("0"):
                return f"{person.name} ({label} {new}) would replace {id}, who is {name} ({old})"
        return None


def format_full_name(student: Any) -> str:
    return f"{student.first_name or ''} {student.last_name or ''}".strip()
