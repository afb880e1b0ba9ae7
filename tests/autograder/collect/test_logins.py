"""Any login that stock nbgrader collects is collected, graded, answered and exported."""

from datetime import UTC, datetime

LOGINS = ["uni\\cy", "uni\\1g", "a.b@uni.edu", "Ann Lee", "zoë", "李雷", "a+b", "x+lab", "o'n[1]"]


def test_a_login_goes_all_the_way(empty):
    stamp = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f} UTC"
    for number, login in enumerate(LOGINS):
        folder = f"exchange/maths/inbound/{login}+lab+{stamp}+c2FsdA"
        empty.put(f"{folder}/lab.ipynb", empty.work())
        empty.put(f"{folder}/timestamp.txt", stamp)
        empty.put(f"{folder}/submission_secret.txt", f"secret{number}")
    empty(
        "roster", empty.put("roster.csv", "id,first_name,last_name\nuni\\cy,Cy,Cedar\na+b,Al,Box")
    )
    assert {row["status"] for row in empty.grades().values()} == {"not yet graded"}
    for command, status in ("collect", "collected"), ("grade", "graded"), ("feedback", "returned"):
        found = {each["student"]: each["status"] for each in empty.json(command, "lab")["students"]}
        assert found == dict.fromkeys(LOGINS, status)
    assert len(list(empty.root.glob("exchange/maths/feedback/*.html"))) == len(LOGINS)
    assert {id: row["score"] for id, row in empty.grades().items()} == dict.fromkeys(LOGINS, "3")
