"""Reading the time in the name of a folder in the exchange."""

from __future__ import annotations

import re
from datetime import datetime

from dateutil import parser, tz
from nbgrader.utils import parse_utc

from autograder._parsing.utc import to_utc


def extract_stamp(rest: str) -> str:
    """Return the time without the random string after it. An offset such as +0100 is kept."""
    match = re.match(r"[^+]*(?:(?<=[ \d])\+\d\d(?::?\d\d)?(?=\+|$))?", rest)
    return match[0] if match else ""


def parse_stamp(stamp: str, zone: str) -> datetime:
    """Return the time in UTC, or raise ValueError. `zone` is `Exchange.timezone`."""
    try:
        # nbgrader writes a zone as PDT or -03, and then reads either as UTC or nearly.
        local, _, name = stamp.rpartition(" ")
        if name.startswith(("+", "-")):
            return to_utc(parser.parse(stamp))
        if name.isalpha() and name != "UTC":
            when = parser.parse(local).replace(tzinfo=tz.gettz(zone))
            if when.tzname() == name:
                return to_utc(when)
        read: datetime = parse_utc(stamp)
    except (ValueError, OverflowError, TypeError):
        raise ValueError("its name holds no time") from None
    return read
