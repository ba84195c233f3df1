"""Sentences where NLTK's Punkt would end them, from word lists in place of its trained model."""

import re
from collections.abc import Iterable

from .plaintext import paragraphs

_QUOTES = "\"'‘’“”«»"
_CLOSER = f"[{_QUOTES})\\]}}]"
# The stops, the closers that touch them, and the next token's first character and letters.
_CANDIDATE = re.compile(rf"(?<![.?!])([.?!]++)({_CLOSER}*+)(?=\s++(\S[^\W\d_]*))")
_STRAY_CLOSERS = re.compile(rf"\s++{_CLOSER}++(?!\S)")
_TOKEN = re.compile(rf"[^\s{_QUOTES}()\[\]{{}}]*")
_DOTTED = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]")
_NUMBER = re.compile(r"[.,-]*[0-9][0-9.,-]*")
_LONGEST_TOKEN = 32


class Punkt:
    """Takes words in lower case: `starters` are those that often open a sentence."""

    def __init__(self, abbreviations: Iterable[str], starters: Iterable[str]) -> None:
        self._abbreviations, self._starters = frozenset(abbreviations), frozenset(starters)

    def _ends_sentence(self, before: str, stops: str, closed: bool, following: str) -> bool:
        if not stops.endswith("."):
            return True
        backwards = _TOKEN.match(before[::-1])
        token = backwards[0][::-1].lower() if backwards else ""
        if (
            stops.endswith("..")
            or (len(token) == 1 and token.isalpha())
            or token.rpartition("-")[2] in self._abbreviations
            or _DOTTED.fullmatch(token)
        ):
            return not closed and following[0].isupper() and following.lower() in self._starters
        return closed or not (following[0].islower() and _NUMBER.fullmatch(token))

    def split(self, paragraph: str) -> list[str]:
        sentences, start = [], 0
        for match in _CANDIDATE.finditer(paragraph):
            stops, closers, following = match.groups()
            before = paragraph[max(match.start() - _LONGEST_TOKEN, 0) : match.start()]
            if self._ends_sentence(before, stops, bool(closers), following):
                stray = None if closers else _STRAY_CLOSERS.match(paragraph, match.end())
                end = (stray or match).end()
                sentences.append(paragraph[start:end].strip())
                start = end
        return list(filter(None, [*sentences, paragraph[start:].strip()]))

    def body(self, text: str) -> list[str]:
        """The sentences of a plain text, without its headings."""
        blocks = (block for paragraph in paragraphs(text) for block in paragraph)
        return [part for block, heading in blocks if not heading for part in self.split(block)]
