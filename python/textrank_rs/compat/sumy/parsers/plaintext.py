"""Plain text: blank lines end paragraphs, and a line in capitals is a heading."""

import os
from functools import cached_property
from typing import Any, Self

from ..._kernel import kernel, stop_list
from .._languages import to_text
from ..models.dom import ObjectDocumentModel, Paragraph, Sentence


class PlaintextDocument(ObjectDocumentModel):
    """Makes its paragraphs and sentences only when asked: a summary needs few of them."""

    def __init__(self, text: str, tokenizer: Any) -> None:
        self.text, self.tokenizer = text, tokenizer

    def _sentences(self, block: str, is_heading: bool) -> list[Sentence]:
        texts = [block] if is_heading else self.tokenizer.to_sentences(block)
        return [Sentence(text, self.tokenizer, is_heading) for text in texts if text.strip()]

    @cached_property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        return tuple(
            Paragraph(sentence for block in blocks for sentence in self._sentences(*block))
            for blocks in kernel().paragraphs(self.text) or [[]]
        )


class PlaintextParser:
    """The tokenizer is any object with `to_sentences` and `to_words`."""

    def __init__(self, text: str | bytes, tokenizer: Any) -> None:
        self._text, self._tokenizer = to_text(text), tokenizer

    @classmethod
    def from_string(cls, string: str | bytes, tokenizer: Any) -> Self:
        return cls(string, tokenizer)

    @classmethod
    def from_file(cls, file_path: str | os.PathLike[str], tokenizer: Any) -> Self:
        with open(file_path, encoding="utf-8") as file:
            return cls(file.read(), tokenizer)

    @cached_property
    def document(self) -> ObjectDocumentModel:
        return PlaintextDocument(self._text, self._tokenizer)

    @cached_property
    def significant_words(self) -> tuple[str, ...]:
        """The headings' words, or else sumy's Czech ones. Its Edmundson summarizer wants them."""
        words = tuple(word for heading in self.document.headings for word in heading.words)
        return words or tuple(sorted(stop_list("sumy", "significant")))

    @cached_property
    def stigma_words(self) -> tuple[str, ...]:
        return tuple(sorted(stop_list("sumy", "stigma")))

    def tokenize_sentences(self, paragraph: str) -> list[str]:
        return [text for text in self._tokenizer.to_sentences(paragraph) if text.strip()]

    def tokenize_words(self, sentence: str) -> tuple[str, ...]:
        return tuple(self._tokenizer.to_words(sentence))
