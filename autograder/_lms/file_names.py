"""Whose each file is in an LMS's download, going by the names that the LMS gave them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo

from autograder._lms.archives import Entry, is_safe
from autograder._lms.identify_student import Misnumbered, Senders
from autograder._parsing.tables import normalize_name
from autograder._roster.lookup import Roster

_NAMES = {
    "blackboard": r"(?P<who>[^/]+?)_attempt_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)",
    "moodle": r"(?P<name>[^/]*?)_(?P<who>\d+)_assignsubmission_[a-z]+(?:_?/|_)(?P<file>.+)",
    "canvas": r"(?P<name>[^/]*?)_(?P<late>(?i:late)_)?(?P<who>\d+)_"
    r"(?:(?P<serial>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)",
}


@dataclass
class Attempt:
    """`serial` is Canvas's number for the newest file, which rises with time."""

    when: datetime | None = None
    files: list[tuple[str, Entry]] = field(default_factory=list)
    late: bool = False
    serial: int = 0


@dataclass
class Download:
    """`strays` are the files that are nobody's, each with the reason. `misnumbered` are those of
    the reasons that blame Moodle's worksheet. `title` is the assignment's, if the names give it."""

    system: str
    title: str = ""
    attempts: dict[str, dict[str, Attempt]] = field(default_factory=lambda: defaultdict(dict))
    strays: dict[str, str] = field(default_factory=dict)
    misnumbered: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)


def group_by_student(
    entries: list[Entry], roster: Roster, worksheet: dict[str, dict[str, str]], zone: tzinfo
) -> Download | None:
    """`worksheet` has Moodle's row for each student. None if no system wrote these names."""
    readings = {system: [_read(e.name, system, roster) for e in entries] for system in _NAMES}
    # Canvas's pattern is so loose that it fits some of the others' files too.
    counts = {
        s: sum(map(bool, found)) * (1 if s == "canvas" else 2) for s, found in readings.items()
    }
    system = max(counts, key=lambda name: counts[name])
    if not counts[system]:
        return None
    matches = [(e, m) for e, m in zip(entries, readings[system], strict=True) if m]
    download = Download(system, _title(matches, roster) if system == "blackboard" else "")
    names = {(m["who"], m.groupdict().get("name", "")) for _, m in matches}
    senders = Senders(roster, names, worksheet)
    for entry, match in zip(entries, readings[system], strict=True):
        try:
            if match is None:
                raise ValueError(f"{system.title()} does not name files so")
            if not is_safe(entry.name[: match.start("who")] + "x"):
                raise ValueError("its path leads out of the download")
            if system == "canvas" and _is_the_test_student(match, roster):
                download.notes.append(f"{entry.name} was passed over, as Canvas's test student's.")
            else:
                _file(download, _sender(download, match, senders), entry, match.groupdict(), zone)
        except ValueError as reason:
            download.strays[entry.name] = str(reason)
            if isinstance(reason, Misnumbered):
                download.misnumbered.add(str(reason))
    return download


def _read(path: str, system: str, roster: Roster) -> re.Match[str] | None:
    """The LMS's name may be inside folders, as when a download was unpacked and zipped again."""
    for start in (0, *(slash.end() for slash in re.finditer("/", path))):
        if match := re.compile(_NAMES[system], re.S).fullmatch(path, start):
            # Canvas makes no folders, and cs_101_2026_fall/ fits its pattern as well as a
            # student's unpacked zip does.
            is_folder = system == "canvas" and "/" in match["file"]
            if not is_folder or roster.having("name", match["name"]):
                return match
    return None


def _is_the_test_student(match: re.Match[str], roster: Roster) -> bool:
    is_named_so = normalize_name(match["name"]) in ("studenttest", "teststudent")
    return is_named_so and not roster.having("lms", match["who"])


def _sender(download: Download, match: re.Match[str], senders: Senders) -> str:
    who, title = match["who"], download.title
    if download.system == "blackboard":
        return senders.blackboard(who[len(title) :] if title and who.startswith(title) else None)
    by_number = senders.moodle if download.system == "moodle" else senders.canvas
    return by_number(who, match["name"])


def _file(
    download: Download, student: str, entry: Entry, parts: dict[str, str], zone: tzinfo
) -> None:
    if not parts["file"] and student in download.attempts:  # a receipt, which is not work
        return
    attempt = Attempt()
    if stamp := parts.get("when", ""):
        local = datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S").replace(tzinfo=zone)
        attempt.when = local.astimezone(UTC).replace(tzinfo=None)
    attempt = download.attempts[student].setdefault(stamp, attempt)
    attempt.files += [(parts["file"], entry)] if parts["file"] else []
    attempt.late |= bool(parts.get("late"))
    attempt.serial = max(attempt.serial, int(parts.get("serial") or 0))


def _title(matches: list[tuple[Entry, re.Match[str]]], roster: Roster) -> str:
    """The "Title_" of each "Title_username", if it can be told. Both may hold underscores."""
    prefixes = {match["who"] for _, match in matches}
    stated = Counter[str]()
    for entry, match in matches:
        if not match["file"]:
            with suppress(ValueError):
                receipt = entry.read(1_000_000).decode("utf-8-sig", "replace")
                login = re.match(r".*\((\S+)\)\s*\n", receipt)
                if login and match["who"].endswith(f"_{login[1]}"):
                    stated[match["who"].removesuffix(login[1])] += 1
    known, shared = Counter[str](), Counter[str]()
    for prefix in prefixes:
        for gap in re.finditer("_", prefix):
            title, rest = prefix[: gap.end()], prefix[gap.end() :]
            shared[title] += 1
            known[title] += bool(roster.having("blackboard", rest) or roster.having("id", rest))
    ranked = sorted(((stated[t], known[t], shared[t], len(t), t) for t in shared), reverse=True)
    if not ranked or (len(ranked) > 1 and ranked[0][1] and ranked[0][:3] == ranked[1][:3]):
        return ""
    return ranked[0][-1]
