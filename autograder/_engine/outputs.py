"""Turns a kernel's messages into a cell's valid outputs, within the limits."""

from __future__ import annotations

import json
import re
from typing import Any

from autograder._engine.job import Bounds
from autograder.checks._record import MIME
from looplab._shared.files import Json

_CUT_NOTICE = "\n[The rest of this cell's output was cut.]\n"
_MAX_OUTPUTS = 1000
_JSON = re.compile(r"application/(.*\+)?json")


class Outputs:
    """A collector for a whole notebook, since a cell may update an earlier cell's display."""

    def __init__(self, bounds: Bounds) -> None:
        self._bounds, self._display_bytes_left = bounds, bounds.displays
        self._displays: dict[str, list[Json]] = {}
        self._output_widgets: set[str] = set()  # these capture what is shown inside them
        self.start_cell()

    def start_cell(self) -> None:
        self.outputs: list[Json] = []
        self.error: Json | None = None  # remembered even if the cell clears its output
        self.was_cut = self._clear_pending = False
        self._characters_left = self._bounds.output
        self._capturing: set[str] = set()

    def add(self, kind: str, content: Json) -> None:
        try:
            self._add(kind, content)
        except (KeyError, TypeError, AttributeError, ValueError, RecursionError):
            return  # a malformed message shows nothing

    def _add(self, kind: str, content: Json) -> None:
        if kind in ("comm_open", "comm_msg"):
            self._track_widget(content["comm_id"], content["data"]["state"])
        elif kind == "too_long":
            self._mark_cut()
        elif kind == "update_display_data":
            shown = self._displays.get(content["transient"]["display_id"], [])
            self._display_bytes_left += sum(map(_json_size, shown[:1]))
            if self._reserve_space(bundle := _clean_bundle(content)):
                for output in shown:
                    output.update(bundle)
        elif self._capturing:
            return
        elif kind == "clear_output":
            self._clear_pending = True
            if not content.get("wait"):
                self._clear_if_pending()
        elif kind == "stream":
            self._print("stderr" if content["name"] == "stderr" else "stdout", content["text"])
        elif kind == "error":
            self.error = make_error_output(content)
            if self._reserve_space(self.error):
                self._append(self.error)
        elif kind in ("display_data", "execute_result"):
            self._display(kind, content)

    def _track_widget(self, id: str, state: Json) -> None:
        if state.get("_model_name") == "OutputModel":
            self._output_widgets.add(id)
        elif id in self._output_widgets and "msg_id" in state:
            if state["msg_id"]:
                self._capturing.add(id)
            else:
                self._capturing.discard(id)

    def _print(self, name: str, text: str) -> None:
        self._clear_if_pending()
        kept = "" + text[: self._characters_left]  # a TypeError if it is not text
        self._characters_left -= len(kept)
        if kept and self.outputs and self.outputs[-1].get("name") == name:
            self.outputs[-1]["text"] += kept
        elif kept and len(self.outputs) < _MAX_OUTPUTS:
            self._append({"output_type": "stream", "name": name, "text": kept})
        if len(kept) < len(text):
            self._mark_cut()

    def _display(self, kind: str, content: Json) -> None:
        output = {"output_type": kind, **_clean_bundle(content)}
        if kind == "execute_result":
            output["execution_count"] = None
        if len(text := output["data"].get("text/plain", "")) > self._bounds.output:
            output["data"]["text/plain"] = text[: self._bounds.output] + _CUT_NOTICE
            self.was_cut = True
        is_check_record = MIME in output["data"] and _json_size(output) < 20_000
        if is_check_record and len(self.outputs) >= _MAX_OUTPUTS:
            self.outputs.pop()
        if is_check_record or self._reserve_space(output):
            self._append(output)
            if id := (content.get("transient") or {}).get("display_id"):
                self._displays.setdefault(id, []).append(output)

    def _reserve_space(self, output: Json) -> bool:
        """Count the output against the limits, and return whether it fits."""
        self._clear_if_pending()
        size = _json_size(output)
        if size > self._display_bytes_left or len(self.outputs) >= _MAX_OUTPUTS:
            self._mark_cut()
            return False
        self._display_bytes_left -= size
        return True

    def _append(self, output: Json) -> None:
        self._clear_if_pending()
        self.outputs.append(output)

    def _clear_if_pending(self) -> None:
        if self._clear_pending:
            self._display_bytes_left += sum(_json_size(o) for o in self.outputs if "data" in o)
            self.outputs.clear()
            self._clear_pending = False

    def _mark_cut(self) -> None:
        if not self.was_cut:
            self.outputs.append({"output_type": "stream", "name": "stdout", "text": _CUT_NOTICE})
        self.was_cut = True


def make_error_output(content: Json) -> Json:
    name, value = str(content.get("ename"))[:200], str(content.get("evalue", ""))[:10_000]
    lines = content.get("traceback")
    lines = lines if isinstance(lines, list) and lines else [f"{name}: {value}"]
    kept = [str(line)[:10_000] for line in lines[:50] + lines[50:][-50:]]
    return {"output_type": "error", "ename": name, "evalue": value, "traceback": kept}


def _clean_bundle(content: Json) -> Json:
    """Return the message's data and metadata, without what a valid notebook may not hold."""
    data = {k: v for k, v in content["data"].items() if isinstance(v, str) or _JSON.fullmatch(k)}
    bundle = {"data": data, "metadata": dict(content.get("metadata") or {})}
    if _is_deeper_than(bundle, 50):  # nbformat reads by recursion
        raise ValueError
    return bundle


def _is_deeper_than(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return not levels or any(_is_deeper_than(each, levels - 1) for each in inside)


def _json_size(output: Json) -> int:
    return len(json.dumps(output))
