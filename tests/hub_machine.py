"""A machine of a test's own: private mounts and processes, with a scratch /etc, /srv and /tmp.

Accounts that are made in it, and whatever runs in it, go away with it. It needs root.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from autograder._hub.preflight import find_closed_folder
from looplab._shared import materials

COURSE, FOLDER = Path("/srv/course"), Path("/srv/hub")
SCRIPTS = sysconfig.get_path("scripts")
PATH = os.pathsep.join([SCRIPTS, *os.get_exec_path()])


def why_not():
    """The reason that there can be no such machine here, if there is one."""
    if sys.platform != "linux" or os.geteuid() != 0:
        return "making accounts, even in a private namespace, takes root on Linux"
    if subprocess.run(["unshare", "--mount", "--pid", "--fork", "true"]).returncode:
        return "this machine allows no private namespaces"
    return ""


def enrol(course, students, drop=()):
    from nbgrader.api import Gradebook  # late, so that the machine starts quickly

    with Gradebook(f"sqlite:///{course}/gradebook.db", "looplab") as gradebook:
        for student in students:
            gradebook.add_student(student)
        for student in drop:
            gradebook.remove_student(student)


@dataclass
class Machine:
    scratch: Path
    pid: int

    def path(self, inside):
        """A path in the machine, as the test reaches it."""
        if Path(inside).is_relative_to("/srv"):
            return self.scratch / Path(inside).relative_to("/")
        return Path(f"/proc/{self.pid}/root{inside}")

    def words(self, *words, cwd=COURSE):
        enter = ["nsenter", "--target", self.pid, "--mount", "--pid", "env", "-i", "-C", cwd]
        return list(map(str, [*enter, f"PATH={PATH}", "HOME=/tmp", "LANG=C.UTF-8", *words]))

    def run(self, *words, account=None, exit=0, cwd=COURSE):
        if account:
            words = ("runuser", "--user", account, "--", *words)
        done = subprocess.run(
            self.words(*words, cwd=cwd), stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        assert done.returncode == exit, done.stdout + done.stderr
        return done

    def autograder(self, *words, **options):
        return json.loads(self.run("autograder", *words, "--json", **options).stdout)

    def passwords(self):
        rows = self.path(FOLDER / "private/passwords.csv").read_text().splitlines()[1:]
        return dict(row.split(",") for row in rows)

    @contextmanager
    def hub(self, *options):
        """Yields what `autograder hub` printed, and its process."""
        words = self.words("autograder", "hub", "--folder", FOLDER, "--port", 0, "--json", *options)
        with subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as enter:
            try:
                started = json.loads(enter.stdout.readline())
                assert "url" in started, started
                yield started | {"process": psutil.Process(enter.pid).children()[0]}
            finally:
                for hub in psutil.Process(enter.pid).children():
                    hub.kill()  # what it started ends with the machine


@contextmanager
def machine(scratch):
    """`scratch`/srv is its /srv."""
    for name in ("srv", "tmp", "log", "etc"):
        (scratch / name).mkdir(exist_ok=True)
    (scratch / "tmp").chmod(0o1777)
    unshare = ["unshare", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*unshare, sys.executable, __file__, scratch], **pipes) as keeper:
        assert keeper.stdout.readline(), "the machine did not start"
        yield Machine(scratch, psutil.Process(keeper.pid).children()[0].pid)


def _furnish(scratch):
    """Runs inside. Shows this Python and Looplab to every account, as an install would."""
    assert os.getpid() == 1, "not in a namespace of its own"

    def mount(*words):
        subprocess.run(["mount", "--no-mtab", "--no-canonicalize", *words], check=True)

    mount("-t", "tmpfs", "tmpfs", scratch / "etc")  # not every disk can hold an overlay's layers
    for name in ("upper", "work"):
        (scratch / "etc" / name).mkdir()
    layers = f"lowerdir=/etc,upperdir={scratch}/etc/upper,workdir={scratch}/etc/work"
    mount("-t", "overlay", "overlay", "-o", layers, "/etc")
    parts = ("looplab", "autograder", "deploy", *materials.FOLDERS)
    wanted = [Path(sys.base_prefix), Path(sys.prefix), *(materials.ROOT / p for p in parts)]
    wanted += [Path(node).resolve().parents[1] for node in [shutil.which("node")] if node]
    own = {Path("/var/log"): "log", Path("/srv"): "srv", Path("/tmp"): "tmp"}
    covers = {find_closed_folder(path) or materials.ROOT for path in wanted} | {materials.ROOT}
    binds = {place: scratch / name for place, name in own.items()}
    binds |= {p: p for p in wanted if any(map(p.is_relative_to, [*covers, *own]))}
    handles = {place: os.open(origin, os.O_RDONLY) for place, origin in binds.items()}
    for place in sorted({*covers, *binds}):  # a folder comes before what is in it
        place.mkdir(parents=True, exist_ok=True)
        if place in binds:
            mount("--bind", f"/proc/1/fd/{handles[place]}", place)
        else:
            mount("-t", "tmpfs", "-o", "mode=755", "tmpfs", place)
    for handle in handles.values():
        os.close(handle)


if __name__ == "__main__":
    os.umask(0o022)
    _furnish(Path(sys.argv[1]))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # as the first process, it inherits orphans
    print("ready", flush=True)
    sys.stdin.read()
