"""JupyterLab, started by `looplab start` and driven in Chromium."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.accessibility import violations_in_copies
from tests.support.jupyterlab import Lab

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
expect.set_options(timeout=90_000)


@pytest.fixture(scope="module")
def browser(program):
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def start_lab(browser, tmp_path_factory):
    @contextmanager
    def start(*options, **variables):
        home = tmp_path_factory.mktemp("home")
        (home / "jupyter_lab_config.py").write_text("c.LabApp.expose_app_in_browser = True")
        # Every cell stays in the page, so that a test can find one that is scrolled out of sight.
        tracker = (
            home / "lab/user-settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
        )
        tracker.parent.mkdir(parents=True)
        tracker.write_text('{"windowingMode": "none"}')
        variables |= {"JUPYTER_CONFIG_DIR": str(home), "JUPYTER_DATA_DIR": str(home / "data")}
        words = ["start", home / "my work", "--port", 0, "--no-browser", "--json", *options]
        with subprocess.Popen(
            [sys.executable, "-m", "looplab", *map(str, words)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            env=os.environ | variables,
        ) as server:
            page = browser.new_page(viewport={"width": 1280, "height": 900})
            try:
                url = json.loads(server.stdout.readline())["url"]
                assert url.startswith("http://127.0.0.1:")
                lab, ours = Lab(page, home / "my work", []), url.partition("/lab/")[0]
                page.set_default_timeout(90_000)
                page.on("request", lambda r: ours in r.url or lab.elsewhere.append(r.url))
                page.goto(url)
                lab.wait_for_kernel("notebooks/00-start-here.ipynb")
                yield lab
                assert [url for url in lab.elsewhere if not url.startswith("data:")] == []
                assert violations_in_copies(browser, lab.copies) == []
            finally:
                page.close()
                server.terminate()

    return start


@pytest.fixture(scope="module")
def lab(start_lab):
    with start_lab() as running:
        yield running
