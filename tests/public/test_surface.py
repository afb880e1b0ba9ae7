"""What a release has offered keeps working: names, signatures, options and settings."""

import json

import pytest

from tests.public import surface

pytestmark = pytest.mark.xdist_group("surface")

PROMISED = json.loads(surface.PROMISED.read_bytes())


@pytest.fixture(scope="module")
def now():
    return surface.current()


def test_nothing_that_was_promised_is_lost(now):
    assert surface.broken(PROMISED, now) == []


def test_whatever_is_public_is_on_the_list(now):
    unlisted = [name for name in now if now[name] != PROMISED.get(name)]
    assert unlisted == [], "Make it private, or promise it: python tests/public/surface.py"


@pytest.mark.parametrize(
    ("old", "new", "is_broken"),
    [
        (["a", "b=1"], ["a", "b=1", "*", "c=None"], False),
        (["a", "*", "b=1"], ["a", "b=1"], False),
        (["a"], ["a=0"], False),
        (["a", "b=1"], ["a", "c=1"], True),
        (["a", "b=1"], ["a", "b=2"], True),
        (["a", "b=1"], ["a", "b"], True),
        (["a", "b=1"], ["a", "*", "b=1"], True),
        (["a=0", "b=1"], ["b=1", "a=0"], True),
        (["a"], ["a", "*", "b"], True),
        (["a"], "attribute", True),
        ("value choice=csv", "value choice=csv choice=xlsx", False),
        ("value required", "value", False),
        ("value", "value required", True),
        ("value choice=csv choice=xlsx", "value choice=csv", True),
        ("value default=15", "value default=20", True),
    ],
)
def test_a_change_is_a_break_only_if_an_old_caller_would_notice(old, new, is_broken):
    assert bool(surface.broken({"f": old}, {"f": new})) == is_broken


def test_a_lost_name_and_a_new_required_option_are_breaks():
    promised = {"looplab.run": ["task"], "$ looplab run": "command"}
    now = {"$ looplab run": "command", "$ looplab run --model": "value required"}
    assert surface.broken(promised, now) == [
        "looplab.run is gone",
        "$ looplab run --model is new and required",
    ]
