"""One student's week, from the first lesson to the feedback."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.assignments import LAB, answer, solutions

pytestmark = [pytest.mark.browser, pytest.mark.full]


def test_from_the_first_lesson_to_returned_feedback(start_lab, new_course):
    course = new_course()
    course("autograder", "release", LAB)
    with start_lab("--exchange", course.root / "exchange") as lab:
        study_lesson_one(lab)
        assignments = fetch(lab)
        solve(lab)
        lab.command("nbgrader:open-assignment-list")
        assignments.get_by_role("button", name="Submit").click()
        expect(assignments.locator("#submitted_assignments_list")).to_contain_text(LAB)

        course("autograder", "collect", LAB)
        [student] = course.json("autograder", "grade", LAB)["students"]
        assert (student["score"], student["max_score"]) == (100, 100)
        course("autograder", "feedback", LAB)
        read_feedback(lab, assignments)


def study_lesson_one(lab):
    lab.notebook.get_by_role("link", name="01-agent-loop").first.click()
    lab.wait_for_kernel("notebooks/01-agent-loop.ipynb")
    lab.run_all()
    widget = lab.widget("What was the model sent?")
    expect(widget).to_contain_text("Sent: 4 messages (3 new)")
    lab.photograph("steps", widget)
    widget.get_by_role("button", name="Next").click()
    expect(widget).to_contain_text("That comes to 51.30.")
    widget.get_by_role("slider").press("Home")
    expect(widget).to_contain_text("Sent: 1 message (1 new)")
    expect(widget).not_to_contain_text("14.60")
    widget.get_by_role("slider").press("ArrowRight")
    expect(widget).to_contain_text("An adult pays 14.60")
    expect(lab.notebook.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(
        0
    )


def fetch(lab):
    lab.page.get_by_role("menuitem", name="Nbgrader").click()
    expect(lab.page.locator(".lm-Menu")).not_to_contain_text("Formgrader")
    lab.page.get_by_role("menuitem", name="Assignment List").click()
    assignments = lab.page.locator("#assignments")
    assignments.get_by_role("button", name="Fetch", exact=True).click()
    names = assignments.locator("#fetched_assignments_list").get_by_text(LAB)
    names.first.click()  # the assignment, which unfolds
    names.last.click()  # its notebook
    lab.wait_for_kernel(f"release/{LAB}/{LAB}.ipynb")
    return assignments


def solve(lab):
    lab.run("import kit")
    expect(lab.run('"locate-inside"')).to_contain_text("○ Not started")
    for source in (solutions() | answer("wrong_loop_one_too_many").cells).values():
        name = source.partition("def ")[2].partition("(")[0]
        lab.type_into(f"def {name}(", source)
    lab.run("def run_agent(")
    failure = lab.run('"loop-limit"').locator(".jp-OutputArea")
    expect(failure).to_contain_text("One step too many")
    expect(failure).not_to_contain_text("Traceback")
    lab.photograph("failed-check", failure)
    validate(lab, "One step too many")

    lab.type_into("def run_agent(", solutions()["loop"])
    lab.run_all()
    expect(lab.notebook.get_by_text("✓ Passed:")).to_have_count(18)
    expect(lab.widget("What was the model sent?")).to_contain_text("outside_workspace")
    lab.photograph("whole-agent")
    validate(lab, "Success! Your notebook passes all the tests.")


def validate(lab, verdict):
    lab.notebook.get_by_role("button", name="Validate").click()
    dialog = lab.page.locator(".jp-Dialog")
    expect(dialog).to_contain_text(verdict)
    dialog.get_by_text(verdict).last.scroll_into_view_if_needed()
    lab.photograph(f"validate-{verdict[:3].lower()}")
    dialog.get_by_role("button", name="Ok").click()


def read_feedback(lab, assignments):
    assignments.locator("#refresh_assignments_list").click()
    expect(assignments).to_contain_text("feedback available")
    assignments.get_by_role("button", name="Fetch Feedback").click()
    assignments.get_by_text("view feedback").click()
    lab.page.locator(".jp-DirListing-item", has_text=f"{LAB}.html").dblclick()
    page = lab.page.frame_locator(".jp-HTMLViewer iframe")
    expect(page.get_by_role("heading", level=1)).to_have_text("100 / 100")
    lab.photograph("feedback")
    with lab.page.context.browser.new_page() as alone:  # JupyterLab's frame would not run axe
        alone.goto(next(lab.folder.rglob(f"{LAB}.html")).as_uri())
        assert violations(alone) == []
