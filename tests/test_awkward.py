"""Any string gives a result. benchmarks/speed.py times the same strings at 1 and 10 MB."""

import math

import pytest

import textrank_rs as tr
from awkward import AWKWARD

SIZES = {"rust": 300_000, "python": 20_000}
MARKUP_SIZE = 20_000  # its parsers are Python on either backend


def make(name, backend):
    kind = AWKWARD[name]
    text = kind.make(SIZES[backend] if kind.format == "text" else MARKUP_SIZE)
    return text, tr.Summarizer(format=kind.format, backend=backend)


@pytest.mark.parametrize("name", AWKWARD)
def test_every_call_gives_a_sound_result(name, backend):
    text, summarizer = make(name, backend)
    ranking = summarizer.rank(text)
    assert len(ranking) == 0 or math.isclose(ranking.scores.sum(), 1)

    chosen = summarizer.extract(text, ratio=0.2)
    assert min(1, len(ranking)) <= len(chosen) <= max(1, len(ranking) // 5)
    assert all(ranking.text[found.start : found.end] == found.text for found in chosen)
    assert len(summarizer.summarize(text, chars=100, query="ferry cats")) <= 100
    assert len(summarizer.keywords(text, count=5)) <= 5


@pytest.mark.parametrize("name", [name for name, kind in AWKWARD.items() if kind.format == "text"])
def test_backends_agree_and_lose_no_letter(name):
    text = AWKWARD[name].make(5_000)
    rust, oracle = tr.Summarizer(backend="rust"), tr.Summarizer(backend="python")
    spans = rust.split_sentences(text)
    assert spans == oracle.split_sentences(text)
    assert sum(sum(map(str.isalnum, span.text)) for span in spans) == sum(map(str.isalnum, text))
    assert rust.summarize(text) == oracle.summarize(text)
    assert [k.text for k in rust.keywords(text)] == [k.text for k in oracle.keywords(text)]


def test_a_word_of_100_megabytes_comes_back_whole():
    word = AWKWARD["one word"].make(100_000_000)
    assert "".join(tr.summarize(word, ratio=1, backend="rust").split()) == word


def test_a_million_identical_sentences_give_one():
    assert tr.summarize("Cats nap. " * 1_000_000, backend="rust") == "Cats nap."


def test_a_million_one_word_sentences_give_the_share_asked_for():
    text = AWKWARD["one-word sentences"].make(9_000_000)
    summary = tr.summarize(text, ratio=0.2, stem=False, backend="rust")
    assert len(set(summary.splitlines())) == 200_000
