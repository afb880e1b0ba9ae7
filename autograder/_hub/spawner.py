"""Starting each person's Jupyter server."""

from __future__ import annotations

import asyncio
import os
import resource
import subprocess
import sys
from collections.abc import Callable
from typing import Any

from jupyterhub.spawner import LocalProcessSpawner, set_user_setuid
from jupyterhub.traitlets import ByteSpecification
from traitlets import Instance, Integer

from autograder._hub import grader_tasks
from autograder._hub.authenticator import require_on_roster
from autograder._hub.site import Site
from looplab.errors import LooplabError


class CourseSpawner(LocalProcessSpawner):  # type: ignore[misc]
    """A spawner that runs `looplab start --hub` as the person's account, or in a demo the hub's."""

    site = Instance(Site).tag(config=True)
    memory = ByteSpecification("2G", help="Limit per process; 0 for none.").tag(config=True)
    threads = Integer(1024, help="Limit on an account's processes and threads.").tag(config=True)

    async def start(self) -> Any:
        self._person = require_on_roster(self.site, self.user.name)
        try:
            await asyncio.to_thread(grader_tasks.run_task, self.site, "publish", as_grader=True)
        except LooplabError as error:
            self.log.warning("The lessons were not updated: %s", error)
        home = self.site.home_folder(self._person)
        self.cmd = [sys.executable, "-P", "-m", "looplab", "start", str(home / "course"), "--hub"]
        self.cmd += ["--exchange", self.site.exchange, "--lessons", str(self.site.lessons)]
        self.port = 0
        path = self.site.log_file(self._person)
        path.parent.mkdir(exist_ok=True)
        # Do not share the hub's streams: with root's terminal, a student could see root's typing.
        with path.open("wb") as log:
            self.popen_kwargs = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            return await super().start()

    def user_env(self, env: dict[str, str]) -> dict[str, str]:
        person = self._person
        return (grader_tasks.make_environment() | env) | {
            "HOME": str(self.site.home_folder(person)),
            "USER": person.account,
            "LOOPLAB_STUDENT": person.id,
            "LOOPLAB_COURSE": self.site.course_id,
            "OPENBLAS_NUM_THREADS": "1",  # or numpy reserves memory for a thread on every core
        }

    def make_preexec_fn(self, name: str) -> Callable[[], None]:
        if not self.site.grader:
            self.site.home_folder(self._person).mkdir(exist_ok=True)
            return lambda: None
        switch_user = set_user_setuid(self._person.account)
        limits = {resource.RLIMIT_DATA: self.memory, resource.RLIMIT_NPROC: self.threads}

        def limit_and_switch_user() -> None:
            os.umask(0o077)  # so that the person's files in /tmp are private too
            for kind, limit in limits.items():
                hard = resource.getrlimit(kind)[1]
                if limit and (hard == resource.RLIM_INFINITY or limit < hard):
                    resource.setrlimit(kind, (limit, hard))  # a soft limit, to stop accidents
            switch_user()

        return limit_and_switch_user
