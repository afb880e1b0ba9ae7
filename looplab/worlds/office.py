"""An invented office: its calendar service, and the log of its web shop."""

from __future__ import annotations

import random
import uuid
from dataclasses import dataclass, field
from typing import Any

from looplab._shared.files import Json

__all__ = ["TEAM", "Calendar", "shop_log"]

TEAM = ("Amara", "Bruno", "Chen", "Dagny", "Emre", "Farah")
_OTHERS = ("Gus", "Hana", "Ivo", "Jun", "Kaja", "Luis", "Mina", "Nils", "Oona", "Piet")
_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri")
_SLOTS = [f"{day} {hour:02}:{m}" for day in _DAYS for hour in range(9, 17) for m in ("00", "30")]
_TITLES = ("Stand-up", "Design review", "Supplier call", "One to one", "Planning", "Interview")
_FREE_SLOTS = ("Wed 14:30", "Fri 10:00")


@dataclass
class Calendar:
    """Three endpoints over one working week of half-hour `slots`. Each instance is a fresh copy."""

    slots: tuple[str, ...] = field(default=tuple(_SLOTS), init=False, repr=False)
    booked: list[Json] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self._random = random.Random(8)
        self._users = [self._make_user(name) for name in TEAM + _OTHERS]
        self._events = [
            self._make_event(
                self._pick(_TITLES), slot, [self._pick(self._users[: len(TEAM)])["id"]]
            )
            for slot in _SLOTS
            if slot not in _FREE_SLOTS
        ]

    def list_users(self) -> list[Json]:
        """GET /users. Lists the users."""
        return [dict(user) for user in self._users]

    def list_events(self, user_id: str) -> list[Json]:
        """GET /users/{user_id}/events. Lists a user's events."""
        return [dict(event) for event in self._events if user_id in event["attendees"]]

    def create_event(self, title: str, start: str, attendees: list[str]) -> Json:
        """POST /events. Creates an event."""
        self._events.append(event := self._make_event(title, start, attendees))
        self.booked.append(event)
        return dict(event)

    def _make_user(self, name: str) -> Json:
        email = f"{name.lower()}@office.example"
        return {
            "id": self._make_id(),
            "name": name,
            "email": email,
            "locale": "en-GB",
            "active": True,
        }

    def _make_event(self, title: str, start: str, attendees: list[str]) -> Json:
        details = {"title": title, "start": start, "minutes": 30, "attendees": list(attendees)}
        return {
            "id": self._make_id(),
            **details,
            "visibility": "default",
            "etag": self._make_id()[:8],
        }

    def _make_id(self) -> str:
        return str(uuid.UUID(int=self._random.getrandbits(128)))

    def _pick(self, options: Any) -> Any:
        return options[int(self._random.random() * len(options))]


def shop_log() -> list[str]:
    """Return a morning's 3,000 log lines. One of them says why order 4821 was not paid."""
    draw, lines = random.Random(8), []
    actions = ("viewed", "added to basket", "address checked", "payment accepted", "packed")
    for number in range(3000):
        stamp = f"{8 + number // 900:02}:{number // 15 % 60:02}:{number * 4 % 60:02}"
        what = actions[int(draw.random() * len(actions))]
        text = f"INFO  order {1000 + int(draw.random() * 3000)} {what}"
        if number == 1847:
            text = "ERROR order 4821 payment declined: card expired"
        lines.append(f"{stamp} {text}")
    return lines
