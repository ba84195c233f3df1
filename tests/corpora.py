"""The measuring corpora, which live beside the checkout and not in it."""

import functools
import gzip
import json
from pathlib import Path

import pytest

DATA = Path(__file__).parent.parent.parent / "shared" / "data"


@functools.cache
def read(name):
    path = DATA / name
    if not path.exists():
        pytest.skip(f"needs the corpus ../shared/data/{name}")
    return gzip.decompress(path.read_bytes()).decode()


def rows(name):
    """The records of a corpus such as "summaries/temario"."""
    return [json.loads(line) for line in read(f"{name}.jsonl.gz").split("\n") if line]


def book(name):
    return read(f"books/{name}.txt.gz")
