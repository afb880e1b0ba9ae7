"""The launcher of w5-retrofit runs a script as a new Python would."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.paths import ROOT

PATH = ROOT / "source/w5-retrofit/launcher.py"
SCRIPTS = {
    "arguments": "import sys; print(sys.argv, __name__, __file__, sys.path, sys.flags.no_site)",
    "a message": "import sys; print('Zoë'); sys.exit('No.')",
    "a number": "raise SystemExit(259)",
    "an empty message": "raise SystemExit('')",
    "a signal": "import os; os.kill(os.getpid(), 9)",
    "a crash": "def f():\n    {}['a']\nf()",
    "a compile error": "return 1",
    "a warning": "print(1 is 1)",
    "no input": "import sys; print(sys.stdin.isatty()); input('Who? ')",
    "much output": "import sys; print('a' * 200_000, file=sys.stderr); print('b' * 200_000)",
    "a file left open": "out = open('out', 'w'); out.write('a')\ndef f(): pass",
    "open at an exit": "def f():\n    out = open('out', 'w'); out.write('a'); exit(2)\n"
    "from sys import exit\nf()",
    "atexit": "import atexit; word = 'a'; atexit.register(lambda: print(word))",
    "a thread": "import threading; threading.Timer(0.05, print, ['late']).start()",
    "pickle": "import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))))",
    "no packages": "import psutil",
}


@pytest.fixture(scope="module")
def launcher():
    spec = importlib.util.spec_from_file_location("launcher", PATH)
    module = importlib.util.module_from_spec(spec)
    exec(PATH.read_text("utf-8"), vars(module))  # an import would leave bytecode in source/
    yield (launcher := module.Launcher())
    launcher.stop()


def launch(launcher, folder, script, seconds=20):
    (folder / "a.py").write_text(script, "utf-8")
    with Path(os.devnull).open("rb") as nothing:
        return launcher.run(["a.py", "x y"], folder, nothing.fileno(), seconds)


def take_file(folder):
    written = [path.read_text() for path in folder.glob("out")]
    (folder / "out").unlink(missing_ok=True)
    return written


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_ends_as_in_a_new_python(launcher, tmp_path, name):
    forked = *launch(launcher, tmp_path, SCRIPTS[name]), take_file(tmp_path)
    done = subprocess.run(
        [sys.executable, "-S", "a.py", "x y"], cwd=tmp_path, stdin=subprocess.DEVNULL,
        capture_output=True, encoding="utf-8", env=os.environ | {"PYTHONUTF8": "1"},
    )  # fmt: skip
    stderr = done.stderr.replace(f"{tmp_path.resolve()}/", "")
    assert forked == (done.returncode, done.stdout, stderr, take_file(tmp_path))


def test_nothing_of_a_run_reaches_the_next(launcher, tmp_path):
    script = "import json; print(hasattr(json, 'mark')); json.mark = 1"
    assert [launch(launcher, tmp_path, script)[1] for _ in range(2)] == ["False\n"] * 2


def test_a_script_that_hangs_is_killed_and_the_next_one_runs(launcher, tmp_path):
    launch(launcher, tmp_path, "")
    script = "import os, time; open('out', 'w').write(str(os.getpid())); time.sleep(60)"
    with pytest.raises(TimeoutError):
        launch(launcher, tmp_path, script, seconds=1)
    [pid] = map(int, take_file(tmp_path))
    assert launch(launcher, tmp_path, "print(1)") == (0, "1\n", "")
    assert not [p for p in psutil.process_iter() if p.pid == pid and p.status() != "zombie"]
