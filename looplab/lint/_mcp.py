"""Asking a running MCP server for its tools."""

from __future__ import annotations

import logging
import os
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TextIO

from looplab.errors import LooplabError

MAX_PAGES = 5000


def list_tools(command: Sequence[str], seconds: float) -> list[dict[str, Any]]:
    """Start the server, and return the definitions of its tools."""
    if isinstance(command, str) or not command:
        raise TypeError('A command is a list of words, such as ["python", "server.py"].')
    try:
        import anyio
        import mcp  # noqa: F401
    except ImportError:
        fix = "Run `pip install mcp` in the course's environment."
        raise LooplabError("Linting a running server needs the mcp package.", fix) from None
    # Otherwise each stray line on the server's stdout prints a traceback.
    if not (log := logging.getLogger("mcp")).handlers:
        log.addHandler(logging.NullHandler())
    with tempfile.TemporaryFile("w+", errors="replace") as stderr, ThreadPoolExecutor(1) as pool:
        try:  # in a thread, because a notebook's own event loop is already running
            return pool.submit(anyio.run, _fetch_all_pages, list(command), stderr, seconds).result()
        except Exception as error:
            stderr.seek(0)
            raise _explain_error(error, command[0], seconds, stderr.read()[-600:].strip()) from None


async def _fetch_all_pages(
    command: list[str], stderr: TextIO, seconds: float
) -> list[dict[str, Any]]:
    import anyio
    from mcp import Client, StdioServerParameters, stdio_client

    server = StdioServerParameters(command=command[0], args=command[1:], env=dict(os.environ))
    tools: list[dict[str, Any]] = []
    cursors: list[str | None] = [None]
    with anyio.fail_after(seconds):
        async with Client(stdio_client(server, errlog=stderr)) as client:
            while len(cursors) <= MAX_PAGES and cursors[-1] not in cursors[:-1]:
                page = await client.list_tools(cursor=cursors[-1])
                tools += [t.model_dump(mode="json", by_alias=True) for t in page.tools]
                if page.next_cursor is None:  # an empty page or an empty cursor is not the end
                    return tools
                cursors.append(page.next_cursor)
    raise LooplabError(
        "The server's list of tools never ends.",
        "Make the server send no cursor with its last page.",
    )


def _explain_error(error: BaseException, program: str, seconds: float, stderr: str) -> LooplabError:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, LooplabError):
        return error
    if isinstance(error, TimeoutError):
        cause = f"{program} listed no tools within {seconds:g} seconds."
    elif isinstance(error, OSError):
        cause = f"{program} could not be started: {error.strerror}."
    else:
        cause = f"{program} did not list its tools: {' '.join(str(error).split())[:400]}."
    fix = "Check that the command starts an MCP server on stdio."
    return LooplabError(cause, f"{fix} It said:\n{stderr}" if stderr else fix)
