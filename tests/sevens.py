"""An assignment of 7 points in a plain nbgrader course, and ways to hand it in. All invented.

`dbl` is worth 1, `neg` 2 and `sq` 4, with partial credit.
"""

import json
import os
import sysconfig
from copy import deepcopy
from functools import cache

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from nbgrader import api
from plain_course import CONFIG, KERNEL, cell

from autograder._course.assignment import Assignment
from autograder._course.course import Course as RealCourse
from autograder._feedback.deliver import return_feedback
from autograder._grading.grade import grade_assignment
from autograder._release.release import release_assignment

# nbgrader runs `alembic` for each new gradebook. It must be found, and one answer will do for all.
os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
api.get_alembic_version = cache(api.get_alembic_version)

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


class Course:
    """Runs the steps in this process, which spares each the import of nbgrader."""

    def __init__(self, root, settings="", book=None):
        self.root, self.said = root, []
        self.configure(settings)
        self.release(book or source())

    def put(self, path, content):
        (path := self.root / path).parent.mkdir(parents=True, exist_ok=True)
        content = json.dumps(content, indent=1) if isinstance(content, dict) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def configure(self, settings):
        self.put("nbgrader_config.py", CONFIG + settings)
        (self.root / "exchange").mkdir(exist_ok=True)
        self.assignment = Assignment(RealCourse.load(self.root), "lab")

    def release(self, book):
        self.put("source/lab/lab.ipynb", book)
        release_assignment(self.assignment, dry_run=False)

    def work(self, **answers):
        """The released notebook, with right answers but for those given."""
        book = Work(json.loads((self.root / "release/lab/lab.ipynb").read_bytes()))
        for each in book["cells"]:
            each["source"] = (RIGHT | answers).get(each["id"]) or "".join(each["source"])
        return book

    def hand_in(self, student, content, name="lab.ipynb"):
        return self.put(f"submitted/{student}/lab/{name}", content)

    def grade(self, **options):
        usual = {"student": None, "jobs": 2, "force": False, "dry_run": False}
        outcomes = grade_assignment(self.assignment, progress=self.said.append, **usual | options)
        return {outcome.student: outcome for outcome in outcomes}

    def scores(self, **options):
        return {name: (o.status, o.score) for name, o in self.grade(**options).items()}

    def pages(self):
        return_feedback(self.assignment, student=None, dry_run=False, progress=len)
        return {
            p.parts[-3]: p.read_text("utf-8") for p in self.root.glob("feedback/*/lab/lab.html")
        }

    def graded(self, student):
        return json.loads((self.root / f"autograded/{student}/lab/lab.ipynb").read_bytes())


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
