"""`autograder slides`, on notebooks of every kind. tests/browser/test_decks.py looks at them."""

import base64
import json
import re
import runpy

import nbformat
import pytest
from bs4 import BeautifulSoup
from labs import ROOT
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell

from autograder._slides import decks
from autograder._slides.slides import read_slides
from looplab.errors import LooplabError

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
SVG_URI = "data:image/svg+xml;base64," + base64.b64encode(SVG.encode()).decode()


def prose(text, kind=None, **metadata):
    return new_markdown_cell(text, metadata=typed(kind) | metadata)


def code(text, *outputs, kind=None, **metadata):
    outputs = [
        new_output("stream", text=o) if isinstance(o, str) else new_output("display_data", o)
        for o in outputs
    ]
    return new_code_cell(text, outputs=outputs, metadata=typed(kind) | metadata)


def typed(kind):
    return {} if kind is None else {"slideshow": {"slide_type": kind}}


def worded(*slides, version=1):
    return {"looplab_slides": {"version": version, "slides": list(slides)}}


def words(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text().split())


def said(slides):
    return [[words(piece) for piece in slide.pieces] for slide in slides]


@pytest.fixture
def book(tmp_path, monkeypatch):
    """Saves a notebook in a course, which is the working folder."""
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "nbgrader_config.py").touch()
    monkeypatch.chdir(tmp_path)

    def save(*cells, name="talk", deck=None):
        notebook = new_notebook() | {"cells": cells}
        notebook["metadata"] = {"looplab_slides": {"version": 1, "deck": deck}} if deck else {}
        path = tmp_path / "notebooks" / f"{name}.ipynb"
        path.write_text(json.dumps(notebook), "utf-8")
        return path

    return save


def test_jupyters_own_slide_types_are_followed(book):
    slides = read_slides(
        book(
            prose("Before any type"),
            prose("# One", "slide"),
            *[prose(f"joins{n}", unset) for n, unset in enumerate([None, "", "-"])],
            prose("Say this", "notes"),
            prose("Not this", "skip"),
            new_raw_cell("Nor this"),
            code("later()", "printed", kind="fragment"),
            prose("# Two", "subslide"),
        )
    )
    assert said(slides) == [
        ["Before any type"],
        ["One joins0 joins1 joins2", "later() printed"],
        ["Two"],
    ]
    assert [words(slide.notes) for slide in slides] == ["", "Say this", ""]


def test_in_a_worded_lesson_only_cells_with_a_type_are_shown(book):
    path = book(
        prose("A long paragraph", "slide", **worded({"text": "# Short"}, {"text": "# Second"})),
        prose("A paragraph added to the lesson later"),
        prose("More", "fragment", **worded({"text": "An aside"})),
        prose("Dropped", "skip", **worded({"text": "# Dropped"})),
        prose("An instructor's own slide", "slide"),
        prose("The lesson goes on"),
    )
    assert said(read_slides(path)) == [
        ["Short"],
        ["Second", "An aside"],
        ["An instructor's own slide"],
    ]


def test_the_manuals_example_gives_the_slide_it_describes(book):
    manual = (ROOT / "docs/lecturing/slides.md").read_text("utf-8")
    metadata = json.loads(re.search(r"```json\n(.*?)```", manual, re.S)[1])
    [slide] = read_slides(book(code("run()", "50 steps\n100 steps\n", "200 steps\n", **metadata)))
    assert said([slide]) == [["Twice the steps 50 steps 100 steps", "Four times the tokens."]]
    [marked] = BeautifulSoup(slide.pieces[0], "html.parser").select(".marked")
    assert (marked.text, slide.id, slide.label) == ("100 steps\n", "bill", "scripted")


def test_a_wording_takes_parts_of_its_cell(book):
    tables = "|a|\n|-|\n|1|\n\nProse\n\n|b|\n|-|\n|2|\n"
    still = {"text/html": f'<img alt="17 of 50" src="{SVG_URI}">', "text/plain": "17 of 50"}
    slides = read_slides(
        book(
            prose(tables, **worded({"text": "{{table 2}}"})),
            code("if x:\n    y\n    z\n    w", **worded({"text": "{{code 2, 4}}"})),
            code("widget()", "noise", still, **worded({"text": "{{ picture }}"})),
        )
    )
    assert said(slides) == [["b 2"], ["y w"], [""]]
    assert "    " not in slides[1].pieces[0]
    assert BeautifulSoup(slides[2].pieces[0], "html.parser").img["src"] == SVG_URI


