"""The text functions that summa and gensim both make public."""

from .._checks import wrong
from ._kernel import kernel


def checked(text: str) -> str:
    if isinstance(text, str):
        return text
    raise wrong(TypeError, "text", "a str", text)


def split_sentences(text: str) -> list[str]:
    """The sentences of a text. A line end always ends one."""
    sentences: list[str] = kernel().split_lines(checked(text))
    return sentences


def deaccent(text: str) -> str:
    """The text without its accents."""
    plain: str = kernel().without_accents(checked(text))
    return plain
