"""Lets a cached function take an argument that cannot be hashed."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Keyed(Generic[T]):
    """A value that is compared and hashed by its `key` alone."""

    value: T = field(compare=False)
    key: Hashable
