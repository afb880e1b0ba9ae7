import logging
import sys
import warnings

import pytest

from autograder.checks import (
    CheckFailed,
    Record,
    attempt,
    check,
    expect,
    fresh_cases,
    given,
    practice,
    require,
    use_seed,
)
from autograder.checks._record import parse


def verdict(body, answer="", **options):
    """The failure of a check with this body, after a separate cell holding `answer` has run."""
    cells = {**globals(), "options": options}
    exec(compile(answer, "answer", "exec"), cells)
    with pytest.raises(CheckFailed) as failure:
        exec(f"with check('id', 'title', lesson='01', **options):\n {body}", cells)
    return failure.value.record


def test_a_failure_gives_the_scenario_both_values_and_the_hint():
    record = verdict("given('Five.'); expect(7, 10, what='total', hint='Multiply.')")
    assert CheckFailed(record)._render_traceback_() == [
        "✗ Not yet: title",
        "  Scenario  Five.",
        "  Expected  total: 10",
        "  Observed  total: 7",
        "  Hint      Multiply.",
        "  Revisit   01",
    ]


def test_a_known_mistake_gets_its_own_hint():
    options = "hint='general', mistakes=[(1, 'one'), (KeyError, 'key')]"
    hints = [verdict(f"expect({v}, 0, {options})").hint for v in (1, "attempt({}.pop, 0)", 2)]
    assert hints == ["one", "key", "general"]


def test_a_returned_exception_is_not_a_raised_one():
    record = verdict("expect(attempt(lambda: KeyError('k')), KeyError)")
    assert (record.expected, record.observed) == ("raises KeyError", "returned KeyError('k')")


@pytest.mark.parametrize("body", ["f()", "expect(attempt(f), 1)", "missing()"])
def test_not_started_is_not_wrong(body):
    assert verdict(body, "def f(): raise NotImplementedError").status == "not_started"


@pytest.mark.parametrize("body", ["f()", "require(False, 'a number', attempt(f))"])
def test_a_crash_points_at_the_learners_line(body):
    record = verdict(body, "def f():\n    return misspelt")
    assert record.status == "failed"
    assert record.observed.startswith("raised NameError") and "in f, line 2" in record.observed


def test_a_typing_slip_comes_before_the_scenarios_hint():
    body = "expect(attempt(f), 1, hint='Count.')"
    assert verdict(body, "def f(): None.code").hint.startswith("Your code crashed at the line")
    assert verdict(body, "def f(): a, b = 'red'").hint.startswith("Your code crashed at the line")
    assert verdict(body, "def f(): raise KeyError").hint == "Count."
    assert verdict(body, "def f(): raise ValueError").hint == "Count."


def test_a_wrong_kind_of_value_is_explained():
    assert "what it returned" in verdict("f().status", "def f(): pass").hint


def test_an_exit_fails_the_check():
    assert "SystemExit" in verdict("f()", "def f(): sys.exit(0)").observed


def test_an_endless_loop_is_ended_even_if_it_catches_exceptions():
    answer = "def f():\n while True:\n  try: sum(range(999))\n  except Exception: pass"
    assert "still running" in verdict("attempt(f)", answer, seconds=0.05).observed


def test_long_values_are_cut_around_their_first_difference():
    record = verdict("expect('a' * 9000 + 'GOT' + 'z' * 9000, 'a' * 9000 + 'WANTED')")
    assert "aGOTz" in record.observed and "aWANTED" in record.expected
    assert len(str(record)) < 700 and max(map(len, str(record).split("\n"))) <= 80


def test_control_characters_are_shown_not_sent():
    assert "\\x1b" in verdict("f()", "def f(): raise ValueError('\\x1b[2J')").observed


def test_noise_on_stderr_does_not_fail_a_cell(capsys):
    log = logging.Logger("learner")
    log.addHandler(logging.StreamHandler())
    with check("id", "title"):
        sys.stderr.write(warnings.formatwarning("careful", UserWarning, "cell", 1))
        log.warning("logged")
    print("afterwards", file=sys.stderr)
    out, err = capsys.readouterr()
    assert err == "afterwards\n" and all(word in out for word in ("careful", "logged", "✓ Passed"))


def test_practice_reports_and_never_raises(capsys):
    with practice("title"):
        given("Five.")
        require(False, "ten", 7)
    assert "✗ Not yet: title" in capsys.readouterr().out


def test_an_interrupt_gets_through():
    with pytest.raises(KeyboardInterrupt), practice("title"):
        attempt(exec, "raise KeyboardInterrupt")


def test_hidden_cases_follow_the_seed(monkeypatch):
    def draws(seed):
        use_seed(seed)
        with check("id", "title"):
            return [draw.random() for draw in fresh_cases()]

    first = draws(1)
    assert len(set(first)) == 3 and first == draws(1) != draws(2)
    monkeypatch.setenv("AUTOGRADER_SEED", "1")
    assert draws(2) == first


def test_only_a_failure_among_the_fresh_cases_is_hidden():
    assert verdict("for draw in fresh_cases(): expect(1, 2)").hidden
    assert not verdict("list(fresh_cases()); expect(1, 2)").hidden
    with check("id", "title"):
        expect(1, 1)


def test_a_version_1_record_is_read_and_junk_is_not():
    texts = dict.fromkeys(["scenario", "expected", "observed", "hint", "lesson"], "x")
    stored = {"version": 1, "id": "a", "title": "b", "status": "failed", "hidden": True, **texts}
    assert parse(stored) == Record("a", "b", "failed", **texts, hidden=True)
    for junk in [None, {**stored, "version": 2}, {**stored, "hint": 1}, {**stored, "status": "?"}]:
        assert parse(junk) is None
