"""Bringing the machine into line with the roster. Safe to repeat, also while the hub runs."""

from __future__ import annotations

import os
import pwd
import shutil
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from filelock import FileLock

from autograder._course.exchange_record import ExchangeRecord
from autograder._course.locate import CONFIG_FILE, find_course_root
from autograder._hub import accounts, grader_tasks, people, preflight
from autograder._hub.site import Person, Site
from looplab.errors import LooplabError

FOLDER = Path("/var/lib/looplab")
INVENTED = ["ada", "ben"]  # who can log in to a demo of a course that has no roster
# Students may put work into inbound/ and take named files from feedback/, and can list neither.
_EXCHANGE = {".": 0o755, "outbound": 0o755, "inbound": 0o3733, "feedback": 0o711}


@dataclass
class Changes:
    """By login. `refused` gives the reason for each id on the roster that gets none."""

    added: list[str]
    removed: list[str]
    refused: dict[str, str]
    warnings: list[str] = field(default_factory=list)


def find(course: Path | None, folder: Path | None, *, demo: bool) -> Site:
    """The hub of this course, as it was left or else new. Writes nothing."""
    if not demo and os.geteuid() != 0:
        raise LooplabError(
            "A hub that keeps students apart makes an account for each, which takes root.",
            "Run this with sudo. To try the course with no isolation, add --demo.",
        )
    here = (course or Path.cwd()).resolve()
    home = None if course and not (here / CONFIG_FILE).is_file() else find_course_root(here)
    folder = (folder or ((home or here) / ".hub-demo" if demo else FOLDER)).resolve()
    site = Site.load(folder)
    if not (home := home or (site.course if site and not course else None)) or not home.is_dir():
        raise LooplabError(
            f"There is no course at {home or here}.", "Name the folder with nbgrader_config.py."
        )
    if site and bool(site.password) != demo:
        kind = "a demo" if site.password else "a real hub"
        raise LooplabError(f"{folder} holds {kind}.", "Name another with --folder.")
    if site and site.course != home and (site.course / CONFIG_FILE).exists() and not demo:
        raise LooplabError(
            f"{folder} holds the hub of another course, {site.course}.",
            "Name that course, or give this one its own --folder.",
        )
    if not (site or (folder / "private").is_dir()) and folder.exists() and any(folder.iterdir()):
        raise LooplabError(f"{folder} holds other things.", "Name a new one with --folder.")
    if not demo:
        preflight.refuse_unsuitable(home, folder)
    return replace(site, course=home) if site else Site(folder, home)


def prepare(site: Site, instructors: list[str], *, demo: bool, dry_run: bool) -> Changes:
    """Fills in `site`. With no `instructors`, they stay as they were."""
    instructors = instructors or site.having("instructor") or (["instructor"] if demo else [])
    if not instructors:
        raise LooplabError(
            "The hub has no instructor yet.", "Choose yourself a login, as in --instructor grace."
        )
    grader = site.grader
    if grader and not dry_run:
        _close_course(site, grader)
    facts = grader_tasks.run(
        site, "describe", as_grader=bool(grader and accounts.exists(site, grader))
    )
    if not Path(facts["root"]).is_relative_to(site.course):
        raise LooplabError(
            f"CourseDirectory.root is {facts['root']}, which is outside {site.course}.",
            "Keep nbgrader_config.py in the course's own folder.",
        )
    before = {login for login in site.people if site.admitted(login)}
    staff = site.having("instructor")
    site.course_id = facts["course_id"]
    students = facts["students"] or (INVENTED if demo else [])
    if demo:  # grading an invented student starts a roster, which must not lock out the others
        students = sorted({*students, *(id for id in INVENTED if site.admitted(id))})
    site.people, refused = people.enrol(site.people, students, instructors, site.course_id)
    now = {login for login in site.people if site.admitted(login)}
    changes = Changes(sorted(now - before), sorted(before - now), refused)
    if staff and staff != site.having("instructor"):
        changes.warnings.append("The instructors have changed. A running hub must be restarted.")
    for login in sorted({id.lower() for id in students} & {*site.having("instructor")}):
        changes.warnings.append(f"{login} is on the roster, and has an instructor's access.")
    if not students:
        changes.warnings.append("The roster is empty. Run `autograder roster FILE`, then this.")
    if not facts["has_sandbox"]:
        changes.warnings.append("Grading will find no sandbox here. Install bubblewrap.")
    exchange = Path(facts["exchange"])
    if demo and ExchangeRecord.load(exchange / site.course_id).students:
        raise LooplabError("This course has a real hub.", "Try the demo in another clone.")
    if demo:
        site.password = site.password or accounts.new_password()
    else:
        site.grader = grader or Person("grader", "grader", people.grader_name(site.course_id))
        for person in (site.grader, *site.people.values()):
            accounts.exists(site, person)  # every refusal comes before the first change
    is_closed = not demo and (
        exchange.is_relative_to(site.course) or preflight.closed_above(exchange)
    )
    site.exchange = str(site.folder / "exchange" if is_closed else exchange)
    if not dry_run:
        _build(site, exchange)
        if facts["has_dates"]:
            grader_tasks.run(site, "post-dates", as_grader=True)
    return changes


