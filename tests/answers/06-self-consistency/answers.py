# %% won_by_vote, right: a tuple, in another order
won_by_vote = 3, 1

# %% won_by_vote, wrong: thinks that a winner needs a majority
# hint: does not need half of the votes
won_by_vote = [1]

# %% won_by_vote, wrong: counts from zero
# hint: numbered from 1
won_by_vote = [0, 2]

# %% won_by_vote, wrong: picks the highest rates
# hint: compare the two columns
won_by_vote = [1, 2]

# %% won_by_vote, wrong: thinks that enough samples always win
# hint: More samples do not help
won_by_vote = [1, 2, 3, 4]

# %% won_by_vote, wrong: lists the problems that the vote loses
# hint: which single answer
won_by_vote = [2, 4]


# %% decide, right: counts without the tally, after reusing the lesson's names
answers, problems = ["7", "7"], None


def decide(answers, min_votes):
    top = Counter(a for a in answers if a is not None).most_common(2)
    if not top or top[0][1] < min_votes:
        return None
    return None if len(top) == 2 and top[0][1] == top[1][1] else top[0][0]


# %% decide, right: uses the lead, and returns nothing for None
def decide(answers, least):
    tally = vote(answers)
    if tally.lead > 0 and answers.count(tally.winner) >= least:
        return tally.winner


# %% decide, wrong: off by one
# hint: exactly min_votes
def decide(answers, min_votes):
    tally = vote(answers)
    return tally.winner if not tally.tie and answers.count(tally.winner) > min_votes else None


# %% decide, wrong: counts all the samples
# hint: only 2 votes
def decide(answers, min_votes):
    tally = vote(answers)
    return tally.winner if not tally.tie and len(answers) >= min_votes else None


# %% decide, wrong: ignores a tie
# hint: this is a tie
def decide(answers, min_votes):
    tally = vote(answers)
    return tally.winner if tally.counts.get(tally.winner, 0) >= min_votes else None


# %% decide, wrong: compares the lead with min_votes
# hint: although its lead is 1
def decide(answers, min_votes):
    tally = vote(answers)
    return tally.winner if tally.lead >= min_votes else None


# %% decide, wrong: crashes when every sample abstains
# hint: line 4: if tally.tie or tally.counts[tally.winner] < min_votes: Your code crashed
def decide(answers, min_votes):
    tally = vote(answers)
    if tally.tie or tally.counts[tally.winner] < min_votes:
        return None
    return tally.winner


# %% decide, wrong: lets None win
# hint: None is not a vote
def decide(answers, min_votes):
    best, count = Counter(answers).most_common(1)[0]
    return best if count >= min_votes and not vote(answers).tie else None


# %% decide, wrong: prints
# hint: Return that answer
def decide(answers, min_votes):
    tally = vote(answers)
    if not tally.tie and answers.count(tally.winner) >= min_votes:
        print(tally.winner)


# %% decide, wrong: counts the different answers
# hint: Every sample says
def decide(answers, min_votes):
    t = vote(answers)
    if t.tie or len(t.counts) < min_votes:
        return None
    return t.winner


# %% decide, wrong: returns the words
# hint: return the value None
def decide(answers, min_votes):
    t = vote(answers)
    if t.tie or t.counts.get(t.winner, 0) < min_votes:
        return "ask a person"
    return t.winner


# %% shared_mistake, wrong: blames the arithmetic
# hint: that is correct
shared_mistake = 1

# %% shared_mistake, wrong: reads only the first sample
# hint: The first sample does that
shared_mistake = 2

# %% shared_mistake, wrong: expects a skipped number
# hint: use all four numbers
shared_mistake = 4


# %% samples_paid, right: a loop
def samples_paid(verdicts):
    paid = 0
    for passes in verdicts:
        paid += 1
        if passes:
            break
    return paid


# %% samples_paid, right: treats the last sample as a pass
def samples_paid(right):
    return [*right[:-1], True].index(True) + 1


# %% samples_paid, wrong: off by one
# hint: that passes too
def samples_paid(verdicts):
    return verdicts.index(True) if True in verdicts else len(verdicts)


# %% samples_paid, wrong: crashes when no sample passes
# hint: so start there. This may also help: No sample passes, so you pay for all of them
def samples_paid(verdicts):
    return verdicts.index(True) + 1


# %% samples_paid, wrong: returns nothing when no sample passes
# hint: returned None here
def samples_paid(verdicts):
    for number, passes in enumerate(verdicts, 1):
        if passes:
            return number


# %% samples_paid, wrong: counts every failure
# hint: Then you stop
def samples_paid(verdicts):
    return verdicts.count(False) + 1


# %% samples_paid, wrong: always 100 when no sample passes
# hint: all of them
def samples_paid(verdicts):
    return verdicts.index(True) + 1 if any(verdicts) else 100


# %% samples_paid, wrong: counts only the failures
# hint: for that one only
def samples_paid(verdicts):
    return verdicts.count(False)
