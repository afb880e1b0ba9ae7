"""Gathering slides into decks, and writing each deck as one page."""

from __future__ import annotations

import base64
import hashlib
import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from autograder._course.locate import find_course_root
from autograder._slides.lesson import Slide, slides_of
from autograder._templates.render import render
from looplab._shared import materials
from looplab._shared.files import write_whole
from looplab.errors import LooplabError

_SIGNATURE = b'<meta name="generator" content="autograder slides">'


@dataclass(frozen=True)
class Deck:
    name: str
    slides: list[Slide]

    @property
    def title(self) -> str:
        return self.slides[0].title or self.name

    @property
    def warnings(self) -> list[str]:
        return [warning for slide in self.slides for warning in slide.warnings]

    def page(self, *, notes: bool = True) -> bytes:
        script = render("deck.js")
        digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        return render("deck.html", deck=self, notes=notes, script=script, digest=digest).encode()


def home() -> Path:
    """The course that we are in, or else this folder."""
    return find_course_root(Path.cwd()) or Path.cwd()


def choose(wanted: list[str]) -> list[Deck]:
    """Each word is a notebook, a folder of notebooks, or the name of one of the course's decks."""
    paths = list(dict.fromkeys(Path(word) for word in wanted if _is_path(word)))
    names = [word for word in wanted if not _is_path(word)]
    chosen = [deck for path in paths for deck in _decks_at(path)]
    if names or not wanted:
        folders = (home() / "notebooks", materials.ROOT / "notebooks")
        folder = next((folder for folder in folders if folder.is_dir()), folders[0])
        decks = _decks_at(folder)
        chosen += [deck for name in names for deck in _named(name, decks)] if names else decks
    by_name: dict[str, Deck] = {}
    for deck in chosen:
        if by_name.setdefault(deck.name, deck) != deck:
            raise LooplabError(
                f"Two different decks would both be called {deck.name}.",
                "Make them one at a time, each with its own --out.",
            )
    return list(by_name.values())


def _is_path(word: str) -> bool:
    path = Path(word)
    return bool(path.suffix or path.name != word or path.is_file() or _notebooks_in(path))


def _decks_at(path: Path) -> list[Deck]:
    notebooks = _notebooks_in(path) if path.is_dir() else [path]
    slides = [slide for notebook in notebooks for slide in slides_of(notebook) if slide.decks]
    if not slides:
        raise LooplabError(
            f"There are no slides in {path}.",
            "In JupyterLab's Property Inspector, set a cell's Slide Type to Slide, and save.",
        )
    if not path.is_dir():  # under its own name, so that one lesson never replaces its week's deck
        [(usual, _)] = Counter(name for slide in slides for name in slide.decks).most_common(1)
        return [Deck(path.stem, _with_ids([s for s in slides if usual in s.decks]))]
    names = sorted({name for slide in slides for name in slide.decks}, key=_naturally)
    return [Deck(name, _with_ids([s for s in slides if name in s.decks])) for name in names]


def _notebooks_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.ipynb"), key=lambda path: _naturally(path.name))


def _naturally(name: str) -> list[str]:
    return [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def _with_ids(slides: list[Slide]) -> list[Slide]:
    """A slide with no id takes one from its heading, so that links outlast a change of order."""
    named: dict[str, Slide] = {}
    for slide in slides:
        id = stem = slide.id or "-".join(re.findall(r"\w+", slide.title.lower())) or "slide"
        copies = 1
        while id in named or id.isdigit():  # "#7" always means the seventh slide
            copies += 1
            id = f"{stem}-{copies}"
        named[id] = replace(slide, id=id)
    return list(named.values())


def _named(word: str, decks: list[Deck]) -> list[Deck]:
    """Any of 3, w3 and Week 3 means week-3, and lecture means lecture-75 and its like."""
    name = re.sub(r"^(?:w|week)?[ _-]*0*(\d+)$", r"week-\1", word.strip().lower())
    found = [deck for deck in decks if deck.name.lower() in (word.lower(), name)]
    if found := found or [deck for deck in decks if deck.name.lower().startswith(f"{name}-")]:
        return found
    raise LooplabError(
        f"There is no deck called {word!r}.",
        f"Give a notebook's path, or one of: {', '.join(deck.name for deck in decks)}.",
    )


def write(pages: dict[Path, bytes], *, dry_run: bool) -> list[Path]:
    """Returns the files that change. If one is not ours to replace, none is written."""
    present = {path: path.read_bytes() for path in pages if path.exists()}
    for path, data in present.items():
        if _SIGNATURE not in data:
            raise LooplabError(
                f"{path} is not a deck, and would be overwritten.",
                "Move it, or name another folder with --out.",
            )
    changed = [path for path, page in pages.items() if present.get(path) != page]
    for path in [] if dry_run else changed:
        write_whole(path, pages[path])
    return changed
