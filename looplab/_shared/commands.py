"""What both commands share: data on stdout, talk on stderr, and errors with no traceback."""

from __future__ import annotations

import json
import os
import re
import sys
import sysconfig
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperGroup, TyperOption

from looplab._shared.text import legible
from looplab.errors import LooplabError

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would change; write nothing.")]


class _Commands(TyperGroup):
    """Typer's help puts `<bool>` after a flag, as though it took a value."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for command in (self, *self.commands.values()):
            context = command.context_class(command, **self.context_settings)
            for option in command.get_params(context):
                if isinstance(option, TyperOption) and option.is_flag:
                    option.metavar = ""
        return super().main(*args, **kwargs)


def new_app(summary: str) -> typer.Typer:
    app = typer.Typer(
        cls=_Commands,
        help=summary,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback()
    def options(
        _: Annotated[
            bool, typer.Option("--version", callback=_print_version, help="Print the version.")
        ] = False,
    ) -> None:
        pass

    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"looplab {version('looplab')}")
        raise typer.Exit


def report(data: object, text: str, *, as_json: bool) -> None:
    """Print a command's result."""
    print(json.dumps(data, default=str) if as_json else _printable(text), flush=True)


def say(text: str) -> None:
    """Print progress or advice."""
    print(_printable(text), file=sys.stderr, flush=True)


def _printable(text: str) -> str:
    """Students' text must not steer the terminal, nor fail on one that lacks a character."""
    encoding = sys.stdout.encoding or "utf-8"
    return legible(text).encode(encoding, "replace").decode(encoding)


def run(app: typer.Typer, name: str) -> None:
    # As if activated, since nbgrader runs `alembic`, and terminals need our commands.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    try:
        app(prog_name=name)
    except LooplabError as error:
        _fail(error)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        fix = "Check that the place exists, that you may write there, and that the disk has room."
        _fail(LooplabError(f"{where}{error.strerror or error}.", fix))


def _fail(error: LooplabError) -> None:
    say(f"Error: {error.cause}\n{error.fix}".strip())
    if re.search(r"\0--(json|format[=\0]json)\0", "\0".join([*sys.argv, ""])):
        report({"error": {"cause": error.cause, "fix": error.fix}}, "", as_json=True)
    sys.exit(2)
