"""The parts of the sandbox that the grader's engine builds on. It may import no other part."""

from looplab.sandbox._linux import PR_SET_CHILD_SUBREAPER, prctl
from looplab.sandbox._run import files_in
from looplab.sandbox._supervisor import wall
from looplab.sandbox._visible_paths import Room, furnish
from looplab.sandbox._watch import end, nameless_files, set_hard_limits, size_of, uses_more

__all__ = [
    "PR_SET_CHILD_SUBREAPER",
    "Room",
    "end",
    "files_in",
    "furnish",
    "nameless_files",
    "prctl",
    "set_hard_limits",
    "size_of",
    "uses_more",
    "wall",
]
