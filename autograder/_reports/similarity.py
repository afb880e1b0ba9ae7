"""How much of the reference solution an answer contains. It is a prompt to look, and no proof."""

from __future__ import annotations

import builtins
import keyword
import re
from dataclasses import dataclass

from nbgrader.preprocessors import ClearSolutions

from autograder._course.assignment import Assignment
from autograder._notebooks.cells import grade_id, nbgrader_metadata
from looplab._shared.files import Json

RUN, SHORTEST, ENOUGH = 6, 30, 100  # tokens in a run; runs in one answer, and in those that match
CLOSE, CLOSE_THROUGHOUT = 0.9, 0.75
_KEPT = {*keyword.kwlist, *dir(builtins)}
_TOKEN = re.compile(
    r"""#.*|(?s:\"\"\".*?\"\"\"|'''.*?''')|[rbf]{0,2}(?:"[^"\n]*"|'[^'\n]*')|\.?\w+|[^\s,]"""
)
Runs = set[tuple[str, ...]]


@dataclass(frozen=True)
class Reference:
    """For each answer cell that is long enough to tell, the runs that only its solution has."""

    cells: dict[str, Runs]

    @classmethod
    def of(cls, source: Json, assignment: Assignment) -> Reference:
        markers = ClearSolutions(config=assignment.config)
        ends = markers.begin_solution_delimeter, markers.end_solution_delimeter
        region = re.compile(r"(?s){}[^\n]*(.*?)[^\n]*{}".format(*map(re.escape, ends)))
        cells = {}
        for cell in source["cells"]:
            if nbgrader_metadata(cell).get("solution"):
                text, kind = cell["source"], cell["cell_type"]
                written = region.findall(text)
                given = _runs(region.sub("", text), kind) if written else set()
                runs = set().union(*(_runs(part, kind) for part in written or [text])) - given
                if len(runs) >= SHORTEST:
                    cells[grade_id(cell)] = runs
        return cls(cells)

    def shares(self, notebook: Json) -> dict[str, float]:
        return {
            id: len(self.cells[id] & _runs(cell["source"], cell["cell_type"])) / len(self.cells[id])
            for cell in notebook["cells"]
            if (id := grade_id(cell)) in self.cells
        }

    def close_answers(self, notebook: Json) -> dict[str, float]:
        """Nothing, if all that matches is one short answer among many: those converge."""
        shares, total = self.shares(notebook), sum(map(len, self.cells.values()))
        held = sum(share * len(self.cells[id]) for id, share in shares.items())
        bar = CLOSE_THROUGHOUT if total >= ENOUGH and held >= CLOSE_THROUGHOUT * total else CLOSE
        close = {id: share for id, share in shares.items() if share >= bar}
        return close if sum(len(self.cells[id]) for id in close) >= min(ENOUGH, total / 2) else {}


def _runs(text: str, kind: str) -> Runs:
    """Every six tokens in a row, blind to layout, comments and the names of variables."""
    if kind == "code":
        tokens = [word for token in _TOKEN.findall(text[:200_000]) for word in _plain(token)]
    else:
        tokens = re.findall(r"\w+", text[:200_000].casefold())
    return set(zip(*(tokens[i:] for i in range(RUN)), strict=False))


def _plain(token: str) -> list[str]:
    if token.startswith("#"):
        return []
    if token[-1] in "\"'":
        return re.findall(r"\w+", re.sub(r"^\w+|\{[^{}]*\}", " ", token)) or ["''"]
    return ["name" if token.isidentifier() and token not in _KEPT else token]
