"""The arguments that say how long a summary is, and what it is about."""

from collections.abc import Callable
from functools import partial
from typing import TypedDict

from . import _checks as check

TokenCounter = Callable[[str], int]
Limit = tuple[str, float, TokenCounter | None]
"""The name of the length argument, its value, and the counter if it is `tokens`."""

DEFAULT: Limit = ("ratio", 0.2, None)


class LengthArguments(TypedDict, total=False):
    sentences: int | None
    ratio: float | None
    words: int | None
    chars: int | None
    tokens: int | None
    count_tokens: TokenCounter | None


def _count(count_tokens: TokenCounter, text: str) -> int:
    count = count_tokens(text)
    return count if type(count) is int and 0 <= count < 2**31 else _odd_count(count)


def _odd_count(count: object) -> int:
    return check.whole("the result of count_tokens", count, 0)


def limit(
    sentences: int | None = None,
    ratio: float | None = None,
    words: int | None = None,
    chars: int | None = None,
    tokens: int | None = None,
    count_tokens: TokenCounter | None = None,
) -> Limit:
    if ratio is words is chars is tokens is None and count_tokens is None:
        if type(sentences) is int and 0 < sentences < 2**31:
            return "sentences", sentences, None
        return (
            DEFAULT
            if sentences is None
            else ("sentences", check.whole("sentences", sentences, 1), None)
        )
    lengths = {
        "sentences": sentences,
        "ratio": ratio,
        "words": words,
        "chars": chars,
        "tokens": tokens,
    }
    given = [name for name, value in lengths.items() if value is not None]
    if len(given) > 1:
        raise ValueError(f"give at most one of {', '.join(lengths)}, not {' and '.join(given)}")
    if (tokens is None) != (count_tokens is None):
        raise ValueError("tokens and count_tokens, a function from str to int, go together")
    if ratio is not None:
        return "ratio", check.fraction("ratio", ratio, zero=False, one=True), None
    amount = check.whole(given[0], lengths[given[0]], 0)
    if count_tokens is None:
        return given[0], amount, None
    counter = check.function("count_tokens", count_tokens, "from str to int")
    return "tokens", amount, partial(_count, counter)


def query(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise check.wrong(TypeError, "query", "a str or None", value)
