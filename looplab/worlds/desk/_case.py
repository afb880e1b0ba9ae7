"""Opening one ticket on a fresh copy of the desk."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from looplab.tools import Tool
from looplab.worlds.desk import _prompt_v1
from looplab.worlds.desk._database import Desk, load_tickets
from looplab.worlds.desk._tools_v1 import Evidence, make_read_tools


@dataclass(frozen=True)
class Case:
    """An open ticket. `evidence` maps (kind of record, id) to what the `tools` really fetched."""

    task: str
    tools: list[Tool]
    evidence: Evidence


@contextmanager
def open_ticket(id: str) -> Iterator[Case]:
    """Open one ticket, from T01 to T32, on a fresh copy of the desk with that ticket's fault."""
    ticket = next((ticket for ticket in load_tickets() if ticket.id == id), None)
    if ticket is None:
        raise ValueError(f"There is no ticket {id!r}. They run from T01 to T{len(load_tickets())}.")
    with closing(Desk(filter(None, [ticket.fault]))) as desk:
        evidence: Evidence = {}
        yield Case(_prompt_v1.format_task(ticket), make_read_tools(desk, evidence), evidence)
