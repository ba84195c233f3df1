"""Graphs over integers. Nothing here knows of text."""

from collections.abc import Sequence
from typing import Protocol


class Graph(Protocol):
    """All that the rankers ask of a graph: products with its weights W (wᵢⱼ runs from i to j)."""

    vertices: int

    def inflow(self, x: Sequence[float]) -> list[float]:
        """Wᵀx: what reaches each vertex."""

    def outflow(self, x: Sequence[float]) -> list[float]:
        """Wx: what each vertex points to."""

    def cascade(self, base: Sequence[float], share: Sequence[float]) -> list[float] | None:
        """If the graph has no cycles, the solution of p = base + Wᵀ(share ∘ p), in one pass."""
