"""What a sentence would add to the summary so far. docs/method.md explains the rule."""

from collections.abc import Hashable
from math import sqrt

from ..document import Document, Terms
from ..text.unicode import classes

COVERED = 0.4
MIN_WEIGHT = 1e-30
MIN_WORDS = 18
ASIDE = 0.7
PART_SENTENCES = 300
MAX_PARTS = 20


class Coverage:
    def __init__(self, document: Document, terms: Terms, scores: list[float]) -> None:
        self._terms = terms
        self._weights = {term: holders - 1.0 for term, holders in terms.holders.items()}
        self._covered_by: dict[Hashable, int] = {}
        self._factors = [
            (ASIDE if is_aside(sentence) else 1) * sqrt(score) / max(size, MIN_WORDS)
            for sentence, score, size in zip(document.sentences(), scores, terms.sizes, strict=True)
        ]
        self._turns = [1] * min(max(len(scores) // PART_SENTENCES, 1), MAX_PARTS)

    def _part(self, sentence: int) -> int:
        return sentence * len(self._turns) // len(self._factors)

    def gain(self, sentence: int) -> float:
        weight = sum(map(self._weights.__getitem__, self._terms.shared[sentence]))
        return weight * self._factors[sentence] / self._turns[self._part(sentence)]

    def is_repeat(self, sentence: int) -> bool:
        """Whether a sentence has no terms, or it and a chosen one share two thirds of theirs."""
        own = self._terms.lists[sentence]
        covered = [term for term in own if term in self._covered_by]
        if not covered:
            return not own
        rarest = min(covered, key=self._terms.holders.__getitem__)
        rival = self._terms.lists[self._covered_by[rarest]]
        if len(rival) > 2 * len(own):
            return False
        return 3 * len(set(covered).intersection(rival)) >= len(own) + len(rival)

    def cover(self, sentence: int) -> None:
        for term in self._terms.shared[sentence]:
            self._weights[term] = max(self._weights[term] * COVERED, MIN_WEIGHT)
            self._covered_by[term] = sentence
        self._turns[self._part(sentence)] += 1


def is_aside(sentence: str) -> bool:
    """Whether a sentence opens or closes with a quotation mark, or ends as no statement does."""
    ends = sentence[:1] + sentence[-1:]
    is_quoted = any(classes(end) in "\"'" or end in "「」„" for end in ends)
    return is_quoted or sentence.endswith(tuple("?!:？！：؟"))
