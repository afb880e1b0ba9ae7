"""From one notebook to its slides."""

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
    """`pieces` is its HTML, in the parts that appear one after another."""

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


def slides_of(path: Path) -> list[Slide]:
    notebook, where = read_notebook(path), str(path)
    try:
        is_worded = any(metadata.KEY in cell["metadata"] for cell in notebook["cells"])
        lesson = _Lesson(path, metadata.deck_of(notebook) or path.stem, is_worded=is_worded)
        about = notebook.get("metadata") or {}
        language = about.get("language_info", {}).get("name", "python")
        for number, cell in enumerate(notebook["cells"], 1):
            where, said = f"{path}, cell {number}", list[str]()
            markup = Markup(path.parent, cell.get("attachments") or {}, said.append)
            lesson.add(Cell(cell, markup, language))
            if said:
                lesson.slides[-1].warnings += [f"{where}: {text}" for text in said]
    except LooplabError as error:
        raise LooplabError(f"{where}: {error.cause}", error.fix) from None
    except (KeyError, TypeError, AttributeError):
        raise LooplabError(
            f"{where} is not as Jupyter saves it.", "Run the notebook and save it again."
        ) from None
    shown = [slide for slide in lesson.slides if any(slide.pieces) or slide.notes]
    return shown if lesson.is_marked else []


class _Lesson:
    """Follows Jupyter's slide types, except that where a notebook words its own slides, a cell
    with no type is left out. So a lesson can grow without spoiling its deck."""

    def __init__(self, path: Path, deck: str, *, is_worded: bool) -> None:
        self.name, self.deck, self.is_worded = path.stem, deck, is_worded
        self.slides: list[Slide] = []
        self.is_marked = False

    def add(self, cell: Cell) -> None:
        kind = metadata.slide_type(cell.cell)
        wordings = [] if kind in ("skip", "notes") else metadata.wordings(cell.cell)
        self.is_marked |= bool(kind or wordings)
        if kind == "notes":
            self._last().notes += cell.whole()
        elif kind == "skip":
            pass
        elif wordings:
            for position, wording in enumerate(wordings):
                self._add_worded(cell, wording, joins=kind == "fragment" and not position)
        elif kind in ("slide", "subslide"):
            html = cell.whole()
            is_title = not self.slides and html.startswith("<h1>") and len(html) < 200
            look = "title" if is_title else "plain"
            self.slides.append(Slide(self.name, [self.deck], [html], kind=look))
        elif kind == "fragment":
            self._last().pieces.append(cell.whole())
        elif not self.is_worded:
            self._last().pieces[-1] += cell.whole()

    def _add_worded(self, cell: Cell, wording: metadata.Wording, *, joins: bool) -> None:
        pieces, notes = cell.worded(wording), cell.markup.markdown("\n\n".join(wording.notes))
        if joins:
            self._last().pieces += pieces
            self._last().notes += notes
        else:
            decks = [self.deck] if wording.decks is None else wording.decks
            self.slides.append(
                Slide(
                    self.name, decks, pieces, wording.id or "", wording.kind, wording.label, notes
                )
            )

    def _last(self) -> Slide:
        if not self.slides:
            self.slides.append(Slide(self.name, [self.deck], [""]))
        return self.slides[-1]
