"""Parsing dates and lengths of time as people type them.

dateutil's parser fills in whatever is missing, and a deadline must not be guessed. So this one
lists every meaning of the text, and requires exactly one.

This parser is frozen. Add no pattern: refuse a new form, name the cause, and show the ISO form.
"""

from __future__ import annotations

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from dateutil import tz

from autograder._parsing.calendar_days import DATE_EXAMPLE, DayParser, has_date, remove_filler_words
from autograder._parsing.timezones import resolve_timezone
from autograder._parsing.utc import to_utc
from looplab.errors import LooplabError

_CLOCK = re.compile(
    r"(?<![\d/.:+-])(?P<hour>\d\d?)"
    r"(?:(?:[:h]|\.(?=\d\d ?[ap]\.?m?\b))(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r"|h\b|(?= ?[ap]\.?m\b|[ap]\b))(?!\d)(?: ?(?P<am_pm>[ap])(?:\.?m\b\.?|\b))?"
    r"(?P<offset> ?(?:z\b|[+-]\d\d?(?::?\d\d)?(?![\d/.-])))?",
    re.I,
)
_ZONE = re.compile(r"\b(?:utc|gmt) ?[+-][\d:]+|\b[a-z]+(?:/[a-z][\w+-]*)+", re.I)
_NUMBER_WORDS = (
    "an?|one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_UNITS = {
    "w": "w wk wks week weeks",
    "d": "d day days",
    "h": "h hr hrs hour hours",
    "m": "m min mins minute minutes",
    "s": "s sec secs second seconds",
}
_UNIT_OF = {word: unit for unit, words in _UNITS.items() for word in words.split()}


def parse_datetime(
    typed: str,
    zone: tzinfo,
    now: datetime | None = None,
    *,
    recorded: bool = False,
    order: str = "",
) -> datetime:
    """Return the time in naive UTC. A day with no time means 23:59 on that day.

    `recorded` says that a program wrote the time. It is then in the past and on the 24-hour clock,
    unless it says otherwise, and a time that occurs twice is the earlier one. For `order`, see
    `DayParser`.
    """
    text = " ".join(typed.replace("\N{MINUS SIGN}", "-").replace("–", "-").split())
    text = re.sub(r"(?i)^(to|till) ", "", text)
    now = now or datetime.now(UTC)
    if text.lower().startswith("in ") and (duration := parse_duration(text[3:])) and duration[1]:
        return to_utc(now + timedelta(*duration)).replace(second=0, microsecond=0)
    day_parser = DayParser(now.astimezone(zone).date(), is_past=recorded, order=order)
    try:
        local, zone_name = _parse_local_time(text, day_parser, recorded)
        if zone_name:
            zone = resolve_timezone(zone_name, local, zone)
        aware = local.replace(tzinfo=zone)
        _refuse_clock_change(aware, recorded)
    except LooplabError as error:
        raise LooplabError(f"Cannot use {typed!r}. {error.cause}", error.fix) from None
    return to_utc(aware)


def parse_duration(typed: str) -> tuple[int, float] | None:
    """Return whole days and seconds, or None if the text is not a length of time."""
    text = re.sub(r"^(\+|by |for )|\band\b|,(?!\d)", " ", typed.strip().lower())
    for n, word in enumerate(_NUMBER_WORDS.split(), 1):
        text = re.sub(rf"\b({word})\b", str(n), text)
    part = r"\s*(\d{1,6}(?:\.\d+)?)\s*([a-z]+)\s*"
    parts = re.findall(part, text)
    if not re.fullmatch(f"(?:{part})+", text) or any(unit not in _UNIT_OF for _, unit in parts):
        return None
    total = {unit: sum(float(n) for n, u in parts if _UNIT_OF[u] == unit) for unit in _UNITS}
    days, fraction = divmod(total["w"] * 7 + total["d"], 1)
    seconds = round(fraction * 86400 + total["h"] * 3600 + total["m"] * 60 + total["s"])
    if days + seconds / 86400 > 3660:
        raise LooplabError(f"{typed!r} is more than ten years.", "Check the number.")
    return int(days), seconds


def is_nearly_noon(hour: int, minute: int) -> bool:
    """Return whether it is 11:45 to 11:59. Such a deadline is more often meant for the evening."""
    return hour == 11 and minute >= 45


def _refuse_clock_change(aware: datetime, recorded: bool) -> None:
    """Refuse a time that daylight saving skips or repeats."""
    if not tz.datetime_exists(aware):
        raise LooplabError(
            "The clocks go forward then, so there is no such time.",
            "Give a time an hour earlier or later.",
        )
    if tz.datetime_ambiguous(aware) and not recorded:
        offsets = " or ".join(f"{aware.replace(fold=fold):%z}" for fold in (0, 1))
        raise LooplabError("The clocks go back then, so it comes twice.", f"Add {offsets}.")


