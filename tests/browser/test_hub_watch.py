"""The isolated hub with `--watch`: work is graded by itself, and the instructor's screens agree."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.decks import present, present_file
from tests.support.hub_browser import log_in
from tests.support.hub_class import ADA, BOND, GRADER, INSTRUCTOR, running_class
from tests.support.hub_machine import COURSE, FOLDER

pytestmark = [pytest.mark.browser, pytest.mark.full]


def test_the_hub_watches_and_formgrader_shows_the_mark(tmp_path, program, browser):
    with running_class(tmp_path, program, "--watch") as hub:
        hub.as_grader("release", "sums")
        hub.as_grader("due", "sums", "2020-03-01")
        hub.as_grader("late", "--per-day", "10%", "--cap", "20%")
        hub.as_grader("auto-feedback", "sums", "1")
        student = hub.start_server(BOND)
        student.press("fetch")
        [path] = hub.machine.path(hub.home(BOND)).rglob("sums.ipynb")
        path.write_text(path.read_text().replace("raise NotImplementedError()", "return 2 * n"))
        student.press("submit")
        log = hub.machine.path(FOLDER / "home" / GRADER / ".looplab/watch.log")
        deadline = time.monotonic() + 400
        while f"{BOND}  returned  1.6 / 7" not in log.read_text():
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(1)
        course = hub.machine.path(COURSE)
        assert (course / "autograded" / BOND).stat().st_uid == course.stat().st_uid != 0

        page, service = log_in(hub, browser, INSTRUCTOR), f"{hub.url}/services/formgrader"
        page.wait_for_url("**/hub/home")
        page.goto(f"{service}/formgrader/manage_students/{BOND}/sums")
        expect(page.locator("td.score")).to_contain_text("1.6 / 7")
        page.locator("#main-table").get_by_role("link", name="sums").click()
        expect(page.locator("#looplab-mark")).to_contain_text("3 earned, less 1.4")
        mark = f"formgrader/api/submitted_notebook/{page.evaluate('submission_id')}/mark"
        for visitor in (student, hub.log_in(ADA)[0]):
            assert visitor.get(f"services/formgrader/{mark}").status_code == 403

        page.goto(f"{service}/formgrader/manage_assignments")
        page.locator("td.edit a").click()
        # While the dialog slides in, a click can miss its button.
        dialog = page.locator("#edit-assignment-modal.in .modal-dialog")
        expect(dialog).to_have_css("transform", "matrix(1, 0, 0, 1, 0, 0)")
        page.locator(".modal-duedate").fill("2097-03-01T17:00")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("status")).to_contain_text("penalty changed for 1 student")
        dates = hub.machine.path(FOLDER / f"exchange/looplab/due/{BOND}.json")
        assert "1 Mar 2097, 17:00" in dates.read_text()

        page.goto(f"{service}/class/slides")
        present(page, page.get_by_role("link", name="week-1 (opens"))
        hub.as_grader("slides", "1")
        present_file(page, f"{service}/lab/tree/slides/week-1.html")
