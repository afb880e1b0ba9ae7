"""Which of a submission's files is the work, and what can be graded of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import PurePosixPath

from autograder._notebooks.master import Master, is_answer, without_whitespace
from autograder._repair.matching import answers, similarity
from autograder._repair.reading import ParsedNotebook, Unreadable, parse_notebook
from autograder._repair.rebuild import rebuild_notebook
from looplab._shared.files import Json

MOST_CELLS = 5000
_EXCHANGES = {"timestamp.txt", "submission_secret.txt"}


@dataclass
class FoundWork:
    """`notebooks` are mended. Those in `lost` are blank, because nothing could be read.

    `folder` is where in the submission the work was. The lists are as in `Mended`.
    """

    notebooks: dict[str, Json] = field(default_factory=dict)
    lost: list[str] = field(default_factory=list)
    folder: str = "."
    notes: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    flags_if_points_lost: list[str] = field(default_factory=list)


def find_work(
    files: Mapping[str, bytes],
    refused: Mapping[str, str],
    masters: Sequence[Master],
    support: Mapping[str, bytes],
) -> FoundWork:
    """`refused` says, of each file that was not even opened, why not. `support` is ours."""
    readings, faults = _read_all(files)
    faults |= {name: why for name, why in refused.items() if _may_be_a_notebook(name, b"")}
    found = FoundWork()
    names = {f"{master.name}.ipynb" for master in masters}
    for name, why in refused.items():
        found.notes.append(f"{name} {why}, so it is left out.")
        found.flags_if_points_lost += found.notes[-1:] * (name not in names)
    misnamed = _misnamed(readings, masters)
    rightly = {name: readings[name] for name in readings.keys() & names - misnamed.keys()}
    for master in masters:
        own = f"{master.name}.ipynb"
        others = {
            name: each.cells
            for name, each in readings.items()
            if name not in rightly and _closest(each.cells, masters) is master
        }
        chosen = _choose(own, rightly, others, master, found)
        if chosen is None:
            faults |= {own: misnamed[own]} if own in misnamed else {}
            held = [f"{name} {why}" for name, why in faults.items() if name not in names - {own}]
            rest = ", ".join(sorted(files.keys() - _EXCHANGES)[:8])
            absent = f"There is no {own}" + (f", only {rest}" if rest else "")
            found.flags.append(f"{'; '.join(held[:3]) or absent}. Nothing in it could be graded.")
            found.lost.append(master.name)
            found.notebooks[master.name] = rebuild_notebook(_blank(master), master).notebook
            continue
        if chosen != own:
            found.folder = str(PurePosixPath(chosen).parent)
            found.notes.append(f"The notebook is called {chosen}. It is graded as {own}.")
            if own in faults:
                found.flags.append(f"{own} {faults[own]}, so {chosen} was graded instead.")
        mended = rebuild_notebook(readings[chosen].cells, master)
        where = f"{own}: " if len(masters) > 1 else ""
        found.notebooks[master.name] = mended.notebook
        found.notes += [f"{chosen} {note}." for note in readings[chosen].notes]
        found.notes += [where + note for note in mended.notes]
        found.flags += [where + doubt for doubt in mended.flags]
        found.flags_if_points_lost += [where + hunch for hunch in mended.flags_if_points_lost]
        found.flags_if_points_lost += [
            f"{n} {why}." for n, why in faults.items() if n not in {*names, *refused}
        ]
        beside = sorted(filter(_may_be_work, files.keys() - {*readings, *support}))
        if beside and not answers(readings[chosen].cells, master):
            found.flags_if_points_lost.append(
                f"{chosen} has no answers, but beside it is {beside[0]}."
            )
    for name in sorted(files.keys() & support.keys()):
        if name.endswith(".py") and files[name].split() != support[name].split():
            found.notes.append(f"{name} is not as the course has it. Grading uses the course's.")
    return found


def _may_be_work(name: str) -> bool:
    return not (PurePosixPath(name).name.startswith(".") or name in _EXCHANGES)


def _misnamed(readings: Mapping[str, ParsedNotebook], masters: Sequence[Master]) -> dict[str, str]:
    """Files with the name of one notebook, and only another's cells. They may share their ids."""
    found = {}
    for master, other in permutations(masters, 2):
        if each := readings.get(name := f"{master.name}.ipynb"):
            ours, theirs = _given_in(each.cells, master), _given_in(each.cells, other)
            if ours < theirs:
                found[name] = f"holds the cells of {other.name}.ipynb"
    return found


def _given_in(cells: list[Json], master: Master) -> set[str]:
    given = [*master.released.values(), *(c["source"] for c in master.cells if not is_answer(c))]
    return {*map(without_whitespace, given)} & {
        without_whitespace(cell["source"]) for cell in cells
    } - {""}


def _read_all(files: Mapping[str, bytes]) -> tuple[dict[str, ParsedNotebook], dict[str, str]]:
    readings, faults = {}, {}
    for name, data in files.items():
        if _may_be_a_notebook(name, data):
            try:
                readings[name] = parse_notebook(data)
                if len(readings[name].cells) > MOST_CELLS:
                    del readings[name]
                    raise Unreadable(f"has more than {MOST_CELLS:,} cells")
            except Unreadable as fault:
                faults[name] = str(fault)
    return readings, faults


def _may_be_a_notebook(name: str, data: bytes) -> bool:
    """Browsers add .txt or .json, or drop the ending. macOS leaves a ._ twin of each file."""
    if PurePosixPath(name).name.startswith("._"):
        return False
    return ".ipynb" in name.lower() or (b'"cell_type"' in data[:4096] and b'"nbformat"' in data)


def _closest(cells: list[Json], masters: Sequence[Master]) -> Master | None:
    master = max(masters, key=lambda m: (len(_given_in(cells, m)), similarity(cells, m)))
    return master if similarity(cells, master) else None


def _choose(
    own: str,
    readings: Mapping[str, ParsedNotebook],
    others: Mapping[str, list[Json]],
    master: Master,
    found: FoundWork,
) -> str | None:
    """The rightly named file, unless it is untouched and another is not."""
    if not others:
        return own if own in readings else None
    candidates = ({own: readings[own].cells} if own in readings else {}) | dict(others)
    work = {name: answers(cells, master) for name, cells in candidates.items()}
    fit = {name: similarity(cells, master) > 0.5 for name, cells in candidates.items()}
    chosen = max(work, key=lambda name: (bool(work[name]), fit[name], len(work[name]), name))
    if own in work and ((work[own] and fit[own]) or not (work[chosen] and fit[chosen])):
        chosen = own
    if rivals := sorted(name for name in work if set(work[name]) - set(work[chosen])):
        found.flags_if_points_lost.append(
            f"It also holds {', '.join(rivals[:5])}, which was not graded."
        )
    return chosen


def _blank(master: Master) -> list[Json]:
    return [{"id": "", **cell} for cell in master.cells]
