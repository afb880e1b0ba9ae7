"""The small worlds of weeks 2 to 5, and the widgets that show them."""

from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import pytest

from looplab import Reply, ScriptedClient, Tool, ToolCall, ToolError, run, widgets
from looplab.experiments import desk_runs, error_recovery, tool_choice, word_problems
from looplab.worlds import portal
from looplab.worlds.hall import Program
from looplab.worlds.migration import Migration
from looplab.worlds.recall import files

MARKUP = "<img src=x onerror=alert(1)>"
PROBLEMS, REPLIES = word_problems()[:2], [Reply(MARKUP), Reply("Answer: <img src=x>")]


def sign_in(browser, password=portal.PASSWORD):
    browser.click_at(*browser.find("Password").centre)
    browser.type(password)
    browser.click_at(*browser.find("Sign in").centre)


def visit(open_browser, layout):
    with open_browser(layout) as browser:
        sign_in(browser, "wrong")
        seen = [browser.tree()]
        sign_in(browser)
        seen += [browser.tree(), [element.name for element in browser.elements()]]
        for point in [(600, 300), (104, 170), (104, 218), (276, 170)]:
            browser.click_at(*point)
            seen.append((browser.tree(), list(browser.downloads), list(browser.effects)))
        return seen


@pytest.mark.browser
@pytest.mark.parametrize("layout", portal.LAYOUTS)
def test_the_captures_do_what_chromium_does(program, layout):
    program("chromium", "chromium-browser", "google-chrome")
    seen = visit(portal.replay, layout)
    assert seen == visit(portal.chromium, layout)
    assert "Sign in" in seen[0] and any(seen[-1][1:])


def test_the_portal_gives_nothing_without_a_login():
    fetch = build_opener(ProxyHandler({})).open
    with portal.serve() as site:
        with pytest.raises(HTTPError, match="401"):
            fetch(f"{site.url}/api/invoices.csv")
        assert b"Sign in" in fetch(f"{site.url}/pay", b"").read() and site.effects == []


def test_damage_stays_and_a_step_that_overlaps_its_need_is_too_early():
    world = Migration(seconds_per_hour=0.05)
    for step in ("find_callers", "open_account", "write_adapter", "test"):
        world.do(step)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(world.do, ["copy_cards", "switch"]))
    assert [step for step, _ in world.log[-2:]] == ["switch", "copy_cards"]
    assert world.do("close_old") == "OldPay is closed."
    assert world.damage == ["Subscribers' payments were declined."]


def test_a_short_register_is_the_start_of_a_long_one():
    assert files(100)["owners.csv"].startswith(files(10)["owners.csv"])


def test_a_mend_of_the_hall_that_crashes_shows_as_a_failed_errand():
    def load():
        raise RuntimeError("<b>")

    widget = widgets.explore_retrofit({"Broken": [load]}, on=["Broken"])
    assert repr(widget) == "0 of 8 errands go well."
    with Program(load).terminal() as hall:
        assert "RuntimeError: <b>" in hall("hall whatson").stderr


def test_an_experiment_names_what_was_recorded():
    with pytest.raises(ValueError, match="vague, clear"):
        tool_choice("terse")


def refuse(browser):
    raise ToolError("not_found", MARKUP)


def hostile_trace(rows=1):
    tool = Tool("echo", MARKUP, {"type": "object"}, lambda: MARKUP * rows)
    return run(ScriptedClient([ToolCall("echo"), MARKUP]), MARKUP, [tool])


@pytest.mark.parametrize(
    "make",
    [
        lambda: widgets.race_strategies({MARKUP: lambda model, world: world.do(MARKUP)}),
        lambda: widgets.explore_plan_graph({MARKUP: [], "b": [MARKUP]}, {MARKUP: 20, "b": 1}),
        lambda: widgets.choose_strategy(lambda **answers: MARKUP),
        lambda: widgets.explore_plans({MARKUP: hostile_trace()}, lambda r: MARKUP, label=MARKUP),
        lambda: widgets.count_plans({MARKUP: desk_runs(1)[:3]}, lambda run: 1),
        lambda: widgets.compare_conditions(
            PROBLEMS, {MARKUP: REPLIES}, lambda p, r: False, label=MARKUP
        ),
        lambda: widgets.judge_solutions(
            [(PROBLEMS[0], f"1. {MARKUP}")], label=MARKUP, by_step=True
        ),
        lambda: widgets.explore_vote(PROBLEMS, [REPLIES, REPLIES[:1]], label=MARKUP),
        lambda: widgets.explore_vote_cost({MARKUP: [(0, 0.5), (900, 1)]}, cases=2, label=MARKUP),
        lambda: widgets.simulate_vote(lambda right, shared, samples: right),
        lambda: widgets.explore_revisions({MARKUP: [(True, False)]}, label=MARKUP),
        lambda: widgets.compare_contexts({MARKUP: hostile_trace(), "b": hostile_trace(9)}),
        lambda: widgets.compare_rates({MARKUP: [True, False]}, title=MARKUP, label=MARKUP),
        lambda: widgets.explore_errors({MARKUP: error_recovery("status")}, label=MARKUP),
        lambda: widgets.explore_layouts({MARKUP: refuse, f"{MARKUP}!": lambda browser: (9, 9)}),
        lambda: widgets.explore_scaling({MARKUP: hostile_trace}, [1, 50]),
        lambda: widgets.explore_tool_cost([Tool("a", MARKUP, {"type": "object"}, print)]),
        lambda: widgets.lint_editor({"name": MARKUP}, answers={"invalid-name": MARKUP}),
    ],
)
def test_a_widget_draws_at_each_extreme_and_keeps_text_as_text(make):
    widget = make()
    for end in (0, -1):
        ends = {c["name"]: range(len(c["options"]))[end] for c in widget._controls if c["options"]}
        widget._positions = widget._positions | ends
        assert "<img" not in widget._page["html"] and "ll-fault" not in widget._page["html"]
        assert ElementTree.fromstring(widget._shown.picture).tag.endswith("svg")


def test_the_editor_says_where_the_json_is_broken():
    editor = widgets.lint_editor({"name": "get_order"})
    editor._positions = {"text": '{"name":\n <b>}'}
    assert "line 2, column 2" in editor._page["html"]