def test_what_is_collapsed_in_the_notebook_stays_off_the_slide(book):
    path = book(
        code("secret", "shown", kind="slide", jupyter={"source_hidden": True}),
        code("secret", "too", tags=["remove_input"]),
        code("also", "secret", jupyter={"outputs_hidden": True}),
    )
    assert said(read_slides(path)) == [["shown too also"]]


def test_a_long_output_is_cut_and_says_so(book):
    path = book(prose("# Talk", "slide"), code("", "row\n" * 300, kind="slide"))
    title, rows = read_slides(path)
    assert (title.kind, rows.kind) == ("title", "plain")
    assert said([rows]) == [["row " * 20 + "… and 280 more lines"]]


def test_every_kind_of_picture_is_carried_inside(book, tmp_path):
    (tmp_path / "notebooks/my figure.svg").write_text(SVG)
    attached = prose("![](attachment:pasted%20one.svg)")
    attached["attachments"] = {"pasted one.svg": {"image/svg+xml": SVG_URI.partition(",")[2]}}
    files = prose('![](my%20figure.svg) <img src="my figure.svg">', "slide")
    [slide] = read_slides(book(files, attached, code("", {"image/svg+xml": SVG})))
    found = BeautifulSoup(slide.pieces[0], "html.parser").select("img")
    assert [image["src"] for image in found] == [SVG_URI] * 4 and not slide.warnings


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("gone.png", "cannot be read"),
        ("https://pictures.example/a.png", "is on the web"),
        ("//pictures.example/a.png", "is on the web"),
        ("attachment:a.png", "is not attached"),
        ("../nbgrader_config.py", "is not SVG, PNG"),
    ],
)
def test_a_picture_that_cannot_be_carried_is_named(book, address, why):
    [slide] = read_slides(book(prose("# One", "slide"), prose(f"![a chart]({address})")))
    [warning] = slide.warnings
    assert f"cell 2: The picture {address} {why}" in warning and "src=" not in slide.pieces[0]


def test_printed_text_stays_text_and_scripts_are_dropped(book):
    tag = "</pre><script>go()</script>"
    path = book(
        prose('<b onclick="go()">bold</b> [link](javascript:go()) <style>*{}</style>', "slide"),
        code(
            "",
            f"\x1b[31m{tag}\x1b[0m",
            {"text/html": "<script>go()</script>", "text/plain": "x"},
            kind="fragment",
        ),
        prose("", **worded({"text": "# A &lt;/title&gt;", "label": tag, "notes": tag})),
    )
    [deck] = decks.find_decks([str(path)])
    page = BeautifulSoup(deck.render_page(), "html.parser")
    assert (
        said(deck.slides)[0] == ["bold link", f"{tag} x"] and page.select_one(".label").text == tag
    )
    assert not page.select("main script, main style, [onclick], [href^=javascript]")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (prose("", "slid"), "'slid' is not a slide type"),
        (prose("", **worded(version=2)), "format 2, and this Looplab reads up to 1. Upgrade"),
        (prose("", looplab_slides=[]), "has no valid version"),
        (prose("", **worded({"txet": "a"})), "slides.0.txet: There is no such key"),
        (prose("", **worded({"text": "a", "kind": "quiz"})), "kind: Input should be 'plain'"),
        (prose("", **worded({"text": "a", "decks": ["../x"]})), "Use only letters"),
        (prose("", **worded({"text": "{{pictrue}}"})), "cannot ask for {{pictrue}}"),
        (code("f()", **worded({"text": "{{output}}"})), "no saved output in the cell. Run the"),
        (code("f()", "a", **worded({"text": "{{picture}}"})), "no picture in the cell. Run the"),
        (code("f()", "a\nb\n", **worded({"text": "{{output 2-3}}"})), "the cell has 1 to 2"),
        (code("f()", kind="slide") | {"outputs": [{}]}, "is not in Jupyter's format"),
    ],
)
def test_a_fault_is_named_with_its_cell(book, cell, cause):
    with pytest.raises(LooplabError, match=r"talk\.ipynb, cell 2") as error:
        read_slides(book(prose("# Fine", "slide"), cell))
    assert cause in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_reads_the_same_however_it_was_saved(book, encoding):
    path = book(prose("# Zoë\r\n\r\n|a|\r\n|-|\r\n|1|", "slide"), code("", "a\r\nb\r\n"))
    path.write_bytes(json.dumps(json.loads(path.read_text()), ensure_ascii=False).encode(encoding))
    assert said(read_slides(path)) == [["Zoë a 1 a b"]]


