"""Times, lengths of time and late policies, in words that cannot be misread."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta, tzinfo

from autograder._policies.due_dates import LateRule
from looplab._shared.text import plural


def format_datetime(utc: datetime, zone: tzinfo) -> str:
    """As in "Mon 1 Mar 2027, 23:59 EST"."""
    local = utc.replace(tzinfo=UTC).astimezone(zone)
    clock = f"{local:%H:%M:%S}".removesuffix(":00")
    name = local.tzname() or f"{local:%z}"
    if name[0] in "+-":  # many zones have no abbreviation
        city = getattr(zone, "key", "").rpartition("/")[2].replace("_", " ")
        name = f"{city} time" if city and "GMT" not in city else f"UTC{name}"
    return f"{local:%a} {local.day} {local:%b %Y}, {clock} {name}"


def format_iso(utc: datetime | None) -> str | None:
    return utc.replace(tzinfo=UTC).isoformat() if utc else None


def format_duration(span: timedelta) -> str:
    hours, seconds = divmod(span.seconds, 3600)
    parts = {"day": span.days, "hour": hours, "minute": seconds // 60, "second": seconds % 60}
    return " ".join(plural(n, unit) for unit, n in parts.items() if n) or "0 minutes"


def format_late_rule(rule: LateRule | None) -> str:
    if rule is None or not rule.per_day:
        return ""
    text = f"Late work loses {rule.per_day:g}% of the points available for each day or part of one"
    if rule.grace_seconds:
        text += (
            f", after a grace period of {format_duration(timedelta(seconds=rule.grace_seconds))}"
        )
    return text + (f", up to {rule.cap:g}%." if rule.cap < 100 else ".")


def format_rough_duration(span: timedelta) -> str:
    """Its two largest units."""
    return " ".join(
        format_duration(span + timedelta(microseconds=-span.microseconds % 10**6)).split()[:4]
    )
