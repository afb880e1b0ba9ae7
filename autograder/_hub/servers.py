"""Who may log in, and how their server starts."""

from __future__ import annotations

import asyncio
import os
import resource
import subprocess
import sys
from collections.abc import Callable
from typing import Any

from jupyterhub.auth import PAMAuthenticator
from jupyterhub.spawner import LocalProcessSpawner, set_user_setuid
from jupyterhub.traitlets import ByteSpecification
from tornado.web import HTTPError
from traitlets import Instance, Integer

from autograder._hub import grader_tasks
from autograder._hub.site import Person, Site
from looplab.errors import LooplabError


def admit(site: Site, login: str) -> Person:
    if not (person := site.again().admitted(login)):
        raise HTTPError(403, "%s is not on the roster of this class. Ask your instructor.", login)
    return person


class RosterLogin(PAMAuthenticator):  # type: ignore[misc]
    """The id on the roster, with the password of its Unix account."""

    site = Instance(Site).tag(config=True)

    async def authenticate(self, handler: Any, data: dict[str, str]) -> str | None:
        login = data["username"].strip().lower()
        if not (person := self.site.again().admitted(login)):
            return None
        account = await super().authenticate(handler, data | {"username": person.account})
        return login if account else None

    async def add_user(self, user: Any) -> None:
        """PAM's own would look for an account named as the login is."""


class CourseSpawner(LocalProcessSpawner):  # type: ignore[misc]
    """`looplab start --hub`, in the person's own account. In a demo, in the hub's."""

    site = Instance(Site).tag(config=True)
    memory = ByteSpecification("2G", help="For any one process; 0 for none.").tag(config=True)
    threads = Integer(1024, help="Processes and threads for one account.").tag(config=True)

    async def start(self) -> Any:
        self._person = admit(self.site, self.user.name)
        try:
            await asyncio.to_thread(grader_tasks.run, self.site, "publish", as_grader=True)
        except LooplabError as error:
            self.log.warning("The lessons were not updated: %s", error)
        home = self.site.home(self._person)
        self.cmd = [sys.executable, "-P", "-m", "looplab", "start", str(home / "course"), "--hub"]
        self.cmd += ["--exchange", self.site.exchange, "--lessons", str(self.site.lessons)]
        self.port = 0
        path = self.site.log(self._person)
        path.parent.mkdir(exist_ok=True)
        # Not the hub's own streams: through root's terminal, a student could read what root types.
        with path.open("wb") as log:
            self.popen_kwargs = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            return await super().start()

    def user_env(self, env: dict[str, str]) -> dict[str, str]:
        person = self._person
        return (grader_tasks.environment() | env) | {
            "HOME": str(self.site.home(person)),
            "USER": person.account,
            "LOOPLAB_STUDENT": person.id,
            "LOOPLAB_COURSE": self.site.course_id,
            "OPENBLAS_NUM_THREADS": "1",  # or numpy reserves memory for a thread on every core
        }

    def make_preexec_fn(self, name: str) -> Callable[[], None]:
        if not self.site.grader:
            self.site.home(self._person).mkdir(exist_ok=True)
            return lambda: None
        become = set_user_setuid(self._person.account)
        limits = {resource.RLIMIT_DATA: self.memory, resource.RLIMIT_NPROC: self.threads}

        def enter() -> None:
            os.umask(0o077)  # so that what they leave in /tmp is theirs alone too
            for kind, limit in limits.items():
                hard = resource.getrlimit(kind)[1]
                if limit and (hard == resource.RLIM_INFINITY or limit < hard):
                    resource.setrlimit(kind, (limit, hard))  # soft: a guard against accidents
            become()

        return enter
