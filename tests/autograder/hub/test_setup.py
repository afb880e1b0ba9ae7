"""The hub's logins, its refusals and its demo. test_permissions.py runs the isolated one."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys

import psutil
import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from traitlets.config import Config

from tests.support import hub_machine
from tests.support.paths import ROOT
from tests.support.plain_course import CONFIG

from autograder._course.exchange_record import ExchangeRecord
from autograder._hub import app, formgrader, logins, preflight, proxy, setup
from autograder._hub.config import build_config
from autograder._hub.site import Site
from looplab import LooplabError
from looplab._shared import materials


def test_any_usual_id_gets_a_login_and_the_rest_are_named():
    usual = ["007", "Ada.Lovelace@Example.edu", "josé", "root", "grader"]
    odd = ["ada+cs@example.edu", "two words", "-flag", "Bo", "bo"]
    enrolled, refused = logins.assign_logins({}, usual + odd, ["Grace"], "looplab")
    assert sorted(enrolled) == sorted([*map(str.lower, usual), "grace"])
    assert enrolled["ada.lovelace@example.edu"].id == "Ada.Lovelace@Example.edu"
    assert sorted(refused) == sorted(odd) and "'+'" in refused[odd[0]] and "case" in refused["Bo"]
    assert logins.make_grader_name("looplab") not in {
        person.account for person in enrolled.values()
    }


def test_a_login_stays_with_whoever_has_it_and_nobody_is_forgotten():
    before, _ = logins.assign_logins({}, ["bo", "cy"], ["grace"], "looplab")
    after, refused = logins.assign_logins(before, ["bo", "Bo"], ["alan"], "looplab")
    roles = {login: person.role for login, person in after.items()}
    assert roles == {"bo": "student", "cy": "former", "grace": "former", "alan": "instructor"}
    assert list(refused) == ["Bo"]


@given(st.text(min_size=1), st.lists(st.text("a.-_@é0", min_size=1, max_size=40), unique=True))
def test_account_names_are_valid_and_never_shared(course_id, ids):
    names = {logins.make_account_name(course_id, id) for id in ids}
    assert len(names) == len(ids)
    assert all(re.fullmatch(r"[a-z][a-z0-9_-]{0,31}", name) for name in names)


@pytest.fixture
def course(shell):
    shell.put("course/nbgrader_config.py", CONFIG)
    return shell.root / "course"


@pytest.mark.parametrize(
    ("closed", "cause"),
    [
        ("pyenv", "This Python is under .*pyenv, which students' accounts cannot enter"),
        ("clone", "Looplab is inside the course"),
        ("other", "solutions every account can read"),
        ("home", "which the grader's account cannot enter"),
    ],
)
def test_an_install_that_cannot_isolate_is_explained(tmp_path, monkeypatch, closed, cause):
    for name in ("pyenv", "home/course", "other/source"):
        (tmp_path / name).mkdir(parents=True)
    shut = tmp_path / closed if closed in ("pyenv", "home") else tmp_path / "nothing"
    monkeypatch.setattr(
        preflight, "find_closed_folder", lambda p: shut if p.is_relative_to(shut) else None
    )
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "pyenv"))
    installed = {"clone": "home/course", "other": "other"}.get(closed, "wheel")
    monkeypatch.setattr(materials, "ROOT", tmp_path / installed)
    with pytest.raises(LooplabError, match=cause):
        preflight.check_locations(tmp_path / "home/course", tmp_path / "hub")


def test_the_first_closed_folder_is_found(tmp_path):
    tmp_path.chmod(0o700)
    assert tmp_path.is_relative_to(preflight.find_closed_folder(tmp_path / "python"))
    assert preflight.find_closed_folder(tmp_path.joinpath("/usr/bin/env")) is None


def test_without_root_the_way_on_is_named(course, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(LooplabError, match=r"sudo.*--demo"):
        setup.find_site(course, None, demo=False)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.txt", "", "holds other things"),
        ("private/hub.json", "{", "damaged"),
        ("private/hub.json", {"format": "looplab.hub", "version": 9}, "Upgrade"),
    ],
)
def test_a_folder_that_is_not_this_hubs_is_left_alone(shell, course, name, content, cause):
    shell.put(f"hub/{name}", content)
    with pytest.raises(LooplabError, match=cause):
        setup.find_site(course, shell.root / "hub", demo=True)


def test_a_demo_leaves_a_real_hubs_exchange_alone(course):
    (course / "exchange/maths").mkdir(parents=True)
    ExchangeRecord(1, {"maths_ada": "ada"}).save(course / "exchange/maths")
    with pytest.raises(LooplabError, match="has a real hub"):
        setup.prepare(setup.find_site(course, None, demo=True), [], demo=True, dry_run=False)
    assert not (course / ".hub-demo").exists()


@pytest.mark.parametrize(
    ("settings", "is_demo", "cause"),
    [
        ("c.JupyterHub.bind_url = 'http://:8000'", False, "unencrypted"),
        ("c.JupyterHub.ip = '0.0.0.0'", False, "unencrypted"),
        ((ROOT / "deploy/tls.py").read_text(), False, "fullchain.pem or its key cannot be used"),
        ((ROOT / "deploy/tls.py").read_text(), True, "loopback only"),
        ("c.JupyterHub.ip = ", False, "mine.py cannot be used: SyntaxError"),
        ("", False, "is not free"),
    ],
    ids=["plain", "plain-by-ip", "no-certificate", "demo", "broken", "taken"],
)
def test_an_unsafe_address_is_refused_before_anything_listens(
    shell, course, settings, is_demo, cause
):
    shell.put("hub/settings/mine.py", settings)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(LooplabError, match=cause):
        config = build_config(Site(shell.root / "hub", course), taken.getsockname()[1], "proxy")
        app.refuse_unsafe_address(config, is_demo=is_demo)


def test_the_python_port_of_the_proxy_is_not_used(shell, monkeypatch):
    monkeypatch.setenv("PATH", str(shell.root))
    with pytest.raises(LooplabError, match=r"not installed.*apt install"):
        proxy.find_or_install(shell.root, print)
    shell.put(proxy.NAME, "#!/usr/bin/python3\n").chmod(0o755)
    with pytest.raises(LooplabError, match="the Python port"):
        proxy.find_or_install(shell.root, print)


def test_the_marking_page_keeps_the_work_and_none_of_its_scripts():
    script = '"><script>mine()</script><img src=/mine onerror=mine()><a href="/mine">'
    kinds = ["text/html", "text/markdown", "image/svg+xml", "application/javascript", "image/png"]
    outputs = [new_output("display_data", {kind: script}) for kind in kinds]
    outputs += [
        new_output("stream", text=script),
        new_output("display_data", {"image/png": "AAAA"}),
    ]
    outputs += [new_output("error", ename=script, evalue=script, traceback=[script])]
    cells = [new_markdown_cell(f"**Kept** {script}"), new_code_cell(script, outputs=outputs)]
    cells += [new_raw_cell(script, metadata={"raw_mimetype": "text/html", "tags": [script]})]
    exporter = HTMLExporter(config=Config(formgrader._NBGRADER_CONFIG), template_name="basic")
    page, _ = exporter.from_notebook_node(new_notebook(cells=cells))
    assert "<strong>Kept</strong>" in page and "data:image/png;base64,AAAA" in page
    assert not re.search(r"<script|<[^<>]*mine", page)


@pytest.mark.full
def test_a_demo_runs_on_loopback_with_its_own_password_and_says_what_it_is(shell, course, program):
    if not shutil.which(proxy.NAME, path=hub_machine.PATH):
        program(proxy.NAME)
    shell.put("course/notebooks/first.md", "A lesson")
    words = [sys.executable, "-m", "autograder", "hub", "--demo", "--port", "0", "--json"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen(words, cwd=course, **pipes) as hub:
        try:
            started = json.loads(hub.stdout.readline())
            assert not started["isolated"] and started["students"] == ["ada", "ben"]
            assert log_in(started["url"], "ada", "guess").status_code == 403
            assert "not on the roster" in log_in(started["url"], "eve", started["password"]).text
            home = log_in(started["url"], "instructor", started["password"]).text
            assert "isolates nobody" in home and "services/formgrader" in home
            everything = [psutil.Process(hub.pid), *psutil.Process(hub.pid).children(True)]
            sockets = [s for each in everything for s in each.net_connections()]
            assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}
            assert (course / ".hub-demo/lessons/notebooks/first.md").read_text() == "A lesson"
        finally:
            hub.terminate()
    assert psutil.wait_procs(everything, timeout=10)[1] == []


def log_in(url, login, password):
    web = requests.Session()
    web.trust_env = False
    web.get(f"{url}/hub/login")
    form = {"username": login, "password": password, "_xsrf": web.cookies["_xsrf"]}
    return web.post(f"{url}/hub/login", form)
