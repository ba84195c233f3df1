"""What an HTML element's name and attributes say about its content."""

import re
from enum import Enum, auto


class Role(Enum):
    """The part that an element plays in a page."""

    OMITTED = auto()  # never prose
    FURNITURE = auto()  # named like a menu or a sidebar, though it may wrap the whole page
    TABLE = auto()
    DATA_TABLE = auto()
    MAIN = auto()
    ARTICLE = auto()
    HEADING = auto()
    LINK = auto()
    SUPERSCRIPT = auto()


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


VOID = _names("area base br col embed hr img input link meta param source track wbr")
BLOCK = _names(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main "
    "menu nav ol p pre section summary table tbody td tfoot th thead title tr ul"
)
# The open elements that a start tag closes, since their end tags are often left out.
CLOSES = {tag: _names("p") for tag in BLOCK} | {
    "p": _names("p h1 h2 h3 h4 h5 h6"),
    "li": _names("p li"),
    "dd": _names("p dd dt"),
    "dt": _names("p dd dt"),
    "td": _names("p td th"),
    "th": _names("p td th"),
    "tr": _names("p td th tr"),
    "a": _names("a"),
}

_ROLES = {
    **dict.fromkeys(
        _names(
            "annotation audio button canvas caption datalist dialog figcaption footer iframe nav "
            "noframes object pre rp rt script select style svg template textarea video"
        ),
        Role.OMITTED,
    ),
    **dict.fromkeys(_names("aside header label menu noscript"), Role.FURNITURE),
    **dict.fromkeys(_names("h1 h2 h3 h4 h5 h6 legend summary title"), Role.HEADING),
    "table": Role.TABLE,
    "main": Role.MAIN,
    "article": Role.ARTICLE,
    "a": Role.LINK,
    "sup": Role.SUPERSCRIPT,
}
_ARIA_ROLES = {
    **dict.fromkeys(
        _names("button dialog doc-backlink doc-noteref menu menubar navigation search tooltip"),
        Role.OMITTED,
    ),
    **dict.fromkeys(
        _names("banner complementary contentinfo doc-endnotes doc-footnote doc-toc"),
        Role.FURNITURE,
    ),
    "heading": Role.HEADING,
    "main": Role.MAIN,
}
_FURNITURE_WORDS = _names(
    "ad ads advert advertisement banner breadcrumb breadcrumbs byline caption comments consent "
    "cookie cookies copyright editsection footer footnote footnotes hatnote infobox masthead "
    "menu modal nav navbar navbox navigation newsletter pagination popup promo references "
    "reflist related share sharing sidebar social subscribe toc toolbar"
)
_HIDDEN_CLASSES = _names(
    "headerlink mw-editsection screen-reader-text sr-only visually-hidden visuallyhidden"
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+")


def role_of(tag: str, attributes: list[tuple[str, str | None]]) -> Role | None:
    """Return the element's role, or None if it only holds text."""
    role = _ROLES.get(tag)
    if not attributes or role is Role.OMITTED:
        return role
    values = {name: value or "" for name, value in attributes}
    classes = values.get("class", "")
    if (
        "hidden" in values
        or values.get("aria-hidden") == "true"
        or _HIDDEN_STYLE.search(values.get("style", ""))
        or not _HIDDEN_CLASSES.isdisjoint(classes.split())
    ):
        # Some pages hide all their content until a script has run.
        return Role.FURNITURE if tag in BLOCK else Role.OMITTED
    if role is Role.LINK and "href" not in values:
        return None
    role = _ARIA_ROLES.get(values.get("role", ""), role)
    if role in (None, Role.TABLE) and tag in BLOCK and tag not in ("html", "body"):
        words = _NAME_WORD.findall(classes)
        # A longer id is usually made from a section's heading, such as "reading-the-menu".
        if tag != "section" and len(id_words := _NAME_WORD.findall(values.get("id", ""))) <= 2:
            words += id_words
        if not _FURNITURE_WORDS.isdisjoint(map(str.lower, words)):
            return Role.FURNITURE
    return role
