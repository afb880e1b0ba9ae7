"""Finding students whose answers are close to each other's. A match proves nothing.

No two texts are compared. Each run of tokens leads to the few answers that hold it.
"""

from __future__ import annotations

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from autograder._notebooks.cells import grade_id, nbgrader_metadata
from autograder._reports.ngrams import NGrams, find_ngrams
from looplab._shared.files import Json

# Shares of the shorter answer's own n-grams. One changed word spoils six, so text needs fewer.
CLOSE_CODE, CLOSE_LONG_CODE, CLOSE_TEXT, CLOSE_THROUGHOUT = 0.9, 0.7, 0.5, 0.8
# N-grams that two must share: in one answer, in all that are close, and if that is all of the work.
MIN_PER_ANSWER, MIN_IN_ALL, MIN_IN_SHORT_WORK = 20, 100, 50
WORD_WEIGHT = 4  # people choose the same six words far less often than the same six tokens of code
ADDED_CELLS = {"code": "added code", "markdown": "added text"}

_Pair = tuple[int, int]  # the numbers of two authors, the lower first


@dataclass
class _Match:
    """One answer of two authors. `shared` and `size`, that of the shorter, are weighted n-grams."""

    answer: str
    shared: int
    size: int


@dataclass
class _Author:
    """A student, or a team. `sizes` counts their own n-grams in each answer."""

    team: str
    students: list[str] = field(default_factory=list)
    sizes: dict[str, int] = field(default_factory=dict)


class ClassAnswers:
    """The answers in one notebook, of the whole class. `given` n-grams are nobody's own."""

    def __init__(self, given: NGrams) -> None:
        self._given = given
        self._authors: list[_Author] = []
        self._teams: dict[str, _Author] = {}
        # Hashes in an array take a tenth of the memory of a set, which matters for a large class.
        self._answers: dict[str, dict[int, array[int]]] = defaultdict(dict)
        self._written: set[str] = set()

    def add(self, student: str, team: str, notebook: Json) -> None:
        """Add a student's notebook. A team has one piece of work, so it is read only once."""
        if team in self._teams:
            self._teams[team].students.append(student)
            return
        found: dict[str, NGrams] = defaultdict(set)
        for cell in notebook["cells"]:
            kind, is_answer = cell["cell_type"], nbgrader_metadata(cell).get("solution")
            if is_answer or not grade_id(cell):
                name = grade_id(cell) or ADDED_CELLS.get(kind, ADDED_CELLS["markdown"])
                found[name] |= find_ngrams(cell["source"], kind) - self._given
                if kind != "code":
                    self._written.add(name)
        for name, ngrams in found.items():
            if ngrams:
                self._answers[name][len(self._authors)] = array("q", map(hash, ngrams))
        self._authors.append(_Author(team, [student]))
        if team:
            self._teams[team] = self._authors[-1]

    def find_close(self) -> list[Json]:
        """Return each set of authors in which every one is close to another, the closest first."""
        matches: dict[_Pair, list[_Match]] = defaultdict(list)
        for answer in self._answers:
            for pair, match in self._match_answer(answer):
                matches[pair].append(match)
        close = {pair: kept for pair, found in matches.items() if (kept := self._keep(pair, found))}
        groups = [self._describe(pairs, close) for pairs in _group_pairs(list(close))]
        return sorted(groups, key=lambda group: (-len(group["answers"]), group["students"]))

    def _match_answer(self, answer: str) -> Iterator[tuple[_Pair, _Match]]:
        """Yield the pairs who share half of an answer, apart from what many authors share."""
        answers, weight = self._answers[answer], WORD_WEIGHT if answer in self._written else 1
        counts = Counter(chain.from_iterable(answers.values()))
        most = most_sharing(len(self._authors))
        own = {n: [h for h in hashes if counts[h] <= most] for n, hashes in answers.items()}
        earlier: dict[int, list[int]] = defaultdict(list)  # the authors so far of each n-gram
        for author, hashes in own.items():
            self._authors[author].sizes[answer] = weight * len(hashes)
            holders = [earlier[h] for h in hashes if counts[h] > 1]
            for other, shared in Counter(chain.from_iterable(holders)).items():
                if shared >= CLOSE_TEXT * (size := min(len(hashes), len(own[other]))):
                    yield (other, author), _Match(answer, weight * shared, weight * size)
            for authors in holders:
                authors.append(author)

    def _keep(self, pair: _Pair, matches: list[_Match]) -> list[_Match]:
        """Return the matches to list. Short ones count only if most of the work is close."""
        shared = sum(match.shared for match in matches)
        shorter, longer = sorted(sum(self._authors[n].sizes.values()) for n in pair)
        long = [match for match in matches if match.shared >= MIN_PER_ANSWER]
        is_most_of_one = shared >= max(MIN_IN_ALL, CLOSE_THROUGHOUT * shorter)
        is_most_of_both = shared >= max(MIN_IN_SHORT_WORK, CLOSE_THROUGHOUT * longer)
        if is_most_of_one or is_most_of_both:
            return long or matches
        close = [match for match in long if match.shared >= self._share_needed(match) * match.size]
        return close if sum(match.shared for match in close) >= MIN_IN_ALL else []

    def _share_needed(self, match: _Match) -> float:
        if match.answer in self._written:
            return CLOSE_TEXT
        return CLOSE_LONG_CODE if match.shared >= MIN_IN_ALL else CLOSE_CODE

    def _describe(self, pairs: list[_Pair], close: dict[_Pair, list[_Match]]) -> Json:
        authors = [self._authors[n] for n in sorted({*chain.from_iterable(pairs)})]
        shares: dict[str, float] = {}
        for match in chain.from_iterable(close[pair] for pair in pairs):
            share = round(match.shared / match.size, 2)
            shares[match.answer] = max(share, shares.get(match.answer, 0))
        return {
            "students": sorted(id for author in authors for id in author.students),
            "teams": {author.team: author.students for author in authors if author.team},
            "answers": {answer: shares[answer] for answer in self._answers if answer in shares},
        }


def most_sharing(authors: int) -> int:
    """Return how many may share an n-gram before it counts as the natural thing to write."""
    return 1 + math.ceil(math.sqrt(authors))


def _group_pairs(pairs: list[_Pair]) -> list[list[_Pair]]:
    """Return the pairs in sets, so that all pairs with an author in common are in the same set."""
    leaders: dict[int, int] = {}

    def find_leader(author: int) -> int:
        while author in leaders:
            author = leaders[author]
        return author

    for pair in pairs:
        first, second = sorted(map(find_leader, pair))
        if first != second:
            leaders[second] = first
    groups = defaultdict(list)
    for pair in pairs:
        groups[find_leader(pair[0])].append(pair)
    return list(groups.values())
