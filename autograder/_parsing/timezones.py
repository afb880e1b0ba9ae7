"""Time zones as people name them."""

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
_REGION_OF = {
    word: parse_timezone for parse_timezone, words in _REGIONS.items() for word in words.split()
}
_ALL_YEAR = {"ET", "EASTERN", "CT", "CENTRAL", "MT", "MOUNTAIN", "PT", "PACIFIC", "SGT"}
_SHARED = {
    "CST": "America/Chicago or Asia/Shanghai",
    "IST": "Asia/Kolkata, Europe/Dublin or Asia/Jerusalem",
    "BST": "Europe/London or Asia/Dhaka",
    "AST": "America/Halifax or Asia/Riyadh",
}
_SPELT_OUT = r"(EASTERN|CENTRAL|MOUNTAIN|PACIFIC) (STANDARD|DAYLIGHT)(?: SAVINGS?)?"
_FIXED = {"UTC": UTC, "GMT": UTC, "Z": UTC, "AOE": timezone(timedelta(hours=-12))}


def parse_timezone(typed: str) -> str:
    """The tz database's name for a place. An abbreviation will not do: it fits half the year."""
    word = re.sub(r"\s+", "_", typed.strip()).upper()
    if word in _FIXED and _FIXED[word] is UTC:
        return "UTC"
    if word.removesuffix("_TIME") in _ALL_YEAR:
        return _REGION_OF[word.removesuffix("_TIME")]
    if word in _places():
        return _places()[word]
    close = [_places()[near] for near in difflib.get_close_matches(word, _places(), 1, 0.75)]
    hint = _REGION_OF.get(word) or _SHARED.get(word) or next(iter(close), None)
    raise LooplabError(
        f"{typed.strip()!r} does not name one time zone.",
        f"Did you mean {hint}?"
        if hint
        else "Give a name such as Europe/London or America/Chicago.",
    )


def timezone_at(typed: str, local: datetime, own: tzinfo) -> tzinfo:
    """The zone that was typed after the clock time `local`, in a course whose zone is `own`."""
    word = typed.upper().removesuffix(" TIME")
    if offset := re.fullmatch(r"(?:UTC|GMT)? ?([+-])(\d\d?)(?::?([0-5]\d))?", word):
        span = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        if span <= timedelta(hours=14):
            return timezone(span if offset[1] == "+" else -span)
    if word in _FIXED:
        return _FIXED[word]
    place = _REGION_OF.get(word)
    if spelt := re.fullmatch(_SPELT_OUT, word):
        place, word = _REGION_OF[spelt[1]], f"{spelt[1][0]}{spelt[2][0]}T"
    zones = [] if spelt and word in _SHARED else [own]  # Central Standard is never China's CST
    zones += [ZoneInfo(place)] if place else []
    for moment in (local.replace(tzinfo=zone, fold=fold) for zone in zones for fold in (0, 1)):
        if moment.tzname() == word:
            return timezone(moment.utcoffset() or timedelta())
    if place and word not in _ALL_YEAR:
        actual = local.replace(tzinfo=zones[-1]).tzname()
        raise LooplabError(
            f"On that day {place} keeps {actual}, not {word}, and the two are an hour apart.",
            f"Write {actual}, {place} or an offset such as -05:00.",
        )
    return ZoneInfo(parse_timezone(typed))


@cache
def _places() -> dict[str, str]:
    """By full name and by city. The shortest name wins where a city has two."""
    names = sorted((n for n in available_timezones() if "/" in n), key=lambda n: (-len(n), n))
    cities = [n for n in names if not n.startswith(("Etc", "US", "Canada", "Brazil", "Mexico"))]
    return {n.rpartition("/")[2].upper(): n for n in cities} | {n.upper(): n for n in names}
