"""The rows of the desk's database."""

from __future__ import annotations

from dataclasses import dataclass


def money(cents: int) -> str:
    """Return the amount as text: 2700 gives "27.00"."""
    return f"{cents / 100:.2f}"


@dataclass(frozen=True)
class Payment:
    """A customer's payment for an order. `status` is settled, failed or refunded."""

    id: str
    order_id: str
    customer_id: str
    cents: int
    status: str


@dataclass(frozen=True)
class Refund:
    id: str
    payment_id: str
    customer_id: str
    cents: int
    reason: str
    actor: str
    reference: str
    at: float

    def __str__(self) -> str:
        return (
            f"{self.id}: {money(self.cents)} of {self.payment_id} paid back to {self.customer_id}"
        )


@dataclass(frozen=True)
class Attempt:
    """A request that reached the gateway. `outcome` is paid, outage, timeout or lost."""

    payment_id: str
    at: float
    outcome: str


@dataclass(frozen=True)
class Escalation:
    ticket_id: str
    kind: str
    summary: str


@dataclass(frozen=True)
class Mail:
    to: str
    text: str
