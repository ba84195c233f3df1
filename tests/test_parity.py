"""Rust against the oracle."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corpora
import textrank_rs as tr
from awkward import AWKWARD
from texts import SAMPLE, numbered, prose, scraps

METHODS = {
    "algorithm": ["pagerank", "hits-authority", "hits-hub"],
    "direction": ["auto", "undirected", "forward", "backward"],
    "normalization": ["log", "length", "cosine", None],
    "weighted": [True, False],
    "selection": ["coverage", "score"],
}
READINGS = {
    "language": ["auto", None, "en", "tr", "fr"],
    "stop_words": [True, False, ["river", "THE"]],
    "stem": [True, False],
    "terms": [None, None, str.split],
}
lengths = st.one_of(
    st.fixed_dictionaries({"sentences": st.integers(1, 8)}),
    st.fixed_dictionaries({"ratio": st.floats(0.01, 1)}),
    st.fixed_dictionaries({"words": st.integers(0, 40)}),
    st.fixed_dictionaries({"chars": st.integers(0, 200)}),
    st.fixed_dictionaries(
        {"tokens": st.integers(0, 50), "count_tokens": st.just(lambda s: len(s) // 4)}
    ),
)


def combinations(choices):
    return [
        dict(zip(choices, values, strict=True)) for values in itertools.product(*choices.values())
    ]


def assert_same(text, options, **request):
    rust, python = (tr.Summarizer(backend=name, **options) for name in ("rust", "python"))
    ours, oracle = rust.rank(text), python.rank(text)
    assert ours.language == oracle.language
    assert [s[:3] for s in ours] == [s[:3] for s in oracle]
    assert ours.terms == oracle.terms
    assert ours.scores == pytest.approx(oracle.scores, abs=1e-7 * oracle.scores.max(initial=0))
    assert rust.summarize(text, **request) == python.summarize(text, **request)


def test_every_option_combination_on_an_article():
    for options in combinations(METHODS) + combinations(READINGS):
        assert_same(SAMPLE, options, sentences=4)


@settings(max_examples=300)
@given(
    prose,
    st.sampled_from(combinations(METHODS)),
    st.sampled_from(combinations(READINGS)),
    lengths,
    st.sampled_from([None, None, "known rivers", "桥梁", "nothing"]),
)
def test_generated_prose(text, method, reading, length, query):
    assert_same(text, method | reading, query=query, **length)


@settings(max_examples=600)
@given(
    scraps | st.lists(scraps, max_size=4),
    st.sampled_from(["auto", None, "en", "tr", "ar"]),
    lengths,
)
def test_any_string(text, language, length):
    assert_same(text, {"language": language}, **length)


def test_every_code_point_gives_the_same_terms():
    planes = itertools.chain(range(0x20100), range(0x2F800, 0x2FA20), range(0xE0000, 0xE0200))
    sentences = [
        " ".join(f"{chr(c)} a{chr(c)}b" for c in row)
        for _, row in itertools.groupby(planes, lambda c: c // 64)
    ]
    rust, python = (tr.rank(sentences, language=None, backend=name) for name in ("rust", "python"))
    assert rust.terms == python.terms


@pytest.mark.parametrize(
    "corpus",
    "cnndm_sumcot200 gum_genres hesum_he klexikon_de qmsum_meetings ru_science_papers temario "  # noqa: SIM905
    "xlsum_ar xlsum_es xlsum_ja xlsum_tr xlsum_zh".split(),
)
def test_real_text(corpus):
    methods = itertools.cycle(combinations(METHODS)[len(corpus) :: 23])
    for row in corpora.rows(f"summaries/{corpus}")[:3]:
        assert_same(row["text"][:20_000], {})
        assert_same(row["text"][:6_000], next(methods), words=60)


@pytest.mark.parametrize("name", ["en_war_and_peace", "zh_hongloumeng"])
def test_a_long_piece_of_a_book(name):
    assert_same(corpora.book(name)[:100_000], {}, ratio=0.2)


def test_a_summary_that_uses_up_its_updates():
    assert_same(AWKWARD["a log with 200 words"].make(1_200_000), {}, ratio=0.2)


def test_a_text_long_enough_for_several_threads():
    assert_same(" ".join(numbered(7000)), {})


@pytest.mark.parametrize("direction", ["undirected", "backward"])
def test_hits_on_a_graph_large_enough_to_be_accelerated(direction):
    # Two components that are nearly alike make the dominant eigenvector hard to tell.
    twins = [
        f"{side}{n % 7} {side}x{n % 11}"
        for side, size in (("a", 560), ("b", 500))
        for n in range(size)
    ]
    assert_same(twins, {"algorithm": "hits-hub", "direction": direction}, sentences=5)
