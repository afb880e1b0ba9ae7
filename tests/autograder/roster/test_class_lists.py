"""Class lists as people save them."""

import zipfile

import openpyxl
import pytest

from autograder._roster.lms_columns import grade_columns, parse_number
from autograder._roster.read import read_class_list
from looplab.errors import LooplabError

PLAIN = "id,first_name,last_name,email\n007,Zoë,Müller,z@example.edu\nbo,Bo,O’Neil,b@example.edu\n"
PEOPLE = [("007", "Zoë", "Müller", "z@example.edu"), ("bo", "Bo", "O’Neil", "b@example.edu")]
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Lab (55),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,14.00,(read only)
"Müller, Zoë",106,S1,007,A,,
"O’Neil, Bo",102,S2,bo,A,3.00,
"Student, Test",999,,3f2a9c,A,,
"""
BLACKBOARD = (
    '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"\r\n'
    '"Müller"\t"Zoë"\t"007"\t"1"\t""\t"Yes"\r\n"O’Neil"\t"Bo"\t"bo"\t"2"\t""\t"No"\r\n'
    '"Prof_PreviewUser"\t"A"\t"prof_previewuser"\t""\t""\t"Yes"\r\n'
)


@pytest.fixture
def read(tmp_path):
    def run(content, **options):
        path = tmp_path / "class.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_class_list(path, **options)

    return run


def people(found):
    return [(p.id, p.first, p.last, p.email) for p in found.people]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " , ", "   ", " "])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"]
)
def test_any_separator_and_encoding(read, separator, encoding):
    assert people(read(PLAIN.replace(",", separator).encode(encoding))) == PEOPLE


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", ",,\r\n,,,\r\n\r\n"),
        PLAIN.replace(
            "id,first_name,last_name,email", "Student ID,FORENAME,Sur-name,E-Mail Address"
        ),
        PLAIN.replace("id,first_name,last_name,email", "Username (required),Vorname,Nachname,Mail"),
        "sep=,\n" + PLAIN,
        "Agents, spring 2027\nInstructor:,prof@example.edu\n\n" + PLAIN + "Total,2\n",
        PLAIN.replace("007", '="007"').replace("bo,", "\u200bbo\xa0,"),
        PLAIN.replace("007", "'007").replace("Bo,", ' "Bo" ,'),
        PLAIN.replace("bo,", "id,first_name,last_name,email\nbo,"),
        PLAIN.replace("ë", "e\u0308"),
        'Email,Name,Login\nz@example.edu,"Müller, Zoë",007\nb@example.edu,Bo O’Neil,bo\n',
        "Contact,x@example.edu\n" + PLAIN.replace("bo,", "Waitlist\nbo,") + "Enrolled,2\n",
        PLAIN.replace("007", "#007").replace("bo,", "#bo,"),
        "ID,Student number,Name,Email\n1,007,Zoë Müller,z@example.edu\n"
        "2,bo,Bo O’Neil,b@example.edu",
    ],
)
def test_untidy_files_read_like_a_clean_one(read, text):
    assert people(read(text)) == PEOPLE


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1251", "Анна Смирнова"), ("cp1250", "Łucja Wąsik")]
)
def test_an_old_encoding_is_named_and_can_be_chosen(read, encoding, name):
    data = f"id,name\nann,{name}\n".encode(encoding)
    assert "--encoding" in read(data).notes[0]
    assert read(data, encoding=encoding).people[0].name == name


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("ada\n\n 007 \nsid\n", ["ada", "007", "sid"]),
        ("Class list, spring\n# from the office\nada # audits\nbo\nTotal: 2", ["ada", "bo"]),
        ("Students\nada\nbo", ["ada", "bo"]),
        ("1. ada\n2. bo", ["ada", "bo"]),
        ("ada@example.edu; o'neil@example.edu", ["ada", "oneil"]),
        ('"Alder, Ada" <ada@example.edu>, Bo Birch <bo@example.edu>', ["ada", "bo"]),
        ("name,email,role\nAda,ada@example.edu,Student\nP,p@example.edu,Teacher", ["ada"]),
        ("id,role\nsid,Student\np,Professor\nt,Tutor", ["sid"]),
        ("Usernames\nada\nbo", ["ada", "bo"]),
        ("NetIDs\nada\nbo", ["ada", "bo"]),
        ("Monday\nada@u.edu\n\nTuesday\nbo@u.edu", ["ada", "bo"]),
        ("Class list (x@u.edu)\nContact,x@u.edu\nada\nbo@u.edu", ["ada", "bo"]),
        ("Name,Username\nAda,ada\nBo,bo\nHeadcount,2", ["ada", "bo"]),
        ("ID,Start time,Completion time,Email\n4,,,ada@u.edu\n9,,,bo@u.edu", ["ada", "bo"]),
        ("ID,Email\n1,ada@u.edu\n2,bo@u.edu", ["1", "2"]),
        ("ID,Name\n1,Ada\n2,Bo", ["1", "2"]),
        ("Name,Email,Advisor,Email\nAda,ada@u.edu,X,x@u.edu", ["ada"]),
    ],
)
def test_plain_lists(read, text, ids):
    assert [person.id for person in read(text).people] == ids


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("Ada Winter a@u.edu", "Ada", "Winter"),
        ("Ada Alder\ta@u.edu", "Ada", "Alder"),
        ("Alder, Ada\ta@u.edu", "Ada", "Alder"),
        ("1. Ada Alder (a@u.edu) # audits", "Ada", "Alder"),
        ("To: Ada Alder <a@u.edu>", "Ada", "Alder"),
        ("'Bo Li' <a@u.edu>", "Bo", "Li"),
        ("Ta, Minh <a@u.edu>", "Minh", "Ta"),
        ("Name;Vorname;id\nJohnson;John;a", "John", "Johnson"),
        ("Name,First name,id\nJohn Johnson,John,a", "John", "Johnson"),
        ("Name,Surname,id\nAda,Alder,a", "Ada", "Alder"),
        ('id,name\na,"Martin King, Jr."', "Martin", "King Jr."),
        ('id,name\na,"Davis, Jr., Sammy"', "Sammy", "Davis Jr."),
    ],
)
def test_names(read, text, first, last):
    assert [(p.id, p.first, p.last) for p in read(text).people] == [("a", first, last)]


def test_canvas(read):
    found = read(CANVAS)
    assert [(p.id, p.name, p.lms) for p in found.people] == [
        ("007", "Zoë Müller", "106"),
        ("bo", "Bo O’Neil", "102"),
    ]
    assert grade_columns(found) == {"Lab (55)": 14}
    assert "Row 6 was skipped, as Canvas's test student" in found.notes[-1]


def test_a_canvas_student_with_no_login_is_kept(read):
    assert read(CANVAS.replace(",bo,", ",,")).people[1].id == "102"


def test_blackboards_xls_is_text(read):
    found = read(BLACKBOARD.encode("utf-16"))
    assert (found.header.system, [p.id for p in found.people]) == ("blackboard", ["007", "bo"])


@pytest.mark.parametrize(("number", "ids"), [("002", ["001", "002"]), ("", ["z", "b"])])
def test_moodles_id_number_is_used_if_everyone_has_one(read, number, ids):
    text = "First name,Surname,ID number,Institution,Department,Email address\n"
    text += f"Zoë,Müller,001,,,z@example.edu\nBo,Birch,{number},,,b@example.edu\n"
    assert [person.id for person in read(text).people] == ids


@pytest.mark.parametrize(
    ("text", "value"), [("10,5", 10.5), ("1,000.00", 1000), ("1.000,00", 1000), ("NaN", None)]
)
def test_points(text, value):
    assert parse_number(text) == value


def test_a_workbook_gives_ids_as_it_shows_them(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Class")
    for row in ["Agents"], [], [None, "ID", "Name"], [None, 7, "A"], [None, 12.0], [None, "003"]:
        sheet.append(row)
    sheet["B4"].number_format = "00000"
    book.save(path := tmp_path / "class.xlsx")
    assert [p.id for p in read_class_list(path).people] == ["00007", "12", "003"]
    book.copy_worksheet(sheet).title = "Last year"
    book.save(path)
    with pytest.raises(LooplabError, match="--sheet: Class, Last year"):
        read_class_list(path)
    assert len(read_class_list(path, sheet="class").people) == 3


def test_an_open_document_sheet(tmp_path):
    space = "urn:oasis:names:tc:opendocument:xmlns"
    gap = '<t:table-cell t:number-columns-repeated="2"/>'
    rows = "".join(
        f"<t:table-row>{gap}<t:table-cell><x:p>{text}</x:p></t:table-cell></t:table-row>"
        for text in ("Username", "007")
    )
    with zipfile.ZipFile(path := tmp_path / "class.ods", "w") as file:
        names = f'xmlns:t="{space}:table:1.0" xmlns:x="{space}:text:1.0"'
        file.writestr("content.xml", f"<d {names}><t:table>{rows}</t:table></d>")
    assert [p.id for p in read_class_list(path).people] == ["007"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PLAIN.replace("bo,", ","), "row 3: .* has no id"),
        (PLAIN.replace("007", "1.23E+08"), "row 2: a spreadsheet has turned the id"),
        (PLAIN.replace("007", "../up"), "row 2: '../up' cannot be an id"),
        (PLAIN.replace("007", "a*"), "row 2: .* cannot be an id"),
        (PLAIN.replace("O’Neil", "O’Neil, Jr"), "row 3: 5 values under 4 headings"),
        (PLAIN.replace("Zoë", '"Zoë'), "row 2: a quotation mark is not closed"),
        (PLAIN.replace("Zoë", '"Zoë').replace("Bo,", 'Bo",'), "row 2: a value runs over"),
        ("al,Al,Ash,a@example.edu\n" + PLAIN, "row 1: .* is above the headings"),
        ("u1,Sid,Ash\nu2,Bo,Birch", "row 1: .* no heading says"),
        ("Ada Alder\nBo Birch", "row 1: 'Ada Alder' cannot be an id"),
        ("first,last\nAda,Alder", "row 1: no column gives an id"),
        ("id,Student number\na,17", "row 1: 'id' and 'Student number' could each be"),
        ("Surname\nAlder", "row 1: no column gives an id"),
        ("Team\nOwls", "row 1: the column 'Team' does not hold students"),
        ("Name,Email,,Name,Email\nAda,a@u.edu,,Cy,c@u.edu", "row 1: the headings repeat"),
        ("Name,Email,Advisor,Email\nBo,,X,x@u.edu", "row 2: .* has no e-mail address"),
        ('Name,Email\nBo,"bo@u.edu, cy@u.edu"', "row 2: .* is several addresses"),
        ("summer.li@u.edu (auditing)\nbo@u.edu", "row 1: .* text that may not be a name"),
        ("u1,ada@u.edu", "row 1: .* no heading says"),
        ("Ada Winter,a@u.edu\nName,Email\nBo,b@u.edu", "row 1: .* is above the headings"),
        ("Username,Name\nada,Ada\n\nName,Username\nBo,bli", "row 4: .* heads another table"),
        ("id,Name\nada,Ada\n\nName,id,Email\nBo,bli,b@u.edu", "row 1: .* heads another table"),
        ("Owls\nada@u.edu", "row 1: 'Owls' could be a heading"),
        ("Matric\nA001\nA002", "row 1: 'Matric' could be a heading"),
        ("id,name\nada,Ada\n\nOwls\nbo,Bo", "row 4: 'Owls' could be a heading"),
        ("id,name\n", "lists no students"),
        (" \n", "is empty"),
        (b"\xd0\xcf\x11\xe0 old", "Save it as .xlsx"),
        (b"PK\x03\x04 cut off", "cannot be read as a workbook"),
    ],
)
def test_what_is_doubtful_is_refused(read, content, cause):
    with pytest.raises(LooplabError, match=cause):
        read(content)


def test_the_id_column_can_be_chosen(read):
    assert read("Badge,Name\nx1,Ada Alder", id_column="badge").people[0].id == "x1"
    assert read(PLAIN, id_column="E-mail").people[0].id == "z@example.edu"
