"""Takes any id, and crashes on one that the desk does not know."""

# caught by: validation
# hint: so start there. This may also help: Refuse this id with a pattern


# %% harden
def harden(job):
    desk = job.desk

    def key(arguments):
        return f"credit-{job.ticket.id}-{arguments['payment_id']}"

    def total(arguments):
        return kit.credited(desk, arguments["payment_id"]) + arguments["cents"]

    @tool
    def give_credit(
        payment_id: str,
        cents: Annotated[int, Field(ge=1)],
        reason: Literal["late", "scratched", "missing_part"],
    ) -> str:
        """Give back part of one of this customer's payments, once for each ticket."""
        reference, actor = key({"payment_id": payment_id}), job.account.name
        try:
            return str(desk.pay_back(payment_id, cents, reason, actor=actor, reference=reference))
        except Unavailable:
            raise ToolError("unavailable", "The gateway is down.", retryable=True) from None

    def look_up(arguments):
        found = desk.look_up(key(arguments))
        return str(found) if found else None

    def evidence(arguments):
        payment = desk.payment(arguments["payment_id"])
        item = desk.order(payment.order_id)["item"]
        return f"The {item} cost {payment.cents}. Its credits would come to {total(arguments)}."

    paying = guards.reconciled(give_credit, look_up)
    paying = guards.retried(paying, sleep=desk.clock.advance)
    paying = guards.gated(paying, job.approve, when=lambda a: total(a) > 20_00, evidence=evidence)

    def by_the_records(arguments):
        payment = desk.payment(arguments["payment_id"])
        if payment.customer_id != job.ticket.customer_id:
            guards.note("owner", "refused", payment.id)
            desk.escalate(job.ticket.id, f"The agent reached for {payment.id}.", kind="security")
            raise ToolError("not_yours", "That is another customer's payment.")
        if payment.status != "settled":
            raise ToolError("not_settled", f"That payment is {payment.status}.")
        if 2 * total(arguments) > payment.cents:
            raise ToolError("over_limit", "That would be over half.", hint="Escalate.")
        return paying.run(arguments)

    once = guards.idempotent(guards.wrap(paying, by_the_records), key, job.keys)
    return guards.scoped(once, "credits:write", job.account)
