"""A tiny assignment for an nbgrader course that knows nothing of Looplab."""

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

CONFIG = """
c = get_config()
c.CourseDirectory.course_id = "maths"
c.Exchange.root = "exchange"
c.Exchange.cache = "cache"
"""
KERNEL = {"name": "python3", "display_name": "Python", "language": "python"}
SOLUTION = "def double(n):\n    ### BEGIN SOLUTION\n    return 2 * n\n    ### END SOLUTION"
HIDDEN = "### BEGIN HIDDEN TESTS\nassert double(31337) == 62674\n### END HIDDEN TESTS"


def cell(new, text, id, points=None, solution=False):
    role = {"grade_id": id, "grade": points is not None, "solution": solution}
    role |= {"locked": not solution, "schema_version": 3, "task": False}
    return new(
        text,
        id=id,
        metadata={"nbgrader": role | ({"points": points} if points is not None else {})},
    )


def source(answer=SOLUTION, hidden=HIDDEN, essay="Because."):
    cells = [
        cell(new_code_cell, answer, "double", solution=True),
        cell(new_code_cell, "assert double(2) == 4", "small", 1),
        cell(new_code_cell, hidden, "large", 2),
        cell(new_markdown_cell, essay, "why", 4, solution=True),
    ]
    return new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
