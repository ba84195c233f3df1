"""A graph whose edges are listed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain

from ..error import check_explicit_size
from .kernel import length
from .term_lists import TermLists

Edge = tuple[int, int, float]


class Sparse:
    """Takes (source, target, weight) triples; parallel edges add up.

    "forward" keeps them as given, "backward" turns them round, and "undirected" makes each run
    both ways (a self-loop once).
    """

    def __init__(self, vertices: int, edges: Iterable[Edge], direction: str) -> None:
        self.vertices = vertices
        self.edges = [(j, i, w) for i, j, w in edges] if direction == "backward" else list(edges)
        self._undirected = direction == "undirected"

    def _arcs(self) -> Iterator[Edge]:
        yield from self.edges
        if self._undirected:
            yield from ((j, i, weight) for i, j, weight in self.edges if i != j)

    def inflow(self, x: Sequence[float]) -> list[float]:
        y = [0.0] * self.vertices
        for source, target, weight in self._arcs():
            y[target] += weight * x[source]
        return y

    def outflow(self, x: Sequence[float]) -> list[float]:
        y = [0.0] * self.vertices
        for source, target, weight in self._arcs():
            y[source] += weight * x[target]
        return y

    def cascade(self, base: Sequence[float], share: Sequence[float]) -> None:
        return None


def from_overlaps(
    lists: TermLists, factor: Callable[[int, int], float] | None, direction: str
) -> Sparse:
    """The overlap graph, listed. Without a factor to weigh them by, edges weigh 1."""
    check_explicit_size(len(lists))
    holders: defaultdict[Hashable, list[int]] = defaultdict(list)
    edges = []
    for j, terms in enumerate(lists):
        for i, overlap in Counter(chain.from_iterable(holders[term] for term in terms)).items():
            edges.append(
                (i, j, overlap * factor(length(lists[i]), length(terms)) if factor else 1.0)
            )
        for term in terms:
            holders[term].append(j)
    return Sparse(len(lists), sorted(edges), direction)
