"""An invented kettle maker's register of owners, and the batches that it must recall."""

from __future__ import annotations

import random

__all__ = ["files"]

_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gil", "Hal", "Ines", "Jo", "Kit", "Lou")


def files(rows: int = 10_000) -> dict[str, str]:
    """Return the text of owners.csv and recalled.txt. Fewer rows give the start of the same data.

    The older model is written `K2` in most rows and `k2` in a few, as hand-typed data would be.
    """
    rng, lines = random.Random(11), ["serial,model,batch,name,email"]
    for number in range(rows):
        kind, batch, name = rng.random(), int(rng.random() * 200), rng.random()
        model = "k2" if kind < 0.02 else "K2" if kind < 0.2 else "K3"
        first = _NAMES[int(name * len(_NAMES))]
        lines.append(
            f"S{number:05},{model},B{batch:03},{first},{first.lower()}{number}@mail.example"
        )
    return {"owners.csv": "\n".join(lines) + "\n", "recalled.txt": "B017\nB064\nB108\nB151\n"}
