"""Grouping the files in an LMS's download by student, from the names that the LMS gave them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, tzinfo

from autograder._lms.archives import Entry, is_safe_path
from autograder._lms.identify_student import StudentFinder, WrongWorksheet
from autograder._lms.sheet import Sheet
from autograder._parsing.tables import normalize_name
from autograder._parsing.utc import to_utc
from autograder._roster.lookup import Roster
from autograder._roster.skipped_rows import is_canvas_test_student

_FILE_NAME_PATTERNS = {
    "blackboard": r"(?P<who>[^/]+?)_attempt_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)",
    "moodle": r"(?P<name>[^/]*?)_(?P<who>\d*)_?(?<=_)assignsubmission_[a-z]+(?:_?/|_)(?P<file>.+)",
    "canvas": r"(?P<name>[^/]*?)_(?P<late>(?i:late)_)?(?P<who>\d+)_"
    r"(?:(?P<serial>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)",
}
_CANVAS_ANONYMOUS = re.compile(
    r"(?P<late>(?i:late)_)?(?P<anonymous>anon)_(?P<who>[A-Za-z0-9]{5})_"
    r"(?:(?P<serial>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)",
    re.S,
)
# The other way to read team_1_101_9001_lab.ipynb: the group is team_1, and the student is 101.
_CANVAS_NUMBERED_GROUP = re.compile(
    _FILE_NAME_PATTERNS["canvas"].replace("[^/]*?", r"[^/]*?_\d+", 1), re.S
)


@dataclass
class Attempt:
    """The files that a student handed in at one time, each with its original name.

    `late` is Canvas's late label. `serial` is its number for the newest file, and rises with time.
    """

    when: datetime | None = None
    files: list[tuple[str, Entry]] = field(default_factory=list)
    late: bool = False
    serial: int = 0


@dataclass
class Download:
    """The content of a download. `title` is the assignment's, if the file names give it.

    `attempts` are by student id, and then by the time in the file names. `unmatched` has the
    reason for each file that belongs to no student. `worksheet_conflicts` are those of the
    reasons that blame Moodle's worksheet. `is_by_groups` says that the sheet's groups were used.
    `other_names` has each name in Canvas's files that is not the student's own, by student id.
    """

    system: str
    title: str = ""
    attempts: dict[str, dict[str, Attempt]] = field(default_factory=lambda: defaultdict(dict))
    unmatched: dict[str, str] = field(default_factory=dict)
    worksheet_conflicts: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    is_by_groups: bool = False
    is_anonymous: bool = False
    other_names: dict[str, str] = field(default_factory=dict)


def group_by_student(
    entries: list[Entry], roster: Roster, sheet: Sheet, zone: tzinfo
) -> Download | None:
    """Return the download, or None if no LMS names files in this way."""
    system, matches = _identify_system(entries, roster)
    matched = [(entry, match) for entry, match in zip(entries, matches, strict=True) if match]
    if not matched:
        return None
    title = _find_blackboard_title(matched, roster, sheet) if system == "blackboard" else ""
    download = Download(system, title)
    names = {(match["who"], match.groupdict().get("name", "")) for _, match in matched}
    finder = StudentFinder(roster, names, sheet)
    for entry, match in zip(entries, matches, strict=True):
        try:
            if match is None:
                raise ValueError(
                    f"{system.title()} does not name files this way. "
                    "If it is a student's work, copy it to their folder in submitted/"
                )
            if not is_safe_path(entry.name[: match.start("who")] + "x"):
                raise ValueError("its path leads out of the download")
            if "anonymous" in match.groupdict():
                download.is_anonymous = True
                [student] = finder.find_canvas_anonymous(match["who"])
                _add_file(download, student, entry, match.groupdict(), zone)
            elif system == "canvas" and _is_test_student(match, roster):
                download.notes.append(f"{entry.name} was skipped: it is Canvas's test student's.")
            else:
                if system == "canvas":
                    match = _choose_canvas_reading(match, roster, sheet)
                for student in _find_students(download, match, finder):
                    _add_file(download, student, entry, match.groupdict(), zone)
        except ValueError as reason:
            download.unmatched[entry.name] = str(reason)
            if isinstance(reason, WrongWorksheet):
                download.worksheet_conflicts.add(str(reason))
    download.is_by_groups = finder.has_used_groups
    return download


def _identify_system(
    entries: list[Entry], roster: Roster
) -> tuple[str, list[re.Match[str] | None]]:
    """Return the LMS whose pattern fits the most names, and its match or None for each entry."""
    matches = {
        system: [_match_name(e.name, system, roster) for e in entries]
        for system in _FILE_NAME_PATTERNS
    }

    def score(system: str) -> int:
        count = sum(match is not None for match in matches[system])
        # Canvas's pattern is so loose that it fits some of the other systems' files too.
        return count if system == "canvas" else 2 * count

    best = max(matches, key=score)
    return best, matches[best]


def _match_name(path: str, system: str, roster: Roster) -> re.Match[str] | None:
    """Match the LMS's pattern at any depth: a download may have been unpacked and zipped again."""
    for start in (0, *(slash.end() for slash in re.finditer("/", path))):
        anonymous = _CANVAS_ANONYMOUS.fullmatch(path, start) if system == "canvas" else None
        # An anonymous id may be all digits, and is nobody's number unless they are called Anon.
        if anonymous and not _is_called(anonymous["who"], "anon", roster):
            return anonymous
        if match := re.compile(_FILE_NAME_PATTERNS[system], re.S).fullmatch(path, start):
            # Canvas makes no folders, and cs_101_2026_fall/ fits its pattern as well as a
            # student's unpacked zip does.
            is_folder = system == "canvas" and "/" in match["file"]
            if not is_folder or roster.find_by("name", match["name"]):
                return match
    return None


