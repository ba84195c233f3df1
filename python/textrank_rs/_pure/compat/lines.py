"""The sentences of summa and gensim, which never cross a line end."""

import re

# The gap after a title such as "Mr.", then the gap after an acronym such as "U.S.".
_GAPS = re.compile(r"[A-Z][a-z]{1,2}\.(\s)\w"), re.compile(r"\.[A-Za-z]\.(\s)\w")
_SENTENCE = re.compile(r"\S.(?:.*?[.!?](?!\S)|.*)")


def split_lines(text: str) -> list[str]:
    gaps = sorted(match.start(1) for gap in _GAPS for match in gap.finditer(text))
    pieces = [text[start + 1 : end] for start, end in zip([-1, *gaps], [*gaps, None], strict=True)]
    shielded, spaced = "_".join(pieces), " ".join(pieces)
    return [spaced[match.start() : match.end()] for match in _SENTENCE.finditer(shielded)]
