"""Turning one notebook into slides."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path

import nh3

from autograder._notebooks.cells import read_notebook
from autograder._slides import metadata
from autograder._slides.cells import Cell
from autograder._slides.markup import Markup
from looplab.errors import LooplabError


@dataclass
class Slide:
    """One slide. `pieces` is its HTML, in the parts that appear one after another."""

    lesson: str
    decks: list[str]
    pieces: list[str]
    id: str = ""
    kind: str = "plain"
    label: str = ""
    notes: str = ""
    warnings: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        heading = re.search(r"(?s)<h[1-6]>(.*?)</h[1-6]>", "".join(self.pieces))
        return " ".join(unescape(nh3.clean(heading[1], tags=set())).split()) if heading else ""


def read_slides(path: Path) -> list[Slide]:
    """Return the notebook's slides. It has none unless some cell has slide metadata."""
    notebook, where = read_notebook(path), str(path)
    try:
        has_specs = any(metadata.KEY in cell["metadata"] for cell in notebook["cells"])
        deck = metadata.read_deck_name(notebook) or path.stem
        builder = _SlideBuilder(path.stem, deck, has_specs=has_specs)
        notebook_metadata = notebook.get("metadata") or {}
        language = notebook_metadata.get("language_info", {}).get("name", "python")
        for number, cell in enumerate(notebook["cells"], 1):
            where, warnings = f"{path}, cell {number}", list[str]()
            markup = Markup(path.parent, cell.get("attachments") or {}, warnings.append)
            builder.add(Cell(cell, markup, language))
            if warnings:
                builder.slides[-1].warnings += [f"{where}: {text}" for text in warnings]
    except LooplabError as error:
        raise LooplabError(f"{where}: {error.cause}", error.fix) from None
    except (KeyError, TypeError, AttributeError):
        raise LooplabError(
            f"{where} is not in Jupyter's format.", "Run the notebook and save it again."
        ) from None
    shown = [slide for slide in builder.slides if any(slide.pieces) or slide.notes]
    return shown if builder.has_slide_metadata else []


class _SlideBuilder:
    """The slides of one notebook, built cell by cell according to Jupyter's slide types.

    If the notebook has slide specs, a cell with no type is left out. So cells can be added to a
    lesson without changing its deck.
    """

    def __init__(self, lesson: str, deck: str, *, has_specs: bool) -> None:
        self.lesson, self.deck, self.has_specs = lesson, deck, has_specs
        self.slides: list[Slide] = []
        self.has_slide_metadata = False

    def add(self, cell: Cell) -> None:
        kind = metadata.read_slide_type(cell.cell)
        specs = [] if kind in ("skip", "notes") else metadata.read_slide_specs(cell.cell)
        self.has_slide_metadata |= bool(kind or specs)
        if kind == "notes":
            self._get_current().notes += cell.render_whole()
        elif kind == "skip":
            pass
        elif specs:
            for position, spec in enumerate(specs):
                self._add_spec(cell, spec, is_fragment=kind == "fragment" and position == 0)
        elif kind in ("slide", "subslide"):
            html = cell.render_whole()
            is_title = not self.slides and html.startswith("<h1>") and len(html) < 200
            style = "title" if is_title else "plain"
            self.slides.append(Slide(self.lesson, [self.deck], [html], kind=style))
        elif kind == "fragment":
            self._get_current().pieces.append(cell.render_whole())
        elif not self.has_specs:
            self._get_current().pieces[-1] += cell.render_whole()

    def _add_spec(self, cell: Cell, spec: metadata.SlideSpec, *, is_fragment: bool) -> None:
        pieces = cell.render_spec(spec)
        notes = cell.markup.render_markdown("\n\n".join(spec.notes))
        if is_fragment:
            self._get_current().pieces += pieces
            self._get_current().notes += notes
        else:
            decks = [self.deck] if spec.decks is None else spec.decks
            self.slides.append(
                Slide(self.lesson, decks, pieces, spec.id or "", spec.kind, spec.label, notes)
            )

    def _get_current(self) -> Slide:
        """Return the last slide, after starting an empty one if there is none."""
        if not self.slides:
            self.slides.append(Slide(self.lesson, [self.deck], [""]))
        return self.slides[-1]
