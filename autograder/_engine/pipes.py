"""The grader's end of the pipes to piped.py. All that comes down them may be forged or endless."""

from __future__ import annotations

import codecs
import json
import os
import secrets
import selectors
import signal
import time
from collections.abc import Iterator
from contextlib import suppress

import psutil

from autograder._engine.job import Bounds, Trouble
from autograder._engine.kernels import KEY, Died, Message
from looplab._shared.files import Json


class PipedKernel:
    def __init__(self, bounds: Bounds, keeper: int) -> None:
        self.pid, self._keeper, self._bounds, self._id = 0, keeper, bounds, ""
        out, err, requests, messages = (os.pipe() for _ in range(4))
        self.their_pipes = [out[1], err[1], requests[0], messages[1]]
        self._requests, self._messages = requests[1], messages[0]
        self._streams = {out[0]: "stdout", err[0]: "stderr"}
        decoder = codecs.getincrementaldecoder("utf-8")
        self._decoders = {pipe: decoder("replace") for pipe in self._streams}
        self._unsent, self._line = b"", bytearray()
        self._selector = selectors.PollSelector()
        for pipe in (*self._streams, self._messages):
            self._selector.register(pipe, selectors.EVENT_READ)
        for pipe in (*self._streams, self._requests):
            os.set_blocking(pipe, False)

    def wait_until_ready(self) -> None:
        said, deadline = "", time.monotonic() + 120
        with suppress(Died):
            while time.monotonic() < deadline:
                for kind, content in self.receive(1):
                    if kind == "ready":
                        return
                    said += content.get("text", "")
        raise Trouble(f"A kernel did not start: {said.strip().rpartition(chr(10))[2]}")

    def send(self, code: str, orders: Json | None) -> None:
        self._id = secrets.token_hex(8)
        request = {"id": self._id, "code": code, "room": self._bounds.output + 1}
        request["orders"] = {} if orders is None else {KEY: orders}
        self._unsent = json.dumps(request).encode() + b"\n"

    def receive(self, seconds: float) -> Iterator[Message]:
        if self._unsent:  # a piece at a time, since a kernel that has stopped reading blocks us
            with suppress(BlockingIOError, BrokenPipeError):
                self._unsent = self._unsent[os.write(self._requests, self._unsent) :]
        ready = [key.fd for key, _ in self._selector.select(0.005 if self._unsent else seconds)]
        for pipe in self._streams.keys() & ready:
            if data := os.read(pipe, 65536):
                text = self._decoders[pipe].decode(data)
                yield "stream", {"name": self._streams[pipe], "text": text}
            else:
                self._selector.unregister(pipe)
        if self._messages in ready:
            yield from self._read_messages()
        elif not ready and not self._is_alive():  # a child of its own may hold the pipe open
            raise Died

    def _is_alive(self) -> bool:
        with suppress(psutil.Error):
            return psutil.Process(self.pid).status() != psutil.STATUS_ZOMBIE
        return False

    def _read_messages(self) -> Iterator[Message]:
        if not (data := os.read(self._messages, 1 << 20)):
            raise Died
        *ends, rest = data.split(b"\n")
        for end in ends:
            line, self._line = self._line + end, bytearray()
            if len(line) > self._bounds.displays:
                yield "too_long", {}
                continue
            if not line:
                continue
            try:
                kind, content = json.loads(line)
            except (ValueError, TypeError, RecursionError):
                continue
            is_whole = isinstance(kind, str) and isinstance(content, dict)
            if is_whole and (kind != "execute_reply" or content.get("id") == self._id):
                yield kind, content
        if len(self._line) <= self._bounds.displays:
            self._line += rest

    def interrupt(self) -> None:
        with suppress(OSError):
            os.killpg(self.pid, signal.SIGINT)

    def processes(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            return psutil.Process(self._keeper).children(recursive=True)
        return []

    def close(self) -> None:
        self._selector.close()
        for pipe in (*self._streams, self._requests, self._messages):
            os.close(pipe)
