"""Group assignments, and anonymous ones. The names of the files follow each LMS's source."""

import pytest

NAMES = {"ada": "Ada Alder", "bo": "Bo Birch", "cy": "Cy Cedar", "di": "Di Damson", "ed": "Ed Elm"}
WHEN = '"Sunday, 1 March 2020, 11:58 PM"'


def worksheet(course, **groups):
    """ada is participant 11, bo 12, cy 13, and so on."""
    rows = [
        f'Participant {n},{NAMES[id]},{id}@example.edu,Submitted,"{groups[id]}",,7.00,{WHEN},-'
        for n, id in enumerate(NAMES, 11)
        if id in groups
    ]
    head = "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,"
    head += "Last modified (submission),Last modified (grade)"
    return "--worksheet", course.put("sheet.csv", "\n".join([head, *rows]))


def folders(course, *names, joint="/"):
    return course.zip({f"{name}_assignsubmission_file{joint}lab.ipynb": name for name in names})


def work(course):
    return {p.parts[-3]: p.read_text() for p in course.root.glob("submitted/*/lab/lab.ipynb")}


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_a_groups_id_is_not_a_participants(course, joint):
    download = folders(course, "Owls_13", "Larks_11", joint=joint)
    sheet = worksheet(course, ada="Owls", bo="Owls", cy="Larks", di="Larks", ed="Wrens")
    before = course.snapshot()
    course("import", "lab", download, *sheet, "--dry-run")
    assert course.snapshot() == before
    assert "handed in Sun 1 Mar" in course("import", "lab", download, *sheet)
    assert work(course) == {"ada": "Owls_13", "bo": "Owls_13", "cy": "Larks_11", "di": "Larks_11"}
    assert course.json("teams", "lab")["teams"]["Larks"] == ["cy", "di"]
    again = course.json("import", "lab", download)  # the worksheet is remembered
    assert [student["status"] for student in again["students"]] == ["unchanged"] * 4


def test_names_that_moodle_cleans_and_a_group_named_like_a_person(course):
    groups = {"ada": "R&D: a/b_c", "bo": "Team 1.1", "cy": "Team 11", "di": "Ada Alder", "ed": "🦉"}
    named = {"ada": "Ramp;D ab c_12", "bo": "Team 1.1_1", "cy": "Team 11_2"}
    named |= {"di": "Ada Alder_11", "ed": "🦉_3"}
    course("import", "lab", folders(course, *named.values()), *worksheet(course, **groups))
    assert work(course) == named


@pytest.mark.parametrize(
    ("names", "groups", "cause"),
    [
        (["AB_1"], {"ada": "A/B", "bo": "AB"}, "several groups"),
        (["Owls_1", "Owls_2"], {"ada": "Owls", "bo": "Owls"}, "several groups"),
        (["Hawks_11"], {"ada": "Owls"}, "in a group called Hawks"),
        (["Owls_11"], {"ada": ""}, "its column Group"),
        (["Owls_13", "Ada Alder_14"], {}, "Ada Alder may be a group's name"),
        (["Default group", "Ada Alder_1", "Bo Birch_2"], {}, "its column Group"),
        (["Participant_11"], {}, "Reveal student identities"),
    ],
)
def test_work_whose_group_is_not_certain_goes_to_nobody(course, names, groups, cause):
    sheet = worksheet(course, **groups) if groups else ()
    assert cause in course("import", "lab", folders(course, *names), *sheet, exit=1)
    assert work(course) == {}


def test_the_default_group_is_not_a_team(course):
    download, nowhere = folders(course, "Default group"), "Not a member of any group, so unable"
    course("import", "lab", download, *worksheet(course, ada="Default group", cy=nowhere))
    sheet = worksheet(course, ada="Default group", bo="Default group", cy=nowhere, di=nowhere)
    assert "it may be another's" in course("import", "lab", download, *sheet, exit=1)
    assert {*work(course)} == {"ada", "bo"} and course.grades()["bo"]["status"] == "flagged"
    assert course.json("teams", "lab")["teams"] == {}
    course("teams", "lab", course.put("teams.txt", "ada, bo"))
    course("import", "lab", download, *sheet)
    assert course.grades()["bo"]["status"] == "not yet graded"


@pytest.mark.parametrize("name", ["Owls-{}", "Owls-Participant"])
def test_older_moodle_has_a_folder_for_each_member(course, name):
    names = [f"{name.format(NAMES[id])}_{n}" for n, id in [(11, "ada"), (12, "bo")]]
    files = {f"{each}_assignsubmission_file_/lab.ipynb": "Owls" for each in names}
    course("import", "lab", course.zip(files), *worksheet(course, ada="Owls", bo="Owls"))
    assert work(course) == {"ada": "Owls", "bo": "Owls"}
    assert course.json("teams", "lab")["teams"] == {"Owls": ["ada", "bo"]}


