"""What a backend reads: the prose, any ready-made sentences, and any term filter."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import partial
from itertools import accumulate

from . import _checks as check
from ._options import Options, TermFilter

Text = str | Sequence[str]
Source = tuple[str, Sequence[tuple[int, int]] | None, Callable[[str], list[str]] | None]


def _terms(terms: TermFilter, sentence: str) -> list[str]:
    found = check.strings("the result of terms", terms(sentence), "an iterable of str")
    return check.encodable(found)


def _prose(text: str, format: str) -> str:
    if format == "text":
        return text
    from ._markup import prose

    return prose(text, format)


def source(text: Text, options: Options) -> Source:
    terms = None if options.terms is None else partial(_terms, options.terms)
    if isinstance(text, str):
        return _prose(text, options.format), None, terms
    accepts = "a str or a sequence of sentences"
    # A set has no order to keep, and a mapping or an open file is not a list of sentences.
    if isinstance(text, Set | Mapping) or hasattr(text, "read"):
        raise check.wrong(TypeError, "text", accepts, text)
    sentences = [_prose(item, options.format) for item in check.strings("text", text, accepts)]
    starts = accumulate((len(sentence) + 1 for sentence in sentences), initial=0)
    places = [(at, at + len(sentence)) for at, sentence in zip(starts, sentences, strict=False)]
    joined = "\n".join(sentences)
    return joined, places if joined and not joined.isspace() else [], terms