def _is_called(canvas_id: str, name: str, roster: Roster) -> bool:
    return bool({*roster.find_by("lms", canvas_id)} & {*roster.find_by("name", name)})


def _choose_canvas_reading(match: re.Match[str], roster: Roster, sheet: Sheet) -> re.Match[str]:
    """Return the match in which a number that ends a group's name is not taken for a student's."""
    other = _CANVAS_NUMBERED_GROUP.fullmatch(match.string, match.pos)
    if not other or other["name"] != f"{match['name']}_{match['who']}":
        return match
    if _is_called(match["who"], match["name"], roster) or not roster.find_by("lms", other["who"]):
        return match
    group = sheet.groups.group_of.get(roster.find_by("lms", other["who"])[0], "")
    is_their_group = normalize_name(group) == normalize_name(other["name"])
    if roster.find_by("lms", match["who"]) and not is_their_group:
        raise ValueError(
            f"its Canvas ID may be {match['who']}, or {other['who']} in the group {other['name']}. "
            "Give --worksheet a class list with a column `group`"
        )
    return other


def _is_test_student(match: re.Match[str], roster: Roster) -> bool:
    return is_canvas_test_student(match["name"]) and not roster.find_by("lms", match["who"])


def _find_students(download: Download, match: re.Match[str], finder: StudentFinder) -> list[str]:
    who, title = match["who"], download.title
    if download.system == "blackboard":
        login = who.removeprefix(title) if title and who.startswith(title) else None
        return finder.find_blackboard(login)
    if download.system == "moodle":
        return finder.find_moodle(who, match["name"])
    found = finder.find_canvas(who, match["name"])
    if len(found) == 1 and finder.is_another_name(found[0], match["name"]):
        download.other_names[found[0]] = match["name"]
    return found


def _add_file(
    download: Download, student: str, entry: Entry, parts: dict[str, str], zone: tzinfo
) -> None:
    """Add a file to the student's attempt. `parts` are the groups that the pattern matched."""
    if not parts["file"] and student in download.attempts:  # Blackboard's receipt is not work
        return
    attempt = Attempt()
    if stamp := parts.get("when", ""):
        local = datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S").replace(tzinfo=zone)
        attempt.when = to_utc(local)
    attempt = download.attempts[student].setdefault(stamp, attempt)
    if parts["file"]:
        attempt.files.append((parts["file"], entry))
    attempt.late |= bool(parts.get("late"))
    attempt.serial = max(attempt.serial, int(parts.get("serial") or 0))


def _find_blackboard_title(
    matches: list[tuple[Entry, re.Match[str]]], roster: Roster, sheet: Sheet
) -> str:
    """Return the "Title_" of Blackboard's "Title_username", or "" if it is not certain.

    Both parts may hold underscores. The best title is the one that the most receipts confirm, then
    the one that leaves the most known usernames, then the most common, and then the longest.
    """
    confirmed = Counter[str]()
    for entry, match in matches:
        if not match["file"]:
            with suppress(ValueError):
                receipt = entry.read(1_000_000).decode("utf-8-sig", "replace")
                login = re.match(r".*\((\S+)\)\s*\n", receipt)
                if login and match["who"].endswith(f"_{login[1]}"):
                    confirmed[match["who"].removesuffix(login[1])] += 1
    known, common = Counter[str](), Counter[str]()
    for who in {match["who"] for _, match in matches}:
        for underscore in re.finditer("_", who):
            title, rest = who[: underscore.end()], who[underscore.end() :]
            common[title] += 1
            is_student = roster.find_by("blackboard", rest) or roster.find_by("id", rest)
            if is_student or sheet.groups.find(rest):
                known[title] += 1
    scores = {title: (confirmed[title], known[title], common[title]) for title in common}
    ranked = sorted(scores, key=lambda title: (scores[title], len(title), title), reverse=True)
    is_tie = len(ranked) > 1 and known[ranked[0]] > 0 and scores[ranked[0]] == scores[ranked[1]]
    return ranked[0] if ranked and not is_tie else ""