def test_teams_that_cross_the_groups_are_refused(course):
    course("teams", "lab", course.put("teams.txt", "ada, cy"))
    sheet = worksheet(course, ada="Owls", bo="Owls", cy="Larks")
    said = course.refuses("import", "lab", folders(course, "Owls_1", "Larks_2"), *sheet)
    assert "the groups Owls and Larks" in said and "--clear" in said


def test_a_student_who_changes_group_does_not_take_its_work_along(course):
    sheet = worksheet(course, ada="Owls", bo="Owls", di="Owls")
    course("import", "lab", folders(course, "Owls_1"), *sheet)
    course("teams", "lab", "--clear")
    _, path = sheet = worksheet(course, bo="Larks", cy="Larks", di="Wrens", ed="Wrens")
    path.write_text(path.read_text().replace("11:58", "10:00"))
    assert "no work from the group of di" in course(
        "import", "lab", folders(course, "Larks_2"), *sheet
    )
    assert work(course) == {"ada": "Owls_1", "bo": "Larks_2", "cy": "Larks_2", "di": "Owls_1"}
    assert (
        course.root / "submitted/.earlier/lab/bo/.withdrawn/1/lab.ipynb"
    ).read_text() == "Owls_1"


def test_a_worksheet_with_no_names_is_explained(course):
    sheet = course.put("s.csv", "Identifier,Status,Grade,Last modified (grade)\nParticipant 1,,,-")
    download = folders(course, "Participant_1")
    assert "Reveal student" in course.refuses("import", "lab", download, "--worksheet", sheet)


def test_canvas_gives_a_groups_work_to_one_member(course):
    download = course.zip({"owls_101_9_lab.ipynb": "O", "team_7_103_8_lab.ipynb": "T"})
    assert "ada (owls), cy (team_7) have another name" in course("import", "lab", download)
    groups = course.put("groups.csv", "id,group\nada,Owls!\nbo,Owls!\ncy,Team_7\ndi,Team_7")
    assert "another name" not in course("import", "lab", download, "--worksheet", groups)
    assert work(course) == {"ada": "O", "bo": "O", "cy": "T", "di": "T"}


def test_a_number_in_a_canvas_groups_name_is_not_a_students(course):
    download = course.zip({"room_101_103_8_lab.ipynb": "R", "birchbo_102_104_2_lab.ipynb": "B"})
    assert "may be 101, or 103" in course("import", "lab", download, exit=1)
    course("import", "lab", download, "--worksheet", course.put("g.csv", "id,group\ncy,Room_101"))
    assert work(course) == {"bo": "B", "cy": "R"}


def test_a_column_of_sections_makes_no_teams(course):
    download = course.zip({"alderada_101_9_lab.ipynb": "A", "birchbo_102_9_lab.ipynb": "A"})
    sheet = course.put("g.csv", "id,group\nada,Monday\nbo,Monday\ncy,Monday")
    assert "one file for ada and bo" in course("import", "lab", download, "--worksheet", sheet)
    assert {*work(course)} == {"ada", "bo"} and course.json("teams", "lab")["teams"] == {}


def test_blackboard_names_a_groups_files_after_it(course):
    name = "Lab_1_Team_{}_attempt_2020-03-01-10-00-00_lab.ipynb"
    download = course.zip({name.format(n): n for n in "AB"})
    assert "if it is a group" in course("import", "lab", download, exit=1)
    groups = course.put("groups.csv", "id,group\nada,Team A\nbo,Team A\ncy,Team B")
    course("import", "lab", download, "--worksheet", groups)
    assert work(course) == {"ada": "A", "bo": "A", "cy": "B"}


def test_canvas_anonymous_ids_are_nobodys_without_a_list(course):
    course("roster", course.put("new.csv", "id,name,lms_user_id\nfay,Fay Fir,12345"))
    files = {"anon_aB3xZ_9_lab.ipynb": "A", "LATE_anon_12345_8_lab.ipynb": "B"}
    for name in [*files, "all/anon_k9Qw2_text.html"]:
        said = course.refuses("import", "lab", course.zip({name: ""}))
        assert "Canvas's download of an assignment that is graded anonymously" in said
    ids = course.put("ids.csv", "id,anonymous_id\nada,aB3xZ\nbo,12345\ncy,ab3xz")
    download = course.zip(files | {"anon_k9Qw2_7_lab.ipynb": "?"})
    said = course("import", "lab", download, "--worksheet", ids, exit=1)
    assert work(course) == {"ada": "A", "bo": "B"}
    assert "marked late" in said and "k9Qw2 to nobody" in said
