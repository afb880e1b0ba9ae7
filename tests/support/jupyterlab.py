"""Drive a JupyterLab page in Chromium.

A photograph also copies all that we show in the notebook, for axe-core to examine at the end.
Set LOOPLAB_SCREENSHOTS to a folder to keep the pictures.
"""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Page, expect


@dataclass
class Lab:
    page: Page
    folder: Path
    elsewhere: list
    copies: set = field(default_factory=set)

    @property
    def notebook(self):
        return self.page.locator("#" + self.page.evaluate("jupyterapp.shell.currentWidget.id"))

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def open(self, path):
        self.command("docmanager:open", path=path)
        self.wait_for_kernel(path)

    def wait_for_kernel(self, path):
        self.page.wait_for_function(
            """path => {
                const panel = window.jupyterapp?.shell.currentWidget;
                const kernel = panel?.sessionContext?.session?.kernel;
                return panel?.context?.path === path && kernel?.status === "idle";
            }""",
            arg=path,
        )

    def run_all(self):
        self.command("notebook:run-all-cells")

    def study(self, lesson):
        # Each notebook that is left open makes the page slower for the next.
        self.page.evaluate("[...jupyterapp.shell.widgets('main')].forEach(each => each.dispose())")
        self.open(f"notebooks/{lesson}.ipynb")
        self.run_all()

    def select(self, words):
        """Make the first code cell that contains these words the active one."""
        self.page.evaluate(
            """words => {
                const book = jupyterapp.shell.currentWidget.content;
                book.activeCellIndex = book.widgets.findIndex(
                    ({model}) => model.type === "code" && model.sharedModel.source.includes(words));
            }""",
            words,
        )
        return self.notebook.locator(".jp-Cell.jp-mod-active")

    def run(self, words):
        cell = self.select(words)
        self.command("notebook:run-cell")
        return cell

    def type_into(self, words, source):
        self.select(words).locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def widget(self, title):
        widget = self.notebook.get_by_role("group", name=title, exact=True).first
        widget.scroll_into_view_if_needed()
        return widget

    @property
    def ours(self):
        """The widgets, tables and check messages in the notebook that is on show."""
        outputs = self.page.locator(".jp-NotebookPanel:visible .jp-OutputArea-output")
        checks = outputs.filter(has_text=re.compile(r"^\s*[✓✗○] "))
        return checks.or_(outputs.locator(".ll, table:not(.ll *)"))

    def set_theme(self, theme):
        self.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {theme}"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def copy_ours(self):
        self.copies.update(self.ours.evaluate_all("parts => parts.map(part => part.outerHTML)"))

    def photograph(self, name, part=None):
        self.copy_ours()
        if folder := os.environ.get("LOOPLAB_SCREENSHOTS"):
            for theme in ("Dark", "Light"):
                self.set_theme(theme)
                (part or self.page).screenshot(path=f"{folder}/{name}-{theme.lower()}.png")
