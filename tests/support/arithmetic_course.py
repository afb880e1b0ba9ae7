"""An assignment of 7 points in a plain nbgrader course, and ways to hand it in. All invented.

`dbl` is worth 1, `neg` 2 and `sq` 4, with partial credit.
"""

import json
from copy import deepcopy

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.support.driver import CourseDriver
from tests.support.plain_course import CONFIG, KERNEL, cell

RIGHT = {
    "dbl": "def dbl(x):\n    return 2 * x",
    "neg": "def neg(x):\n    return -x",
    "sq": "def sq(x):\n    return x * x",
}
WRONG_NEG = "def neg(x):\n    return x"
TESTS = {
    "dbl": "assert dbl(2) == math.sqrt(16)",
    "neg": "assert neg(1) == -1\n### BEGIN HIDDEN TESTS\n"
    "assert neg(-8128) == 8128, 'minus 8128 is the trap'\n### END HIDDEN TESTS",
    "sq": "sum(sq(n) == n**2 for n in (1, 2, 3, 4))",
}
POINTS = {"dbl": 1, "neg": 2, "sq": 4}


def source(*more, tests=TESTS):
    cells = [cell(new_code_cell, "import math", "setup")]
    for name, text in RIGHT.items():
        head, body = text.split("\n")
        solution = f"{head}\n    ### BEGIN SOLUTION\n{body}\n    ### END SOLUTION"
        cells += [
            new_markdown_cell(f"Write `{name}`.", id=f"about-{name}"),
            cell(new_code_cell, solution, name, solution=True),
            cell(new_code_cell, tests[name], f"test_{name}", POINTS[name]),
        ]
    return new_notebook(cells=[*cells, *more], metadata={"kernelspec": KERNEL})


class ArithmeticCourse(CourseDriver):
    """A new course in `root`, with `settings` added to its configuration and `lab` released."""

    def __init__(self, root, settings="", book=None):
        super().__init__(root)
        self.configure(settings)
        self.release(book or source())

    def configure(self, settings):
        self.put("nbgrader_config.py", CONFIG + settings)
        (self.root / "exchange").mkdir(exist_ok=True)

    def work(self, **answers):
        """The released notebook, with right answers but for those given."""
        book = Work(json.loads((self.root / "release/lab/lab.ipynb").read_bytes()))
        for each in book["cells"]:
            each["source"] = (RIGHT | answers).get(each["id"]) or "".join(each["source"])
        return book

    def hand_in(self, student, content, name="lab.ipynb"):
        return self.put(f"submitted/{student}/lab/{name}", content)


class Work(dict):
    """Each change returns the notebook, so that they can be chained."""

    def at(self, id):
        return next(n for n, each in enumerate(self["cells"]) if each.get("id") == id)

    def cell(self, id):
        return self["cells"][self.at(id)]

    def add(self, after, text, new=new_code_cell):
        self["cells"].insert(self.at(after) + 1, new(text))
        return self

    def copy(self, id, after=None, **changes):
        twin = deepcopy(self.cell(id)) | {"id": f"{id}-twin", **changes}
        self["cells"].insert(self.at(after or id) + 1, twin)
        return self

    def drop(self, *ids):
        self["cells"] = [each for each in self["cells"] if each["id"] not in ids]
        return self

    def move(self, id, after):
        moved = self["cells"].pop(self.at(id))
        self["cells"].insert(self.at(after) + 1, moved)
        return self

    def set(self, id, **changes):
        self.cell(id).update(changes)
        return self

    def role(self, id, **changes):
        """A value of None takes the key out."""
        merged = self.cell(id)["metadata"]["nbgrader"] | changes
        self.cell(id)["metadata"]["nbgrader"] = {k: v for k, v in merged.items() if v is not None}
        return self

    def tag(self, id, tag):
        self.cell(id)["metadata"]["tags"] = [tag]
        return self

    def strip(self, *keys):
        for each in self["cells"]:
            each["metadata"] = {}
            for key in keys:
                each.pop(key, None)
        return self

    def saved(self, encoding):
        return json.dumps(self, indent=1, ensure_ascii=False).encode(encoding)
