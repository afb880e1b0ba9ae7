"""A class on the isolated hub: a whole round in Chromium, and then what each person can reach.

The hub runs in a machine of its own, so no account is made on this one.
"""

import json
import os
import re
import shutil
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from tests.support import hub_machine
from tests.support.hub_machine import COURSE, FOLDER
from tests.support.jupyterlab import Lab
from tests.support.paths import ROOT
from tests.support.plain_course import source

pytestmark = pytest.mark.browser

ADA, BOND = "ada.o'neil@example.edu", "007"  # neither would do as the name of a Unix account
GRADER, EXCHANGE = "looplab-grader", FOLDER / "exchange/looplab"
LESSON, NOTEBOOK = "notebooks/00-start-here.ipynb", "release/sums/sums.ipynb"
SCRIPT = '<img src=x onerror="window.ran = true"><script>window.ran = true</script>'
ANSWERS = {
    ADA: "def double(n): return 2 * n",
    BOND: f"def double(n): return n + 2\nfrom IPython.display import HTML; HTML({SCRIPT!r})",
}


@dataclass
class Class:
    machine: hub_machine.Machine
    url: str
    browser: object
    labs: dict = field(default_factory=dict)

    def log_in(self, login, password=None):
        context = self.browser.new_context(viewport={"width": 1280, "height": 900})
        context.set_default_timeout(60_000)
        # Formgrader's marking page asks another site for MathJax.
        context.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
        page = context.new_page()
        page.goto(self.url)
        page.get_by_label("Username").fill(login.upper())
        page.get_by_label("Password").fill(password or self.machine.passwords()[login])
        page.get_by_role("button", name="Sign in").click()
        return page

    def account(self, login):
        record = json.loads(self.machine.path(FOLDER / "private/hub.json").read_text())
        return record["people"][login]["account"]

    def home(self, login):
        return FOLDER / "home" / self.account(login)

    def as_grader(self, *words, **options):
        return self.machine.autograder(*words, account=GRADER, **options)


@pytest.fixture(scope="module")
def hub(browser, program, tmp_path_factory):
    if reason := hub_machine.why_not():
        pytest.skip(reason)
    if not shutil.which("configurable-http-proxy", path=hub_machine.PATH):
        program("configurable-http-proxy")
    with hub_machine.machine(tmp_path_factory.mktemp("machine")) as machine:
        course = machine.path(COURSE)
        shutil.copytree(ROOT / "notebooks", course / "notebooks")
        shutil.copy(ROOT / "nbgrader_config.py", course)
        (course / "source/sums").mkdir(parents=True)
        (course / "source/sums/sums.ipynb").write_text(json.dumps(source()))
        hub_machine.enrol(course, [ADA, BOND])
        machine.path("/etc/jupyter").mkdir(exist_ok=True)
        settings = machine.path("/etc/jupyter/jupyter_server_config.py")
        settings.write_text("c.LabApp.expose_app_in_browser = True")
        with machine.hub("--instructor", "grace") as started:
            assert started["isolated"] and started["url"].startswith("http://127.0.0.1:")
            yield Class(machine, started["url"].rstrip("/"), browser)


@pytest.fixture(scope="module")
def taught(hub):
    """The round, up to the feedback's return."""
    for login in ANSWERS:
        hub.labs[login] = Lab(hub.log_in(login), hub.home(login) / "course", [])
    hub.teacher = hub.log_in("grace")
    expect(hub.teacher.get_by_role("heading", name="Teaching looplab")).to_be_visible()
    photograph(hub.teacher, "hub-home")
    release(hub)
    for login, lab in hub.labs.items():
        hand_in(lab, ANSWERS[login])
    with hub.teacher.context.expect_page() as opened:
        hub.teacher.get_by_role("link", name="Formgrader").click()
    collect_and_grade(hub, opened.value)
    mark(hub, opened.value)
    hub.returned = hub.machine.autograder("feedback", "sums")["students"]  # as root, by mistake
    return hub


