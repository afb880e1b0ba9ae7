"""A hub's folders, and its stored record of who may log in."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from pathlib import Path

from looplab._shared.files import write_whole
from looplab._shared.versioned import dump_versioned, load_versioned

FORMAT, VERSION = "looplab.hub", 1
_FILE = "private/hub.json"


@dataclass
class Person:
    """Someone with a Unix account on the hub.

    `id` is spelled as on the roster. `role` is student, instructor, former or grader.
    """

    id: str
    role: str
    account: str
    uid: int | None = None


@dataclass
class Site:
    """One hub: its folder, its course and its people.

    The keys of `people` are logins, which are ids in lower case. A demo has a shared `password`,
    and a real hub has a `grader`.
    """

    folder: Path
    course: Path
    course_id: str = ""
    exchange: str = ""
    password: str = ""
    grader: Person | None = None
    people: dict[str, Person] = field(default_factory=dict)

    @property
    def is_demo(self) -> bool:
        return bool(self.password)

    @property
    def private(self) -> Path:
        """The folder for the hub's database, its secrets and this record."""
        return self.folder / "private"

    @property
    def lessons(self) -> Path:
        """The folder for the copy of the lessons that students can read."""
        return self.folder / "lessons"

    @property
    def passwords_file(self) -> Path:
        return self.private / "passwords.csv"

    def log_file(self, person: Person) -> Path:
        return self.private / "logs" / f"{person.account}.log"

    def home_folder(self, person: Person) -> Path:
        return self.folder / "home" / person.account

    def list_logins(self, role: str) -> list[str]:
        return sorted(login for login, person in self.people.items() if person.role == role)

    def find_active(self, login: str) -> Person | None:
        """Return the person with this login, if they may log in."""
        person = self.people.get(login)
        return person if person and person.role != "former" else None

    def reload(self) -> Site:
        """Return the latest saved record, because students are added while the hub runs."""
        return Site.load(self.folder) or self

    @classmethod
    def load(cls, folder: Path) -> Site | None:
        """Return the hub that is recorded in `folder`, or None if there is none."""
        path = folder / _FILE
        if not path.exists():
            return None
        fix = "Restore it, or delete it and name the instructors again. Nobody's files are lost."
        return cls(folder, **vars(load_versioned(path, _Stored, FORMAT, VERSION, fix=fix)))

    def save(self) -> None:
        fields = asdict(self)
        del fields["folder"]
        write_whole(self.folder / _FILE, dump_versioned(fields, FORMAT, VERSION, indent=1))


@dataclass
class _Stored:
    """The fields of hub.json. None has a default, so a missing key is reported as damage."""

    course: Path
    course_id: str
    exchange: str
    password: str
    grader: Person | None
    people: dict[str, Person]