def _parse_local_time(text: str, day_parser: DayParser, recorded: bool) -> tuple[datetime, str]:
    """Return the date and time with no zone, and the words that name the zone, if any do."""
    text, has_iso_t = re.subn(r"(?i)(?<=\d)T(?=\d)", " ", text)
    text = re.sub(r"(?i)\b(12(:00)? ?)?(noon|midday)\b", "12:00pm", text)
    text = re.sub(r"(?i)\b(end of (the )?day|eod)\b", "23:59", text)
    if re.search(r"(?i)\bmidnight\b", text):
        raise LooplabError("Midnight could be the start of that day or its end.", "Write 23:59.")
    zone_names = _ZONE.findall(text)
    text = _replace_dot_in_time(_ZONE.sub(" ", text))
    since_midnight = timedelta(hours=23, minutes=59)
    if clock := _CLOCK.search(text):
        text = f"{text[: clock.start()]} {text[clock.end() :]}"
        is_iso = re.search(r"\d{4}-\d\d-\d\d", text) and len(clock["hour"]) == 2
        since_midnight = _parse_clock(clock, is_24_hour=recorded or bool(is_iso))
        if not (recorded or has_iso_t) and _may_be_a_range(clock, since_midnight):
            raise LooplabError(
                f"{clock[0]} could be a range of times, or a time and its offset from UTC.",
                "Give one time, with a space before any offset.",
            )
        if clock["offset"]:
            zone_names.append(clock["offset"].strip())
    elif hour_only := re.search(r"(?i)\bat (\d+)\b", text):
        raise LooplabError(f"{hour_only[0]!r} is not a whole time.", "Add minutes, or am or pm.")
    day, other_words = _parse_day(text, day_parser)
    if other_words:
        zone_names.append(" ".join(other_words))
    if len(zone_names) > 1:
        both = " and ".join(map(repr, zone_names))
        raise LooplabError(f"It has both {both}, but only one time zone is allowed.", DATE_EXAMPLE)
    return datetime.combine(day, time()) + since_midnight, "".join(zone_names)


def _parse_clock(clock: re.Match[str], *, is_24_hour: bool) -> timedelta:
    """Return the time since midnight."""
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    am_pm = (clock["am_pm"] or "").lower()
    since_midnight = timedelta(hours=hour, minutes=minute, seconds=second)
    contradicts_am_pm = (am_pm == "a" and hour > 12) or (am_pm == "p" and not 0 < hour < 24)
    if contradicts_am_pm or max(minute, second) > 59 or since_midnight > timedelta(days=1):
        raise LooplabError(f"There is no such time as {clock[0].strip()}.", DATE_EXAMPLE)
    if am_pm:
        hour = hour % 12 + 12 if am_pm == "p" else hour % 12
        return timedelta(hours=hour, minutes=minute, seconds=second)
    may_be_pm = (len(clock["hour"]) == 1 and 0 < hour < 8) or is_nearly_noon(hour, minute)
    if may_be_pm and not is_24_hour:
        raise LooplabError(
            f"{hour}:{minute:02} could be in the morning or the evening.", "Add am or pm."
        )
    return since_midnight


def _replace_dot_in_time(text: str) -> str:
    """Return the text with 17.00 as 17:00. 15.01 stays a day, unless the other words give one."""
    found = re.fullmatch(r"(.*)(?<![\d/.:+-])(\d\d?)\.(\d\d)(?![./-]?\d)(.*)", text)
    if not found or _CLOCK.search(text):
        return text
    before, hour, minute, after = found.groups()
    low, high = sorted([int(hour), int(minute)])
    if 0 < low <= 12 and high <= 31 and not has_date(f"{before} {after}"):
        return text
    return f"{before}{hour}:{minute}{after}"


def _may_be_a_range(clock: re.Match[str], start: timedelta) -> bool:
    """Return whether the offset could be an end time, as in 9:00-10:00 or 11am-1.

    In 23:59-05:00 and 9:00 -10:00 it can only be an offset.
    """
    end = re.fullmatch(r"-(\d\d?)(?::(\d\d))?", clock["offset"] or "")
    if not end or clock["second"]:
        return False
    hour = int(end[1])
    if len(end[1]) == 1:  # the 1 of 11am-1 is in the afternoon
        hour += 12
    return timedelta(hours=hour, minutes=int(end[2] or 0)) > start


def _parse_day(text: str, day_parser: DayParser) -> tuple[date, list[str]]:
    """Return the day, which may be given as "in 3 days", and the words that are not part of it."""
    ahead = re.fullmatch(r"(?i)\s*in (.*(?:days?|weeks?))\b(.*)", text)
    if ahead and (duration := parse_duration(ahead[1])) and not duration[1]:
        return day_parser.today + timedelta(days=duration[0]), remove_filler_words(ahead[2].split())
    return day_parser.parse(text)