def photograph(page, name):
    if folder := os.environ.get("LOOPLAB_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def release(hub):
    with hub.teacher.context.expect_page() as opened:
        hub.teacher.get_by_role("link", name="Course files and terminal").click()
    page, said = opened.value, []
    page.on("websocket", lambda socket: socket.on("framereceived", said.append))
    page.locator(".jp-LauncherCard", has_text="Terminal").click()

    def wait_for(pattern):
        for _ in range(900):
            shown = "".join(frame for frame in map(str, said) if frame.startswith('["stdout"'))
            if found := re.search(pattern, shown):
                return found
            page.wait_for_timeout(100)
        pytest.fail(f"The terminal shows only: {shown}")

    wait_for(r"\$ ")
    command = 'autograder release sums && autograder due sums "2097-03-01 23:59"; echo "exit $?"'
    page.locator(".xterm-screen").click()
    expect(page.locator(".xterm-helper-textarea")).to_be_focused()
    page.keyboard.insert_text(command)
    page.keyboard.press("Enter")
    code = wait_for(r"exit (\d+)")
    assert code[1] == "0", code.string
    photograph(page, "hub-terminal")
    page.close()


def hand_in(lab, answer):
    lab.wait_for_kernel(LESSON)
    lab.page.get_by_role("menuitem", name="Nbgrader").click()
    expect(lab.page.locator(".lm-Menu .lm-Menu-itemLabel:visible")).to_have_text(
        ["Assignment List"]
    )
    lab.page.get_by_role("menuitem", name="Assignment List").click()
    assignments = lab.page.locator("#assignments")
    expect(assignments).to_contain_text("sums · due Fri 1 Mar 2097, 23:59 UTC")
    assignments.get_by_role("button", name="Fetch", exact=True).click()
    expect(assignments.get_by_role("button", name="Submit")).to_be_visible()
    lab.open(NOTEBOOK)
    expect(lab.page.get_by_role("tab", name="Create Assignment")).to_have_count(0)
    lab.type_into("def double", answer)
    essay = lab.notebook.locator(".jp-MarkdownCell")
    essay.locator(".jp-MarkdownOutput").dblclick()
    essay.locator(".cm-content").fill(f"It adds a number to itself. {SCRIPT}")
    expect(essay).to_contain_text("It adds")
    lab.command("docmanager:save")
    lab.command("nbgrader:open-assignment-list")
    assignments.get_by_role("button", name="Submit").click()
    expect(assignments.locator("#submitted_assignments_list")).to_contain_text("sums")
    photograph(lab.page, "hub-handed-in")


def collect_and_grade(hub, page):
    page.locator("td.collect a").click()
    expect(page.locator(".modal")).to_contain_text(f"{BOND}: collected")
    page.goto(f"{hub.url}/services/formgrader/formgrader/manage_submissions/sums")
    page.get_by_role("row", name=BOND).locator("td.autograde a").click()
    expect(page.locator(".modal")).to_contain_text("Successfully autograded")
    graded = hub.as_grader("grade", "sums")["students"]
    assert {each["student"]: each["score"] for each in graded} == {ADA: 3, BOND: 1}


def mark(hub, page):
    formgrader = f"{hub.url}/services/formgrader/formgrader"
    page.goto(f"{formgrader}/manage_students/{BOND}/sums")
    page.locator("#main-table").get_by_role("link", name="sums").click()
    expect(page.get_by_text("It adds a number to itself.")).to_be_visible()
    page.wait_for_load_state("networkidle")
    for box, text in [("#why", "2.5"), ("#why-comment", "Then why add two?")]:
        page.locator(box).fill(text)
        with page.expect_response(lambda response: response.request.method == "PUT") as saved:
            page.locator(box).blur()
        assert saved.value.ok
    photograph(page, "hub-marking")
    link = page.get_by_role("link", name="Submission #").get_attribute("href")
    hub.notebook_link = page.request.get(hub.url + link)
    hub.script_ran = page.evaluate("window.ran === true")


def test_each_student_reads_their_own_feedback(taught):
    assert [each["status"] for each in taught.returned] == ["returned", "returned"]
    for login, score in [(ADA, "3 / 7"), (BOND, "3.5 / 7")]:
        page = taught.labs[login].page
        page.locator("#refresh_assignments_list").click()
        expect(page.locator("#assignments")).to_contain_text("feedback available")
        page.get_by_role("button", name="Fetch Feedback").click()
        page.get_by_text("view feedback").click()
        page.locator(".jp-DirListing-item", has_text="sums.html").dblclick()
        feedback = page.frame_locator(".jp-HTMLViewer iframe")
        expect(feedback.get_by_role("heading", level=1)).to_contain_text(score)
        expect(feedback.get_by_text("Then why add two?")).to_have_count(int(login == BOND))
    photograph(page, "hub-feedback")


def test_root_leaves_nothing_that_the_grader_cannot_write(taught):
    course = taught.machine.path(COURSE)
    assert {path.lstat().st_uid for path in course.rglob("*")} == {course.stat().st_uid} != {0}


def test_formgraders_links_lead_into_the_course(taught):
    assert taught.notebook_link.ok
    assert taught.notebook_link.url.endswith(
        f"formgrader/lab/tree/autograded/{BOND}/sums/sums.ipynb"
    )


def test_a_students_script_does_not_run_for_the_marker(taught):
    assert not taught.script_ran


def test_a_student_can_read_nothing_that_is_not_theirs(taught):
    def inside(folder, pattern):
        return folder / next(taught.machine.path(folder).glob(pattern)).name

    handed_in = inside(EXCHANGE / "inbound", f"{ADA}+*")
    files = [
        COURSE / "source/sums/sums.ipynb",
        COURSE / "gradebook.db",
        COURSE / f"submitted/{ADA}/sums/sums.ipynb",
        COURSE / f"feedback/{ADA}/sums/sums.html",
        taught.home(ADA) / "course" / NOTEBOOK,
        handed_in / "sums.ipynb",
        handed_in / "submission_secret.txt",  # the name of her feedback is made from this
        EXCHANGE / f"due/{ADA}.json",
        FOLDER / "private/passwords.csv",
    ]
    folders = [COURSE, EXCHANGE / "inbound", EXCHANGE / "feedback", FOLDER / "home"]
    own = [taught.home(BOND) / "course" / NOTEBOOK, EXCHANGE / f"due/{BOND}.json"]
    assert all(taught.machine.path(path).exists() for path in files + folders)
    look = 'for path; do if test -r "$path"; then echo "$path"; fi; done'
    words = ["sh", "-c", look, "sh", *files, *folders, *own]
    readable = taught.machine.run(*words, account=taught.account(BOND), cwd="/").stdout
    assert readable.splitlines() == list(map(str, own))
    move = ["mv", handed_in, f"{handed_in}-gone"]
    assert (
        "not permitted"
        in taught.machine.run(*move, account=taught.account(BOND), cwd="/", exit=1).stderr
    )


def test_kernels_talk_in_cipher_since_loopback_is_shared(taught):
    runtime = taught.machine.path(taught.home(ADA) / ".local/share/jupyter/runtime")
    connections = [json.loads(path.read_text()) for path in runtime.glob("kernel-*.json")]
    assert connections and all(each.get("curve_publickey") for each in connections)


def test_a_student_reaches_neither_formgrader_nor_a_classmates_server(taught):
    page = taught.labs[BOND].page.context.new_page()
    for path, status in [
        ("services/formgrader/formgrader", 403),
        ("services/formgrader/files/gradebook.db", 403),
        (f"user/{ADA}/lab", 404),  # the hub does not even admit that it exists
        (f"user/{BOND}/formgrader", 404),
        ("hub/admin", 403),
    ]:
        assert (path, page.goto(f"{taught.url}/{path}").status) == (path, status)
    page.goto(f"{taught.url}/hub/home")
    expect(page.get_by_role("button", name="Stop My Server")).to_be_visible()
    expect(page.get_by_text("Formgrader")).to_have_count(0)
    page.close()


def test_work_in_anothers_name_or_with_a_false_time_is_caught(taught):
    ada = taught.machine.path(COURSE / f"submitted/{ADA}/sums/timestamp.txt")
    before = ada.read_text()
    config = f"JUPYTER_CONFIG_PATH={taught.home(BOND)}/course/.looplab/jupyter"
    submit = ["env", config, "nbgrader", "submit", "sums", f"--CourseDirectory.student_id={ADA}"]
    taught.machine.run(*submit, account=taught.account(BOND), cwd=taught.home(BOND))
    own = next(taught.machine.path(EXCHANGE / "inbound").glob(f"{BOND}+*")).name
    backdate = ["mv", own, f"{BOND}+sums+2020-03-01 23:58:00 UTC+x"]
    taught.machine.run(*backdate, account=taught.account(BOND), cwd=EXCHANGE / "inbound")
    bond, hers = taught.as_grader("collect", "sums", exit=1)["students"]
    assert (bond["status"], hers["status"]) == ("flagged", "unchanged")
    assert f"in the name of {ADA}" in bond["detail"] and ada.read_text() == before
    assert "dated 2020-03-01 23:58, but last written" in bond["detail"]
    assert taught.machine.path(COURSE / f"submitted/{BOND}/sums/timestamp.txt").read_text() > before


def test_lessons_are_updated_at_the_next_start_but_never_over_an_edit(taught):
    hers = taught.machine.path(taught.home(ADA) / "course/notebooks")
    (hers / "01-agent-loop.ipynb").write_text("her notes")
    for name in ("01-agent-loop.ipynb", "02-limits.ipynb"):
        taught.machine.path(COURSE / "notebooks" / name).write_text("the instructor's edit")
    page = taught.labs[ADA].page
    page.goto(f"{taught.url}/hub/home")
    page.get_by_role("button", name="Stop My Server").click()
    page.get_by_role("button", name="Start My Server").click()
    page.wait_for_url("**/lab*")
    page.close()
    assert (hers / "01-agent-loop.ipynb").read_text() == "her notes"
    assert (hers / "02-limits.ipynb").read_text() == "the instructor's edit"


def test_the_roster_changes_while_the_hub_runs(taught):
    before = taught.machine.passwords()
    hub_machine.enrol(taught.machine.path(COURSE), ["root"], drop=[BOND])
    changes = taught.machine.autograder("hub", "--folder", FOLDER, "--setup-only", cwd="/")
    assert (changes["added"], changes["removed"]) == (["root"], [BOND])
    assert before.items() < taught.machine.passwords().items()
    assert taught.account("root") == "looplab_root"
    assert taught.machine.path(taught.home(BOND) / "course" / NOTEBOOK).exists()
    expect(taught.log_in(BOND).get_by_text("Invalid username or password")).to_be_visible()
    taught.log_in("root").wait_for_url(re.compile("/spawn|/user/"))
