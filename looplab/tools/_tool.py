"""A tool: a definition for the model to read, and a function for the loop to run."""

from __future__ import annotations

import contextvars
import inspect
import json
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from functools import partial
from typing import Any, overload

from looplab.errors import ToolError
from looplab.messages import ToolDefinition

Function = Callable[..., object]
Arguments = dict[str, Any]


class StillRunning(Exception):
    """The cause of a timeout after which the function keeps running, and may still take effect."""


@dataclass(frozen=True, repr=False)
class Tool(ToolDefinition):
    """A tool declared by JSON Schema: `Tool(name, description, parameters, function)`.

    Calling it calls the function, unchecked. A model's arguments go through `run`.
    """

    function: Function
    timeout: float | None = field(default=None, kw_only=True)
    _convert: Callable[[Arguments], Arguments] = field(default=dict, kw_only=True, compare=False)
    _validate: Callable[[object], Arguments] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        from looplab.tools._validation import make_validator  # late, to keep `import looplab` quick

        if not re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", self.name):
            raise ValueError(f"The tool name {self.name!r} must be 1 to 64 of A-Z a-z 0-9 _ -.")
        if not callable(self.function) or inspect.iscoroutinefunction(self.function):
            raise TypeError(f"The tool {self.name} needs an ordinary function, not an async one.")
        if self.timeout is not None and not self.timeout > 0:
            raise ValueError(f"The timeout of {self.name} must be above zero, or None.")
        object.__setattr__(self, "_validate", make_validator(self.name, self.parameters))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)

    def run(self, arguments: object) -> str:
        """Check the arguments, call the function, and return its value as text.

        Raises ToolError for bad arguments and for a timeout, and whatever the function raises.
        """
        job = partial(self.function, **self._convert(self._validate(arguments)))
        value = job() if self.timeout is None else self._run_with_timeout(job)
        return as_text(value)

    def _with_function(self, function: Function, convert: Callable[[Arguments], Arguments]) -> Tool:
        """Return a Tool with this definition and no timeout, without checking it again."""
        copy = object.__new__(Tool)
        vars(copy).update(vars(self), function=function, timeout=None, _convert=convert)
        return copy

    def _run_with_timeout(self, job: Callable[[], object]) -> object:
        outcome: Future[object] = Future()

        def work() -> None:
            try:
                outcome.set_result(job())
            except BaseException as error:  # raised again below, in the caller's thread
                outcome.set_exception(error)

        # A daemon, because Python cannot stop a thread and a hung one must not block the exit.
        threading.Thread(target=contextvars.copy_context().run, args=[work], daemon=True).start()
        if wait([outcome], self.timeout).done:
            return outcome.result()
        raise ToolError(
            "timeout",
            f"{self.name} gave no result within {self.timeout:g} s.",
            hint="It may still finish. Check whether it took effect before calling it again.",
        ) from StillRunning

    def __repr__(self) -> str:
        return f"<Tool {self.name}({', '.join(self.parameters.get('properties', ()))})>"


def as_text(value: object) -> str:
    """Return a tool's value as the text that the model reads: a string as it is, or else JSON."""
    if isinstance(value, str):
        return value
    from pydantic_core import to_json

    return json.dumps(json.loads(to_json(value, inf_nan_mode="strings")), ensure_ascii=False)


@overload
def tool(function: Function, /, *, name: str | None = ..., timeout: float | None = ...) -> Tool: ...
@overload
def tool(*, name: str | None = ..., timeout: float | None = ...) -> Callable[[Function], Tool]: ...
def tool(
    function: Function | None = None, /, *, name: str | None = None, timeout: float | None = None
) -> Tool | Callable[[Function], Tool]:
    """Make a Tool from a typed function, as `@tool` or `@tool(timeout=2)`.

    The docstring becomes the description and the type hints become the schema. Describe a
    parameter with `Annotated[str, "what it is"]`, and bound it with pydantic's `Field`.
    """
    if function is None:
        return partial(tool, name=name, timeout=timeout)
    from looplab.tools._signature import read_signature

    name = name or getattr(function, "__name__", "")
    schema, convert = read_signature(name, function)
    description = inspect.getdoc(function.func if isinstance(function, partial) else function)
    return Tool(name, description or "", schema, function, timeout=timeout, _convert=convert)
