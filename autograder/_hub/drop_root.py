"""Switching from root to the grader's account for commands that are run in a hub's course."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from autograder._course.locate import find_course_root
from autograder._hub.preflight import find_closed_folder
from looplab._shared.commands import say


def run_as_grader(arguments: list[str]) -> None:
    """If root runs the command in a course that a grader's account owns, restart as that account.

    Otherwise `sudo autograder grade` would leave files that Formgrader cannot write.
    """
    if sys.platform != "linux" or os.geteuid() != 0 or arguments[:1] == ["hub"]:
        return
    import pwd

    course = find_course_root(Path.cwd())
    if course is None:
        return
    owners = [entry for entry in pwd.getpwall() if entry.pw_uid == course.stat().st_uid]
    if not (owners and owners[0].pw_name.endswith("-grader")):
        return
    if find_closed_folder(Path(sys.base_prefix)) or find_closed_folder(Path(__file__)):
        return  # that account could not run this Python
    grader = owners[0]
    say(f"Running as {grader.pw_name}, who owns this course.")
    os.initgroups(grader.pw_name, grader.pw_gid)
    os.setgid(grader.pw_gid)
    os.setuid(grader.pw_uid)
    os.environ |= {"HOME": grader.pw_dir, "USER": grader.pw_name, "LOGNAME": grader.pw_name}
    # Start a new program, because a process that has changed its user cannot enter the sandbox.
    os.execv(sys.executable, [sys.executable, "-P", "-m", "autograder", *arguments])
