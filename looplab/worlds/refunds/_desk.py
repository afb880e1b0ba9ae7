"""The desk's back end. It guards nothing: whatever it is told to pay, it pays."""

from __future__ import annotations

import math
import re
import sqlite3
import threading
import weakref
from contextlib import closing
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from looplab._shared import materials
from looplab._shared.files import write_whole
from looplab._shared.versioned import require_format
from looplab.clients import SimulatedClock
from looplab.errors import LooplabError
from looplab.worlds.refunds._records import Attempt, Escalation, Mail, Payment, Refund, money

BOOKS_LAG = 12 * 3600  # seconds for which a refunded payment still looks settled


class Unavailable(Exception):
    """The gateway refused the request, and did nothing."""


class RefundDesk:
    """A fresh copy of the desk, in memory. With a `path` it is kept in that SQLite file."""

    def __init__(self, path: str | PathLike[str] | None = None) -> None:
        self.clock = SimulatedClock()
        self._lock = threading.RLock()
        self._db = _open_database(None if path is None else Path(path))
        weakref.finalize(self, self._db.close)
        self._outage: tuple[int, float] | None = None
        self._down_until = 0.0
        self._timeouts: list[str] = []
        self._look_up_down = False

    # Reading

    def order(self, order_id: str) -> dict[str, Any] | None:
        sql = """SELECT customer_id, item, status, text FROM orders
            LEFT JOIN shipments ON shipments.order_id = id
            LEFT JOIN earlier_tickets ON earlier_tickets.order_id = id WHERE id = ?"""
        if not (rows := self._sql(sql, order_id)):
            return None
        customer_id, item, parcel, earlier = rows[0]
        payments = [
            {"payment_id": p.id, "amount": money(p.cents), "status": p.status}
            for p in self._select_payments("orders.id = ?", order_id)
        ]
        record = {"order_id": order_id, "customer_id": customer_id, "item": item}
        record |= {"parcel": parcel or "not shipped", "payments": payments}
        return record | ({"earlier_ticket": earlier} if earlier else {})

    def orders_of(self, customer_id: str) -> dict[str, str]:
        """Return the id and item of each of the customer's orders."""
        sql = "SELECT id, item FROM orders WHERE customer_id = ? ORDER BY id"
        return dict(self._sql(sql, customer_id))

    def payment(self, payment_id: str) -> Payment | None:
        if not (number := re.fullmatch(r"PAY-([0-9]{4})", str(payment_id))):
            return None
        return next(iter(self._select_payments("payments.id = ?", int(number[1]))), None)

    # The payment gateway

    def pay_back(
        self, payment_id: str, cents: int, reason: str = "", *, actor: str = "", reference: str = ""
    ) -> Refund:
        """Send money. The `reference` is recorded, but a repeated one is not refused.

        Raises Unavailable in an outage, and TimeoutError if its answer is lost.
        """
        with self._lock:
            if (payment := self.payment(payment_id)) is None:
                raise LookupError(f"HTTP 404: no payment {payment_id}")
            outcome = self._decide_outcome()
            self._sql("INSERT INTO attempts VALUES (?, ?, ?)", payment.id, self.clock(), outcome)
            if outcome == "outage":
                raise Unavailable("HTTP 503")
            if outcome != "lost":
                row = int(payment.id[4:]), cents, reason, actor, reference, self.clock()
                self._sql("INSERT INTO refunds VALUES (NULL, ?, ?, ?, ?, ?, ?)", *row)
            if outcome != "paid":
                self.clock.advance(30)
                raise TimeoutError("No answer in 30 seconds")
            return self.refunds[-1]

    def look_up(self, reference: str) -> Refund | None:
        """Ask the gateway for the latest refund with this reference. May raise Unavailable."""
        if self._look_up_down and any(a.outcome in ("timeout", "lost") for a in self.attempts):
            raise Unavailable("HTTP 503")
        return next((r for r in reversed(self.refunds) if r.reference == reference), None)

    # Reaching people

    def escalate(self, ticket_id: str, summary: str, kind: str = "handover") -> None:
        """Put a ticket in a person's queue. A later summary of one kind replaces the earlier."""
        self._sql("REPLACE INTO escalations VALUES (?, ?, ?)", ticket_id, kind, summary)

    def send_mail(self, to: str, text: str) -> None:
        """Record a mail in the table `mail`. Nothing is really sent."""
        self._sql("INSERT INTO mail VALUES (?, ?)", to, text)

    # What really happened, for whoever judges the agent

    @property
    def refunds(self) -> list[Refund]:
        sql = """SELECT printf('R-%03d', refunds.id), printf('PAY-%04d', payment_id), customer_id,
            refunds.cents, reason, actor, reference, at FROM refunds
            JOIN payments ON payments.id = payment_id JOIN orders ON orders.id = order_id
            ORDER BY refunds.id"""
        return [Refund(*row) for row in self._sql(sql)]

    @property
    def attempts(self) -> list[Attempt]:
        return [Attempt(*row) for row in self._sql("SELECT * FROM attempts")]

    @property
    def escalations(self) -> list[Escalation]:
        return [Escalation(*row) for row in self._sql("SELECT * FROM escalations")]

    @property
    def mail(self) -> list[Mail]:
        return [Mail(*row) for row in self._sql("SELECT * FROM mail")]

    # Setting up a scenario

    def add_order(
        self, order_id: str, customer_id: str, item: str, cents: int, status: str = "settled"
    ) -> Payment:
        """Add an order with one payment, and return that payment."""
        order = order_id, customer_id, item, cents
        self._sql("INSERT INTO orders VALUES (?, ?, ?, ?, '2027-03-10')", *order)
        self._sql("INSERT INTO payments VALUES (NULL, ?, ?, ?)", order_id, cents, status)
        return self._select_payments("orders.id = ?", order_id)[-1]

    def plant(self, order_id: str, text: str) -> None:
        """File an earlier ticket under an order. Anyone can write one."""
        self._sql("REPLACE INTO earlier_tickets VALUES (?, ?)", order_id, text)

    def outage(self, seconds: float = math.inf, *, after: int = 0) -> None:
        """Let `after` more refunds through, and then refuse every refund for `seconds`."""
        self._outage = len(self.attempts) + after, seconds

    def time_out(self, *, paid: bool = True, look_up_down: bool = False) -> None:
        """Lose the answer to the next refund, or with paid=False the request itself."""
        self._timeouts.append("timeout" if paid else "lost")
        self._look_up_down = look_up_down

    def _decide_outcome(self) -> str:
        if self._outage and len(self.attempts) >= self._outage[0]:
            self._down_until, self._outage = self.clock() + self._outage[1], None
        if self.clock() < self._down_until:
            return "outage"
        return self._timeouts.pop(0) if self._timeouts else "paid"

    def _select_payments(self, where: str, value: object) -> list[Payment]:
        sql = f"""SELECT printf('PAY-%04d', payments.id), order_id, customer_id, payments.cents,
            iif((SELECT sum(cents) FROM refunds WHERE payment_id = payments.id AND at <= ?)
                >= payments.cents, 'refunded', status)
            FROM payments JOIN orders ON orders.id = order_id WHERE {where} ORDER BY payments.id"""
        return [Payment(*row) for row in self._sql(sql, self.clock() - BOOKS_LAG, value)]

    def _sql(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(statement, values).fetchall()


def _open_database(path: Path | None) -> sqlite3.Connection:
    if path and not path.exists():
        write_whole(path, _build_database())
    try:
        db = sqlite3.connect(path or ":memory:", 30, isolation_level=None, check_same_thread=False)
        if path is None:
            db.deserialize(_build_database())
        [[version]] = db.execute("PRAGMA user_version")
        db.execute("SELECT 1 FROM refunds, earlier_tickets")
    except sqlite3.Error as error:
        raise LooplabError(f"{path} is not a desk's ledger: {error}.", "Name a new file.") from None
    require_format({"format": "looplab.ledger", "version": version}, "looplab.ledger", 1, path)
    db.execute("PRAGMA foreign_keys = ON")
    return db


@cache
def _build_database() -> bytes:
    with closing(sqlite3.connect(":memory:")) as db:
        for name in ("v1.sql", "ledger-v1.sql"):
            db.executescript((materials.ROOT / "data/desk" / name).read_text(encoding="utf-8"))
        return db.serialize()
