"""A class of six in the plain course, whose `lab` has some code and an essay. All invented."""

import json

from tests.support.driver import CourseDriver

RIGHT, WRONG = "def double(n):\n    return n + n", "def double(n):\n    return 4"
ROSTER = """id,first_name,last_name,email,lms_user_id
ada,Ada,Alder,ada@example.edu,101
bo,Bo,Birch,bo@example.edu,102
cy,Cy,Cedar,cy@example.edu,103
di,Di,Damson,di@example.edu,104
ed,Ed,Elm,ed@example.edu,105
007,Zoë,Müller,zoe@example.edu,106
"""


class Classroom(CourseDriver):
    """The course of the fixtures `empty`, `course` and `graded` in tests/conftest.py."""

    def work(self, answer=RIGHT, essay=None):
        """Return the released notebook as text, with these answers."""
        book = json.loads((self.root / "release/lab/lab.ipynb").read_bytes())
        book["cells"][0]["source"] = answer
        book["cells"][3]["source"] = essay or book["cells"][3]["source"]
        return json.dumps(book)

    def hand_in(self, student, content, when="2020-03-01 12:00:00"):
        self.put(f"submitted/{student}/lab/lab.ipynb", content)
        self.put(f"submitted/{student}/lab/timestamp.txt", f"{when}.000000 UTC")
