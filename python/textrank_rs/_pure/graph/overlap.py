"""The sentence graph, multiplied by vectors without ever listing its edges."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from operator import add

from .kernel import Kernel
from .term_lists import TermLists


class Overlap:
    """wᵢⱼ = k(i, j) · Σ weight(t) over the terms t that i and j share, for i ≠ j.

    A term that a list repeats counts each time.
    """

    def __init__(
        self,
        lists: TermLists,
        kernel: Kernel,
        direction: str,
        term_weights: Mapping[Hashable, float] | None = None,
    ) -> None:
        self.vertices = len(lists)
        self.direction = direction
        self._lists = lists
        self._kernel = kernel
        self._term_weights = term_weights

    def _sweep(self, first_to_last: bool, send: Callable[[int, float], float]) -> list[float]:
        """What each sentence receives from those swept before it. `send` says what one sends."""
        order = range(self.vertices) if first_to_last else reversed(range(self.vertices))
        factors = self._kernel.to_earlier if first_to_last else self._kernel.to_later
        # For each term, what the sentences that hold it have sent, summed by their length.
        accumulators: defaultdict[Hashable, dict[int, float]] = defaultdict(dict)
        received = [0.0] * self.vertices
        for sentence in order:
            terms, length = self._lists[sentence], self._kernel.lengths[sentence]
            factor, total = factors[length], 0.0
            for term in terms:
                through_term = 0.0
                for other_length, sent in accumulators[term].items():
                    through_term += factor[other_length] * sent
                total += through_term * (self._term_weights[term] if self._term_weights else 1.0)
            received[sentence] = total
            sent = send(sentence, total)
            for term in terms:
                accumulator = accumulators[term]
                accumulator[length] = accumulator.get(length, 0.0) + sent
        return received

    def _multiply(self, first_to_last: bool, x: Sequence[float]) -> list[float]:
        y = self._sweep(first_to_last, lambda sentence, _: x[sentence])
        if self.direction == "undirected":
            y = list(map(add, y, self._sweep(not first_to_last, lambda sentence, _: x[sentence])))
        return y

    def inflow(self, x: Sequence[float]) -> list[float]:
        return self._multiply(self.direction == "forward", x)

    def outflow(self, x: Sequence[float]) -> list[float]:
        return self._multiply(self.direction != "forward", x)

    def cascade(self, base: Sequence[float], share: Sequence[float]) -> list[float] | None:
        if self.direction == "undirected":
            return None
        received = self._sweep(self.direction == "forward", lambda i, r: (base[i] + r) * share[i])
        return list(map(add, base, received))
