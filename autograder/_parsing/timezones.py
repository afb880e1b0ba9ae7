"""Parsing time zones as people name them.

This parser is frozen. Add no name: refuse a new one, and ask for a name such as Europe/London.
"""

from __future__ import annotations

import difflib
import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from looplab.errors import LooplabError

_REGIONS = {
    "America/New_York": "ET EASTERN EST EDT",
    "America/Chicago": "CT CENTRAL CDT",
    "America/Denver": "MT MOUNTAIN MST MDT",
    "America/Los_Angeles": "PT PACIFIC PST PDT",
    "America/Anchorage": "AKST AKDT",
    "Pacific/Honolulu": "HST",
    "Europe/Lisbon": "WET WEST",
    "Europe/Berlin": "CET CEST",
    "Europe/Athens": "EET EEST",
    "Europe/Moscow": "MSK",
    "Africa/Johannesburg": "SAST",
    "Asia/Hong_Kong": "HKT",
    "Asia/Singapore": "SGT",
    "Asia/Tokyo": "JST",
    "Asia/Seoul": "KST",
    "Australia/Perth": "AWST",
    "Australia/Sydney": "AEST AEDT",
    "Pacific/Auckland": "NZST NZDT",
}
_REGION_OF = {word: region for region, words in _REGIONS.items() for word in words.split()}
_ALL_YEAR = {"ET", "EASTERN", "CT", "CENTRAL", "MT", "MOUNTAIN", "PT", "PACIFIC", "SGT"}
_AMBIGUOUS = {
    "CST": "America/Chicago or Asia/Shanghai",
    "IST": "Asia/Kolkata, Europe/Dublin or Asia/Jerusalem",
    "BST": "Europe/London or Asia/Dhaka",
    "AST": "America/Halifax or Asia/Riyadh",
}
_LONG_NAME = r"(EASTERN|CENTRAL|MOUNTAIN|PACIFIC) (STANDARD|DAYLIGHT)(?: SAVINGS?)?"
_FIXED_OFFSETS = {"UTC": UTC, "GMT": UTC, "Z": UTC, "AOE": timezone(timedelta(hours=-12))}


def parse_timezone(typed: str) -> str:
    """Return the tz database's name for a place. EST is refused: it fits only half the year."""
    word = re.sub(r"\s+", "_", typed.strip()).upper()
    if word in _FIXED_OFFSETS and _FIXED_OFFSETS[word] is UTC:
        return "UTC"
    if word.removesuffix("_TIME") in _ALL_YEAR:
        return _REGION_OF[word.removesuffix("_TIME")]
    zone_names = _load_zone_names()
    if word in zone_names:
        return zone_names[word]
    similar = [zone_names[name] for name in difflib.get_close_matches(word, zone_names, 1, 0.75)]
    fix = "Give a name such as Europe/London or America/Chicago."
    if suggestion := _REGION_OF.get(word) or _AMBIGUOUS.get(word) or next(iter(similar), None):
        fix = f"Did you mean {suggestion}?"
    raise LooplabError(f"{typed.strip()!r} does not name one time zone.", fix)


def resolve_timezone(typed: str, local: datetime, course_zone: tzinfo) -> tzinfo:
    """Return the zone that was typed after the time `local`.

    An abbreviation is looked up in the course's own zone first.
    """
    word = typed.upper().removesuffix(" TIME")
    if offset := re.fullmatch(r"(?:UTC|GMT)? ?([+-])(\d\d?)(?::?([0-5]\d))?", word):
        span = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        if span <= timedelta(hours=14):
            return timezone(span if offset[1] == "+" else -span)
    if word in _FIXED_OFFSETS:
        return _FIXED_OFFSETS[word]
    place = _REGION_OF.get(word)
    if long_name := re.fullmatch(_LONG_NAME, word):
        place, word = _REGION_OF[long_name[1]], f"{long_name[1][0]}{long_name[2][0]}T"
    # Central Standard Time is never China's CST.
    zones = [] if long_name and word in _AMBIGUOUS else [course_zone]
    if place:
        zones.append(ZoneInfo(place))
    for aware in (local.replace(tzinfo=zone, fold=fold) for zone in zones for fold in (0, 1)):
        if aware.tzname() == word:
            return timezone(aware.utcoffset() or timedelta())
    if place and word not in _ALL_YEAR:
        actual = local.replace(tzinfo=zones[-1]).tzname()
        raise LooplabError(
            f"On that day {place} keeps {actual}, not {word}, and the two are an hour apart.",
            f"Write {actual}, {place} or an offset such as -05:00.",
        )
    try:
        return ZoneInfo(parse_timezone(typed))
    except LooplabError as error:  # any unknown word in a date ends up here
        fix = f'{error.fix} If it is not a zone, leave it out, as in "2027-03-01 23:59".'
        raise LooplabError(error.cause, fix) from None


@cache
def _load_zone_names() -> dict[str, str]:
    """Return the zones by full name and by city, in upper case. A city gets its shortest name."""
    names = sorted((n for n in available_timezones() if "/" in n), key=lambda n: (-len(n), n))
    cities = [n for n in names if not n.startswith(("Etc", "US", "Canada", "Brazil", "Mexico"))]
    return {n.rpartition("/")[2].upper(): n for n in cities} | {n.upper(): n for n in names}
