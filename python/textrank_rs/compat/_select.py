"""How much summa and gensim return, and in what form."""

from typing import Any

from .._checks import wrong

# Lines, or with `split` a list, or with `scores` a list of pairs. The caller knows which.
Result = Any

_MOST = 2**31 - 1


def number(name: str, value: Any) -> float:
    """Any finite number: the originals take the whole range, and fractions of a word."""
    if not hasattr(value, "__float__"):
        raise wrong(TypeError, name, "a number", value)
    if not abs(value) < float("inf"):
        raise wrong(ValueError, name, "a finite number", value)
    return float(max(-_MOST, min(value, _MOST)))


def by_ratio(order: list[int], ratio: float) -> list[int]:
    return order[: int(len(order) * number("ratio", ratio))]


def by_words(order: list[int], sentences: list[str], budget: float) -> list[int]:
    """The best sentences, until one would take the total further from the budget."""
    for taken, index in enumerate(order):
        left = budget - len(sentences[index].split())
        if abs(left) > abs(budget):
            return order[:taken]
        budget = left
    return order


def keyword_limit(ratio: float, words: int | None) -> tuple[float, int | None]:
    """The two arguments as a backend takes them."""
    if words is None:
        return max(number("ratio", ratio), 0.0), None
    return 0.0, max(int(number("words", words)), 0)


def formatted(pairs: list[tuple[str, float]], split: bool, scores: bool) -> Result:
    if scores:
        return pairs
    texts = [text for text, _ in pairs]
    return texts if split else "\n".join(texts)
