"""Tools that look alike share cached work, and nothing else."""

from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import Field

from looplab import Tool, ToolError, guards, tool


def make(hint, default=None):
    def echo(value: hint = default):
        return repr(value)

    return tool(echo)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((int,), (float,)),
        ((Literal[1],), (Literal[True],)),
        ((object, 1), (object, 1.0)),
        ((list[int], [1]), (list[int], [2])),
        ((Annotated[str, "One."],), (Annotated[str, "Two."],)),
        ((Annotated[int, Field(ge=1)],), (Annotated[int, Field(ge=2)],)),
        ((Annotated[int, Field(ge=1)],), (Annotated[int, Field(le=1)],)),
        ((Annotated[str, Field(pattern="a")],), (Annotated[str, Field(pattern="b")],)),
        ((Annotated[str, Field(examples=["a"])],), (Annotated[str, Field(examples=["b"])],)),
        ((Enum("Size", ["S"]),), (Enum("Size", ["S", "L"]),)),
    ],
)
def test_tools_of_one_name_keep_their_own_schemas(first, second):
    assert repr(make(*first).parameters) != repr(make(*second).parameters)


def test_changing_one_tools_schema_leaves_the_next_alone():
    make(int).parameters["properties"]["value"]["type"] = "string"
    assert make(int).run({"value": 1}) == "1"


def test_a_schema_that_is_changed_and_used_again_is_compiled_again():
    schema = {"type": "object", "properties": {"n": {"maximum": 5}}}
    loose = Tool("t", "", schema, dict)
    schema["properties"]["n"]["maximum"] = 1
    with pytest.raises(ToolError, match="maximum"):
        Tool("t", "", schema, dict).run({"n": 3})
    assert loose.run({"n": 3}) == '{"n": 3}'


@pytest.mark.parametrize("in_file", [False, True])
def test_a_key_that_is_freed_and_used_again_lives_from_its_second_use(in_file, tmp_path):
    now, calls = [0], []
    keys = guards.KeyStore(tmp_path / "k" if in_file else None, lifetime=10, clock=lambda: now[0])
    schema = {"type": "object", "properties": {"key": {}}}
    once = guards.idempotent(Tool("t", "", schema, lambda key: calls.append(now[0])), "key", keys)
    once.run({"key": "a"})
    keys.forget("a")
    for now[0] in (6, 12, 16):
        once.run({"key": "a"})
    assert calls == [0, 6, 16]
