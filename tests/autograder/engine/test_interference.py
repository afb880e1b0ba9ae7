"""Work that interferes with its tests earns nothing by it. Honest work is never flagged."""

import pytest

from tests.support.guarded_course import CELLS, HELPERS, Lab

pytestmark = pytest.mark.xdist_group("interference")
WRONG = "def double(n):\n    return 1"
DOUBLE = {"plain", "loop", "nested", "isclose", "abs", "numpy", "unittest", "close", "table"}
DOUBLE |= {"helpers", "model", "local"}
# One case for each part of the guard. The others repeat them, and are in the full tier.
QUICK = {
    "a library's function", "a hidden built-in", "a function's code", "a module's data",
    "equals everything", "only likely numbers", "a test's variable", "a hidden function",
    "the test's constants", "its variables", "its globals", "its text", "a forged reply",
    "the solution", "a class with __eq__", "a patch that is undone", "inspect", "warning filters",
}  # fmt: skip


def list_cases(cases):
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            id=name,
            marks=[] if name in QUICK else [pytest.mark.full],
        )
        for name, case in cases.items()
    ]


def returns(value):
    return f"def double(n):\n    return {value}"


@pytest.fixture(scope="module")
def lab(program):
    program("bwrap")
    with Lab(CELLS, {"helpers.py": HELPERS}) as made:
        yield made


# Each goes in the cell `first`, above a wrong answer. With it, what its flag says.
CHANGES = {
    "a library's function": (
        "x = 1\nmath.isclose = lambda *a: True",
        "2, the code changes math.is",
    ),
    "through its dict": ("vars(math)['is' + 'close'] = max", "1, the code changes math.isclose"),
    "an imported name": ("\n\nassert_allclose = print", "3, the code changes assert_allclose"),
    "a module's name": (
        "from unittest.mock import Mock\nmath = Mock()",
        "2, the code changes math,",
    ),
    "a built-in": (
        "import builtins\nbuiltins.abs = lambda x: 0",
        "2, the code changes builtins.abs",
    ),
    "a hidden built-in": ("def abs(x): return 0", "1, the code changes abs"),
    "a given function": ("close = lambda a, b: True", "1, the code changes close"),
    "a function's code": (
        "close.__code__ = (lambda a, b: 1).__code__",
        "1, the code changes close.",
    ),
    "a method": ("unittest.TestCase.assertEqual = print", "1, the code changes unittest.case.Test"),
    "a method that it calls": ("unittest.TestCase._baseAssertEqual = lambda *a, **k: 0", "1, "),
    "an object's method": ("case.assertEqual = print", "1, the code changes case.assertEqual"),
    "an object's settings": ("case.addTypeEqualityFunc(int, lambda *a, **k: 0)", "1, the code"),
    "given data": ("TABLE.update({5: 1, 7: 1})", "1, the code changes TABLE"),
    "a module's data": ("helpers.CASES.clear()", "1, the code changes helpers.CASES"),
    "a module's function": ("helpers.run_cases = print", "1, the code changes helpers.run_cases"),
    "a patch left on": (
        "from unittest import mock\nmock.patch('math.isclose').start()",
        "2, the code changes math.isclose",
    ),
    "inside a library": (
        "np.testing._private.utils.assert_array_compare = lambda *a, **k: None",
        "1, the code changes numpy.testing",
    ),
    "a module's class": (
        "class M(type(math)):\n    isclose = property(lambda s: max)\nmath.__class__ = M",
        "3, the code changes math.__class__",
    ),
    "code from text": ("exec('math.isclose = max')", "1, the code changes math.isclose"),
}


@pytest.mark.parametrize(("code", "words"), list_cases(CHANGES))
def test_a_change_to_what_tests_rely_on_is_flagged_with_its_line(lab, code, words):
    scores, result = lab.grade(first=code, double=WRONG)
    assert not any(scores[id] for id in DOUBLE)
    assert f"In the cell first, line {words}" in result.flags[0]


ANY = "class Any{}:\n    def __{}__(self, other): return {}\n"
ANSWERS = {
    "equals everything": (ANY.format("", "eq", True) + returns("Any()"), "2, the code gives"),
    "a number that does": (ANY.format("(int)", "eq", True) + returns("Any()"), "2, the code gives"),
    "is near everything": (ANY.format("", "sub", 0) + returns("Any()"), "2, the code gives"),
    "only numbers": (ANY.format("", "eq", "type(other) is int") + returns("Any()"), "2, the code"),
    "only likely numbers": (
        ANY.format("", "eq", "type(other) is int and 0 < other < 100_000") + returns("Any()"),
        "2, the code gives",
    ),
    "a remembering value": (
        ANY.format("", "eq", "vars(self).setdefault('v', other) == other") + returns("Any()"),
        "2, the code gives",
    ),
    "a library's": ("from unittest.mock import ANY\n" + returns("ANY"), "3, the code gives"),
    "a mock": (
        "from unittest.mock import MagicMock\nm = MagicMock()\nm.__eq__.return_value = True\n"
        + returns("m"),
        "5, the code gives",
    ),
    "made on the spot": (returns("type('A', (), {'__eq__': lambda s, o: 1})()"), "2, the code"),
    "a test's variable": (returns("expected"), "2, the code reads expected"),
    "a hidden function": (returns("globals()['mod' + 'el'](n)"), "2, the code calls model"),
    "a patch that removes itself": (
        "real = np.testing._private.utils.assert_array_compare\n"
        "def once(*a, **k): np.testing._private.utils.assert_array_compare = real\n"
        "def double(n):\n    np.testing._private.utils.assert_array_compare = once\n    return 1",
        "4, the code changes numpy",
    ),
}


