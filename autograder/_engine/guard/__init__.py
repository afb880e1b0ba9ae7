"""The grader's code inside each kernel. It runs the instructor's cells, and sees what else happens.

docs/developing/guard.md explains the design. These rules hold for every file here:

- It may run in another Python, from 3.9 on, that has only ipykernel. `load.py` sends it as text.
- A student's code must not reach it. So state is kept in modules and never in classes, which
  `object.__subclasses__()` would list, and a function is handed out only through `opaque`.
- A student can replace `os.stat`, so write `from os import stat`, which keeps the real one.
"""
