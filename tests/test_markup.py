"""Markdown and HTML are reduced to their prose."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textrank_rs._markup import prose

FIRST = "The ferry leaves the island at dawn and returns before the tide turns."
SECOND = "Tickets are sold on board."
BOTH = f"{FIRST}\n\n{SECOND}"


@pytest.mark.parametrize(
    "noise",
    [
        "# Ferry",
        "Ferry\n=====",
        "[![build](https://example.org/b.svg?x=1)](https://example.org/ci)",
        "[![build][badge]][ci]\n\n[badge]: b.svg\n[ci]: https://example.org",
        "![A ferry at sea.](data:image/png;base64,AAAA)",
        "```sh\nferry --dawn\n\nferry --dusk\n```",
        "    ferry --dawn",
        "| day | note |\n|---|---|\n| Monday | The ferry does not sail. |",
        "- [Install](#install)\n  - [From source](#source)\n- [Use](#use)",
        '<p align="center">\n<img src="logo.png" alt="A logo.">\n</p>',
        "<!-- Not ready.\n\nAsk first. -->",
        "<details><summary>More</summary>\n\n```\nferry\n```\n\n</details>",
        "[^1]: A footnote about the ferry.",
        "$$\nv = s / t\n$$",
        ":::",
        "| day | note |\n| Monday | No ferry. |",
        "***",
    ],
)
def test_markdown_leaves_out(noise):
    assert prose(f"{FIRST}\n\n{noise}\n\n{SECOND}\n", "markdown") == BOTH


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("A *b* **c** `d<e>` [f](g) ~~h~~ &amp; \\*.", "A b c d<e> f h & *."),
        ("Wrapped\r\nlines  \r\njoin.", "Wrapped lines join."),
        ("渡轮黎明\n出发。", "渡轮黎明出发。"),
        ("- one\n- two\n  1. three", "one\n\ntwo\n\nthree"),
        ("- [x] Done\n- [ ] To do", "Done\n\nTo do"),
        ("> [!NOTE]\n> Mind\nthe gap.", "Mind the gap."),
        ("It sails.[^1] Match `[^a]`.", "It sails. Match [^a]."),
        ("\ufeff---\ntitle: Ferry\ntags:\n  - sea\n---\nIt sails.", "It sails."),
        ("+++\ntitle = 'Ferry'\n+++\nIt sails.", "It sails."),
        ("---\n\nIt sails.\n\n---\n\nIt docks.", "It sails.\n\nIt docks."),
        ("Use a <select> here.\n\nIt sails.", "Use a here.\n\nIt sails."),
        ("# Only\n## Headings", "Only\n\nHeadings"),
        ("```\ncode\n```", ""),
        ("", ""),
    ],
)
def test_markdown_text(source, expected):
    assert prose(source, "markdown") == expected


@pytest.mark.parametrize(
    "noise",
    [
        "<h2>Ferry</h2>",
        "<script>if (a < b) document.write('<p>Hello there.</p>')</script>",
        "<style>p > a { color: red }</style>",
        "<nav><p>Go to the timetable.</p></nav>",
        "<footer><p>All rights reserved.</p></footer>",
        "<div class='site-footer'>All rights reserved.</div>",
        "<div id=cookieBanner><p>We use cookies.</div>",
        "<div role=navigation>Home, then news.</div>",
        "<p hidden>Not shown.",
        "<p style='display: none'>Not shown.</p>",
        "<pre><code>ferry --dawn</code></pre>",
        "<table><tr><th>Day<th>Note<tr><td>Monday<td>No ferry sails.</table>",
        "<table><tr><td>Monday<td>No ferry sails.</table>",
        "<ul><li><a href=/>Home</a> | <a href=/news>News</a></ul>",
        "<p>Next: <a href=a>The timetable</a>, Up: <a href=b>Island ferries</a></p>",
        "<p>1.2. <a href=#when>When does it sail?</a></p>",
        pytest.param(f"<img src='data:{'A/ ' * 9000}'>", id="embedded image"),
        "<a href=/next><div><p>Another story to read.</p></div></a>",
        "<figure><img src=a.png><figcaption>The ferry at sea.</figcaption></figure>",
        "<svg><title>An icon.</title><text>Label</text></svg>",
        "<select><option>One<option>Two</select><button>Send it.</button>",
        "<!-- <p>Old text.</p> --><![if IE]><![endif]><![x]><?php echo 1 ?>",
    ],
)
def test_html_leaves_out(noise):
    page = f"<!doctype html><title>Ferries.</title><p>{FIRST}</p>{noise}<p>{SECOND}</p>"
    assert prose(page, "html") == BOTH


@pytest.mark.parametrize(
    "page",
    [
        "<form><div>{}</div><div>{}</div></form>",
        "<table><tr><td><a href=/>Home</a><td>{}<br><br>{}</table>",
        "<table><tr><td>{}</table><table><tr><td>{}</table><h1>Ferries</h1>",
        "<table><tr><th>Ferries<tr><td><p>{}<p>{}</table>",
        "<div class='page has-sidebar'><p>{}<p>{}<div class=sidebar>See more.</div></div>",
        "<body style='display:none'><p>{}<p>{}</body>",
        "<div>Sign up today.</div><main><p>{}<p>{}</main><div>Thanks for reading.</div>",
        "<div>Sign up today.</div><article><p>{}<p>{}</article>",
        "<section id=menu><p>{}</section><div id=reading-the-menu>{}</div>",
        "<body><nav><a href=/>Home</a><p>{}<p>{}</body>",
        "<p>{}</p><!-- <p>{}</p>",
        "<p>{}</p><script>let a = 1;<p>{}</p>",
        "<p>{}</p><p class='a>{}</p>",
        "<P>{}<P>{}",
        "<h1>Ferries</h1><a href=/>Home<p>{}<p>{}",
        "<div><h1>Ferries<p>{}<p>{}</div>",
        "<div><nav><a href=/>Home</a><p>{}<p>{}</div>",
        "<div class=with-sidebar><p>{}<p>{}</div><aside>" + "More news. " * 5 + "</aside>",
    ],
)
def test_html_layouts_keep_their_prose(page):
    assert prose(page.format(FIRST, SECOND), "html") == BOTH


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p>A <b>bo</b>ld <a href=x>link</a>, <code>a&lt;b</code>.", "A bold link, a<b."),
        ("<p>It sails.<sup><a href=#n>1</a></sup> Far.<sup>[note 2]</sup>", "It sails. Far."),
        ("<p>The 4<sup>th</sup> ferry.<a href=#n>[3]</a>", "The 4th ferry."),
        ("<p>One<br>line&nbsp;here.", "One line here."),
        ("<p><ruby>船<rt>ふね</rt></ruby>が出る。", "船が出る。"),
        ("<p title='a<b>c'>Fish &amp chips at AT&T", "Fish & chips at AT&T"),
        ("1 < 2 and 3 > 2.", "1 < 2 and 3 > 2."),
        pytest.param(f"Big &#{'9' * 5000}; number.", "Big \ufffd number.", id="huge reference"),
        ("<title>Ferry</title><h1>Times</h1>", "Ferry\n\nTimes"),
    ],
)
def test_html_text(source, expected):
    assert prose(source, "html") == expected


@pytest.mark.parametrize(
    ("format", "unit"),
    [
        *[("markdown", unit) for unit in ("> ", "- ", "1. ", "> - ", "[", "![", "*a ", "`a``")],
        *[("markdown", unit) for unit in ("<div>", "<!--", "<a ", "[a](", "> # a\nb\n")],
        *[("html", unit) for unit in ("<div>", "<b>", "<nav>", "<table><tr><td>", "<sup>")],
        *[("html", unit) for unit in ("<!--", "<a ", "<a b='", "</", "<?", "<![", "&#", "<")],
    ],
)
def test_deep_or_unclosed_markup_loses_no_prose(format, unit):
    found = prose(f"{FIRST}\n\n{unit * 3000} {SECOND}\n\nIt docks.", format)
    assert FIRST in found
    assert SECOND in found
    assert "It docks." in found


def test_every_level_of_a_deep_list_is_kept():
    items = [f"Level {level}" for level in range(60)]
    source = "".join(f"{'  ' * level}- {item}\n" for level, item in enumerate(items))
    assert prose(source, "markdown").split("\n\n") == items


def test_a_very_long_paragraph_stays_one_paragraph():
    assert prose("A *red* ferry.\n" * 2000, "markdown") == " ".join(["A red ferry."] * 2000)


PIECES = [*"<>![]()*`#-|&;\"'= \n\r\0\ud800", "<p>", "</p>", "<!--", "-->", "<script>", "<a ", "a."]


@settings(max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["markdown", "html"]))
def test_any_text_gives_one_line_blocks(text, format):
    for block in prose(text, format).split("\n\n"):
        assert block == " ".join(block.split())
