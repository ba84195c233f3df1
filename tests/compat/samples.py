"""Texts for the drop-ins' tests."""

import subprocess
import sys
from pathlib import Path

from hypothesis import strategies as st

FOLDER = Path(__file__).parent / "texts"
TEXTS = {path.name: path.read_text("utf-8") for path in sorted(FOLDER.iterdir())}
ARTICLE = TEXTS["lighthouse.txt"]
REPEATED = (
    "Cats chase mice daily. Mice fear cats and dogs. Dogs chase cats too. Birds sing songs. "
    "Cats chase mice daily!"
)

# Each takes part in some rule of splitting or cleaning.
WORDS = """
    cat cats Dog dogs mice Running runs the The of a I x café É ß İ ½ ٣ 12 3.5 a_b _
    Mr. Bob. U.S. e.g. a.b.c. etc. cannot Gonna don't it's 's n't 'tis HEAD ǅ well-known
    . . . ! ? ... , : ; ' '' " ’ “ ” ( ) < > <b> -- - — \u0301 \0
"""
PIECES = [
    *WORDS.split(),
    *[" "] * 25,
    *["\n", "\n", "\n\n", "\r\n", "\r", "\t", "\x1c", "\x1f", "\x85", "\xa0", "\u2028", ". ", ". "],
]
awkward_texts = st.lists(st.sampled_from(PIECES), max_size=120).map("".join)


def python(*arguments, stdin=None):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")
