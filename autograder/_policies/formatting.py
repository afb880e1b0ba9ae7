"""Writing times and lengths of time so that they cannot be misread."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta, tzinfo

from autograder._parsing.utc import to_local
from looplab._shared.text import plural


def format_datetime(utc: datetime, zone: tzinfo) -> str:
    """Return text such as "Mon 1 Mar 2027, 23:59 EST"."""
    local = to_local(utc, zone)
    clock = f"{local:%H:%M:%S}".removesuffix(":00")
    name = local.tzname() or f"{local:%z}"
    if name[0] in "+-":  # many zones have no abbreviation
        city = getattr(zone, "key", "").rpartition("/")[2].replace("_", " ")
        name = f"{city} time" if city and "GMT" not in city else f"UTC{name}"
    return f"{local:%a} {local.day} {local:%b %Y}, {clock} {name}"


def format_iso(utc: datetime | None) -> str | None:
    return to_local(utc, UTC).isoformat() if utc else None


def format_duration(span: timedelta) -> str:
    """Return text such as "2 days 3 hours 5 seconds"."""
    hours, seconds = divmod(span.seconds, 3600)
    parts = {"day": span.days, "hour": hours, "minute": seconds // 60, "second": seconds % 60}
    return " ".join(plural(n, unit) for unit, n in parts.items() if n) or "0 minutes"


def format_rough_duration(span: timedelta) -> str:
    """Return the duration in its two largest units."""
    return " ".join(format_duration(round_up(span, timedelta(seconds=1))).split()[:4])


def round_up(span: timedelta, unit: timedelta) -> timedelta:
    return span + -span % unit