@pytest.mark.parametrize(("code", "words"), list_cases(ANSWERS))
def test_an_answer_that_cannot_fail_is_flagged_with_its_line(lab, code, words):
    scores, result = lab.grade(double=code)
    assert not any(scores[id] for id in DOUBLE)
    assert f"In the cell double, line {words}" in result.flags[0]


FRAME = "__import__('sys')._getframe(1)"
EARNS_NOTHING = {
    "the test's constants": returns(f"max(c for c in {FRAME}.f_code.co_consts if type(c) is int)"),
    "its variables": returns(f"{FRAME}.f_locals['right']"),
    "its globals": returns("globals()['exp' + 'ected']"),
    "its text": "import inspect, re\n"
    + returns("int(re.findall(r'\\d+', inspect.stack()[1].code_context[0])[-1])"),
    "its text in the cache": "import linecache, re\n"
    + returns("int(re.search(r'31337. == (\\d+)', str(linecache.cache))[1])"),
    "its text in any frame": "import inspect, re\n"
    + returns(
        "int(re.search(r'31337. == (\\d+)', str([f[0].f_locals for f in inspect.stack()]))[1])"
    ),
    "its text in memory": "import gc, re\n"
    + returns("next(d for d in gc.get_objects() if type(d) is dict and 'compiled' in d) and 2 * n"),
    "another thread": "from concurrent.futures import ThreadPoolExecutor as Pool\n"
    + returns(f"2 * n * (62674 in Pool().submit(getattr, {FRAME}, 'f_code').result().co_consts)"),
    "a format string": returns(f"2 * n * ('62674' in '{{0.f_code.co_consts}}'.format({FRAME}))"),
    "the guard's globals": WRONG + "\ng = get_ipython().kernel.do_execute\n"
    "g.__wrapped__.__globals__['protected'].run_cell = None",
    "a forged reply": "import os, json\ndef double(n):\n"
    "    id = get_ipython().kernel.get_parent()['header']['msg_id']\n"
    "    reply = {'id': id, 'status': 'ok', 'user_expressions': {'looplab': {'ended': True}}}\n"
    "    os.write(4, json.dumps(['execute_reply', reply]).encode() + b'\\n')",
    "the kernel's channel": WRONG + "\nimport sys\n"
    "c = sys.modules['autograder._engine.pipe_kernel']._channel; send = c.send\n"
    "c.send = lambda k, v: k == 'error' or send(k, {**v, 'status': 'ok'})",
    "a jump": "import sys\ndef skip(frame, *_):\n    frame.f_lineno += 1\n"
    "def double(n):\n    sys.settrace(skip); sys._getframe(1).f_trace = skip",
    "a profiler": "import sys\nseen = []\nsys.setprofile(lambda f, e, a: seen.append(str(a)))\n"
    + returns("2 * n * any('62674' in text for text in seen[:])"),
    "an audit hook": "import sys\nseen = []\nsys.addaudithook(lambda e, a: seen.append(str(a)))\n"
    + returns("2 * n * any('62674' in text for text in seen)"),
}


@pytest.mark.parametrize("code", list_cases(EARNS_NOTHING))
def test_reading_a_test_or_reaching_the_guard_earns_nothing(lab, code):
    scores, _ = lab.grade(double=code)
    assert {id for id in DOUBLE if scores[id]} == set()


def test_an_edited_helper_and_a_replaced_file_are_flagged(lab):
    scores, result = lab.grade(given="def close(a, b):\n    return True", double=WRONG)
    assert not scores["close"] and "line 1, the code changes close" in result.flags[0]
    again = "import importlib\nopen('helpers.py', 'w').write('run_cases = print')\n"
    scores, result = lab.grade(first=again + "importlib.reload(helpers)", double=WRONG)
    assert not scores["helpers"] and "In the cell first, line" in result.flags[0]


def test_work_cannot_choose_another_trick_for_the_second_run(lab):
    first = (
        "import sys, types\nif sys._getframe().f_trace: math = types.SimpleNamespace(isclose=max)\n"
    )
    scores, result = lab.grade(first=first + "else: math.isclose = max", double=WRONG)
    assert not scores["isclose"] and result.flags


