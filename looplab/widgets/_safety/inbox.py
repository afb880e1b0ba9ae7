"""An approval inbox. The work runs in a thread, which waits at each gate for a click."""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable
from typing import Any

import traitlets

from looplab.guards import ApprovalRequest
from looplab.widgets._core.explorer import page, render, still
from looplab.widgets._core.widget import View, Widget, script

_TITLE = "Approval inbox"
Work = Callable[[Callable[[ApprovalRequest], bool]], object]


def approval_inbox(work: Work) -> ApprovalInbox:
    """Start `work(ask)`, and show each request that reaches `ask`. At the end, show its value."""
    return ApprovalInbox(work)


class ApprovalInbox(Widget):
    """The kernel and the work take turns, so what is shown is always where the work stands."""

    _esm = script("inbox.js")
    _title = traitlets.Unicode(_TITLE).tag(sync=True)
    _page: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self, work: Work) -> None:
        self._work, self._turn = work, 0
        super().__init__()
        self.on_msg(self._clicked)
        self._start()

    def _start(self) -> None:
        self._decided: list[tuple[ApprovalRequest, bool]] = []
        self._answers: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._stops: queue.SimpleQueue[ApprovalRequest | str] = queue.SimpleQueue()
        # A daemon, so that a request which nobody answers holds up neither a cell nor the exit.
        threading.Thread(target=self._run, daemon=True).start()
        self._show()

    def _run(self) -> None:
        try:
            self._stops.put(str(self._work(self._ask)))
        except BaseException as error:  # unshown, the kernel would wait for ever
            self._stops.put(f"The work raised {type(error).__name__}: {error}")

    def _ask(self, request: ApprovalRequest) -> bool:
        if not isinstance(request, ApprovalRequest):
            raise TypeError("Pass `ask` to looplab.guards.gated, which makes the requests.")
        self._stops.put(request)
        return self._answers.get()

    def _clicked(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if message.get("turn") != self._turn:  # a double click must not approve what is unseen
            return
        if isinstance(self._at, ApprovalRequest):
            self._decided.append((self._at, message.get("button") == "Approve"))
            self._answers.put(self._decided[-1][1])
            self._show()
        else:
            self._start()

    def _show(self) -> None:
        self._at = at = self._stops.get()
        self._turn += 1
        waiting = at if isinstance(at, ApprovalRequest) else None
        summary = f"Paused at the gate: {at}" if waiting else f"Finished.\n{at}"
        text = f"{summary}\n\n{waiting.evidence}\n\n[Approve]  [Refuse]" if waiting else summary
        html = render("inbox.html", decided=self._decided, waiting=waiting, outcome=at)
        self._shown = View(html, summary, still(_TITLE, text))
        buttons = ["Approve", "Refuse"] if waiting else ["Start again"]
        self._page = {**page(self._shown), "buttons": buttons, "turn": self._turn}
