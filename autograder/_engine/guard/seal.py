"""Encrypts and signs what the grader and the guard say to each other.

A student's code shares the kernel's pipes. Without the key it can neither read a test on its way
in, nor write a result on its way out. Only C functions of the standard library are used, since
the kernel may have no other, and a student could replace code that is written in Python.
"""

from __future__ import annotations

from binascii import a2b_base64, b2a_base64
from hashlib import blake2b, shake_256

KEY = "looplab"  # the name of whatever the guard adds to a Jupyter message
_SIGNATURE_BYTES = 16


def seal(key: bytes, label: str, data: bytes) -> str:
    """Return the data as sealed text. A key must never be used twice with the same label."""
    hidden = _apply_stream(key, label, data)
    return b2a_base64(_sign(key, label, hidden) + hidden, newline=False).decode()


def unseal(key: bytes, label: str, text: object) -> bytes | None:
    """Return the data, or None if the text was not sealed with this key and label."""
    try:
        sealed = a2b_base64(text)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        return None
    signature, hidden = sealed[:_SIGNATURE_BYTES], sealed[_SIGNATURE_BYTES:]
    return _apply_stream(key, label, hidden) if signature == _sign(key, label, hidden) else None


def _sign(key: bytes, label: str, data: bytes) -> bytes:
    return blake2b(label.encode() + b"\0" + data, key=key, digest_size=_SIGNATURE_BYTES).digest()


def _apply_stream(key: bytes, label: str, data: bytes) -> bytes:
    stream = shake_256(key + label.encode()).digest(len(data))
    mixed = int.from_bytes(data, "little") ^ int.from_bytes(stream, "little")
    return mixed.to_bytes(len(data), "little")
