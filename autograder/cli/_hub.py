"""`autograder hub`."""

from __future__ import annotations

import sys
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autograder.cli._printing import DRY_RUN
from looplab._shared.commands import AsJson, DryRun, report, say
from looplab.errors import LooplabError

if TYPE_CHECKING:
    from autograder._hub.setup import Changes
    from autograder._hub.site import Site


def hub(
    course: Annotated[
        Path | None, typer.Argument(help="The course's folder. By default, the one you are in.")
    ] = None,
    instructor: Annotated[
        list[str] | None,
        typer.Option(metavar="LOGIN", help="Who may use Formgrader; repeat it. Remembered."),
    ] = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="Try it without root, on loopback. It isolates nobody.")
    ] = False,
    setup_only: Annotated[
        bool, typer.Option("--setup-only", help="Make the accounts; do not start the hub.")
    ] = False,
    new_password: Annotated[
        str | None, typer.Option(metavar="LOGIN", help="Only replace this person's password.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = 8000,
    folder: Annotated[
        Path | None,
        typer.Option(help="For homes and records. By default /var/lib/looplab, or .hub-demo."),
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Run a JupyterHub for the students on the roster.

    Run this as root after `autograder roster`. It makes an account and a password for each person,
    and gives the course's folder to a grader's account, closed to everyone else. When the roster
    changes, run it with --setup-only. Next: log in, and run `autograder release`.
    """
    if sys.platform == "win32":
        raise LooplabError("JupyterHub does not run on Windows.", "Use WSL, or a Linux machine.")
    if not find_spec("jupyterhub"):
        raise LooplabError("JupyterHub is not installed.", "In the clone: pip install -e '.[hub]'")
    if demo and new_password:
        raise LooplabError("A demo has one password for all.", "Leave out --new-password.")
    from autograder._hub import setup

    site = setup.find(course, folder, demo=demo)
    if new_password:
        setup.renew_password(site, new_password, dry_run=dry_run)
        text = f"The new password of {new_password} {'would be' if dry_run else 'is'} last in "
        data = {"login": new_password, "passwords": site.passwords, "dry_run": dry_run}
        return report(data, f"{text}{site.passwords}.", as_json=as_json)
    changes = setup.prepare(site, instructor or [], demo=demo, dry_run=dry_run)
    for id, reason in changes.refused.items():
        say(f"Warning: {id!r} gets no login, since {reason}. Change that id on the roster.")
    for warning in changes.warnings:
        say(f"Warning: {warning}")
    data, text = _as_data(site, changes, dry_run), _as_text(site, changes, dry_run)
    if setup_only or dry_run:
        report(data, text, as_json=as_json)
        raise typer.Exit(int(bool(changes.refused)))

    def ready(url: str) -> None:
        running = f"{text}\n\nThe hub is running at {url}\nPress Ctrl+C here to stop it."
        report(data | {"url": url}, running, as_json=as_json)

    from autograder._hub import app

    say("Starting JupyterHub...")
    app.serve(site, port=port, say=say, ready=ready)


def _as_data(site: Site, changes: Changes, dry_run: bool) -> dict[str, object]:
    secret = {"password": site.password} if site.password else {"passwords": site.passwords}
    return {
        "course": site.course,
        "folder": site.folder,
        "isolated": not site.password,
        "dry_run": dry_run,
        "instructors": site.having("instructor"),
        "students": site.having("student"),
        **asdict(changes),
        **({} if dry_run else secret),
    }


def _as_text(site: Site, changes: Changes, dry_run: bool) -> str:
    from autograder._hub.config import NO_ISOLATION

    lines = [f"Instructors: {_first_few(site.having('instructor'))}"]
    lines += [f"Students: {_first_few(site.having('student'))}"]
    if site.grader:
        lines += [f"New logins: {_first_few(changes.added)}"]
        if changes.removed:
            lines += [f"No longer let in, with their files kept: {', '.join(changes.removed)}"]
        verb = "would belong" if dry_run else "belongs"
        lines += [f"{site.course} {verb} to {site.grader.account}, closed to everyone else."]
    else:
        lines.insert(0, NO_ISOLATION)
    if dry_run:
        return "\n".join([*lines, DRY_RUN])
    where = f"Passwords to hand out: {site.passwords}"
    return "\n".join([*lines, f"Password: {site.password}" if site.password else where])


def _first_few(logins: list[str]) -> str:
    more = f", and {len(logins) - 8} more" if len(logins) > 8 else ""
    return (", ".join(logins[:8]) or "none") + more
