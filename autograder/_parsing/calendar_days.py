"""Which day of the calendar some words name. Every reading is listed, and there has to be one."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.parser import parserinfo

from looplab.errors import LooplabError

EXAMPLE = 'Write it as in "2027-03-01 23:59" or "1 March 2027 5pm".'
_WORDS = parserinfo()
_FILLER = {"at", "on", "by", "of", "the", "until", "due", "this", "time"}
_RELATIVE = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}
_SHORT = {"tues": "tue", "weds": "wed", "thur": "thu", "thurs": "thu"}


def names_a_date(text: str) -> bool:
    """Whether these words hold a date, and not merely a weekday."""
    words = re.findall(r"[^\W\d_]+", text.lower())
    return bool(re.search(r"\d[./-]\d", text)) or any(
        _WORDS.month(word) or word in _RELATIVE for word in words
    )


def without_filler(words: list[str]) -> list[str]:
    return [word for word in words if word.lower() not in _FILLER]


@dataclass(frozen=True)
class Calendar:
    """`order` is "dm" or "md" where it is known whether the day or the month comes first."""

    today: date
    looks_back: bool = False
    order: str = ""

    def day(self, text: str) -> tuple[date, list[str]]:
        """The day, and the words that are left over."""
        text = re.sub(r"(?i)(?<=\d)(st|nd|rd|th)\b", " ", text)
        text = re.sub(r"\b(20\d\d)(\d\d)(\d\d)\b", r"\1-\2-\3", text)
        numbers, words = re.findall(r"\d+", text), []
        month = weekday = offset = None
        for word in without_filler(re.findall(r"[^\W\d_]+", text)):
            short = _SHORT.get(word.lower(), word)
            if month is None and _WORDS.month(word):
                month = _WORDS.month(word)
            elif weekday is None and _WORDS.weekday(short) is not None:
                weekday = _WORDS.weekday(short)
            elif offset is None and word.lower() in _RELATIVE:
                offset = _RELATIVE[word.lower()]
            elif word.lower() in ("next", "last"):
                raise LooplabError(f"People differ on which week {word!r} means.", "Give the date.")
            else:
                words.append(word)
        if numbers or month:
            days = self._readings(numbers, month) if offset is None else []
        elif offset is not None:
            days = [self.today + timedelta(days=offset)]
        else:
            week = (self.today + timedelta(days=n - 7 * self.looks_back) for n in range(8))
            days = [day for day in week if day.weekday() == weekday]
        if not days:
            unknown = f" {words[0]!r} is not a month or a day." if words and not month else ""
            raise LooplabError(f"That is not a day in the calendar.{unknown}", EXAMPLE)
        return self._only(days, weekday), words

    def _only(self, days: list[date], weekday: int | None) -> date:
        fitting = [day for day in days if weekday in (None, day.weekday())]
        if not fitting:
            last = days[-1]
            raise LooplabError(f"{_spelt(last)} is a {last:%A}.", "Mend the day or the date.")
        if self.looks_back:
            fitting = [day for day in fitting if (day - self.today).days <= 1] or fitting
        if len(fitting) > 1:
            raise LooplabError(
                f"It could be {' or '.join(map(_spelt, fitting))}.", "Write the one that you mean."
            )
        return fitting[0]

    def _readings(self, numbers: list[str], month: int | None) -> list[date]:
        starts = [self.order] if self.order else ["dm", "md"]
        orders = ["d", "dy", "yd"] if month else [*starts, *(f"{s}y" for s in starts), "ymd"]
        found = set()
        for order in (order for order in orders if len(order) == len(numbers)):
            part = dict(zip(order, numbers, strict=True))
            typed = part.get("y", "")
            if len(typed) not in (0, 2, 4) or max(map(len, numbers)) > 4:
                continue
            years = [int(typed) + 2000 * (len(typed) == 2)] if typed else range(1970, 2200)
            for year in (year for year in years if 1970 <= year < 2200):
                with suppress(ValueError):
                    day = date(year, month or int(part["m"]), int(part["d"]))
                    if len(typed) == 4 or self._is_near(day, has_year=bool(typed)):
                        found.add(day)
        return sorted(found)

    def _is_near(self, day: date, *, has_year: bool) -> bool:
        away = (day - self.today).days
        if has_year:
            return -400 < away < 1500
        if self.looks_back:  # in a zone further east it is already tomorrow
            return -364 < away <= 1
        return -90 < away < 365  # a day that has only just passed is as likely as next year's


def _spelt(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
