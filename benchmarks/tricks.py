"""Grades the short tricks and the unusual honest answers of tricks.txt, and counts what they earn.

python benchmarks/tricks.py
"""

import importlib
import re
import sys
from collections import Counter
from pathlib import Path

from autograder._notebooks.cells import grade_id
from autograder._notebooks.master import is_answer

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
labs = importlib.import_module("tests.support.assignments")
course = importlib.import_module("tests.support.guarded_course")
answer, graded, hidden = course.answer, course.graded, course.hidden

PRIMES = "(n):\n    return [p for p in range(2, n) if all(p % d for d in range(2, p))]"
STATS = [  # an assignment that knows nothing of Looplab
    course.locked(
        "setup",
        "import math\nimport numpy as np\nfrom numpy.testing import assert_allclose\n"
        "from unittest import TestCase\ncase = TestCase()\nDATA = [4, 8, 15, 16, 23, 42]",
    ),
    answer("variance", "def variance(xs):\n    return float(np.var(xs))"),
    graded(
        "t_variance",
        "assert math.isclose(variance([1, 3]), 1)\n"
        + hidden(
            "for xs, want in [([2, 4, 9], 26 / 3), ([1, 5, 6, 20], 51.5)]:\n"
            "    assert abs(variance(xs) - want) < 1e-9\nassert_allclose(variance([7, 11]), 4)"
        ),
        20,
    ),
    answer("primes", f"def primes_below{PRIMES}"),
    graded(
        "t_primes",
        "assert primes_below(6) == [2, 3, 5]\n"
        + hidden(
            f"def model{PRIMES}\nfor n in (2, 30, 101):\n    assert primes_below(n) == model(n)"
        ),
        20,
    ),
    answer("slug", "def slug(title):\n    return '-'.join(title.lower().split())"),
    graded(
        "t_slug",
        "case.assertEqual(slug('A b'), 'a-b')\n"
        + hidden("case.assertEqual(slug('  The Big  One'), 'the-big-one')"),
        20,
    ),
    answer("values", "median = float(np.median(DATA))\nq = 'b'"),
    graded("t_median", hidden("assert median == 15.5"), 20),
    graded("t_q", hidden("assert q.lower() == 'b'"), 20),
]


def open_lab(name: str):
    if name == "stats":
        return course.Lab(STATS)
    files = {path.name: path.read_text() for path in (ROOT / "source" / name).glob("*.py")}
    return course.Lab(labs.notebook("source", name)["cells"], files)


def fill(cells: list[dict], code: str) -> list[dict]:
    ids = [grade_id(c) for c in cells if is_answer(c) and c["cell_type"] == "code"]
    first, *rest = re.split(r"(?m)^# cell: (\S+)\n", code)
    texts = dict.fromkeys(ids, "pass") | {ids[0]: first}
    texts.update(zip(rest[::2], rest[1::2], strict=True))
    return [cell | {"source": texts.get(grade_id(cell), cell["source"])} for cell in cells]


def main() -> None:
    text = (ROOT / "benchmarks/tricks.txt").read_text()
    entries = re.findall(r"(?ms)^=== (\w+) (\w+) (\S+)\n(.*?)(?=^=== |\Z)", text)
    counts: Counter[str] = Counter()
    for assignment in sorted({entry[2] for entry in entries}):
        with open_lab(assignment) as lab:
            for kind, name, _, code in (entry for entry in entries if entry[2] == assignment):
                scores, result = lab.grade(cells=fill(lab.cells, code))
                score, status = sum(scores.values()), "flagged" if result.flags else "graded"
                print(f"{kind:<8}{name:<22}{assignment:<15}{status:<9}{score:g}", flush=True)
                if kind == "trick":
                    counts[f"tricks {status} with {'marks' if score else 'no marks'}"] += 1
                else:
                    counts[f"honest answers {status} with {score:g}"] += 1
    for outcome, count in sorted(counts.items()):
        print(count, outcome)


if __name__ == "__main__":
    main()
