"""Measuring how much of the reference solution an answer contains. A match proves nothing."""

from __future__ import annotations

import re
from dataclasses import dataclass

from nbgrader.preprocessors import ClearSolutions

from autograder._course.assignment import Assignment
from autograder._notebooks.cells import grade_id, nbgrader_metadata
from autograder._reports.ngrams import NGrams, find_ngrams
from looplab._shared.files import Json

MIN_PER_ANSWER, MIN_IN_ALL = 30, 100  # n-grams in one answer, and in all the answers that match
CLOSE, CLOSE_THROUGHOUT = 0.9, 0.75


@dataclass(frozen=True)
class Reference:
    """A notebook's solutions: for each one that is long enough, the n-grams that were not given."""

    cells: dict[str, NGrams]

    @classmethod
    def from_notebook(cls, source: Json, assignment: Assignment) -> Reference:
        markers = ClearSolutions(config=assignment.course.config)
        ends = markers.begin_solution_delimeter, markers.end_solution_delimeter
        region = re.compile(r"(?s){}[^\n]*(.*?)[^\n]*{}".format(*map(re.escape, ends)))
        cells = {}
        for cell in source["cells"]:
            if nbgrader_metadata(cell).get("solution"):
                text, kind = cell["source"], cell["cell_type"]
                written = region.findall(text)
                given = find_ngrams(region.sub("", text), kind) if written else set()
                ngrams = (
                    set().union(*(find_ngrams(part, kind) for part in written or [text])) - given
                )
                if len(ngrams) >= MIN_PER_ANSWER:
                    cells[grade_id(cell)] = ngrams
        return cls(cells)

    def shares(self, notebook: Json) -> dict[str, float]:
        return {
            id: len(self.cells[id] & find_ngrams(cell["source"], cell["cell_type"]))
            / len(self.cells[id])
            for cell in notebook["cells"]
            if (id := grade_id(cell)) in self.cells
        }

    def close_answers(self, notebook: Json) -> dict[str, float]:
        """Return the share of each close answer. One short match alone is normal, and ignored."""
        shares, total = self.shares(notebook), sum(map(len, self.cells.values()))
        matched = sum(share * len(self.cells[id]) for id, share in shares.items())
        is_close_throughout = total >= MIN_IN_ALL and matched >= CLOSE_THROUGHOUT * total
        threshold = CLOSE_THROUGHOUT if is_close_throughout else CLOSE
        close = {id: share for id, share in shares.items() if share >= threshold}
        size = sum(len(self.cells[id]) for id in close)
        return close if size >= min(MIN_IN_ALL, total / 2) else {}
