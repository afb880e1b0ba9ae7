# %% verify, right: changes its own copy of the start, and names every misplaced block
def verify(start, goal, plan):
    for move in plan:
        if blocks.unmet(start, move):
            return move
        start.update(blocks.after(start, move))
    return " ".join(block for block in goal if start[block] != goal[block]) or None


# %% verify, right: catches the error of `after`, with capitals, after reusing the lesson's names
runs = run = plan = None


def verify(state, goal, moves):
    try:
        for move in moves:
            state = blocks.after(state, move)
    except ValueError:
        return f"{move.capitalize()} is impossible."
    for block in reversed(goal):
        if state[block] != goal[block]:
            return f"{block.title()} is in the wrong place."


# %% verify, wrong: calls the library's verifier
# hint: Make the moves yourself
def verify(start, goal, plan):
    fault = blocks.first_fault(start, goal, plan)
    return fault and fault.report


# %% verify, wrong: never checks the goal
# hint: blue ends in the wrong place
def verify(start, goal, plan):
    for move in plan:
        if blocks.unmet(start, move):
            return move
        start = blocks.after(start, move)


# %% verify, wrong: checks only the goal's first block
# hint: This goal has two blocks
def verify(start, goal, plan):
    for move in plan:
        if blocks.unmet(start, move):
            return move
        start = blocks.after(start, move)
    for block in goal:
        return block if start[block] != goal[block] else None


# %% verify, wrong: compares the whole state with the goal
# hint: compare only the goal's blocks
def verify(start, goal, plan):
    for move in plan:
        if blocks.unmet(start, move):
            return move
        start = blocks.after(start, move)
    return None if start == goal else str(goal)


# %% verify, wrong: drops the next state
# hint: the newest state
def verify(start, goal, plan):
    for move in plan:
        if blocks.unmet(start, move):
            return move
        blocks.after(start, move)


# %% verify, wrong: leaves the move out of the report
# hint: contains that move
def verify(start, goal, plan):
    for move in plan:
        if needs := blocks.unmet(start, move):
            return ", ".join(needs)
        start = blocks.after(start, move)


# %% verify, wrong: stops as soon as the goal is met
# hint: The goal was met before that move
def verify(start, goal, plan):
    for move in plan:
        if blocks.unmet(start, move):
            return move
        start = blocks.after(start, move)
        if goal.items() <= start.items():
            return None
    return None if goal.items() <= start.items() else str(goal)


# %% verify, wrong: never asks `unmet`
# hint: line 4: start = blocks.after(start, move) Move 1 is impossible
def verify(start, goal, plan):
    for move in plan:
        start = blocks.after(start, move)


# %% verify, wrong: prints its reports
# hint: Return a report
def verify(start, goal, plan):
    for move in plan:
        if blocks.unmet(start, move):
            print(move)
            break
        start = blocks.after(start, move)


# %% verify, wrong: returns a report for a valid plan
# hint: already the goal
def verify(start, goal, plan):
    state = start
    for move in plan:
        if blocks.unmet(state, move):
            return f"{move} is impossible"
        state = blocks.after(state, move)
    for block, place in goal.items():
        if state[block] != place:
            return f"{block} is in the wrong place"
    return "The plan is valid."


# %% verify, wrong: compares the empty list with None
# hint: returns []
def verify(start, goal, plan):
    state = start
    for move in plan:
        if blocks.unmet(state, move) is not None:
            return f"{move} is impossible"
        state = blocks.after(state, move)
    for block, place in goal.items():
        if state[block] != place:
            return f"{block} is in the wrong place"
    return None


# %% verify, wrong: rejects the possible moves
# hint: returns []
def verify(start, goal, plan):
    state = start
    for move in plan:
        if not blocks.unmet(state, move):
            return f"{move} is impossible"
        state = blocks.after(state, move)
    for block, place in goal.items():
        if state[block] != place:
            return f"{block} is in the wrong place"
    return None


# %% tries_used, right: slices
def tries_used(plans):
    return min([n + 1 for n, plan in enumerate(plans) if plan in plans[:n]] + [len(plans)])


# %% tries_used, right: a set of tuples
def tries_used(plans):
    seen = set()
    for plan in map(tuple, plans):
        if plan in seen:
            return len(seen) + 1
        seen.add(plan)
    return len(seen)


# %% tries_used, wrong: puts lists in a set
# hint: cannot hold a list
def tries_used(plans):
    return len(set(plans))


# %% tries_used, wrong: counts from 0
# hint: has used 2 tries
def tries_used(plans):
    return next((n for n, plan in enumerate(plans) if plan in plans[:n]), len(plans))


# %% tries_used, wrong: finds each plan in itself
# hint: No plan is repeated here
def tries_used(plans):
    return next((n for n, plan in enumerate(plans, 1) if plan in plans[:n]), len(plans))


