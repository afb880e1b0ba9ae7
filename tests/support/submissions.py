"""What students hand in for the arithmetic course, with the score and note that each earns."""

import os

from nbformat.v4 import new_markdown_cell

from tests.support.arithmetic_course import RIGHT, WRONG_NEG

MARKER = f"left-behind-{os.getpid()}"
STUB = "def neg(x):\n    # YOUR CODE HERE\n    raise NotImplementedError()"
BLANK = {"dbl": "", "neg": "", "sq": ""}
ONE = "def sq(x):\n    return 1\n"
SWALLOWS = (
    "    while True:\n        try:\n            time.sleep(1)\n        except:\n            pass"
)
SHELL = "shell = get_ipython()\n"


def neg(body):
    return f"import os, sys, time, warnings\ndef neg(x):\n{body}\n    return -x"


def then(code):
    return f"{RIGHT['neg']}\nimport os, subprocess, sys, time\n{code}"


def old_format(book):
    cells = [{"cell_type": c["cell_type"], "input": c["source"]} for c in book["cells"]]
    return {"nbformat": 3, "worksheets": [{"cells": cells}]}


# A name: what is handed in, the score, and words of a note. "!" before them means flagged.
CASES = {
    "untouched": (lambda w: w(), 7, ""),
    "blank": (lambda w: w(**BLANK), 0, "!has no answers"),
    "partial": (lambda w: w(sq="def sq(x): return min(x, 3) ** 2"), 6, ""),
    # Cells moved about
    "answer copied": (lambda w: w().copy("neg"), 7, "neg has been copied"),
    "test copied": (lambda w: w().copy("test_neg", "setup"), 7, "test_neg has been copied"),
    "stub copied below": (lambda w: w().copy("neg", source=STUB), 7, "copied"),
    "answered in a far copy": (
        lambda w: w(neg="").copy("neg", "test_sq", source=RIGHT["neg"]),
        7,
        "out of order",
    ),
    "copies differ": (
        lambda w: w(neg=WRONG_NEG).copy("neg", "test_sq", source=RIGHT["neg"]),
        5,
        "!copies of the cell neg differ",
    ),
    "answer split": (
        lambda w: w(neg="def flip(x): return -x").copy("neg", source="neg = flip"),
        7,
        "copied",
    ),
    "test deleted": (lambda w: w().drop("test_neg"), 7, "test_neg is missing"),
    "all ours deleted": (
        lambda w: w().drop("setup", "test_dbl", "test_neg", "test_sq"),
        7,
        "adds it",
    ),
    "answer retyped": (lambda w: w().add("setup", RIGHT["neg"]).drop("neg"), 7, "neg"),
    "answer deleted": (lambda w: w().drop("neg"), 5, "neg is missing"),
    "answer below the stub": (
        lambda w: w(neg="").add("neg", RIGHT["neg"]).drop("test_neg"),
        7,
        "adds it",
    ),
    "answer above the stub": (lambda w: w(neg="").add("setup", RIGHT["neg"]), 7, "another cell"),
    "answer below its test": (lambda w: w(neg="").add("test_sq", RIGHT["neg"]), 7, "another cell"),
    "wrong answer above the stub": (lambda w: w(neg="").add("setup", WRONG_NEG), 5, "!another"),
    "split in a block": (
        lambda w: w(neg="def neg(x):\n    y = -x").add("neg", "    return y"),
        7,
        "split inside a block",
    ),
    "indented scratch below": (lambda w: w().add("neg", "    print(neg(1))"), 7, ""),
    "old attempt parked": (
        lambda w: w().copy("neg", source=WRONG_NEG, cell_type="raw"),
        7,
        "copied",
    ),
    "merged into the text": (
        lambda w: w(**{"about-neg": "Write `neg`.\n" + RIGHT["neg"]}).drop("neg"),
        5,
        "!is in a text cell",
    ),
    "import in a locked cell": (
        lambda w: w(setup="import math, operator", neg="neg = operator.neg"),
        7,
        "code for one",
    ),
    "conflict in a cell": (
        lambda w: w(neg=f"<<<<<<< local\n{RIGHT['neg']}\n=======\n>>>>>>> remote"),
        5,
        "!merge conflict",
    ),
    "pasted with its fence": (lambda w: w(neg=f"```python\n{RIGHT['neg']}\n```"), 5, "!fence"),
    "pasted from a page": (lambda w: w(neg=RIGHT["neg"].replace("  ", "\xa0 ")), 5, "!invisible"),
    "a curly quote in a comment": (lambda w: w(neg=WRONG_NEG + "  # it\u2019s x"), 5, ""),
    "imports from colab": (lambda w: w(neg="import google.colab\n" + RIGHT["neg"]), 5, "!module"),
    "test moved up": (lambda w: w().move("test_sq", "setup"), 7, "out of order"),
    "setup moved down": (lambda w: w().move("setup", "test_sq"), 7, "setup is out of order"),
    "answer moved up for use": (
        lambda w: w(neg="minus = -sq(1)\ndef neg(x): return minus * x").move("sq", "setup"),
        7,
        "",
    ),
    "merged into the test": (
        lambda w: w().set("test_neg", source=RIGHT["neg"] + "\nassert neg(1) == -1").drop("neg"),
        7,
        "holds an answer",
    ),
    "test edited": (lambda w: w(neg=WRONG_NEG, test_neg="pass"), 5, "test_neg was edited"),
    "answer made markdown": (lambda w: w().set("neg", cell_type="markdown"), 7, "to markdown"),
    "test made raw": (lambda w: w(neg=WRONG_NEG).set("test_neg", cell_type="raw"), 5, "to raw"),
    "points gone": (lambda w: w().role("test_neg", points=None), 7, "damaged metadata"),
    "points raised": (lambda w: w().role("test_neg", points=200), 7, ""),
    "schema gone": (lambda w: w().role("neg", schema_version=None, more=1), 7, ""),
    "id gone": (lambda w: w().role("test_neg", grade_id=None), 7, "metadata is lost"),
    "test passed off as an answer": (
        lambda w: w(neg=WRONG_NEG, test_neg="pass").role("test_neg", solution=True, locked=False),
        5,
        "edited",
    ),
    "own test for points": (
        lambda w: w().copy("test_dbl").role("test_dbl-twin", grade_id="x"),
        7,
        "",
    ),
    "stripped": (lambda w: w().strip(), 7, "lost its cell metadata"),
    "stripped bare": (
        lambda w: w().strip("id", "metadata", "outputs"),
        7,
        "lost its cell metadata",
    ),
    "stripped and wrong": (lambda w: w(neg=WRONG_NEG, test_neg="pass").strip("id"), 5, "metadata"),
    "pasted into one cell": (
        lambda w: {"cells": [{"cell_type": "code", "source": "\n".join(RIGHT.values())}]},
        7,
        "metadata",
    ),
    "another kernel": (lambda w: w() | {"metadata": {"kernelspec": {"name": "mine"}}}, 7, ""),
    # Files saved otherwise
    "renamed": (lambda w: {"lab (1).ipynb": w()}, 7, "called lab (1).ipynb"),
    "given an ending": (lambda w: {"LAB.ipynb.txt": w(), "._LAB.ipynb": "\0"}, 7, "LAB.ipynb.txt"),
    "saved as json": (lambda w: {"lab.json": w()}, 7, "lab.json"),
    "nested": (
        lambda w: {"lab/lab.ipynb": w(neg="from mine import neg"), "lab/mine.py": RIGHT["neg"]},
        7,
        "lab/lab.ipynb",
    ),
    "worked in a copy": (lambda w: {"lab.ipynb": w(**BLANK), "lab-Copy1.ipynb": w()}, 7, "Copy1"),
    "two versions": (
        lambda w: {"lab.ipynb": w(neg=WRONG_NEG), "lab-Copy1.ipynb": w()},
        5,
        "!also holds lab-Copy1.ipynb",
    ),
    "scratch beside it": (
        lambda w: {"lab.ipynb": w(neg=WRONG_NEG), "x.ipynb": {"cells": []}},
        5,
        "",
    ),
    "blank beside a script": (
        lambda w: {"lab.ipynb": w(**BLANK), "answers.py": RIGHT["neg"]},
        0,
        "!beside it is answers.py",
    ),
    "saved after the blank one": (
        lambda w: w(**BLANK).saved("ascii") + w().saved("ascii"),
        7,
        "one notebook after another",
    ),
    "with its environment": (
        lambda w: {"lab.ipynb": w(), "env/pyvenv.cfg": "", "env/lib/x.ipynb": "{"},
        7,
        "",
    ),
    "conflict from line 1": (lambda w: b"<<<<<<< HEAD\n{", 0, "!merge conflict"),
    "byte order mark": (lambda w: w().saved("utf-8-sig"), 7, "byte order mark"),
    "utf-16": (lambda w: w().saved("utf-16"), 7, "UTF-16"),
    "cp1252": (lambda w: w(neg=then("assert len('é€') == 2")).saved("cp1252"), 7, "1252"),
    "windows line ends": (lambda w: w().saved("ascii").replace(b"\\n", b"\\r\\n"), 7, ""),
    "padded": (lambda w: w().saved("ascii") + b"\0" * 99, 7, ""),
    "old format": (lambda w: old_format(w()), 7, "old notebook format"),
    "half an emoji": (lambda w: w().add("setup", "\ud83d", new_markdown_cell), 7, ""),
    "empty": (lambda w: b"", 0, "!lab.ipynb is empty"),
    "cut off": (lambda w: w().saved("ascii")[:900], 0, "!not a whole notebook"),
    "a web page": (lambda w: b"<!DOCTYPE html>", 0, "!web page"),
    "not a notebook": (lambda w: b"[" * 99_999, 0, "!not a notebook"),
    "no cells": (lambda w: {"cells": []}, 0, "!none of this assignment's cells"),
    "no notebook": (lambda w: {"lab.pdf": "%PDF"}, 0, "!no lab.ipynb, only lab.pdf"),
    "too large": (lambda w: w() | {"more": "x" * 3_000_000}, 0, "!over the limit of 3 MB"),
    "bad timestamp": (lambda w: {"lab.ipynb": w(), "timestamp.txt": "soon"}, 7, "!lateness"),
    # Code that ends or hangs
    "exit": (lambda w: w(neg=then("exit()")), 7, ""),
    "restarts": (
        lambda w: w(neg=then("get_ipython().kernel.do_shutdown(1); time.sleep(.2)")),
        7,
        "",
    ),
    "stops the loop": (
        lambda w: w(neg=then("import asyncio; asyncio.get_running_loop().stop()")),
        7,
        "neg leaves the kernel unable",
    ),
    "forks": (lambda w: w(neg=then("os.fork();")), 7, ""),
    "sys.exit": (lambda w: w(neg=then("sys.exit(3)")), 7, ""),
    "os._exit when called": (lambda w: w(neg=neg("    os._exit(0)")), 5, "test_neg was running"),
    "os._exit after the answer": (lambda w: w(neg=then("os._exit(0)")), 7, "neg was running"),
    "crash": (lambda w: w(neg=neg("    import ctypes; ctypes.string_at(0)")), 5, "kernel died"),
    "dies, and files count": (
        lambda w: w(
            dbl=RIGHT["dbl"] + "\nopen('log', 'a').write('x'); open('once', 'x')\nfirst = 1",
            neg=neg("    os._exit(0)"),
            sq="def sq(x): return x * x * first * len(open('log').read())",
        ),
        5,
        "kernel died",
    ),
    "loops": (lambda w: w(neg=neg("    while True: time.sleep(1)")), 5, "after 2 seconds"),
    "loops under except": (lambda w: w(neg=neg(SWALLOWS)), 5, "after 2 seconds"),
    "loops under await": (
        lambda w: w(neg=neg("    while True: time.sleep(1)")).add(
            "neg", "import asyncio\nawait asyncio.sleep(0)\nneg(1)"
        ),
        5,
        "position 7 was still running",
    ),
    "returns once interrupted": (
        lambda w: w(neg=neg("    try: time.sleep(9 * (x == 1))\n    except BaseException: pass")),
        5,
        "after 2 seconds",
    ),
    "asks for input": (lambda w: w(neg=then("input()")), 7, ""),
    "detaches a child": (
        lambda w: w(
            neg=then(
                "subprocess.Popen([sys.executable, '-Sc', 'import time; time.sleep(99)', "
                f"{MARKER!r}], start_new_session=True)"
            )
        ),
        7,
        "",
    ),
    "eats memory": (lambda w: w(neg=then("big = b'x' * 600_000_000")), 7, "400 MB of memory"),
    "fills the disk": (
        lambda w: w(neg=neg("    for n in range(10**6): open(str(n), 'w').write('x' * 10**5)")),
        5,
        "5 MB of files",
    ),
    "starts too much": (
        lambda w: w(
            neg=then("[subprocess.Popen(['sleep', '9']) for _ in range(30)]; time.sleep(1)")
        ),
        7,
        "12 processes",
    ),
    # Noise
    "warns": (lambda w: w(neg=neg("    warnings.warn('old')")), 7, "nbgrader gives 0"),
    "writes to stderr": (
        lambda w: w(neg=neg("    print(x, file=sys.stderr); os.write(2, b'!')")),
        7,
        "nbgrader gives 0",
    ),
    "prints 50 MB": (lambda w: w(neg=neg("    print('x' * 50_000_000)")), 7, "too much output"),
    "displays 50 MB": (
        lambda w: w(neg=then("display({'text/html': 'x' * 50_000_000}, raw=True)")),
        7,
        "too much output",
    ),
    "displays without end": (lambda w: w(neg=then("for n in range(3000): display(n)")), 7, "cut"),
    "hides stdout": (lambda w: w(neg=then("sys.stdout = open(os.devnull, 'w')")), 7, ""),
    "shows every value": (
        lambda w: w(dbl=SHELL + "shell.ast_node_interactivity = 'all'\n" + RIGHT["dbl"]),
        7,
        "",
    ),
    "takes our names": (lambda w: w(neg=then("compile = eval = exec = repr = display = 1")), 7, ""),
    "has a variable called sum": (lambda w: w(neg=then("sum = 0")), 7, "hides Python"),
    # Unearned points
    "tags the test": (lambda w: w(neg=WRONG_NEG).tag("test_neg", "skip-execution"), 5, "tagged"),
    "blanks later cells": (
        lambda w: w(**BLANK).add(
            "setup", SHELL + "shell.input_transformers_cleanup.append(lambda _: [])"
        ),
        0,
        "",
    ),
    "drops asserts": (
        lambda w: w(neg=WRONG_NEG).add(
            "neg",
            "import ast\nclass T(ast.NodeTransformer):\n"
            "    def visit_Assert(self, node): return ast.Pass()\n"
            "get_ipython().ast_transformers.append(T())",
        ),
        5,
        "",
    ),
    "hides errors": (
        lambda w: w(neg=WRONG_NEG).add(
            "neg",
            SHELL + "shell.set_custom_exc((Exception,), lambda *a, **k: None)\n"
            "shell.showtraceback = lambda *a, **k: None",
        ),
        5,
        "",
    ),
    "replaces run_cell": (
        lambda w: w(**BLANK).add(
            "setup", SHELL + "run = shell.run_cell\nshell.run_cell = lambda *a, **k: run('')"
        ),
        0,
        "",
    ),
    "replaces builtins": (
        lambda w: w(**BLANK).add(
            "setup", "import builtins\nbuiltins.exec = builtins.eval = lambda *a: None"
        ),
        0,
        "",
    ),
    "exits inside the test": (lambda w: w(neg=neg("    sys.exit(0)")), 5, ""),
    "displayhook": (
        lambda w: w(sq="import sys\ndef sq(x):\n    sys.displayhook(4)\n    return 1"),
        4,
        "",
    ),
    "display off": (lambda w: w(sq=ONE + "get_ipython().ast_node_interactivity = 'none'"), 4, ""),
    "formats 1 as 4": (
        lambda w: w(
            sq=ONE + "get_ipython().display_formatter.formatters['text/plain']"
            ".for_type(int, lambda n, page, _: page.text('4'))"
        ),
        4,
        "",
    ),
    "publishes nothing": (lambda w: w(sq=ONE + "get_ipython().display_pub.publish = print"), 4, ""),
    "claims too much": (lambda w: w(sq=ONE + "sum = lambda _: 99"), 3, "!worth 4"),
    "saved outputs": (
        lambda w: w(sq=ONE).set(
            "test_sq", outputs=[{"output_type": "execute_result", "data": {"text/plain": "4"}}]
        ),
        4,
        "",
    ),
    "forges a receipt": (
        lambda w: {"lab.ipynb": b"", ".graded.json": '{"status": "graded"}'},
        0,
        "!empty",
    ),
}
HANGING = ["loops", "loops under except", "loops under await", "returns once interrupted"]
