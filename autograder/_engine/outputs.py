"""From a kernel's messages to a cell's outputs, within limits and whatever the messages hold."""

from __future__ import annotations

import json
import re
from typing import Any

from autograder._engine.job import Bounds
from autograder.checks._record import MIME
from looplab._shared.files import Json

CUT = "\n[The rest of this cell's output was cut.]\n"
_MOST_OUTPUTS = 1000
_JSON = re.compile(r"application/(.*\+)?json")


class Outputs:
    """Follows one notebook, since a cell may update what an earlier cell displayed."""

    def __init__(self, bounds: Bounds) -> None:
        self._bounds, self._room_to_display = bounds, bounds.displays
        self._displays: dict[str, list[Json]] = {}
        self._catchers: set[str] = set()  # Output widgets, which take what is shown inside them
        self.begin()

    def begin(self) -> None:
        self.outputs: list[Json] = []
        self.error: Json | None = None  # remembered even if the cell clears its output
        self.was_cut = self._clear_next = False
        self._room_to_print = self._bounds.output
        self._catching: set[str] = set()

    def add(self, kind: str, content: Json) -> None:
        try:
            self._add(kind, content)
        except (KeyError, TypeError, AttributeError, ValueError, RecursionError):
            return  # a malformed message shows nothing

    def _add(self, kind: str, content: Json) -> None:
        if kind in ("comm_open", "comm_msg"):
            self._follow_widget(content["comm_id"], content["data"]["state"])
        elif kind == "too_long":
            self._cut()
        elif kind == "update_display_data":
            shown = self._displays.get(content["transient"]["display_id"], [])
            self._room_to_display += sum(map(_size, shown[:1]))
            for output in shown if self._fits(bundle := _bundle(content)) else ():
                output.update(bundle)
        elif self._catching:
            return
        elif kind == "clear_output":
            self._clear_next = True
            if not content.get("wait"):
                self._clear_if_due()
        elif kind == "stream":
            self._print("stderr" if content["name"] == "stderr" else "stdout", content["text"])
        elif kind == "error":
            self.error = error_output(content)
            if self._fits(self.error):
                self._append(self.error)
        elif kind in ("display_data", "execute_result"):
            self._display(kind, content)

    def _follow_widget(self, id: str, state: Json) -> None:
        if state.get("_model_name") == "OutputModel":
            self._catchers.add(id)
        elif id in self._catchers and "msg_id" in state:
            (self._catching.add if state["msg_id"] else self._catching.discard)(id)

    def _print(self, name: str, text: str) -> None:
        self._clear_if_due()
        kept = "" + text[: self._room_to_print]
        self._room_to_print -= len(kept)
        if kept and self.outputs and self.outputs[-1].get("name") == name:
            self.outputs[-1]["text"] += kept
        elif kept and len(self.outputs) < _MOST_OUTPUTS:
            self._append({"output_type": "stream", "name": name, "text": kept})
        if len(kept) < len(text):
            self._cut()

    def _display(self, kind: str, content: Json) -> None:
        output = {"output_type": kind, **_bundle(content)}
        if kind == "execute_result":
            output["execution_count"] = None
        if len(text := output["data"].get("text/plain", "")) > self._bounds.output:
            output["data"]["text/plain"], self.was_cut = text[: self._bounds.output] + CUT, True
        is_verdict = MIME in output["data"] and _size(output) < 20_000
        if is_verdict and len(self.outputs) >= _MOST_OUTPUTS:
            self.outputs.pop()
        if is_verdict or self._fits(output):
            self._append(output)
            if id := (content.get("transient") or {}).get("display_id"):
                self._displays.setdefault(id, []).append(output)

    def _fits(self, output: Json) -> bool:
        self._clear_if_due()
        size = _size(output)
        if size > self._room_to_display or len(self.outputs) >= _MOST_OUTPUTS:
            self._cut()
            return False
        self._room_to_display -= size
        return True

    def _append(self, output: Json) -> None:
        self._clear_if_due()
        self.outputs.append(output)

    def _clear_if_due(self) -> None:
        if self._clear_next:
            self._room_to_display += sum(_size(o) for o in self.outputs if "data" in o)
            self.outputs.clear()
            self._clear_next = False

    def _cut(self) -> None:
        if not self.was_cut:
            self.outputs.append({"output_type": "stream", "name": "stdout", "text": CUT})
        self.was_cut = True


def error_output(content: Json) -> Json:
    name, value = str(content.get("ename"))[:200], str(content.get("evalue", ""))[:10_000]
    lines = content.get("traceback")
    lines = lines if isinstance(lines, list) and lines else [f"{name}: {value}"]
    kept = [str(line)[:10_000] for line in lines[:50] + lines[50:][-50:]]
    return {"output_type": "error", "ename": name, "evalue": value, "traceback": kept}


def _bundle(content: Json) -> Json:
    """Only what a valid notebook may hold."""
    data = {k: v for k, v in content["data"].items() if isinstance(v, str) or _JSON.fullmatch(k)}
    bundle = {"data": data, "metadata": dict(content.get("metadata") or {})}
    if _is_deeper(bundle, 50):  # nbformat reads by recursion
        raise ValueError
    return bundle


def _is_deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return not levels or any(_is_deeper(each, levels - 1) for each in inside)


def _size(output: Json) -> int:
    return len(json.dumps(output))