def test_decks_are_gathered_across_lessons_and_found_by_name(book):
    shared = {"text": "# Ten", "decks": ["week-3", "lecture-75", "lecture-90"]}
    last = book(prose("", **worded(shared)), name="10-last", deck="week-3")
    book(prose("# Nine", "slide"), name="9-first", deck="week-3")
    book(prose("No slides here"), name="notes")

    def chosen(*wanted):
        return {d.name: [slide.id for slide in d.slides] for d in decks.find_decks(list(wanted))}

    week, lectures = {"week-3": ["nine", "ten"]}, {"lecture-75": ["ten"], "lecture-90": ["ten"]}
    assert chosen() == chosen("notebooks") == lectures | week
    assert chosen("3") == chosen("w03") == chosen("Week 3") == chosen("week-3", "3") == week
    assert chosen("lecture") == lectures
    assert chosen(str(last)) == {"10-last": ["ten"]}
    with pytest.raises(LooplabError, match=r"no deck called '9'.*lecture-90, week-3"):
        chosen("9")
    with pytest.raises(LooplabError, match=r"no slides in .*notes\.ipynb.*Slide Type"):
        chosen(str(last), "notebooks/notes.ipynb")


def test_each_slide_has_a_name_of_its_own_that_is_no_number(book):
    path = book(*[prose(text, "slide") for text in ["# A *b*", "# A b", "# 7", "None", "# Zoë"]])
    [deck] = decks.find_decks([str(path)])
    assert [slide.id for slide in deck.slides] == ["a-b", "a-b-2", "7-2", "slide", "zoë"]


def test_only_a_deck_is_ever_overwritten(book, tmp_path):
    book(prose("# One", "slide"))
    ours, theirs, page = (
        tmp_path / "a.html",
        tmp_path / "b.html",
        decks.find_decks([])[0].render_page(),
    )
    theirs.write_text("My own page")
    with pytest.raises(LooplabError, match=r"b\.html is not a deck"):
        decks.write_pages({ours: page, theirs: page}, dry_run=False)
    assert theirs.read_text() == "My own page" and not ours.exists()
    assert decks.write_pages({ours: page}, dry_run=True) == [ours] and not ours.exists()
    assert [decks.write_pages({ours: page}, dry_run=False) for _ in range(2)] == [[ours], []]


def test_the_command_writes_a_copy_for_students_and_reports_a_warning(book, shell):
    book(prose("# One ![](gone.png)", "slide"), prose("The answer is C", "notes"))
    made = shell.json("autograder", "slides", "--no-notes", exit=1)
    page = shell.cwd / "slides/talk-no-notes.html"
    assert [(deck["path"], deck["slides"]) for deck in made["decks"]] == [(str(page), ["one"])]
    assert "gone.png" in made["warnings"][0]
    assert (
        b"The answer" in decks.find_decks([])[0].render_page()
        and b"The answer" not in page.read_bytes()
    )


def test_saving_a_lessons_outputs_keeps_its_slides(book):
    path = book(code("print(6 * 7)", kind="slide", **worded({"text": "{{output}}"})), deck="week-9")
    before = nbformat.read(path, 4).cells[0].metadata
    runpy.run_path(ROOT / "scripts/save_outputs.py")["save_outputs"](path)
    [slide] = read_slides(path)
    assert (said([slide]), slide.decks) == ([["42"]], ["week-9"])
    assert nbformat.read(path, 4).cells[0].metadata == before
