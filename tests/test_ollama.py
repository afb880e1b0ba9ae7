"""Against a real Ollama. Opt in with the variables that docs/learning/models.md gives."""

import json
import os

import pytest

from looplab import Budget, JsonSteps, ModelError, User, live, recorded, run, tool


@pytest.fixture
def host():
    return os.environ.get("LOOPLAB_TEST_OLLAMA") or pytest.skip("LOOPLAB_TEST_OLLAMA is not set")


@pytest.fixture
def name():
    return "ollama:" + os.environ.get("LOOPLAB_TEST_MODEL", "smollm2-1.7b-instruct")


@tool
def door_code(building: str) -> str:
    """Get the door code of a building."""
    return "7391"


def finds_the_code(client):
    task, system = "What is the door code of the library?", "Call a tool before you answer."
    trace = run(client, task, [door_code], system=system, budget=Budget(steps=2))
    return trace.steps == 2 and trace.partial_work[0].result.text == "7391"


def test_a_reply_keeps_to_its_schema_and_its_limit(host, name):
    model = live(name, base_url=host).using(temperature=0)
    schema = {"type": "object", "properties": {"sky": {"enum": ["blue"]}}, "required": ["sky"]}
    reply = model.using(schema=schema).complete([User("What colour is the sky? Reply in JSON.")])
    assert json.loads(reply.text) == {"sky": "blue"} and reply.usage.input_tokens > 5
    assert model.using(max_tokens=2).complete([User("Tell a long story.")]).cut_off


def test_json_steps(host, name):
    assert finds_the_code(JsonSteps(live(name, base_url=host).using(temperature=0, max_tokens=80)))


def test_native_tool_calls(host):
    name = os.environ.get("LOOPLAB_TEST_TOOL_MODEL") or pytest.skip("no model with tool calls")
    assert finds_the_code(live(f"ollama:{name}", base_url=host).using(temperature=0, max_tokens=80))


def test_an_unknown_model(host):
    with pytest.raises(ModelError, match="ollama pull no-such-model"):
        live("ollama:no-such-model", base_url=host).complete([User("Hello.")])


def test_the_commands(host, name, shell):
    variables = {"OLLAMA_HOST": host}
    [done] = shell.json("looplab", "run", "T01", "--model", name, variables=variables)["runs"]
    assert done["correct"] and done["seconds"] > 0
    words = ["recovery-v1", "--model", name, "--cases", 1, "--jobs", 1, "--out", "mine"]
    assert shell.json("looplab", "record", *words, variables=variables)["new_replies"] == 3
    assert recorded("recovery-v1", str(shell.cwd / "mine"))._source.header["quantisation"]
