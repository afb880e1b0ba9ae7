"""`looplab lint`: check tool definitions from a file, standard input or an MCP server."""

from __future__ import annotations

import shlex
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from looplab._shared import documents
from looplab._shared.commands import AsJson, report
from looplab.errors import LooplabError
from looplab.lint._lint import lint_document, lint_server


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"


def lint(
    file: Annotated[
        Path | None, typer.Argument(help="Definitions in JSON or YAML. `-` is standard input.")
    ] = None,
    mcp: Annotated[
        str | None, typer.Option(metavar="COMMAND", help="Start this MCP server, and ask it.")
    ] = None,
    answers: Annotated[
        Path | None, typer.Option(help="A file that maps `rule` or `rule:tool` to your reason.")
    ] = None,
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="How to print.")
    ] = Format.TEXT,
    timeout: Annotated[float, typer.Option(min=0.1, help="Seconds to wait for a server.")] = 30,
    as_json: AsJson = False,
) -> None:
    """Find the flaws in tool definitions for Anthropic, OpenAI or MCP. No tool is called.

    Use this before you offer tools to a model, and in CI. It exits with 1 if anything is a
    "Fix first". Next: fix each finding, or give your reason for leaving it in `--answers`.
    """
    reasons = documents.read_file(answers) if answers else None
    if mcp is not None:
        if file:
            raise LooplabError("Both a file and --mcp were given.", "Give one of them.")
        found = lint_server(_split_command(mcp), answers=reasons, seconds=timeout)
    elif file and str(file) != "-":
        found = lint_document(documents.read_file(file), str(file), reasons)
    elif sys.stdin is None or (sys.stdin.isatty() and not file):
        raise LooplabError("There is nothing to lint.", "Name a file, pipe one in, or give --mcp.")
    else:
        name = "Standard input"
        found = lint_document(documents.read_stream(sys.stdin.buffer, name), name, reasons)
    as_json = as_json or format is Format.JSON
    text = "" if as_json else found.markdown() if format is Format.MARKDOWN else str(found)
    report(found.as_dict(), text.rstrip(), as_json=as_json)
    raise typer.Exit(not found.ok)


def _split_command(command: str) -> list[str]:
    try:
        if words := shlex.split(command):
            return words
        raise ValueError("it is empty")
    except ValueError as error:
        fix = 'Write it as in --mcp "python server.py".'
        raise LooplabError(f"The server's command cannot be read: {error}.", fix) from None
