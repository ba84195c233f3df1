"""What the backend is told. The package's API has checked all of it."""

from collections.abc import Callable, Sequence
from typing import Protocol

TermFilter = Callable[[str], list[str]]
Input = tuple[str, Sequence[tuple[int, int]] | None, TermFilter | None]
"""A text, the places of its ready-made sentences, and a replacement for its lexicon."""
Length = tuple[str, float, Callable[[str], int] | None]
"""A unit, an amount, and the counter if the unit is "tokens"."""


class Options(Protocol):
    algorithm: str
    direction: str
    normalization: str | None
    weighted: bool
    selection: str
    language: str | None
    stop_words: bool | tuple[str, ...]
    stem: bool
    damping: float | None
    tolerance: float
    max_iterations: int
