"""Each kind of control, the editor and the inbox, in one notebook in JupyterLab.

The lessons' widgets share these scripts. test_lessons.py drives each in its own lesson.
"""

from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("controls")]

CELLS = [
    '''from looplab import ScriptedClient, ToolCall, run, tool, widgets
from looplab.guards import gated


@tool
def pay(cents: int) -> str:
    """Pay the customer."""
    return f"Paid {cents}."


def pay_twice(tool):
    calls = [ToolCall("pay", {"cents": 100}), ToolCall("pay", {"cents": 250})]
    return run(ScriptedClient([*calls, "Done."]), "Pay.", [tool])''',
    "widgets.explore_reliability(lambda per_step, steps, caught: per_step**steps)",
    "widgets.step_through(pay_twice(pay), step=1)",
    'widgets.explore_revisions({"Kind": [(True, True)], "Harsh": [(True, False)] * 2}, label="")',
    "widgets.explore_tool_cost([pay])",
    """widgets.lint_editor('''\\
name: delete_order
description: Deletes an order.
parameters:
  type: object
  properties:
    data: {type: string}
''')""",
    "widgets.approval_inbox(lambda ask: pay_twice(gated(pay, ask)))",
]


@pytest.fixture(scope="module")
def lab(start_lab):
    """Each test drives a widget of its own."""
    with start_lab() as lab:
        cells = list(map(nbformat.v4.new_code_cell, CELLS))
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        book = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(book, lab.folder / "notebooks/controls.ipynb")
        lab.study("controls")
        yield lab


def test_a_slider_redraws_and_its_result_is_announced(lab):
    widget = lab.widget("How long can a run be?")
    expect(widget).to_contain_text("60% of 10-step runs")
    widget.get_by_role("slider", name="Steps in the run").press("Home")
    expect(widget.get_by_role("status")).to_contain_text("95% of 1-step runs")
    lab.photograph("control-slider", widget)


def test_a_stepper_moves_both_ways_and_stops_at_its_end(lab):
    widget = lab.widget("What was the model sent?")
    back, forward = (widget.get_by_role("button", name=name) for name in ("Back", "Next"))
    expect(back).to_have_attribute("aria-disabled", "true")
    for messages in (3, 5):
        forward.click()
        expect(widget).to_contain_text(f"Sent: {messages} messages")
    expect(forward).to_have_attribute("aria-disabled", "true")
    back.click()
    expect(widget).to_contain_text("Sent: 3 messages")
    lab.photograph("control-stepper", widget)


def test_a_choice_follows_the_arrow_keys(lab):
    widget = lab.widget("Which way do the answers move?")
    expect(widget).to_contain_text("After: 1 of 1")
    widget.get_by_role("radio", name="Kind").press("ArrowRight")
    expect(widget).to_contain_text("After: 0 of 2")
    lab.photograph("control-choice", widget)


def test_a_switch_follows_the_space_bar(lab):
    widget = lab.widget("What does this set of tools cost?")
    expect(widget.get_by_role("rowheader", name="pay")).to_have_count(1)
    lab.photograph("control-switch", widget)
    widget.get_by_role("checkbox", name="pay").press(" ")
    expect(widget.get_by_role("rowheader", name="pay")).to_have_count(0)


def test_the_editor_takes_typing_and_offers_its_report(lab):
    editor = lab.widget("What does the linter find?")
    expect(editor).to_contain_text("Fix first: 1")
    lab.photograph("control-editor", editor)
    text = editor.get_by_role("textbox")
    text.fill(text.input_value().replace("    data:", "    dry_run: {type: boolean}\n    data:"))
    expect(editor).to_contain_text("Fix first: 0")
    text.press("Control+End")
    text.press_sequentially("# add\n")  # letters that are notebook shortcuts outside an editor
    assert text.input_value().endswith("# add\n")
    with lab.page.expect_download() as download:
        editor.get_by_role("link", name="Download the report").click()
    assert "## Should fix" in Path(download.value.path()).read_text("utf-8")


def test_a_double_click_in_the_inbox_approves_one_request(lab):
    inbox = lab.widget("Approval inbox")
    inbox.get_by_role("button", name="Approve").dblclick()
    expect(inbox).to_contain_text("250")
    lab.photograph("control-inbox", inbox)
    inbox.get_by_role("button", name="Refuse").press("Enter")
    expect(inbox).to_contain_text("Paid 100.")
    expect(inbox).not_to_contain_text("Paid 250.")
    inbox.get_by_role("button", name="Start again").click()
    expect(inbox).to_contain_text("The run is paused")
