import pytest

from autograder._course.course import Course
from autograder._policies.team_files import read_team_file
from autograder._roster.lookup import Roster
from looplab.errors import LooplabError

TEAMS = {"Owls": ["007", "ada"], "Larks": ["bo", "cy"]}


@pytest.mark.parametrize(
    "text",
    [
        "Owls: ada 007\n\nLarks: Bo Birch; CY\n",
        "Team,Member 1,Member 2\nOwls,ada,007\nLarks,bo,cy@example.edu\n",
        "Group;E-mail\nOwls;ada@example.edu\nowls;zoe@example.edu\nLarks;bo@example.edu\n"
        "Larks;cy@example.edu\n;di@example.edu\n",
        "name,team\nAda Alder,Owls\nZoë Müller,Owls\nBo Birch,Larks\nCy Cedar,Larks\n",
    ],
)
def test_files_of_teams(course, text):
    formed = course.json("teams", "lab", course.put("teams.csv", text))
    assert formed["teams"] == TEAMS
    assert "graded alone: di, ed" in formed["notes"][-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("ada,bo\nbo,cy", "row 2: bo is in both"), ("ada,bob", "row 1: Nobody"), ("# x", "no team")],
)
def test_a_faulty_file_changes_nothing(course, text, cause):
    assert cause in course.refuses("teams", "lab", course.put("teams.txt", text))


@pytest.fixture(scope="module")
def read(_enrolled, tmp_path_factory):
    course = _enrolled.copy(tmp_path_factory.mktemp("teams"))
    with course.gradebook() as gradebook:
        roster = Roster(Course.load(course.root), gradebook)
        yield lambda text: read_team_file(course.put("teams.txt", text), roster, [])


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("Owls: ada and bo\nCats: cy & di", "Owls", "Cats"),
        ("1. ada, bo\n4) cy, di", "Team 1", "Team 4"),
        ("Team 1 - ada, bo\nTeam 2 - cy, di", "Team 1", "Team 2"),
        ("Owls\tada\tbo\nCats\tcy\tdi", "Owls", "Cats"),
        ("Team 2: ada, bo\ncy, di", "Team 2", "Team 3"),
        ("Owls:\nada\nBo Birch\n\nCats:\n- cy\n- di", "Owls", "Cats"),
        ("Teams:\nada, bo\ncy, di", "Team 1", "Team 2"),
        ("id,group,team\nada,Mon,A\nbo,Mon,A\ncy,Mon,B\ndi,Mon,B\ned,Mon,", "A", "B"),
        ("id,team\nada,A\nbo,A\ncy,B\ndi,B\ned,TBD\n007,none", "A", "B"),
        ("name,team\nada,A\nbo,A\ncy,B\ndi,B\nEd Elm,-\nZoë Müller,N/A", "A", "B"),
        (
            "ID,Email,Team\n1,ada@u,A\n2,bo@u,A\n3,cy@u,B\n4,di@u,B".replace("@u", "@example.edu"),
            "A",
            "B",
        ),
    ],
)
def test_ways_to_write_two_teams(read, text, one, other):
    assert read(text) == {"ada": one, "bo": one, "cy": other, "di": other}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ada\nbo\n\ncy\ndi", "row 1: every line has one student"),
        ("Owls:\nada, bo\ncy", "row 1: .* one team or several"),
        ("Adda,bo,cy", "row 1: Nobody .* 'Adda'"),
        ("Fay,ada\nbo,cy", "row 1: Nobody .* 'Fay'"),
        ("ada - bo, cy", "row 1: Nobody .* '-'"),
    ],
)
def test_doubtful_teams_are_refused(read, text, cause):
    with pytest.raises(LooplabError, match=cause):
        read(text)


def test_a_draw_is_even_and_a_newcomer_moves_nobody(course):
    drawn = course.json("teams", "lab", "--size", 4)["teams"]
    assert list(map(len, drawn.values())) == [3, 3]
    course("roster", course.put("list.txt", "fay"))
    drawn["Team 1"] = sorted([*drawn["Team 1"], "fay"])
    assert course.json("teams", "lab", "--size", 4)["teams"] == drawn


def test_the_latest_work_and_one_mark_count_for_all_and_can_be_undone(graded):
    own = (graded.root / "submitted/cy/lab/lab.ipynb").read_bytes()
    graded("late", "--per-day", "10%")
    graded("teams", "lab", graded.put("teams.txt", "bo, cy, ed"))
    assert graded.grades()["ed"]["status"] == "not yet graded"
    graded("grade", "lab", exit=1)

    def scores():
        return [graded.grades()[student]["score"] for student in ("bo", "cy", "ed")]

    assert scores() == ["1.6"] * 3
    graded("extend", "lab", "ed", "2d")
    graded.mark("cy", 2)
    assert scores() == ["5"] * 3
    graded.mark("ed", 3)
    assert scores() == ["6"] * 3
    assert "handed in by bo" in graded.grades()["ed"]["notes"]

    graded("teams", "lab", "--clear")
    assert (graded.root / "submitted/cy/lab/lab.ipynb").read_bytes() == own
    assert graded.grades()["ed"]["status"] == "missing"
    assert graded.column("late_submission_penalty")["bo"] == 1.4


def test_handing_in_the_same_work_again_makes_nobody_late(graded):
    graded("late", "--per-day", "10%")
    graded.hand_in("ed", graded.work())  # on time, and the same as bo's
    graded("teams", "lab", graded.put("teams.txt", "bo, ed"))
    assert "bo" not in graded.column("late_submission_penalty")
    graded("teams", "lab", "--clear")
    assert graded.column("late_submission_penalty")["bo"] == 1.4


def test_a_damaged_later_file_does_not_replace_the_teams_work(course):
    course.hand_in("ada", course.work())
    course.hand_in("bo", "{", "2020-03-02 12:00:00")
    course("teams", "lab", course.put("teams.txt", "ada, bo"))
    assert (course.root / "submitted/bo/lab/lab.ipynb").read_text() == course.work()
    assert (course.root / "submitted/.earlier/lab/bo/own/lab.ipynb").read_text() == "{"


def test_a_mark_from_before_the_team_waits_to_be_confirmed(graded):
    graded("teams", "lab", graded.put("teams.txt", "ada, bo"))
    graded("grade", "lab", exit=1)
    graded.lower_flag("bo")  # which says that ada's copy has the essay
    assert graded.grades()["bo"]["status"] == "not yet marked"
    graded.mark("ada", 4)
    graded("teams", "lab", graded.put("teams.txt", "Renamed: ada, bo"))
    assert graded.grades()["bo"]["score"] == "7"