def _build(site: Site, courses_exchange: Path) -> None:
    modes = {site.folder: 0o711, site.private: 0o700, site.folder / "settings": 0o700}
    for folder, mode in (modes | {site.folder / "home": 0o711, site.lessons: 0o755}).items():
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(mode)
    with FileLock(site.private / "setup.lock"):
        if site.grader:
            _make_accounts(site, site.grader)
        else:
            (site.folder / ".gitignore").write_text("*\n")
            site.folder.chmod(0o700)
        _open_exchange(site, courses_exchange)
        grader_tasks.run(site, "publish", as_grader=True)
        site.save()


def _make_accounts(site: Site, grader: Person) -> None:
    _close_course(site, grader)
    accounts.hand_over(site.lessons, grader)
    admitted = [person for person in site.people.values() if person.role != "former"]
    for person in admitted:
        accounts.provide(site, person)
    accounts.issue_passwords(site, accounts.lacks_password(admitted))


def _close_course(site: Site, grader: Person) -> None:
    """The whole folder, since .git/ and tests/ hold the solutions as surely as source/ does."""
    accounts.provide(site, grader)
    site.course.chmod(0o700)
    accounts.hand_over(site.course, grader)


def _open_exchange(site: Site, courses_exchange: Path) -> None:
    root = Path(site.exchange)
    shared, link = root / site.course_id, courses_exchange / site.course_id
    if not root.is_dir():
        root.mkdir(parents=True)
    if site.grader:
        root.chmod(0o1777)  # nbgrader insists that everyone can write here
    if shared != link and link.resolve() != shared:
        # A link, so that the course's own settings reach the exchange whoever runs a command.
        if link.is_dir() and not link.is_symlink():
            if shared.exists():
                raise LooplabError(
                    f"{link} should be a link to the hub's exchange, {shared}, but is a folder.",
                    "Move it away, and run this again.",
                )
            shutil.move(link, shared)
            if site.grader:
                accounts.hand_over(shared, site.grader)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(shared)
    for name, mode in _EXCHANGE.items():
        (shared / name).mkdir(exist_ok=True)
        _give(site, shared / name, mode)
    known = {person.account: person.id for person in site.people.values()}
    since = ExchangeRecord.load(shared).since or time.time()
    ExchangeRecord(since, known if site.grader else {}, one_account=not site.grader).save(shared)
    _give(site, shared / ".witness.json", 0o600)
    if site.grader:
        accounts.hand_over(shared / "outbound", site.grader)
        if link.is_relative_to(site.course):
            accounts.hand_over(link.parent, site.grader)


def _give(site: Site, path: Path, mode: int) -> None:
    if path.is_symlink():
        raise LooplabError(f"{path} is a link.", "Put the real thing in its place.")
    if site.grader:
        entry = pwd.getpwnam(site.grader.account)
        os.chown(path, entry.pw_uid, entry.pw_gid)
    path.chmod(mode)


def renew_password(site: Site, login: str, *, dry_run: bool) -> None:
    if not (person := site.admitted(login.lower())):
        raise LooplabError(f"Nobody logs in as {login!r}.", "Give an id from the roster.")
    if not dry_run:
        accounts.issue_passwords(site, [person])
