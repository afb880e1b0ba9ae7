"""Parsing the day in a typed date, which must have exactly one meaning.

This parser is frozen. Add no pattern: refuse a new form, name the cause, and show the ISO form.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.parser import parserinfo

from looplab.errors import LooplabError

DATE_EXAMPLE = 'Write it as in "2027-03-01 23:59" or "1 March 2027 5pm".'
_ENGLISH = parserinfo()  # it knows the names of the months and the weekdays
_FILLER_WORDS = {"at", "on", "by", "of", "the", "until", "due", "this", "time"}
_DAYS_FROM_TODAY = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}
_WEEKDAY_ALIASES = {"tues": "tue", "weds": "wed", "thur": "thu", "thurs": "thu"}
_YEARS = range(1970, 2200)


def has_date(text: str) -> bool:
    """Return whether the text holds a date. A weekday alone does not count."""
    words = re.findall(r"[^\W\d_]+", text.lower())
    return bool(re.search(r"\d[./-]\d", text)) or any(
        _ENGLISH.month(word) or word in _DAYS_FROM_TODAY for word in words
    )


def remove_filler_words(words: list[str]) -> list[str]:
    return [word for word in words if word.lower() not in _FILLER_WORDS]


@dataclass(frozen=True)
class DayParser:
    """A parser for days, which fills in a missing year or week from `today`.

    `is_past` says that the day has already happened. `order` is "dm" if the day comes before the
    month, "md" if it comes after, and "" if that is not known.
    """

    today: date
    is_past: bool = False
    order: str = ""

    def parse(self, text: str) -> tuple[date, list[str]]:
        """Return the day, and the words that are not part of it."""
        text = re.sub(r"(?i)(?<=\d)(st|nd|rd|th)\b", " ", text)
        text = re.sub(r"\b(20\d\d)(\d\d)(\d\d)\b", r"\1-\2-\3", text)
        numbers, other_words = re.findall(r"\d+", text), []
        month = weekday = offset = None
        for word in remove_filler_words(re.findall(r"[^\W\d_]+", text)):
            weekday_name = _WEEKDAY_ALIASES.get(word.lower(), word)
            if month is None and _ENGLISH.month(word):
                month = _ENGLISH.month(word)
            elif weekday is None and _ENGLISH.weekday(weekday_name) is not None:
                weekday = _ENGLISH.weekday(weekday_name)
            elif offset is None and word.lower() in _DAYS_FROM_TODAY:
                offset = _DAYS_FROM_TODAY[word.lower()]
            elif word.lower() in ("next", "last"):
                raise LooplabError(f"People differ on which week {word!r} means.", DATE_EXAMPLE)
            else:
                other_words.append(word)
        if numbers or month:
            days = self._list_possible_days(numbers, month) if offset is None else []
        elif offset is not None:
            days = [self.today + timedelta(days=offset)]
        else:
            start = self.today - timedelta(weeks=1) if self.is_past else self.today
            week = (start + timedelta(days=n) for n in range(8))
            days = [day for day in week if day.weekday() == weekday]
        if not days:
            cause = "That is not a day in the calendar."
            if other_words and not month:
                cause += f" {other_words[0]!r} is not a month or a day."
            raise LooplabError(cause, DATE_EXAMPLE)
        return self._choose_day(days, weekday), other_words

    def _choose_day(self, days: list[date], weekday: int | None) -> date:
        """Return the one day that fits the weekday, and refuse if none or several do."""
        matching = [day for day in days if weekday in (None, day.weekday())]
        if not matching:
            cause = f"{_format_day(days[-1])} is a {days[-1]:%A}."
            raise LooplabError(cause, "Correct the weekday or the date.")
        if self.is_past:
            matching = [day for day in matching if (day - self.today).days <= 1] or matching
        if len(matching) > 1:
            cause = f"It could be {' or '.join(map(_format_day, matching))}."
            raise LooplabError(cause, f"Write the one that you mean, as in {matching[-1]}.")
        return matching[0]

    def _list_possible_days(self, numbers: list[str], month: int | None) -> list[date]:
        """Return each day that the numbers could mean. `month` is given if it was a word."""
        pairs = [self.order] if self.order else ["dm", "md"]
        orders = ["d", "dy", "yd"] if month else [*pairs, *(f"{pair}y" for pair in pairs), "ymd"]
        days = set()
        for order in orders:
            if len(order) != len(numbers) or max(map(len, numbers)) > 4:
                continue
            fields = dict(zip(order, numbers, strict=True))
            typed_year = fields.get("y", "")
            for year in _list_possible_years(typed_year):
                with suppress(ValueError):
                    day = date(year, month or int(fields["m"]), int(fields["d"]))
                    if len(typed_year) == 4 or self._is_near_today(day, has_year=bool(typed_year)):
                        days.add(day)
        return sorted(days)

    def _is_near_today(self, day: date, *, has_year: bool) -> bool:
        days_ahead = (day - self.today).days
        if has_year:
            return -400 < days_ahead < 1500
        if self.is_past:  # in a zone further east it is already tomorrow
            return -364 < days_ahead <= 1
        return -90 < days_ahead < 365  # a day that has just passed is as likely as next year's


def _list_possible_years(typed: str) -> list[int]:
    if not typed:
        return list(_YEARS)
    if len(typed) == 2:
        return [2000 + int(typed)]
    return [int(typed)] if int(typed) in _YEARS else []


def _format_day(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
