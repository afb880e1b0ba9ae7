"""Letting only the people on the roster log in."""

from __future__ import annotations

from typing import Any

from jupyterhub.auth import PAMAuthenticator
from tornado.web import HTTPError
from traitlets import Instance

from autograder._hub.site import Person, Site


def require_on_roster(site: Site, login: str) -> Person:
    """Return the person with this login, or raise HTTP error 403."""
    if not (person := site.reload().find_active(login)):
        raise HTTPError(403, "%s is not on the roster of this class. Ask your instructor.", login)
    return person


class RosterLogin(PAMAuthenticator):  # type: ignore[misc]
    """An authenticator that takes an id from the roster, and the password of its Unix account."""

    site = Instance(Site).tag(config=True)

    async def authenticate(self, handler: Any, data: dict[str, str]) -> str | None:
        login = data["username"].strip().lower()
        if not (person := self.site.reload().find_active(login)):
            return None
        account = await super().authenticate(handler, data | {"username": person.account})
        return login if account else None

    async def add_user(self, user: Any) -> None:
        """Do nothing, because PAMAuthenticator would look for an account with the login's name."""
