"""Compiles the instructor's code, with the guard's hooks in it.

The grader does this once for a class. A kernel of another Python has to do it for itself.
"""

from __future__ import annotations

import ast
from types import CodeType
from typing import Any

from autograder._engine.guard.rewrite import HOOK, Options, add_hooks
from autograder._engine.guard.scopes import find_bound

DIVIDER = "application/vnd.looplab.divider"  # shown between visible and hidden statements
_PRINT_NOTHING = (ast.FunctionDef, ast.Import, ast.ImportFrom)


def parse(source: str) -> tuple[str, list[Any]]:
    """Return the cell as plain Python, with any magics translated, and its statements."""
    try:
        tree: Any = compile(source, "<test>", "exec", ast.PyCF_ONLY_AST, True)
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

        # IPython drops blank lines at the start, which would change the line numbers.
        blank = source[: len(source) - len(source.lstrip("\n"))]
        source = blank + TransformerManager().transform_cell(source)
        tree = compile(source, "<test>", "exec", ast.PyCF_ONLY_AST, True)
    return source, tree.body


def compile_cell(source: str, name: str, options: Options, flags: int) -> dict[str, Any]:
    """Return the cell's text, and for each statement its code and the names that it binds."""
    line_count = source.rstrip().count("\n")
    source, nodes = parse(source)
    is_shown = bool(nodes) and not _ends_in_semicolon(source, nodes[-1])
    statements = []
    for node in nodes:
        bound, is_last = sorted(find_bound(node)), node is nodes[-1] and isinstance(node, ast.Expr)
        changed = add_hooks(node, options, frozenset())
        tree: Any = ast.Expression(changed.value) if is_last else ast.Module([changed], [])
        all_flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | flags
        code = compile(tree, name, "eval" if is_last else "exec", all_flags, True, 0)
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            flags |= code.co_flags & ~0xFFFF
        statements.append((code, bound))
    ends = [(node.end_lineno, isinstance(node, _PRINT_NOTHING)) for node in nodes]
    if source.rstrip().count("\n") != line_count:  # a magic has moved the lines
        ends = []
    return {"source": source, "statements": statements, "is_shown": is_shown, "ends": ends}


def cut(source: str, statements: int) -> str:
    """Return the cell's first statements."""
    source, nodes = parse(source)
    if not nodes[:statements]:
        return ""
    last = nodes[:statements][-1]
    lines = source.encode().splitlines(True)[: last.end_lineno]
    return b"".join([*lines[:-1], lines[-1][: last.end_col_offset]]).decode()


def compile_module(text: bytes, path: str) -> CodeType:
    """Compile one of the instructor's files. Only calls of what it was handed are looked at."""
    tree: Any = compile(text, path, "exec", ast.PyCF_ONLY_AST, True)
    tree = add_hooks(tree, {"look": True, "is_module": True}, frozenset())
    return compile(tree, path, "exec", dont_inherit=True)


def link(code: CodeType, hooks: dict[str, Any], filename: str) -> CodeType:
    """Return the code with the hooks in place of their names."""
    constants = []
    for value in code.co_consts:
        if type(value) is CodeType:
            value = link(value, hooks, filename)
        elif type(value) is str and value.startswith(HOOK):
            value = hooks[value[len(HOOK) :]]
        constants.append(value)
    return code.replace(co_consts=tuple(constants), co_filename=filename)


def _ends_in_semicolon(source: str, last: Any) -> bool:
    line = source.encode().splitlines()[last.end_lineno - 1]
    return bool(line[last.end_col_offset :].lstrip().startswith(b";"))
