"""gensim's keywords."""

from collections.abc import Iterable

from ..._kernel import kernel
from ..._select import Result, formatted, keyword_limit
from ..._textcleaner import checked
from ._english import english


def keywords(
    text: str | bytes,
    ratio: float = 0.2,
    words: int | None = None,
    split: bool = False,
    scores: bool = False,
    pos_filter: Iterable[str] | None = ("NN", "JJ"),
    lemmatize: bool = False,
    deacc: bool = True,
) -> Result:
    """Phrases made of the best `ratio` of the stems, or of the best `words` stems, best first.

    They come one a line; as a list with `split`; as (phrase, score) pairs with `scores`.
    `lemmatize` keeps one form of each stem. `pos_filter` does nothing, as in gensim without the
    pattern package.
    """
    text = text.decode() if isinstance(text, bytes | bytearray) else checked(text)
    limit = keyword_limit(ratio, words)
    pairs = kernel().keywords(text, english(), *limit, bool(deacc), bool(lemmatize))
    return formatted(pairs, split, scores)
