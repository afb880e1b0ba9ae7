"""Root, in a hub's course, works as the grader's account."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from autograder._course.locate import find_course_root
from autograder._hub.preflight import closed_above
from looplab._shared.commands import say


def run_as_grader(words: list[str]) -> None:
    """Run the command `words` as that account instead, where there is one.

    Otherwise `sudo autograder grade` would leave files that Formgrader cannot write.
    """
    if sys.platform != "linux" or os.geteuid() != 0 or words[:1] == ["hub"]:
        return
    import pwd

    course = find_course_root(Path.cwd())
    owners = [entry for entry in pwd.getpwall() if course and entry.pw_uid == course.stat().st_uid]
    if not (owners and owners[0].pw_name.endswith("-grader")):
        return
    if closed_above(Path(sys.base_prefix)) or closed_above(Path(__file__)):
        return  # that account could not run this Python
    grader = owners[0]
    say(f"Running as {grader.pw_name}, who owns this course.")
    os.initgroups(grader.pw_name, grader.pw_gid)
    os.setgid(grader.pw_gid)
    os.setuid(grader.pw_uid)
    os.environ |= {"HOME": grader.pw_dir, "USER": grader.pw_name, "LOGNAME": grader.pw_name}
    # Started afresh, because a process that has changed its user cannot enter the sandbox.
    os.execv(sys.executable, [sys.executable, "-P", "-m", "autograder", *words])
