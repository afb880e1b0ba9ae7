"""Dates and lengths of time as people type them.

dateutil's parser fills in whatever it is not told, and a deadline must not be guessed. So every
reading of the words is listed, and there has to be exactly one.
"""

from __future__ import annotations

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from dateutil import tz

from autograder._parsing.calendar_days import EXAMPLE, Calendar, names_a_date, without_filler
from autograder._parsing.timezones import timezone_at
from looplab.errors import LooplabError

_CLOCK = re.compile(
    r"(?<![\d/.:+-])(?P<hour>\d\d?)"
    r"(?:(?:[:h]|\.(?=\d\d ?[ap]\.?m?\b))(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r"|h\b|(?= ?[ap]\.?m\b|[ap]\b))(?!\d)(?: ?(?P<half>[ap])(?:\.?m\b\.?|\b))?"
    r"(?P<offset> ?(?:z\b|[+-]\d\d?(?::?\d\d)?(?![\d/.-])))?",
    re.I,
)
_ZONE = re.compile(r"\b(?:utc|gmt) ?[+-][\d:]+|\b[a-z]+(?:/[a-z][\w+-]*)+", re.I)
_NUMBERS = "an?|one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
_NUMBERS += "fifteen sixteen seventeen eighteen nineteen twenty"
_UNITS = {"w": "w wk wks week weeks", "d": "d day days", "h": "h hr hrs hour hours"}
_UNITS |= {"m": "m min mins minute minutes", "s": "s sec secs second seconds"}
_UNIT_OF = {word: unit for unit, words in _UNITS.items() for word in words.split()}


def parse_datetime(
    typed: str,
    zone: tzinfo,
    now: datetime | None = None,
    *,
    recorded: bool = False,
    order: str = "",
) -> datetime:
    """In UTC. A day with no time ends at 23:59. A time that a program `recorded` is in the past
    and on the 24-hour clock unless it says otherwise, and if it comes twice it is the earlier.
    `order` is as for `Calendar`."""
    text = " ".join(typed.replace("\N{MINUS SIGN}", "-").replace("–", "-").split())
    text, now = re.sub(r"(?i)^(to|till) ", "", text), now or datetime.now(UTC)
    if text.lower().startswith("in ") and (span := parse_duration(text[3:])) and span[1]:
        return (
            (now + timedelta(*span)).astimezone(UTC).replace(tzinfo=None, second=0, microsecond=0)
        )
    calendar = Calendar(now.astimezone(zone).date(), looks_back=recorded, order=order)
    try:
        local, named = _wall_clock(text, calendar, recorded)
        aware = local.replace(tzinfo=timezone_at(named, local, zone) if named else zone)
        if not tz.datetime_exists(aware):
            raise LooplabError("The clocks go forward then, so there is no such time.", "Move it.")
        if aware.utcoffset() != aware.replace(fold=1).utcoffset() and not recorded:
            offsets = " or ".join(f"{aware.replace(fold=fold):%z}" for fold in (0, 1))
            raise LooplabError("The clocks go back then, so it comes twice.", f"Add {offsets}.")
    except LooplabError as error:
        raise LooplabError(f"Cannot use {typed!r}. {error.cause}", error.fix) from None
    return aware.astimezone(UTC).replace(tzinfo=None)


def parse_duration(typed: str) -> tuple[int, float] | None:
    """Whole days, and seconds. None if these words are not a length of time."""
    text = re.sub(r"^(\+|by |for )|\band\b|,(?!\d)", " ", typed.strip().lower())
    for n, word in enumerate(_NUMBERS.split(), 1):
        text = re.sub(rf"\b({word})\b", str(n), text)
    part = r"\s*(\d{1,6}(?:\.\d+)?)\s*([a-z]+)\s*"
    parts = re.findall(part, text)
    if not re.fullmatch(f"(?:{part})+", text) or any(unit not in _UNIT_OF for _, unit in parts):
        return None
    total = {unit: sum(float(n) for n, u in parts if _UNIT_OF[u] == unit) for unit in _UNITS}
    days, rest = divmod(total["w"] * 7 + total["d"], 1)
    seconds = round(rest * 86400 + total["h"] * 3600 + total["m"] * 60 + total["s"])
    if days + seconds / 86400 > 3660:
        raise LooplabError(f"{typed!r} is more than ten years.", "Check the number.")
    return int(days), seconds


