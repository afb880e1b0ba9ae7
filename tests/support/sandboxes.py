"""Choose a sandbox mechanism for one test."""

import os

import pytest

from looplab import sandbox


def use_sandbox(mechanism, monkeypatch):
    """Select the mechanism and return its name. Skip the test if it does not work here."""
    monkeypatch.setenv("LOOPLAB_SANDBOX", mechanism)
    if mechanism != "none" and sandbox.protections().mechanism != mechanism:
        required = os.environ.get("CI") and mechanism == "bubblewrap"  # CI cannot install a kernel
        (pytest.fail if required else pytest.skip)(f"{mechanism} does not work here")
    return mechanism
