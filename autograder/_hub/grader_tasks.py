"""What the hub needs from the course, done as the grader's account.

nbgrader_config.py is a program that any instructor can edit, so root does not run it.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from autograder._hub.site import Site
from looplab._shared.files import write_whole
from looplab._workspace.folder import visible_files
from looplab.errors import LooplabError


def environment() -> dict[str, str]:
    """For any process that the hub starts. Nothing else of root's is passed on."""
    path = [sysconfig.get_path("scripts"), "/usr/local/bin", "/usr/bin", "/bin"]
    return {"PATH": os.pathsep.join(path), "LANG": "C.UTF-8", "SHELL": "/bin/bash"}


def graders_environment() -> dict[str, str]:
    kept = ("LOOPLAB_EXCHANGE", "LOOPLAB_SANDBOX")
    return environment() | {name: os.environ[name] for name in kept if name in os.environ}


def run(site: Site, errand: str, *, as_grader: bool) -> Any:
    account: dict[str, Any] = {}
    variables = dict(os.environ)
    if as_grader and site.grader:
        import pwd  # late, since Windows has none

        entry = pwd.getpwnam(site.grader.account)
        account = {"user": entry.pw_uid, "group": entry.pw_gid, "extra_groups": []}
        variables = graders_environment() | {"HOME": entry.pw_dir}
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__, errand, str(site.lessons)],
        cwd=site.course,
        env=variables,
        umask=0o022,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        **account,
    )
    if done.returncode:
        last = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise LooplabError(f"The course cannot be read: {last}", "Mend that, and run this again.")
    answer = json.loads(done.stdout.splitlines()[-1])  # the course's settings may print, too
    if "error" in answer:
        raise LooplabError(*answer["error"])
    return answer


def _describe(_: Path) -> dict[str, Any]:
    from autograder._course.course import Course
    from looplab import sandbox

    course, students = Course.load(Path.cwd()), []
    if not course.id:
        raise LooplabError(
            "The course has no id.", "Set c.CourseDirectory.course_id in nbgrader_config.py."
        )
    has_dates = False
    if course.has_gradebook():
        with course.gradebook() as gradebook:
            students = [student.id for student in gradebook.students]
            has_dates = any(assignment.duedate for assignment in gradebook.assignments)
    excluded = course.excluded_students
    return {
        "course_id": course.id,
        "root": str(course.root.resolve()),
        "exchange": str(course.exchange_root),
        "students": [id for id in students if id not in excluded],
        "has_dates": has_dates,
        "has_sandbox": sandbox.protections().mechanism is not None,
    }


def _post_dates(_: Path) -> dict[str, Any]:
    """Again, since a new student's due dates can be kept to them only once they have an account."""
    from autograder._course.course import Course
    from autograder._policies.publish import publish_due_dates

    publish_due_dates(Course.load(Path.cwd()))
    return {}


def _publish(lessons: Path) -> dict[str, Any]:
    """Mirror the lessons where students can read them. The rest of the course is closed."""
    wanted = {lessons / p: p for part in ("notebooks", "data") for p in visible_files(Path(part))}
    for stale in set(visible_files(lessons)) - set(wanted):
        stale.unlink(missing_ok=True)
    for copy, original in wanted.items():
        data = original.read_bytes()
        if not copy.is_file() or copy.read_bytes() != data:
            write_whole(copy, data)
    return {}


if __name__ == "__main__":
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]  # slow, and unused
    try:
        errands = {"describe": _describe, "post-dates": _post_dates, "publish": _publish}
        result = errands[sys.argv[1]](Path(sys.argv[2]))
    except LooplabError as error:
        result = {"error": [error.cause, error.fix]}
    print("\n" + json.dumps(result))
