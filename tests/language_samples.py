"""The same short news item in many languages, model-written for these tests."""

from pathlib import Path

_LINES = (Path(__file__).parent / "data" / "languages.tsv").read_text("utf-8").splitlines()


def _group(name):
    rows = (line.split("\t") for line in _LINES)
    return {code: text for group, code, text in rows if group == name}


KNOWN = _group("known")
# Most of these have a close neighbour that has a stemmer.
WITHOUT_STEMMER = _group("without stemmer")
# The detector has no list for these.
UNLISTED = _group("unlisted")