def is_nearly_noon(hour: int, minute: int) -> bool:
    """A deadline of 11:55 is more often meant for the evening."""
    return hour == 11 and minute >= 45


def _wall_clock(text: str, calendar: Calendar, recorded: bool) -> tuple[datetime, str]:
    """The time on the clock, and the words that name its zone."""
    text, is_stamp = re.subn(r"(?i)(?<=\d)T(?=\d)", " ", text)
    text = re.sub(r"(?i)\b(12(:00)? ?)?(noon|midday)\b", "12:00pm", text)
    text = re.sub(r"(?i)\b(end of (the )?day|eod)\b", "23:59", text)
    if re.search(r"(?i)\bmidnight\b", text):
        raise LooplabError("Midnight could be the start of that day or its end.", "Write 23:59.")
    named = _ZONE.findall(text)
    text = _with_a_colon(_ZONE.sub(" ", text))
    since_midnight = timedelta(hours=23, minutes=59)
    if clock := _CLOCK.search(text):
        text = f"{text[: clock.start()]} {text[clock.end() :]}"
        is_iso = re.search(r"\d{4}-\d\d-\d\d", text) and len(clock["hour"]) == 2
        since_midnight = _time(clock, is_24_hour=recorded or bool(is_iso))
        if not (recorded or is_stamp) and _may_be_a_range(clock, since_midnight):
            raise LooplabError(
                f"{clock[0]} could be a range of times, or a time and its offset from UTC.",
                "Give one time, with a space before any offset.",
            )
        named += [clock["offset"].strip()] if clock["offset"] else []
    elif bare := re.search(r"(?i)\bat (\d+)\b", text):
        raise LooplabError(f"{bare[0]!r} is not a whole time.", "Add minutes, or am or pm.")
    day, words = _day(text, calendar)
    if len(named) + bool(words) > 1:
        extra = " and ".join(map(repr, [*named, " ".join(words)] if words else named))
        raise LooplabError(f"It has both {extra}, where one time zone may stand.", EXAMPLE)
    return datetime.combine(day, time()) + since_midnight, " ".join(named or words)


def _time(clock: re.Match[str], *, is_24_hour: bool) -> timedelta:
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    half = (clock["half"] or "").lower()
    span = timedelta(hours=hour, minutes=minute, seconds=second)
    clash = (half == "a" and hour > 12) or (half == "p" and not 0 < hour < 24)
    if clash or max(minute, second) > 59 or span > timedelta(days=1):
        raise LooplabError(f"There is no such time as {clock[0].strip()}.", EXAMPLE)
    if half:
        return span + timedelta(hours=hour % 12 + 12 * (half == "p") - hour)
    likely_later = (len(clock["hour"]) == 1 and 0 < hour < 8) or is_nearly_noon(hour, minute)
    if likely_later and not is_24_hour:
        raise LooplabError(
            f"{hour}:{minute:02} could be in the morning or the evening.", "Add am or pm."
        )
    return span


def _with_a_colon(text: str) -> str:
    """17.00 is a time, but 15.01 is a day unless the other words name one."""
    found = re.fullmatch(r"(.*)(?<![\d/.:+-])(\d\d?)\.(\d\d)(?![./-]?\d)(.*)", text)
    if not found or _CLOCK.search(text):
        return text
    before, hour, minute, after = found.groups()
    low, high = sorted([int(hour), int(minute)])
    if 0 < low <= 12 and high <= 31 and not names_a_date(f"{before} {after}"):
        return text
    return f"{before}{hour}:{minute}{after}"


def _may_be_a_range(clock: re.Match[str], start: timedelta) -> bool:
    """As 9:00-10:00 or 11am-1, where 23:59-05:00 and 9:00 -10:00 can only have an offset."""
    end = re.fullmatch(r"-(\d\d?)(?::(\d\d))?", clock["offset"] or "")
    if not end or clock["second"]:
        return False
    hour = int(end[1]) + 12 * (len(end[1]) == 1)
    return timedelta(hours=hour, minutes=int(end[2] or 0)) > start


def _day(text: str, calendar: Calendar) -> tuple[date, list[str]]:
    ahead = re.fullmatch(r"(?i)\s*in (.*(?:days?|weeks?))\b(.*)", text)
    if ahead and (span := parse_duration(ahead[1])) and not span[1]:
        return calendar.today + timedelta(days=span[0]), without_filler(ahead[2].split())
    return calendar.day(text)
