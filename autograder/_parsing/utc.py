"""Converting to and from the gradebook's times, which are in UTC and have no zone attached."""

from __future__ import annotations

from datetime import UTC, datetime, tzinfo


def to_utc(aware: datetime) -> datetime:
    """Return a time that has a zone as the gradebook would store it."""
    return aware.astimezone(UTC).replace(tzinfo=None)


def to_local(utc: datetime, zone: tzinfo) -> datetime:
    """Return a time from the gradebook as the clocks in `zone` show it."""
    return utc.replace(tzinfo=UTC).astimezone(zone)


def utc_now() -> datetime:
    return to_utc(datetime.now(UTC))
