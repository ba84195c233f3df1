"""HTML to blocks of text, and the regions of the page that they lie in."""

import re
from collections import Counter
from html.parser import HTMLParser
from typing import NamedTuple

from .elements import BLOCK, CLOSES, VOID, Role, role_of


class Block(NamedTuple):
    """A paragraph, list item, heading or cell."""

    text: str
    link_share: float


class Region(NamedTuple):
    """An element that holds `blocks[start:end]`."""

    role: Role
    start: int
    end: int


class _Element(NamedTuple):
    tag: str
    role: Role | None
    first_block: int
    first_part: int


_FOOTNOTE_MARK = re.compile(r"\s*(?:\[[^\[\]]*\]\s*)+|[*†‡]+")
_LETTER = re.compile(r"[^\W\d_]")
_UNSPACED = "[\u3001-\u30ff\u3400-\u9fff\uff01-\uff60]"
_UNSPACED_BREAK = re.compile(rf"(?<={_UNSPACED})[ \t]*+[\r\n]\s*+(?={_UNSPACED})")
# `html.unescape` raises on a number of thousands of digits.
_OVERLONG_REFERENCE = re.compile(r"&#\d{20,};?")
# No real tag has this many attributes, and html.parser needs hundreds of bytes for each.
_ATTRIBUTE = r"""[\s/]*+[^\s/<>=]++(?:\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]*+))?+"""
_ENDLESS_TAG = re.compile(rf"""<(?=[a-zA-Z](?:(?:{_ATTRIBUTE}){{1000}}|[^<>"']*+<))""")
_TAG_OR_BRACKET = re.compile(r"<(/?[a-zA-Z][a-zA-Z0-9-]*+)(?:[\s/][^<>]*+)?>|<")
_BLOCK_TAG = re.compile(rf"</?(?:{'|'.join(sorted(BLOCK))})[\s>]|\Z", re.IGNORECASE)


def read_blocks(html: str) -> tuple[list[Block], list[Region]]:
    """Return a page's blocks in document order, and the regions that have a role."""
    html = _ENDLESS_TAG.sub("&lt;", _OVERLONG_REFERENCE.sub("\ufffd", html))
    reader = _Reader()
    # HTML reads "<![" as a comment; html.parser raises on most of them.
    reader.feed(html.replace("<![", "<!-[") + "\n")
    if rest := reader.rawdata:
        # A tag, comment or script is never closed. Left to itself, html.parser drops the rest
        # of the page or takes quadratic time, by version; with plain tags it does neither.
        if reader.in_raw_text():
            rest = rest[next(_BLOCK_TAG.finditer(rest)).start() :]
        reader.reset()
        rest = rest.removeprefix("<!--")
        reader.feed(_TAG_OR_BRACKET.sub(lambda tag: f"<{tag[1]}>" if tag[1] else "&lt;", rest))
    reader.handle_endtag("html")
    return reader.blocks, reader.regions


class _Reader(HTMLParser):
    """Applies an element's role when it closes, so an unclosed one cannot hide the rest."""

    # Later versions of html.parser add to these, which would make results differ.
    CDATA_CONTENT_ELEMENTS = ("script", "style")  # type: ignore[misc]
    RCDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc, assignment, unused-ignore]

    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self.regions: list[Region] = []
        self._open: list[_Element] = []
        self._open_tags: Counter[str] = Counter()
        self._tables_have_header: list[bool] = []
        # The current block's pieces of text, each with whether it is in a link.
        self._parts: list[tuple[str, bool]] = []
        self._in_link = False
        self._after_line_break = False

    def in_raw_text(self) -> bool:
        return bool(self._open) and self._open[-1].tag in self.CDATA_CONTENT_ELEMENTS

    def handle_data(self, data: str) -> None:
        if not self.in_raw_text():
            self._parts.append((data, self._in_link))
            self._after_line_break = self._after_line_break and data.isspace()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self.in_raw_text():
            self._close()
        while self._open and self._open[-1].tag in CLOSES.get(tag, ()):
            self._close()
        if tag in BLOCK or (tag == "br" and self._after_line_break):
            self._end_block()
        elif tag == "br":
            self._parts.append(("\n", False))
            self._after_line_break = True
        if tag in VOID:
            return
        role = role_of(tag, attrs)
        if role is Role.LINK:
            self._in_link = True
        elif role is Role.TABLE:
            self._tables_have_header.append(False)
        elif tag == "th" and self._tables_have_header:
            self._tables_have_header[-1] = True
        self._open.append(_Element(tag, role, len(self.blocks), len(self._parts)))
        self._open_tags[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        if self._open_tags[tag] and tag not in ("body", "html"):
            while self._open[-1].tag != tag:
                self._close(left_open=True)
            self._close()
        elif tag in BLOCK:
            self._end_block()

    def _close(self, left_open: bool = False) -> None:
        tag, role, first_block, first_part = self._open.pop()
        self._open_tags[tag] -= 1
        if role is Role.LINK:
            self._in_link = False
        elif role is Role.TABLE and self._tables_have_header.pop():
            role = Role.DATA_TABLE
        if tag in BLOCK:
            self._end_block()
        elif left_open:
            return
        if len(self.blocks) == first_block:
            if role is Role.OMITTED or (role and self._is_mark(role, first_part)):
                del self._parts[first_part:]
        elif role and role is not Role.SUPERSCRIPT:
            # A link around blocks is a teaser, and an element left open may hold the whole page.
            if role is Role.LINK or (role is Role.OMITTED and left_open):
                role = Role.FURNITURE
            self._end_block()
            self.regions.append(Region(role, first_block, len(self.blocks)))

    def _is_mark(self, role: Role, first_part: int) -> bool:
        """Tell a footnote mark or a heading's anchor from an exponent or a word."""
        if not 0 < len(self._parts) - first_part <= 8:
            return False
        parts = self._parts[first_part:]
        if any(len(text) > 40 for text, _ in parts):
            return False
        text = "".join(text for text, _ in parts)
        if role is Role.SUPERSCRIPT:
            return any(linked for _, linked in parts) or bool(_FOOTNOTE_MARK.fullmatch(text))
        return role is Role.LINK and bool(re.fullmatch(r"\[\d+\]|[¶§#↩\ufe0e]+", text))

    def _end_block(self) -> None:
        if not self._parts:
            return
        parts, self._parts, self._in_link = self._parts, [], False
        text = "".join(text for text, _ in parts)
        if not text.isascii():
            text = _UNSPACED_BREAK.sub("", text)
        if any(map(str.isalnum, text)):
            self.blocks.append(Block(" ".join(text.split()), _link_share(parts)))


def _link_share(parts: list[tuple[str, bool]]) -> float:
    """Return how much of a block is link text, not counting the separators between links."""
    in_links = sum(len(text) for text, linked in parts if linked)
    if not in_links:
        return 0.0
    others = sum(len(text.strip()) for text, linked in parts if not linked and _LETTER.search(text))
    return in_links / (in_links + others)
