"""Markdown to HTML, without the parts that cannot be prose, in linear time."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# markdown-it discards whatever is nested deeper than this.
_MAX_NESTING = 20
# Its inline rules are quadratic on unclosed markup, so a longer paragraph is read in pieces.
_MAX_INLINE_LENGTH = 8000
# How many lines without a ">" may continue a quote. Further ones start a paragraph.
_MAX_LAZY_LINES = 30

_FRONT_MATTER = re.compile(
    r"\s*+(?:---[ \t]*\n(?=(?:#.*\n)*+[\w\"'-][\w\"' .-]*:\s)(?s:.*?)\n(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n(?s:.*?)\n\+\+\+)[ \t]*(?:\n|$)"
)
_CONTAINER_MARKERS = re.compile(r"^(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])[ \t])++", re.MULTILINE)
_FOOTNOTE_MARK = re.compile(r"\[\^[^\s\[\]]+\](?!\()")
# Widespread extensions that CommonMark reads as text.
_EXTENSIONS = re.compile(
    r"""\A\[\^[^\s\[\]]+\]:(?s:.*)      # footnote
      | \A\[(?:[ xX]|![A-Za-z]+)\]\s    # task box, alert
      | ^(?::::|!!![ ]).*               # admonition
      | ^\$\$[^$]*+\$\$$                # formula
      | ^\|.*\|$                        # row of a malformed table
    """,
    re.MULTILINE | re.VERBOSE,
)
_INLINE_MARKUP = re.compile(r"[\\`*_~\]<&]")


def render(text: str) -> str:
    """Return the headings, paragraphs and embedded HTML of a Markdown text, as HTML."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if front_matter := _FRONT_MATTER.match(text):
        text = text[front_matter.end() :]
    leaves = _Leaves()
    references: dict[str, Any] = {}
    _PARSER.block.parse(text, _PARSER, references, leaves)
    leaves.append(Token("end", "", 0))
    return "".join(
        f"<{tag}>{_render_inline(source, references)}</{tag}>" if tag else source
        for tag, source in leaves.found
    )


class _Leaves(list[Token]):
    """Takes the place of the parser's token list, which can be 500 times the text's size."""

    def __init__(self) -> None:
        self.found: list[tuple[str, str]] = []
        self._parent = ""
        self._last = Token("start", "", 0)

    def append(self, token: Token) -> None:
        # A token gets its content after it is appended, so each is read one step late.
        last, self._last = self._last, token
        if last.type == "html_block":
            self.found.append(("", last.content))
        elif last.type == "inline" and self._parent not in ("td", "th"):
            self.found.append((self._parent, last.content))
        self._parent = last.tag


def _render_inline(source: str, references: dict[str, Any]) -> str:
    return "".join(
        _PARSER.renderInline(piece, references) if _INLINE_MARKUP.search(piece) else piece
        for piece in _pieces(_EXTENSIONS.sub("", source))
    )


def _pieces(source: str) -> Iterator[str]:
    """Cut a long paragraph where markup is least likely to be open."""
    start = 0
    while (limit := start + _MAX_INLINE_LENGTH) < len(source):
        for gap in (".\n", ". ", "\n", " ", ""):
            if (end := source.rfind(gap, start + _MAX_INLINE_LENGTH // 2, limit)) >= 0:
                break
        yield source[start : end + len(gap)]
        start = end + len(gap)
    yield source[start:]


def _deep_line(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    """Read a line that is about to be too deeply nested as a paragraph."""
    if state.level < _MAX_NESTING - 2:
        return False
    state.push("paragraph_open", "p", 1)
    source = state.src[state.bMarks[line] : state.eMarks[line]]
    state.push("inline", "", 0).content = _CONTAINER_MARKERS.sub("", source)
    state.push("paragraph_close", "p", -1)
    state.line = line + 1
    return True


def _quote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Bound the look-ahead of markdown-it's quote rule, which is otherwise quadratic."""

    def is_marked(line: int) -> bool:
        return state.src.startswith(">", state.bMarks[line] + state.tShift[line])

    if silent or not is_marked(start):
        return rules_block.blockquote(state, start, end, silent)
    line = start + 1
    while line < end and is_marked(line):
        line += 1
    end = min(end, line + _MAX_LAZY_LINES)
    while line < end and not is_marked(line):
        line += 1
    # Paragraphs look as far as `lineMax`, whatever end they are given.
    line_max, state.lineMax = state.lineMax, line
    found = rules_block.blockquote(state, start, line, silent)
    state.lineMax = line_max
    return found


def _footnote_mark(state: StateInline, _silent: bool) -> bool:
    if mark := _FOOTNOTE_MARK.match(state.src, state.pos, state.posMax):
        state.pos = mark.end()
    return mark is not None


class _Parser(MarkdownIt):
    """Addresses are thrown away, so none needs checking or encoding."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return ""


_PARSER = _Parser("commonmark", {"maxNesting": _MAX_NESTING}).enable(["table", "strikethrough"])
_PARSER.block.ruler.before("table", "deep_line", _deep_line)
_PARSER.block.ruler.at(
    "blockquote", _quote, {"alt": ["paragraph", "reference", "blockquote", "list"]}
)
_PARSER.inline.ruler.before("link", "footnote_mark", _footnote_mark)
# Rules are compiled on first use, which is not safe while another thread is parsing.
_PARSER.render("*a*")
