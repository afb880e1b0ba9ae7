"""Plugins for nbgrader's exchange on a machine that students share."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from autograder import deadlines
from autograder._collect.plugin import Collect
from autograder._feedback.release_plugin import ReleaseFeedback

__all__ = ["Collect", "ReleaseFeedback", "Submit"]


class Submit(deadlines.Submit):
    """For `ExchangeFactory.submit`: only the student and the instructor can read the work.

    nbgrader's own plugin lets anyone who learns the folder's name read it, and write in it.
    """

    def copy_files(self) -> None:
        import pwd  # imported here, because Windows has no pwd

        super().copy_files()
        folder = Path(self.inbound_path, self.assignment_filename)
        with suppress(KeyError):
            if folder.stat().st_gid == pwd.getpwuid(folder.parent.stat().st_uid).pw_gid:
                folder.chmod(0o770)
