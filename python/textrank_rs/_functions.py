"""The text functions. Each takes the options of `Summarizer` as keywords."""

from functools import lru_cache
from typing import Unpack

from . import _length
from ._length import TokenCounter
from ._options import OptionArguments
from ._ranking import Ranking
from ._results import Keyword, Sentence, Span
from ._source import Text
from ._summarizer import Summarizer

_remembered = lru_cache(maxsize=64, typed=True)(Summarizer)
_SCALARS = frozenset({str, bool, int, float, type(None)})


def summarizer(options: OptionArguments) -> Summarizer:
    if not options:
        return _remembered()
    # A collection can change between calls, and a function can hold a model in memory.
    is_plain = _SCALARS.issuperset(map(type, options.values()))
    return _remembered(**options) if is_plain else Summarizer(**options)  # type: ignore[arg-type]


def summarize(
    text: Text,
    *,
    sentences: int | None = None,
    ratio: float | None = None,
    words: int | None = None,
    chars: int | None = None,
    tokens: int | None = None,
    count_tokens: TokenCounter | None = None,
    query: str | None = None,
    **options: Unpack[OptionArguments],
) -> str:
    """The most important sentences, one a line, in document order, with wrapped lines rejoined.

    Give one length at most. `words`, `chars` and `tokens` are hard limits on the returned string:
    a sentence that does not fit is skipped, and only when none fits is the best one cut short.

    Args:
        text: A string, or a sequence of strings that are already sentences.
        sentences: How many sentences.
        ratio: What share of the sentences, and one at least. The default is 0.2.
        words: The most words.
        chars: The most code points.
        tokens: The most tokens, by `count_tokens`.
        count_tokens: A function from a string to its number of tokens.
        query: A question or topic. The sentences that match it come first.
        **options: See `Summarizer`.
    """
    limit = _length.limit(sentences, ratio, words, chars, tokens, count_tokens)
    return summarizer(options)._summarize(text, limit, query)


def extract(
    text: Text,
    *,
    sentences: int | None = None,
    ratio: float | None = None,
    words: int | None = None,
    chars: int | None = None,
    tokens: int | None = None,
    count_tokens: TokenCounter | None = None,
    query: str | None = None,
    **options: Unpack[OptionArguments],
) -> list[Sentence]:
    """The sentences that `summarize` chooses, as written, with their offsets and scores."""
    return summarizer(options).extract(
        text,
        sentences=sentences,
        ratio=ratio,
        words=words,
        chars=chars,
        tokens=tokens,
        count_tokens=count_tokens,
        query=query,
    )


def keywords(text: Text, count: int = 10, **options: Unpack[OptionArguments]) -> list[Keyword]:
    """The words and phrases that say what the text is about, the best first.

    Each is spelled as in the text, with wrapped lines rejoined, and no two have the same stems.

    Args:
        text: A string, or a sequence of strings that are already sentences.
        count: The most keywords.
        **options: See `Summarizer`. Those for ranking and choosing sentences play no part.
    """
    return summarizer(options).keywords(text, count)


def rank(text: Text, **options: Unpack[OptionArguments]) -> Ranking:
    """Every sentence with its score, in document order."""
    return summarizer(options).rank(text)


def split_sentences(text: Text, **options: Unpack[OptionArguments]) -> list[Span]:
    """The sentences and their places. Headings and list items are sentences too."""
    return summarizer(options).split_sentences(text)
