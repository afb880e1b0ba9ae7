"""Guards for tools that write. Each takes a tool and returns one, and shows in the trace."""

from looplab.guards._approval import ApprovalRequest, Inbox, gated
from looplab.guards._idempotency import idempotent
from looplab.guards._keys import KeyStore
from looplab.guards._permission import Account, capped, scoped
from looplab.guards._retries import reconciled, retried
from looplab.guards._switch import KillSwitch, stoppable
from looplab.guards._wrap import wrap
from looplab.trace._notes import note

__all__ = [
    "Account",
    "ApprovalRequest",
    "Inbox",
    "KeyStore",
    "KillSwitch",
    "capped",
    "gated",
    "idempotent",
    "note",
    "reconciled",
    "retried",
    "scoped",
    "stoppable",
    "wrap",
]
