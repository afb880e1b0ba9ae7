"""Where a hub keeps its things, and its record of who may log in."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from looplab._shared.files import read_json_text, write_whole
from looplab._shared.versioned import require_format
from looplab.errors import LooplabError

FORMAT, VERSION = "looplab.hub", 1


@dataclass
class Person:
    """`id` is as the roster spells it. `role` is student, instructor or former."""

    id: str
    role: str
    account: str
    uid: int | None = None


@dataclass
class Site:
    """`people` go by login, which is the id in lower case. Only a demo has a `password`."""

    folder: Path
    course: Path
    course_id: str = ""
    exchange: str = ""
    password: str = ""
    grader: Person | None = None
    people: dict[str, Person] = field(default_factory=dict)

    @property
    def private(self) -> Path:
        """The hub's own: its database, its secrets and this record."""
        return self.folder / "private"

    @property
    def lessons(self) -> Path:
        return self.folder / "lessons"

    @property
    def passwords(self) -> Path:
        return self.private / "passwords.csv"

    def log(self, person: Person) -> Path:
        return self.private / "logs" / f"{person.account}.log"

    def home(self, person: Person) -> Path:
        return self.folder / "home" / person.account

    def having(self, role: str) -> list[str]:
        return sorted(login for login, person in self.people.items() if person.role == role)

    def admitted(self, login: str) -> Person | None:
        person = self.people.get(login)
        return person if person and person.role != "former" else None

    def again(self) -> Site:
        """As it is on disk now, since students are added while the hub runs."""
        return Site.load(self.folder) or self

    @classmethod
    def load(cls, folder: Path) -> Site | None:
        path = folder / "private/hub.json"
        if not path.exists():
            return None
        try:
            stored = json.loads(read_json_text(path))
            require_format(stored, FORMAT, VERSION, path)
            return cls(
                folder,
                Path(stored["course"]),
                course_id=stored["course_id"],
                exchange=stored["exchange"],
                password=stored["password"],
                grader=stored["grader"] and Person(**stored["grader"]),
                people={login: Person(**person) for login, person in stored["people"].items()},
            )
        except (ValueError, KeyError, TypeError, AttributeError):
            raise LooplabError(
                f"{path} is damaged.",
                "Restore it, or delete it and name the instructors again. Nobody's files are lost.",
            ) from None

    def save(self) -> None:
        stored = {"format": FORMAT, "version": VERSION, **asdict(self)}
        del stored["folder"]
        write_whole(self.private / "hub.json", json.dumps(stored, default=str, indent=1).encode())
