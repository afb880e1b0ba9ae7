from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder._parsing.datetimes import parse_datetime, parse_duration
from autograder._parsing.timezones import parse_timezone
from autograder._policies.formatting import format_datetime
from looplab.errors import LooplabError

NEW_YORK, NOW = ZoneInfo("America/New_York"), datetime(2027, 2, 10, 15, tzinfo=UTC)  # a Wednesday


def understood(typed):
    return f"{parse_datetime(typed, NEW_YORK, NOW):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    "typed",
    [
        "2027-03-01 23:59:00 -0500",
        "2027-03-01 11:59 PM",
        "2027-03-01",
        "20270301",
        "2027/3/1 23:59",
        "2027-03-01T23:59-05:00",
        "2027-03-02T04:59:00.000Z",
        "2027-03-01 20:59 PST",
        "2027-03-01 8:59pm Pacific Time",
        "2027-03-01 20:59 america/los_angeles",
        "2027-03-02 10:29 UTC+5:30",
        "2027-03-02 13:59 (Tokyo)",
        "2027-03-01 16:59 AoE",
        "Monday, 1 March 2027, 11:59 PM",
        "Mon Mar 1 23:59:00 EST 2027",
        "march 1st at 11.59 p.m.",
        "11:59pm on the 1st of March",
        "01-Mar-27 23h59",
        "Monday 3/1/2027 end of day",
        "1\u00a0March 11:59\u202fPM ET",
        "in 19 days",
        "1 March 2027 23.59",
        "1.3.2027 23.59 Monday",
        "March 1 23:59-05:00",
        "March 1 10:59pm Central Standard Time",
        "to March 1",
    ],
)
def test_ways_to_write_one_deadline(typed):
    assert understood(typed) == "2027-03-02 04:59"


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("friday 5pm", "2027-02-12 22:00"),
        ("tomorrow noon", "2027-02-11 17:00"),
        ("14/03/2027 12:30am", "2027-03-14 05:30"),
        ("3/14/27 12pm", "2027-03-14 16:00"),
        ("1 July 2027 9:00", "2027-07-01 13:00"),
        ("2027-03-01 24:00", "2027-03-02 05:00"),
        ("March 12 17h", "2027-03-12 22:00"),
        ("friday 17.00", "2027-02-12 22:00"),
        ("15.03", "2027-03-16 03:59"),
        ("in 48 hours", "2027-02-12 15:00"),
        ("March 1 11:30", "2027-03-01 16:30"),
        ("March 1 9:00 -10:00", "2027-03-01 19:00"),
        ("2027-03-01T09:00-10:00", "2027-03-01 19:00"),
        ("2027-11-07 01:30 EST", "2027-11-07 06:30"),
        ("2027-11-07 01:30 EDT", "2027-11-07 05:30"),
    ],
)
def test_other_times(typed, utc):
    assert understood(typed) == utc


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03/01/2027", "3 January 2027 or 1 March 2027"),
        ("1 February", "1 February 2027 or 1 February 2028"),
        ("wednesday", "10 February 2027 or 17 February 2027"),
        ("next friday", "which week"),
        ("Friday 1 March 2027", "is a Monday"),
        ("1 March midnight", "start of that day or its end"),
        ("1 March 5:00", "morning or the evening"),
        ("1 March 11:59", "morning or the evening"),
        ("1 March 11:55", "morning or the evening"),
        ("1 March 9:00-10:00", "range of times"),
        ("1 March 11am-1", "range of times"),
        ("March 5 to 27", "'to' does not name"),
        ("1 July 5pm Eastern Standard Time", "keeps EDT"),
        ("1 March 2027 at 5", "am or pm"),
        ("March 1 23", "not a day"),
        ("March 1 at 23", "am or pm"),
        ("2027-02-30", "not a day"),
        ("March 2027", "not a day"),
        ("5pm", "not a day"),
        ("1 Marhc 2027", "'Marhc' is not a month"),
        ("2027-03-01 25:00", "no such time"),
        ("2027-03-01 13:00 am", "no such time"),
        ("2027-03-01 23:59 America/New_Yrok", "Did you mean America/New_York"),
        ("2027-03-01 23:59 XYZ", "'XYZ' does not name"),
        ("2027-03-01 23:59 IST", "Asia/Kolkata, Europe/Dublin"),
        ("2027-07-01 23:59 PST", "keeps PDT"),
        ("2027-03-01 23:59 +0100 PST", "both"),
        ("2027-03-14 02:30", "clocks go forward"),
        ("2027-11-07 01:30", "-0400 or -0500"),
    ],
)
def test_what_is_ambiguous_or_impossible_is_refused(typed, cause):
    with pytest.raises(LooplabError, match=cause):
        understood(typed)


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("Sep 15 at 11:50pm", "2026-09-16 03:50"),
        ("Feb 1 at 11:50pm", "2027-02-02 04:50"),
        ("monday 9:00", "2027-02-08 14:00"),
        ("1/3/2027 9:00", "2027-01-03 14:00"),
    ],
)
def test_a_hand_in_is_in_the_past(typed, utc):
    assert parse_datetime(typed, NEW_YORK, NOW, recorded=True) == datetime.fromisoformat(utc)


def test_an_abbreviation_is_the_courses_own_first():
    assert parse_datetime("2027-03-01 20:00 CST", ZoneInfo("Asia/Shanghai")).hour == 12
    assert parse_datetime("2027-03-01 12:00 CST", ZoneInfo("America/Chicago")).hour == 18


@given(
    st.datetimes(datetime(2020, 1, 1), datetime(2040, 1, 1)),
    st.sampled_from(["UTC", "America/New_York", "Europe/London", "Asia/Kathmandu", "Asia/Kolkata"]),
)
def test_what_is_printed_can_be_typed(utc, name):
    utc, zone = utc.replace(microsecond=0, fold=0), ZoneInfo(name)
    assert parse_datetime(format_datetime(utc, zone), zone, recorded=True) == utc


@pytest.mark.parametrize(
    ("typed", "span"),
    [
        ("2d", (2, 0)),
        ("+1 week", (7, 0)),
        ("a day and 6 hours", (1, 21600)),
        ("1.5 days", (1, 43200)),
        ("ten days", (10, 0)),
        ("1h30m", (0, 5400)),
        ("2 March", None),
        ("-2d", None),
    ],
)
def test_lengths(typed, span):
    assert parse_duration(typed) == span


def test_a_courses_zone_is_a_place():
    assert parse_timezone("new york") == parse_timezone("Eastern") == "America/New_York"
    with pytest.raises(LooplabError, match="Did you mean America/New_York"):
        parse_timezone("EST")
