"""The factor k(a, b) by which two sentences' lengths scale their overlap, exactly."""

from collections.abc import Callable, Iterable, Sized
from math import log, sqrt

from .term_lists import TermLists

FACTORS: dict[str | None, Callable[[int, int], float]] = {
    "log": lambda a, b: 1 / (log(a) + log(b)),
    "length": lambda a, b: 1 / (a + b),
    "cosine": lambda a, b: 1 / sqrt(a * b),
    None: lambda a, b: 1.0,
}


class Kernel:
    """`factor(a, b)` for an earlier sentence of length a and a later one of length b."""

    def __init__(self, lengths: Iterable[int], factor: Callable[[int, int], float]) -> None:
        self.lengths = list(lengths)
        distinct = set(self.lengths)
        self.to_later = {a: {b: factor(a, b) for b in distinct} for a in distinct}
        self.to_earlier = {b: {a: self.to_later[a][b] for a in distinct} for b in distinct}


def length(terms: Sized) -> int:
    """A sentence counts as two terms at least, since ln 1 is 0."""
    return max(len(terms), 2)


def kernel(normalization: str | None, lists: TermLists) -> Kernel:
    return Kernel(map(length, lists), FACTORS[normalization])
