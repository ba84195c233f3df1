"""The tie rule: among the scores within `TIE` of the best, the earliest wins."""

from collections.abc import Iterator, Sequence

TIE = 1e-7
OUT = -1.0


class Tournament:
    """Finds the winner among changing scores, none negative. One scored `None` takes no part."""

    def __init__(self, scores: Sequence[float | None]) -> None:
        self._leaves = leaves = 1 << max(len(scores) - 1, 0).bit_length()
        # A complete binary tree from index 1: the scores are the leaves, a parent the larger child.
        self._tree = tree = [OUT] * (2 * leaves)
        tree[leaves : leaves + len(scores)] = [OUT if score is None else score for score in scores]
        for node in reversed(range(1, leaves)):
            tree[node] = max(tree[2 * node], tree[2 * node + 1])

    def best(self) -> float:
        return self._tree[1]

    def winner(self) -> int | None:
        tree = self._tree
        if tree[1] < 0:
            return None
        node, enough = 1, tree[1] * (1 - TIE)
        while node < self._leaves:
            node = 2 * node + (tree[2 * node] < enough)
        return node - self._leaves

    def set(self, entrant: int, score: float | None) -> None:
        tree, node, best = self._tree, self._leaves + entrant, OUT if score is None else score
        while node > 0:
            tree[node] = best
            if tree[node ^ 1] > best:
                best = tree[node ^ 1]
            node //= 2


def best_first(scores: Sequence[float]) -> Iterator[int]:
    """The indices of `scores`, best first."""
    tournament = Tournament(scores)
    while (winner := tournament.winner()) is not None:
        tournament.set(winner, None)
        yield winner
