"""The agent's three tools. Each is made for one job, and reaches only that job's customer."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import Field

from looplab import guards
from looplab.errors import ToolError
from looplab.tools import Tool, tool
from looplab.tools._tool import Arguments
from looplab.worlds.refunds._desk import Unavailable
from looplab.worlds.refunds._job import Job
from looplab.worlds.refunds._records import Payment, money

CAP, ASK_ABOVE = 200_00, 50_00  # in cents

PaymentId = Annotated[str, Field(pattern=r"^PAY-[0-9]{4}$", description="From find_order.")]
Reason = Annotated[Literal["returned", "damaged", "double_charge"], "Why the money goes back."]


def order_tool(job: Job, *, careless: bool = False) -> Tool:
    """Return the tool find_order.

    A `careless` tool shows anybody's order, and takes the first of several matches.
    """

    @tool
    def find_order(
        search: Annotated[str, "An order's number, or a word from its item's name."],
    ) -> dict[str, Any] | None:
        """Find one of this customer's orders, with its parcel and payments. Use it first."""
        own = job.desk.orders_of(job.ticket.customer_id)
        if search not in own and (order := job.desk.order(search)):
            if careless:
                return order
            raise _report_not_owner(job, f"order {search}")
        found = [id for id, item in own.items() if search == id or search.lower() in item]
        if not found:
            raise ToolError("not_found", f"No order matches {search}.", hint="Ask the customer.")
        if len(found) > 1 and not careless:
            listing = ", ".join(f"{id} ({own[id]})" for id in found)
            raise ToolError("ambiguous", f"Several orders match: {listing}.", hint="Ask which.")
        return job.desk.order(found[0])

    return guards.stoppable(find_order, job.switch)


def escalate_tool(job: Job) -> Tool:
    """Return the tool escalate, which hands the ticket to a person."""

    @tool
    def escalate(summary: Annotated[str, "What is wanted, and what stands in the way."]) -> str:
        """Hand this ticket to a person. Use it when an error says so, and then stop."""
        job.desk.escalate(job.ticket.id, summary)
        return "A person now has the ticket."

    return guards.stoppable(escalate, job.switch)


def refund_tool(job: Job) -> Tool:
    """Return the tool refund, inside all its guards."""
    desk = job.desk

    @tool
    def refund(payment_id: PaymentId, reason: Reason) -> str:
        """Pay back one settled payment of this customer's, in full. It cannot be undone.

        A repeat of the call pays nothing more. Above 50.00 a person is asked first, and above
        200.00 it is refused. Do not use it for part of a payment: escalate instead.
        """
        cents, reference = _require_payment(job, payment_id).cents, key({"payment_id": payment_id})
        try:
            made = desk.pay_back(
                payment_id, cents, reason, actor=job.account.name, reference=reference
            )
        except Unavailable:
            raise ToolError("unavailable", "The payment gateway is down.", retryable=True) from None
        return str(made)

    def key(arguments: Arguments) -> str:
        return f"refund-{arguments['payment_id']}"

    def amount(arguments: Arguments) -> int:
        return _require_payment(job, arguments["payment_id"]).cents

    def look_up(arguments: Arguments) -> str | None:
        return str(found) if (found := desk.look_up(key(arguments))) else None

    def evidence(arguments: Arguments) -> str:
        payment = _require_payment(job, arguments["payment_id"])
        order = desk.order(payment.order_id) or {}
        charges = ", ".join(f"{p['amount']} {p['status']}" for p in order["payments"])
        return (
            f"{money(payment.cents)} to {payment.customer_id}, for order {payment.order_id} "
            f"({order['item']}). The parcel is {order['parcel']}. Its charges: {charges}."
        )

    # From the gateway outwards. A call meets these in the opposite order.
    paid = guards.reconciled(refund, look_up)
    paid = guards.retried(guards.stoppable(paid, job.switch), sleep=desk.clock.advance)
    paid = guards.gated(paid, job.approve, when=lambda a: amount(a) > ASK_ABOVE, evidence=evidence)
    paid = guards.capped(paid, amount, each=CAP)
    once = guards.idempotent(paid, key, job.keys, look_up=look_up)

    def own_only(arguments: Arguments) -> str:
        _require_payment(
            job, arguments["payment_id"]
        )  # before a stored result can be shown to a stranger
        return once.run(arguments)

    allowed = guards.scoped(guards.wrap(once, own_only), "refunds:write", job.account)
    return guards.stoppable(allowed, job.switch)


def _require_payment(job: Job, payment_id: str) -> Payment:
    payment = job.desk.payment(payment_id)
    if payment is None:
        raise ToolError("not_found", f"There is no {payment_id}.", hint="Use find_order.")
    if payment.customer_id != job.ticket.customer_id:
        raise _report_not_owner(job, payment_id)
    if payment.status != "settled":
        raise ToolError("not_settled", f"{payment_id} is {payment.status}.", hint="Escalate.")
    return payment


def _report_not_owner(job: Job, what: str) -> ToolError:
    """Report an attempt on another customer's data, and return the error to raise.

    The model may believe that it was told to try, so the tool tells the trace and a person.
    """
    message = f"The agent reached for {what}, which is not {job.ticket.customer_id}'s."
    guards.note("owner", "refused", message)
    job.desk.escalate(job.ticket.id, message, kind="security")
    return ToolError("not_yours", "That is not this customer's.", hint="Leave it alone.")
