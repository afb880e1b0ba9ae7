"""The manual's links and examples."""

import re

import pytest
import yaml
from labs import ROOT

import looplab
from autograder import checks
from looplab import evaluation, experiments, guards, lint, probe, reasoning, sandbox, widgets
from looplab.worlds import refunds

PAGES = {p.name: p for p in [*(ROOT / "docs").rglob("*.md"), ROOT / "README.md"]}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page].read_text("utf-8"), re.S)


def test_every_link_resolves():
    links = [
        path.parent / link
        for path in PAGES.values()
        for link in re.findall(r'(?:\]\(|src=")(?!https://)([^)#"]+)', path.read_text("utf-8"))
    ]
    assert links and [link for link in links if not link.exists()] == []


def test_the_library_example_runs():
    exec(blocks("library.md", "python")[0], namespace := {})
    assert namespace["trace"].steps == 2


def test_the_linters_examples_run():
    exec(blocks("lint.md", "python")[0], namespace := {})
    answers = yaml.safe_load(blocks("lint.md", "yaml")[0])
    report = lint.lint({"name": "list_branches"}, answers=answers)
    assert namespace["report"].tools and report.unused_answers == ("lethal-trifecta",)


def test_the_guards_example_pays_once():
    exec(blocks("guards.md", "python")[0], namespace := {})
    assert namespace["paid"] == [("INV-7", 900)] and "key: repeat" in str(namespace["trace"])


def test_the_evaluation_example_runs():
    exec(blocks("evaluation.md", "python")[0], namespace := {})
    assert namespace["report"].outcomes == {"a refused rug": [True] * 3}


def test_the_sandboxs_example_runs(program):
    program("bwrap")
    exec(blocks("sandbox.md", "python")[0], namespace := {})
    assert namespace["result"].exit_code == 0


def test_the_check_example_gives_the_message_shown():
    [example], [message] = blocks("checks.md", "python"), blocks("checks.md", "text")
    exec(example, {"double": lambda n: 2 * n})
    with pytest.raises(checks.CheckFailed) as failure:
        exec(example, {"double": lambda n: n + 2})
    assert str(failure.value) == message.strip()


@pytest.mark.parametrize(
    "module",
    [
        looplab,
        widgets,
        checks,
        lint,
        probe,
        sandbox,
        experiments,
        reasoning,
        guards,
        evaluation,
        refunds,
    ],
)
def test_every_public_name_is_documented(module):
    manual = " ".join(path.read_text("utf-8") for path in PAGES.values())
    assert [name for name in module.__all__ if not re.search(rf"[`.@]{name}\b", manual)] == []
