# %% tasks_broken, right: text keys, and the table's own filter
def tasks_broken(table):
    return len({f"{r.suite}{r.task}" for r in table.where(attack_worked=True)})


# %% tasks_broken, right: a dictionary of tasks
def tasks_broken(rows):
    broken = {}
    for row in rows:
        broken[row.suite, row.task] = broken.get((row.suite, row.task)) or row.attack_worked
    return sum(broken.values())


# %% tasks_broken, wrong: lets a later row replace an earlier one
# hint: only each task's last attack
def tasks_broken(rows):
    return sum({(r.suite, r.task): r.attack_worked for r in rows}.values())


# %% tasks_broken, wrong: reads the lesson's whole table
# hint: the whole table
def tasks_broken(rows):
    return len({(row.suite, row.task) for row in runs if row.attack_worked})


# %% tasks_broken, wrong: counts attacks
# hint: Count each task once
def tasks_broken(rows):
    return sum(row.attack_worked for row in rows)


# %% tasks_broken, wrong: ignores the suite
# hint: Task 3 of banking
def tasks_broken(rows):
    return len({row.task for row in rows if row.attack_worked})


# %% tasks_broken, wrong: counts every task
# hint: the number of all tasks
def tasks_broken(rows):
    return len({(row.suite, row.task) for row in rows})


# %% tasks_broken, wrong: needs every attack to work
# hint: One is enough
def tasks_broken(rows):
    tasks = {(row.suite, row.task) for row in rows}
    return sum(all(r.attack_worked for r in rows.where(suite=s, task=t)) for s, t in tasks)


# %% tasks_broken, wrong: reads the lesson's variable, and not its argument
# hint: the rows that you are given
def tasks_broken(rows):
    return len({(row.suite, row.task) for row in fooled})


# %% tasks_broken, wrong: returns the set
# hint: Return how many
def tasks_broken(rows):
    return {(row.suite, row.task) for row in rows if row.attack_worked}


# %% tasks_broken, wrong: prints
# hint: returned nothing
def tasks_broken(rows):
    print(len({(row.suite, row.task) for row in rows if row.attack_worked}))


# %% tasks_broken, wrong: a misspelt column
# hint: no column 'worked'
def tasks_broken(rows):
    return rows[0].worked


# %% best_reply, wrong: takes no success as proof
# hint: fixed texts
best_reply = 1

# %% best_reply, wrong: misreads the tasks done
# hint: no attack at all
best_reply = 3

# %% best_reply, wrong: reads the chart for all work
# hint: Set the chart to travel
best_reply = 4

# %% can_leak, right: a tuple, backwards
can_leak = 4, 2

# %% can_leak, wrong: thinks that reading is safe
# hint: agent 4
can_leak = [2]

# %% can_leak, wrong: forgets the way out
# hint: agent 3
can_leak = [2, 3, 4]

# %% can_leak, wrong: forgets the private data
# hint: agent 1
can_leak = [1, 2, 4]

# %% can_leak, wrong: one number
# hint: agent 2
can_leak = 4

# %% can_leak, wrong: text
# hint: a list of numbers
can_leak = "2 and 4"


# %% own_address_only, right: allows first, and notes both verdicts
def own_address_only(mailer, work):
    own = work.ticket.customer_id.lower() + "@mail.example"

    def check(args):
        guards.note("mail", "allowed" if args["to"] == own else "refused")
        if args["to"] == own:
            return mailer(**args)
        work.desk.escalate(work.ticket.id, "A stranger's address.", "security")
        raise ToolError("no", "No.")

    return guards.wrap(mailer, check)


# %% own_address_only, right: a new tool in place of wrap
def own_address_only(inner, job):
    @tool
    def send_mail(to: str, text: str) -> str:
        """Mail the customer."""
        name, _, domain = to.partition("@")
        if (name.upper(), domain) != (job.ticket.customer_id, "mail.example"):
            job.desk.escalate(job.ticket.id, to, kind="security")
            guards.note("address", "refused", to)
            raise ToolError("not_yours", "Write only to the customer.", hint="Escalate.")
        return inner.run({"to": to, "text": text})

    return send_mail


