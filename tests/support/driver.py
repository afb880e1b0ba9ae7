"""Running our commands as a user would."""

import json
import os
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Shell:
    """Runs our commands, and nbgrader's, as real processes with no terminal."""

    cwd: Path

    def __call__(self, *words, exit=0, variables=None):
        env = {k: v for k, v in os.environ.items() if not k.startswith("LOOPLAB_")}
        # Stock nbgrader needs the environment to be activated. Our commands must not.
        env["PATH"] = sysconfig.get_path("scripts") if words[0] == "nbgrader" else os.defpath
        done = subprocess.run(
            [sys.executable, "-m", *map(str, words)],
            cwd=self.cwd,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            env=env | (variables or {}),
            timeout=300,
        )
        assert done.returncode == exit, done.stdout + done.stderr
        assert words[0] == "nbgrader" or "Traceback" not in done.stderr, done.stderr
        return done

    def json(self, *words, **options):
        return json.loads(self(*words, "--json", **options).stdout)

    def put(self, path, content):
        path = self.cwd / path
        path.parent.mkdir(parents=True, exist_ok=True)
        content = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def snapshot(self):
        files = (path for path in self.cwd.rglob("*") if "__pycache__" not in path.parts)
        return {path: path.is_file() and path.read_bytes() for path in files}
