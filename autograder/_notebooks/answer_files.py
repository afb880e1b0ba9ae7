"""The right and wrong answers that a course keeps in tests/answers/, to try its checks on."""

from __future__ import annotations

import re
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from autograder._notebooks.cells import grade_id, nbgrader_metadata
from looplab._shared.files import Json, read_json_text
from looplab.errors import LooplabError

ANSWERS_FOLDER = Path("tests", "answers")


@dataclass
class Answer:
    """One answer. `cells` replace the solution cells of those ids, or with a + extend them."""

    cells: dict[str, str]
    caught_by: list[str]
    hint: str | None

    @classmethod
    def read(cls, path: Path) -> Answer:
        text = re.sub(r"\r\n?", "\n", read_json_text(path))
        head, *parts = re.split(r"^# %% (\S+)[ \t]*\n", text, flags=re.M)
        if not parts:
            raise LooplabError(f"{path} replaces no cell.", "Start each with a line `# %% ID`.")
        fields = dict(re.findall(r"^# (caught by|hint): (.*?)[ \t]*$", head, flags=re.M))
        cells = dict(zip(parts[::2], parts[1::2], strict=True))
        return cls(cells, re.findall(r"[\w-]+", fields.get("caught by", "")), fields.get("hint"))


def read_answers(course: Path, assignment: str, kind: str) -> dict[str, Answer]:
    """Return the "right" or the "wrong" answers, by name."""
    paths = sorted((course / ANSWERS_FOLDER / assignment).glob(f"{kind}_*.py"))
    return {path.stem: Answer.read(path) for path in paths}


def solution_cells(notebook: Json) -> dict[str, str]:
    return {
        grade_id(c): c["source"] for c in notebook["cells"] if nbgrader_metadata(c).get("solution")
    }


def replace_solutions(texts: dict[str, str], cells: dict[str, str]) -> dict[str, str]:
    """Return the solution cells `texts`, changed by an answer's `cells`."""
    texts = dict(texts)
    for name, text in cells.items():
        if (id := name.lstrip("+")) not in texts:
            raise LooplabError(
                f"An answer replaces {id!r}, which is not a solution cell.",
                f"There are: {', '.join(texts)}.",
            )
        head, end, tail = texts[id].rpartition("### END SOLUTION")
        before, after = (head + end, tail) if end else (tail, "")
        texts[id] = f"{before}\n{text}{after}" if name.startswith("+") else text
    return texts


def fill_notebook(notebook: Json, texts: dict[str, str]) -> Json:
    """Return a copy of the notebook, with `texts` in the cells of those ids."""
    notebook = deepcopy(notebook)
    for cell in notebook["cells"]:
        cell["source"] = texts.get(grade_id(cell), cell["source"])
    return notebook