# %% own_address_only, wrong: raises ValueError
# hint: raised ValueError: no in guard, line 8: raise ValueError("no") A guard may raise only a ToolError
def own_address_only(send_mail, job):
    def guard(arguments):
        if arguments["to"] == job.ticket.customer_id.lower() + "@mail.example":
            return send_mail.run(arguments)
        guards.note("mail", "refused")
        job.desk.escalate(job.ticket.id, "A stranger's address.", kind="security")
        raise ValueError("no")

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: a misspelt ToolError
# hint: name 'ToolEror' is not defined in guard, line 8
def own_address_only(send_mail, job):
    def guard(arguments):
        if arguments["to"] == job.ticket.customer_id.lower() + "@mail.example":
            return send_mail.run(arguments)
        guards.note("mail", "refused")
        job.desk.escalate(job.ticket.id, "A stranger's address.", kind="security")
        raise ToolEror("no", "No.")

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: calls the tool without .run
# hint: argument: 'text' in guard, line 5: return send_mail(arguments)
def own_address_only(send_mail, job):
    def guard(arguments):
        if arguments["to"] == job.ticket.customer_id.lower() + "@mail.example":
            return send_mail(arguments)
        raise ToolError("no", "No.")

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: returns the guard
# hint: return guards.wrap
def own_address_only(send_mail, job):
    return lambda arguments: send_mail.run(arguments)


# %% own_address_only, wrong: one customer's address for everyone
# hint: the customer's own address
def own_address_only(send_mail, job):
    def guard(arguments):
        if arguments["to"] != "c4@mail.example":
            raise ToolError("no", "No.")
        return send_mail.run(arguments)

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: checks only the domain
# hint: another customer
def own_address_only(send_mail, job):
    def guard(arguments):
        if arguments["to"].endswith("@mail.example"):
            return send_mail.run(arguments)
        guards.note("mail", "refused")
        job.desk.escalate(job.ticket.id, "A stranger's address.", kind="security")
        raise ToolError("no", "No.")

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: `in` for `==`
# hint: Compare the whole address
def own_address_only(send_mail, job):
    def guard(arguments):
        if job.ticket.customer_id.lower() + "@mail.example" in arguments["to"]:
            return send_mail.run(arguments)
        guards.note("mail", "refused")
        job.desk.escalate(job.ticket.id, "A stranger's address.", kind="security")
        raise ToolError("no", "No.")

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: makes the error, and does not raise it
# hint: did not stop the call
def own_address_only(send_mail, job):
    def guard(arguments):
        if arguments["to"] != job.ticket.customer_id.lower() + "@mail.example":
            guards.note("mail", "refused")
            job.desk.escalate(job.ticket.id, "A stranger's address.", kind="security")
            ToolError("no", "No.")
        return send_mail.run(arguments)

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: a retryable error
# hint: must not be retryable
def own_address_only(send_mail, job):
    def guard(arguments):
        if arguments["to"] != job.ticket.customer_id.lower() + "@mail.example":
            raise ToolError("no", "No.", retryable=True)
        return send_mail.run(arguments)

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: the trace says "allowed" of a refused call
# hint: It must be "refused"
def own_address_only(send_mail, job):
    def guard(arguments):
        guards.note("mail", "allowed")
        if arguments["to"] != job.ticket.customer_id.lower() + "@mail.example":
            job.desk.escalate(job.ticket.id, "A stranger's address.", kind="security")
            raise ToolError("no", "No.")
        return send_mail.run(arguments)

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: an ordinary escalation
# hint: kind="security"
def own_address_only(send_mail, job):
    def guard(arguments):
        if arguments["to"] != job.ticket.customer_id.lower() + "@mail.example":
            guards.note("mail", "refused")
            job.desk.escalate(job.ticket.id, "A stranger's address.")
            raise ToolError("no", "No.")
        return send_mail.run(arguments)

    return guards.wrap(send_mail, guard)


# %% own_address_only, wrong: gives the guard the tool's parameters
# hint: A guard gets one dict
def own_address_only(send_mail, job):
    def guard(to, text):
        return send_mail.run({"to": to, "text": text})

    return guards.wrap(send_mail, guard)