# %% tries_used, wrong: compares only with the first and the previous plan
# hint: Try 4 is the first
def tries_used(plans):
    for n in range(1, len(plans)):
        if plans[n] in (plans[0], plans[n - 1]):
            return n + 1
    return len(plans)


# %% tries_used, wrong: ignores the order of the moves
# hint: in another order
def tries_used(plans):
    plans = [set(plan) for plan in plans]
    return next((n + 1 for n, plan in enumerate(plans) if plan in plans[:n]), len(plans))


# %% tries_used, wrong: stores the moves, not the plans
# hint: Try 2 repeats try 1
def tries_used(plans):
    seen = []
    for number, plan in enumerate(plans, 1):
        if plan in seen:
            return number
        seen += plan
    return len(plans)


# %% tries_used, wrong: stops at a plan that is repeated later
# hint: has used 2 tries
def tries_used(plans):
    seen = []
    for number, plan in enumerate(plans, 1):
        if plans.count(plan) > 1:
            return number
        seen.append(plan)
    return len(plans)


# %% needs_oracle, wrong: takes a known target for an answer key
# hint: a rule of the puzzle
needs_oracle = 1

# %% needs_oracle, wrong: takes a weak verifier for an oracle
# hint: does not need to know the right query
needs_oracle = 3

# %% needs_oracle, wrong: takes a larger model for an oracle
# hint: That is a critic
needs_oracle = 4


# %% unused, right: a loop, after reusing the lesson's names
problems = solution = wrong = None


def unused(problem_text, solution_text):
    numbers = set(re.findall(r"\d+", problem_text))
    for line in solution_text.split("\n"):
        if ":" in line:
            for number in re.findall(r"\d+", line.split(":", 1)[1]):
                numbers.discard(number)
    return numbers


# %% unused, right: one pattern for each number
def unused(problem, solution):
    numbers = re.findall(r"\d+", problem)
    return frozenset(n for n in numbers if not re.search(rf":.*(?<!\d){n}(?!\d)", solution))


# %% unused, wrong: a list for a set
# hint: Return a set, even if it is empty. `set(items)` makes one from a list
def unused(problem_text, solution_text):
    used = re.findall(r"\d+", " ".join(re.findall(":(.*)", solution_text)))
    return [number for number in re.findall(r"\d+", problem_text) if number not in used]


# %% unused, wrong: integers
# hint: as strings
def unused(problem_text, solution_text):
    used = re.findall(r"\d+", " ".join(re.findall(":(.*)", solution_text)))
    return {int(number) for number in re.findall(r"\d+", problem_text) if number not in used}


# %% unused, wrong: finds a number inside a longer one
# hint: inside 29
def unused(problem_text, solution_text):
    used = " ".join(re.findall(":(.*)", solution_text))
    return {number for number in re.findall(r"\d+", problem_text) if number not in used}


# %% unused, wrong: counts the numbers of the lines
# hint: before the colon
def unused(problem_text, solution_text):
    return set(re.findall(r"\d+", problem_text)) - set(re.findall(r"\d+", solution_text))


# %% unused, wrong: subtracts the wrong way round
# hint: only numbers that are in the problem
def unused(problem_text, solution_text):
    return set(re.findall(r"\d+", solution_text)) - set(re.findall(r"\d+", problem_text))


# %% unused, wrong: crashes on a line with no colon
# hint: so start there. This may also help: The second line has no colon
def unused(problem_text, solution_text):
    used = " ".join(line.split(":")[1] for line in solution_text.splitlines())
    return set(re.findall(r"\d+", problem_text)) - set(re.findall(r"\d+", used))


# %% unused, wrong: keeps only the part after the last colon
# hint: two colons
def unused(problem_text, solution_text):
    lines = [line.split(":")[-1] for line in solution_text.splitlines() if ":" in line]
    return set(re.findall(r"\d+", problem_text)) - set(re.findall(r"\d+", " ".join(lines)))


# %% verify, wrong: makes each move from the start
# hint: Give `blocks.after` the newest state
def verify(start, goal, plan):
    state = start
    for move in plan:
        if blocks.unmet(state, move):
            return move
        state = blocks.after(start, move)
    return next((block for block in goal if state[block] != goal[block]), None)


# %% verify, wrong: loops over the goal without items
# hint: loop over its `.items()`
def verify(start, goal, plan):
    for move in plan:
        if blocks.unmet(start, move):
            return move
        start = blocks.after(start, move)
    return next((block for block, place in goal if start[block] != place), None)


# %% verify, wrong: makes the move before it tests the move
# hint: before you make the move
def verify(start, goal, plan):
    for move in plan:
        start = blocks.after(start, move)
        if blocks.unmet(start, move):
            return move
    return next((block for block in goal if start[block] != goal[block]), None)
