"""The prose of a Markdown or HTML document."""

from .blocks import read_blocks
from .content import choose_content


def prose(text: str, format: str) -> str:
    """Return each paragraph or list item on one line, with a blank line between two.

    `format` is "markdown" or "html". Markdown is rendered first, so the HTML that READMEs
    embed is read by the same rules as a page.
    """
    text = text.removeprefix("\ufeff")
    if format == "markdown":
        from .markdown import render

        text = render(text)
    return "\n\n".join(choose_content(*read_blocks(text)))
