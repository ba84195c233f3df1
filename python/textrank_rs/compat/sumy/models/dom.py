"""Documents, paragraphs and sentences."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from ...._checks import wrong
from .._languages import to_text

__all__ = ["ObjectDocumentModel", "Paragraph", "Sentence"]


class Sentence:
    """`str` gives its text. The tokenizer is any object with `to_words`."""

    def __init__(self, text: str, tokenizer: Any, is_heading: bool = False) -> None:
        self._text = to_text(text).strip()
        self._tokenizer = tokenizer
        self._is_heading = bool(is_heading)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(self._tokenizer.to_words(self._text))

    @property
    def is_heading(self) -> bool:
        return self._is_heading

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sentence):
            return NotImplemented
        return self._text == other._text and self._is_heading == other._is_heading

    def __hash__(self) -> int:
        return hash((self._is_heading, self._text))

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<{'Heading' if self._is_heading else 'Sentence'}: {self._text}>"


class Paragraph:
    def __init__(self, sentences: Iterable[Sentence]) -> None:
        self._sentences = tuple(sentences)
        for sentence in self._sentences:
            if not hasattr(sentence, "is_heading"):
                raise wrong(TypeError, "each of sentences", "a Sentence", sentence)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for sentence in self._sentences if not sentence.is_heading)

    @cached_property
    def headings(self) -> tuple[Sentence, ...]:
        return tuple(sentence for sentence in self._sentences if sentence.is_heading)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(word for sentence in self._sentences for word in sentence.words)

    def __repr__(self) -> str:
        return f"<Paragraph with {len(self.headings)} headings & {len(self.sentences)} sentences>"


class ObjectDocumentModel:
    def __init__(self, paragraphs: Iterable[Paragraph]) -> None:
        self._paragraphs = tuple(paragraphs)

    @property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        return self._paragraphs

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for paragraph in self.paragraphs for sentence in paragraph.sentences)

    @cached_property
    def headings(self) -> tuple[Sentence, ...]:
        return tuple(heading for paragraph in self.paragraphs for heading in paragraph.headings)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(word for paragraph in self.paragraphs for word in paragraph.words)

    def __repr__(self) -> str:
        return f"<DOM with {len(self.paragraphs)} paragraphs>"
