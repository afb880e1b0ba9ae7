"""The settings that stock nbgrader must see too. It reads nbgrader_config.json after the .py."""

from __future__ import annotations

import json
from copy import copy
from datetime import UTC, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

from dateutil.tz import gettz
from traitlets.config import Config

from autograder._course.assignment import Assignment
from autograder._course.locate import find_course_root
from looplab._shared.files import read_json_text, write_whole
from looplab.errors import LooplabError

FILE, DEMO = "nbgrader_config.json", ".demo.json"


def find_course() -> Assignment:
    """The course around the current folder, as an assignment with no name."""
    here = Path.cwd()
    home = find_course_root(here)
    course = Assignment(home or here, "")
    if home is None and not (course.has_gradebook() or course.folder("source").is_dir()):
        raise LooplabError(
            f"There is no course here: {here} has no nbgrader_config.py.",
            "Run this in the folder that holds it.",
        )
    return course


def named(course: Assignment, name: str) -> Assignment:
    """Another assignment of the course, without reading the configuration again."""
    other = copy(course)
    other.name = name
    return other


def zone_name(config: Config) -> str:
    """The course's time zone is the one that Formgrader shows."""
    return str(config.NbGraderAPI.get("timezone") or "UTC")


def zone(config: Config) -> tzinfo:
    name = zone_name(config)
    try:
        return UTC if name == "UTC" else ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        if found := gettz(name):  # Formgrader's own reader, which knows a few more spellings
            return found
    raise LooplabError(
        f"NbGraderAPI.timezone is {name!r}, which is not a time zone.",
        "Set one, as in `autograder timezone Europe/London`.",
    )


def save(course: Assignment, section: str, key: str, value: str) -> None:
    if course.config[section].get(key) == value:
        return
    path = course.home / FILE
    stored = json.loads(read_json_text(path)) if path.exists() else {}
    stored.setdefault(section, {})[key] = value
    write_whole(path, json.dumps(stored, indent=2).encode() + b"\n")
    course.config[section][key] = value
