"""Loads the guard from text, as modules that `sys.modules` does not list."""

from __future__ import annotations

import builtins
from pathlib import Path
from types import ModuleType
from typing import Any

PACKAGE = "autograder._engine.guard"


def read_sources(folder: Path) -> dict[str, str]:
    return {path.stem: path.read_text("utf-8") for path in folder.glob("[a-z]*.py")}


def load_guard(sources: dict[str, str]) -> tuple[Any, Any]:
    """Return the functions `prepare` and `start` of cells.py. Nothing else of it can be reached."""
    package, real_import = ModuleType(PACKAGE), builtins.__import__

    def load(name: str) -> ModuleType:
        if name not in vars(package):
            module = vars(package)[name] = ModuleType(f"guard.{name}")
            vars(module)["__builtins__"] = own_builtins
            exec(compile(sources[name], f"<guard {name}>", "exec"), vars(module))
        found: ModuleType = vars(package)[name]
        return found

    def import_module(name: str, *arguments: Any, **options: Any) -> Any:
        if name.startswith(f"{PACKAGE}."):
            return load(name.rpartition(".")[2])
        if name == PACKAGE:
            for each in arguments[2]:
                load(each)
            return package
        return real_import(name, *arguments, **options)

    own_builtins = {**vars(builtins), "__import__": import_module}
    cells, opaque = load("cells"), load("authors").opaque
    return opaque(cells.prepare), opaque(cells.start)
