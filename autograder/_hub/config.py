"""JupyterHub's settings for a class."""

from __future__ import annotations

import socket
import sys
from pathlib import Path
from typing import Any

from tornado.web import RedirectHandler
from traitlets.config.loader import Config, PyFileConfigLoader

from autograder._hub import grader_tasks
from autograder._hub.servers import CourseSpawner, RosterLogin, admit
from autograder._hub.site import Site
from looplab.errors import LooplabError

HOST = "127.0.0.1"
MARK = "LOOPLAB_HUB"  # in the environment of all that a hub starts, with the hub's folder
NO_ISOLATION = (
    "This is a demo, and it isolates nobody. Everyone shares one password and one account, and "
    "can read the solutions, the gradebook and each other's work."
)


def configure(site: Site, port: int, proxy: str) -> Config:
    """Ours, and then the instructor's own from the folder settings/."""
    c = Config()
    public, hub, proxy_api, formgrader = _free_ports(4)
    c.JupyterHub.bind_url = f"http://{HOST}:{port or public}"
    c.JupyterHub.hub_bind_url = f"http://{HOST}:{hub}"
    c.JupyterHub.db_url = f"sqlite:///{site.private / 'jupyterhub.sqlite'}"
    c.JupyterHub.upgrade_db = True
    c.JupyterHub.service_check_interval = 0  # it restarts Formgrader without that
    c.JupyterHub.log_level = "WARN"
    c.ConfigurableHTTPProxy.api_url = f"http://{HOST}:{proxy_api}"
    c.ConfigurableHTTPProxy.command = [proxy]
    c.ConfigurableHTTPProxy.pid_file = str(site.private / "proxy.pid")
    c.ConfigurableHTTPProxy.log_level = "error"
    _logins(c, site)
    _servers(c, site)
    _instructors(c, site, formgrader)
    for path in sorted((site.folder / "settings").glob("*.py")):
        try:
            c.merge(PyFileConfigLoader(path.name, str(path.parent)).load_config())
        except Exception as error:  # the file is a program, and may raise anything
            raise LooplabError(
                f"{path} cannot be used: {type(error).__name__}: {error}", "Mend that file."
            ) from None
    return c


def _logins(c: Config, site: Site) -> None:
    def check_roster(authenticator: Any, handler: Any, login: dict[str, Any]) -> dict[str, Any]:
        admit(site, login["name"])
        return login

    # The hook decides, so that the roster rules whichever authenticator is chosen.
    c.Authenticator.allow_all = True
    c.Authenticator.post_auth_hook = check_roster
    if site.password:
        c.JupyterHub.authenticator_class = "shared-password"
        c.SharedPasswordAuthenticator.user_password = site.password
    else:
        c.JupyterHub.authenticator_class = RosterLogin
        c.RosterLogin.site = site


def _servers(c: Config, site: Site) -> None:
    c.JupyterHub.spawner_class = CourseSpawner
    c.CourseSpawner.site = site
    c.Spawner.ip = HOST
    c.Spawner.env_keep = [MARK]
    c.Spawner.http_timeout = c.Spawner.start_timeout = 300  # a whole room logs in at once


def _instructors(c: Config, site: Site, port: int) -> None:
    """They share the grader's server. None is an admin: a student's server is not a safe page."""
    instructors = site.having("instructor")
    variables = grader_tasks.graders_environment() | {MARK: str(site.folder)}
    service = {
        "name": "formgrader",
        "url": f"http://{HOST}:{port}",
        "command": [sys.executable, "-P", "-m", "autograder._hub.formgrader"],
        "cwd": str(site.course),
        "environment": variables,
        "oauth_no_confirm": True,
        "display": False,
        "timeout": 120,
    }
    if site.grader:
        service["user"] = site.grader.account
    else:
        variables["HOME"] = str(site.folder / "home")
    c.JupyterHub.services = [service]
    access = ["access:services!service=formgrader"]
    c.JupyterHub.load_roles = [{"name": "instructor", "scopes": access, "users": instructors}]

    # Formgrader's links to files leave out its own prefix.
    into_course = {"url": "/services/formgrader/lab/tree/{0}", "permanent": False}
    c.JupyterHub.extra_handlers = [(r"/(?:notebooks|tree|edit)/(.*)", RedirectHandler, into_course)]

    def landing(handler: Any) -> str:
        is_instructor = getattr(handler.current_user, "name", None) in instructors
        return f"{handler.hub.base_url}home" if is_instructor else ""

    c.JupyterHub.default_url = landing
    c.JupyterHub.template_paths = [str(Path(__file__).with_name("templates"))]
    c.JupyterHub.template_vars = {"instructors": instructors, "course_id": site.course_id}
    if site.password:
        c.JupyterHub.template_vars["announcement"] = NO_ISOLATION


def _free_ports(count: int) -> list[int]:
    probes = [socket.create_server((HOST, 0)) for _ in range(count)]
    ports = [probe.getsockname()[1] for probe in probes]
    for probe in probes:
        probe.close()
    return ports
