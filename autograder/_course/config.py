"""Reading a course's nbgrader configuration."""

from __future__ import annotations

from contextlib import chdir
from datetime import UTC, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

from dateutil.tz import gettz
from nbgrader.apps.baseapp import NbGrader
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from autograder._course.course_modules import add_course_modules
from autograder._course.locate import CONFIG_FILE
from autograder._course.log import NbgraderLog
from looplab.errors import LooplabError


def load_config(home: Path) -> Config:
    """Return the configuration that stock nbgrader would have if it were run in `home`."""
    add_course_modules(home.resolve())
    app = NbGrader(log=NbgraderLog(), raise_config_file_errors=True)
    try:
        with chdir(home):
            app.load_config_file()
            CourseDirectory(config=app.config)
    except Exception as error:  # the file is a program, and may raise anything
        raise config_error(error) from None
    config: Config = app.config
    return config


def config_error(error: Exception) -> LooplabError:
    """Return the error to raise when the configuration, or code that it names, has failed."""
    return LooplabError(
        f"{CONFIG_FILE} cannot be used: {type(error).__name__}: {error}",
        "Correct that file, and run this again.",
    )


def read_timezone_name(config: Config) -> str:
    """Return the name of the course's time zone, which is the one that Formgrader shows."""
    return str(config.NbGraderAPI.get("timezone") or "UTC")


def read_timezone(config: Config) -> tzinfo:
    name = read_timezone_name(config)
    try:
        return UTC if name == "UTC" else ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        if found := gettz(name):  # Formgrader uses this, which knows a few more spellings
            return found
    raise LooplabError(
        f"NbGraderAPI.timezone is {name!r}, which is not a time zone.",
        "Set one, as in `autograder timezone Europe/London`.",
    )
