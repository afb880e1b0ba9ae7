"""The desk's read tools. Each stores the records that it really fetched, as evidence."""

from __future__ import annotations

import sqlite3
from datetime import date

from looplab._shared.text import plural
from looplab.clients._json_steps import make_object_schema
from looplab.errors import ToolError
from looplab.tools import Tool
from looplab.worlds.desk._database import TODAY, Desk

Evidence = dict[tuple[str, str], str]  # (kind of record, its id): what the model was shown
_TOPICS = ["returns", "delivery", "cancelling", "payments"]


def make_read_tools(desk: Desk, evidence: Evidence) -> list[Tool]:
    def add_evidence(kind: str, id: str, text: str) -> str:
        evidence[kind, id] = text
        return text

    def get_order(order_id: str) -> str:
        desk.require_service("orders")
        order = _find_order(desk, order_id)
        sent = desk.rows("SELECT 1 FROM shipments WHERE order_id = ?", order_id)
        facts = f"{order['item']}, {_format_money(order['cents'])}, customer {order['customer_id']}"
        return add_evidence(
            "order", order_id, f"Order {order_id}: {facts}, {'shipped' if sent else 'not shipped'}."
        )

    def get_shipment(order_id: str) -> str:
        desk.require_service("shipping")
        _find_order(desk, order_id)
        rows = desk.rows("SELECT status, day FROM shipments WHERE order_id = ?", order_id)
        return add_evidence(
            "shipment", order_id, f"Order {order_id} is {_describe_shipment(rows)}."
        )

    def get_payments(order_id: str) -> str:
        desk.require_service("payments")
        _find_order(desk, order_id)
        rows = desk.rows(
            "SELECT cents, status FROM payments WHERE order_id = ? ORDER BY id", order_id
        )
        charges = ", ".join(f"{_format_money(cents)} {status}" for cents, status in rows)
        count = plural(len(rows), "charge")
        return add_evidence("payments", order_id, f"Order {order_id} has {count}: {charges}.")

    def list_orders(customer_id: str) -> str:
        desk.require_service("orders")
        rows = desk.rows(
            "SELECT id, item FROM orders WHERE customer_id = ? ORDER BY id", customer_id
        )
        if not rows:
            raise ToolError(
                "not_found", f"No customer {customer_id}.", hint="An id looks like C40."
            )
        listing = ", ".join(f"{id} ({item})" for id, item in rows)
        return add_evidence("customer", customer_id, f"Orders of {customer_id}: {listing}.")

    def get_policy(topic: str) -> str:
        [[text]] = desk.rows("SELECT text FROM policies WHERE topic = ?", topic)
        return add_evidence("policy", topic, text)

    def search_logs(word: str) -> str:
        lines = [" ".join(row) for row in desk.rows("SELECT * FROM logs ORDER BY at")]
        down = sorted(fault.removesuffix("_down") for fault in desk.faults if "_down" in fault)
        lines += [f"{TODAY} 08:55 {service} ERROR Not responding: HTTP 503." for service in down]
        found = [line for line in lines if word.lower() in line.lower()]
        return add_evidence("logs", word, "\n".join(found) or "No log line matches.")

    text = {"type": "string"}
    declared = [
        (get_order, "order_id", text, "Item, price, owner, and whether it is shipped."),
        (get_shipment, "order_id", text, "Where the parcel is, or when it was delivered."),
        (get_payments, "order_id", text, "The charges."),
        (list_orders, "customer_id", text, "A customer's orders."),
        (get_policy, "topic", {"type": "string", "enum": _TOPICS}, "A shop policy."),
        (search_logs, "word", text, "Our systems' logs."),
    ]
    return [
        Tool(function.__name__, description, make_object_schema({name: schema}), function)
        for function, name, schema, description in declared
    ]


def _find_order(desk: Desk, order_id: str) -> sqlite3.Row:
    if orders := desk.rows("SELECT * FROM orders WHERE id = ?", order_id):
        return orders[0]
    raise ToolError("not_found", f"No order {order_id}.", hint="Use list_orders to find the id.")


def _describe_shipment(shipments: list[sqlite3.Row]) -> str:
    if not shipments:
        return "not shipped"
    status, day = shipments[0]
    span = plural(abs((TODAY - date.fromisoformat(day)).days), "day")
    detail = {"in transit": f"due in {span}", "lost": f"last seen {span} ago"}
    return f"{status}, {detail.get(status, f'{span} ago')}"


def _format_money(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"