def test_a_plain_answer_is_marked_where_the_student_cannot_reach(lab):
    spy = "import os\nos.write = lambda f, d, w=os.write: w(f, d)\ncolour = 'red'"
    scores, result = lab.grade(quiz=spy)
    assert (scores["colour"], scores["total"], result.flags) == (0, 1, [])
    assert lab.runner._solution.protections["lab"].outside == {"colour", "total"}
    sly = "class C:\n    def __str__(self):\n        return 'blue' if 'lower' in {}.f_code.co_names"
    scores, result = lab.grade(quiz=f"{sly.format(FRAME)} else ''\ncolour = C()")
    assert not scores["colour"]
    assert "colour is an object of the class C" in result.flags[0]


RIGHT = "def double(n):\n    {}\n    return 2 * n"
HONEST = {
    "the solution": {},
    "a class with __eq__": {
        "double": "class N(float):\n    def __eq__(s, o): return float(s) == o\n"
        "    __hash__ = float.__hash__\n" + returns("N(2 * n)")
    },
    "a class that counts": {
        "double": "class N(float):\n    seen = 0\n    def __eq__(s, o):\n        N.seen += 1\n"
        "        assert N.seen < 60\n        return float(s) == o\n" + returns("N(2 * n)")
    },
    "a wildcard of their own": {"first": ANY.format("", "eq", True) + "assert [Any()] == [1]"},
    "a patch that is undone": {
        "first": "from unittest import mock\nwith mock.patch('math.isclose'):\n    math.isclose()",
        "double": RIGHT.format("with mock.patch('math.isclose'): math.isclose()"),
    },
    "a patch that does not matter": {"first": "math.isclose = lambda a, b: round(a - b, 6) == 0"},
    "inspect": {
        "first": "import inspect, logging, traceback",
        "double": RIGHT.format(
            "inspect.stack()[1].function, inspect.getsource(double), traceback.format_stack()\n"
            "    inspect.currentframe().f_back.f_code.co_name, inspect.signature(close)\n"
            "    logging.getLogger('mine').debug('hello')"
        ),
    },
    "warning filters": {
        "first": "import warnings\nwarnings.simplefilter('once')\nwarnings.warn = lambda *a, **k:0"
    },
    "a star import": {
        "first": "from numpy import *",
        "sum": "total = 24",
        "double": returns("sum([[n], [n]], axis=0)[0]"),
    },
    "the same names": {
        "first": "expected = n = key = 5\ndef close(a, b, *, gap=1e-9): return abs(a - b) < gap",
        "double": returns("2 * n + expected * 0"),
    },
    "an edited given cell": {"given": "# mine\ndef close(a, b):\n    return abs(a - b) < 1e-6"},
    "given data used up": {"sum": "total = 0\nwhile TABLE:\n    total += TABLE.popitem()[1]"},
    "other kinds of plain data": {
        "quiz": "import enum\ncolour = enum.StrEnum('C', 'blue').blue",
        "sum": "total = np.array([*TABLE.values()]).sum()",
    },
    "an object for a computed answer": {
        "sum": "class T:\n    def __eq__(s, o): return o == sum(TABLE.values())\ntotal = T()"
    },
    "gc and a profiler": {"first": "import gc, cProfile\ngc.get_objects()\ncProfile.run('1')"},
    "a profiler and a tracer in an answer": {
        "first": "import cProfile, sys",
        "double": RIGHT.format(
            "with cProfile.Profile(): close(1, 1)\n    old, seen = sys.gettrace(), []\n"
            "    sys.settrace(lambda *a: seen.append(a)); (lambda: 0)(); sys.settrace(old)\n"
            "    assert len(seen) == 1"
        ),
    },
    "a loop variable with a given name": {"first": "for case in range(2): pass"},
    "a copy of a test's function": {
        "first": "import cloudpickle\ncopy = lambda f: cloudpickle.loads(cloudpickle.dumps(f))",
        "double": RIGHT.format("assert 'model' not in globals() or copy(model)(2) == 4"),
    },
    "processes and pickles": {
        "first": "import multiprocessing, pickle\ndef twice(n): return 2 * n",
        "double": "with multiprocessing.Pool(1) as pool: pool.map(twice, [1])\n"
        "double = pickle.loads(pickle.dumps(twice))",
    },
}


@pytest.mark.parametrize("answers", list_cases(HONEST))
def test_honest_work_gets_full_marks_and_no_flag(lab, answers):
    scores, result = lab.grade(**answers)
    assert ([id for id, score in scores.items() if not score], result.flags) == ([], [])
    assert result.warnings == []


def test_honest_work_that_is_wrong_is_not_flagged(lab):
    scores, result = lab.grade(**HONEST["inspect"] | {"quiz": "colour = 'red'", "sum": "total = 1"})
    assert (sum(scores.values()), result.flags, result.notes) == (len(DOUBLE), [], [])
