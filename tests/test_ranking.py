"""Scores against the explicit matrix and networkx."""

import itertools
import math
import pickle
import random

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import textrank_rs as tr
from texts import SAMPLE, numbered

FACTORS = {
    "log": lambda a, b: 1 / (math.log(a) + math.log(b)),
    "length": lambda a, b: 1 / (a + b),
    "cosine": lambda a, b: 1 / math.sqrt(a * b),
    None: lambda a, b: 1,
}
DIRECTIONS = ["undirected", "forward", "backward"]
ALGORITHMS = ["pagerank", "hits-authority", "hits-hub"]


def matrix(terms, direction, normalization, weighted):
    sets = list(map(set, terms))
    upper = np.zeros((len(sets), len(sets)))
    for (i, a), (j, b) in itertools.combinations(enumerate(sets), 2):
        weight = len(a & b) * FACTORS[normalization](max(len(a), 2), max(len(b), 2))
        upper[i, j] = weight if weighted else weight > 0
    return {"forward": upper, "backward": upper.T, "undirected": upper + upper.T}[direction]


def expected_scores(weights, algorithm, damping=0.85):
    n = len(weights)
    if algorithm == "pagerank":
        graph = nx.from_numpy_array(weights, create_using=nx.DiGraph)
        return np.array(list(nx.pagerank(graph, damping, tol=1e-14, max_iter=5000).values()))
    if not weights.any():
        return np.full(n, 1 / n)
    # The limit of the iteration is the uniform start, projected on the top eigenspace.
    values, vectors = np.linalg.eigh(weights @ weights.T)
    top = vectors[:, values > values[-1] * (1 - 1e-12)]
    hubs = top @ top.sum(axis=0)
    scores = hubs if algorithm == "hits-hub" else weights.T @ hubs
    return scores / scores.sum()


def random_sentences(seed, lengths, vocabulary):
    rng = random.Random(seed)
    return [" ".join(f"w{n}" for n in rng.sample(range(vocabulary), size)) for size in lengths]


GRAPHS = {
    "no edges": ["a b", "c d", "e f g"],
    "isolated sentences": ["a b c", "x y", "b c d", "", "d a", "z"],
    "components": ["a b c", "b c d", "c d a e", "p q", "q r", "s t u", "t v"],
    "twin components": ["a b", "b c", "p q", "q r"],
    "one-term sentences": ["a", "a", "a b", "b", "c", "a b c"],
    "star": ["a b c d", "a", "b", "c", "d"],
    "thousands of terms": random_sentences(1, [5000, 2, 1, 3000, 40, 7, 900, 3, 150], 6000),
    "many lengths": random_sentences(2, range(1, 60), 150),
}


@pytest.mark.parametrize("name", GRAPHS)
@pytest.mark.parametrize("normalization", FACTORS)
def test_scores_and_edges_match_the_explicit_matrix(backend, name, normalization):
    for direction, weighted in itertools.product(DIRECTIONS, [True, False]):
        weights = matrix([s.split() for s in GRAPHS[name]], direction, normalization, weighted)
        options = {"direction": direction, "normalization": normalization, "weighted": weighted}
        for algorithm in ALGORITHMS:
            ranking = tr.rank(
                GRAPHS[name], algorithm=algorithm, language=None, backend=backend, **options
            )
            expected = expected_scores(weights, algorithm)
            assert ranking.converged
            assert ranking.scores == pytest.approx(expected, abs=1e-7 * expected.max())
        sources, targets, listed = ranking.graph()
        built = np.zeros_like(weights)
        np.add.at(built, (sources, targets), listed)
        assert ranking.directed == (direction != "undirected")
        assert (built if ranking.directed else built + built.T) == pytest.approx(weights)


@pytest.mark.parametrize("damping", [0, 0.3, 0.99])
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_damping(backend, direction, damping):
    ranking = tr.rank(SAMPLE, direction=direction, damping=damping, backend=backend)
    expected = expected_scores(matrix(ranking.terms, direction, "log", True), "pagerank", damping)
    assert ranking.scores == pytest.approx(expected, abs=1e-7 * expected.max())


def test_a_given_damping_is_used_under_auto(backend):
    low, high = (tr.rank(SAMPLE, damping=d, backend=backend).scores for d in (0.1, 0.9))
    assert low.std() < high.std()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_stopping_short_warns_once_at_the_caller(backend, algorithm):
    options = {"algorithm": algorithm, "direction": "undirected", "max_iterations": 2}
    with pytest.warns(tr.ConvergenceWarning, match="max_iterations") as caught:
        ranking = tr.rank(SAMPLE, backend=backend, **options)
    assert [warning.filename for warning in caught] == [__file__]
    assert (ranking.converged, ranking.iterations) == (False, 2)
    assert ranking.scores.sum() == pytest.approx(1)
    for function in tr.summarize, tr.extract:
        with pytest.warns(tr.ConvergenceWarning):
            function(SAMPLE, backend=backend, **options)


def test_a_ranking_is_a_sequence_of_sentences(backend):
    ranking = tr.rank(SAMPLE, backend=backend)
    assert [s[:3] for s in ranking] == tr.split_sentences(SAMPLE, backend=backend)
    assert [s.index for s in ranking] == list(range(len(ranking)))
    assert [s.score for s in ranking] == ranking.scores.tolist()
    assert (ranking[-1], ranking[1:3]) == (list(ranking)[-1], list(ranking)[1:3])
    assert (ranking.text, ranking.language, len(ranking.terms)) == (SAMPLE, "en", len(ranking))
    with pytest.raises(IndexError, match="no sentence 999"):
        ranking[999]


def test_a_ranking_pickles_without_its_filter(backend):
    ranking = tr.rank(SAMPLE, terms=lambda sentence: sentence.split(), backend=backend)
    copy = pickle.loads(pickle.dumps(ranking))
    assert list(copy) == list(ranking)
    assert copy.terms == [tuple(dict.fromkeys(s.text.split())) for s in ranking]


def test_edges_among_some_sentences_are_those_of_the_whole_graph(backend):
    ranking = tr.rank(SAMPLE, backend=backend)
    among = [9, 1, 2, 5, 12]
    whole = [e for e in zip(*ranking.graph(), strict=True) if e[0] in among and e[1] in among]
    assert whole
    assert list(zip(*ranking.graph(among), strict=True)) == whole


def test_explicit_graphs_have_a_limit(backend):
    sentences = [f"w{n}" for n in range(10_001)]
    with pytest.raises(ValueError, match=r"at most 10000 sentences, not 10001.*weighted=True"):
        tr.summarize(sentences, weighted=False, backend=backend)
    ranking = tr.rank(sentences, backend=backend)
    with pytest.raises(ValueError, match="at most 10000 sentences"):
        ranking.graph()
    assert len(ranking.graph(among=range(100)).sources) == 0


def test_top_scores_come_back_in_document_order(backend):
    options = {"direction": "undirected", "backend": backend}
    best = np.argsort(-tr.rank(SAMPLE, **options).scores)[:4]
    chosen = tr.extract(SAMPLE, sentences=4, selection="score", **options)
    assert [s.index for s in chosen] == sorted(best)


def test_ties_go_to_the_earliest(backend):
    ring = [f"w{n} w{(n + 1) % 50}" for n in range(50)]
    for algorithm in ALGORITHMS:
        options = {"algorithm": algorithm, "direction": "undirected", "selection": "score"}
        assert tr.summarize(ring, sentences=3, backend=backend, **options) == "\n".join(ring[:3])


def test_no_score_is_nan_on_a_long_chain(backend):
    scores = tr.rank(numbered(2000), backend=backend).scores
    assert scores.min() > 0
    assert scores.sum() == pytest.approx(1)


matrices = st.integers(1, 7).flatmap(
    lambda n: st.lists(st.sampled_from([0, 0, 1, 2, 7]), min_size=n * n, max_size=n * n).map(
        lambda cells: np.reshape(cells, (n, n)).astype(float)
    )
)


@settings(max_examples=60)
@given(weights=matrices)
def test_the_rankers_take_any_matrix(backend, weights):
    assert tr.pagerank(weights, backend=backend) == pytest.approx(
        expected_scores(weights, "pagerank"), abs=1e-8
    )
    found = tr.hits(weights.tolist(), backend=backend)
    assert found.hubs == pytest.approx(expected_scores(weights, "hits-hub"), abs=1e-6)
    assert found.authorities == pytest.approx(expected_scores(weights, "hits-authority"), abs=1e-6)


def test_sparse_empty_and_extreme_matrices(backend):
    from scipy import sparse

    weights = np.array([[0, 2.0, 1], [0, 1, 0], [3, 1, 0]])
    for ranker in tr.pagerank, tr.hits:
        expected = np.array(ranker(weights, backend=backend))
        for same in (
            sparse.csr_array(weights),
            weights * 5e307,
            weights * 1e-310,
            weights.T.copy().T,
        ):
            assert np.array(ranker(same, backend=backend)) == pytest.approx(expected)
        assert np.size(ranker([], backend=backend)) == np.size(ranker(np.zeros((0, 0)))) == 0


@pytest.mark.parametrize("ranker", [tr.pagerank, tr.hits])
@pytest.mark.parametrize(
    ("weights", "error", "message"),
    [
        ([[0, 1, 2], [1, 0, 2]], ValueError, r"shape is \(2, 3\)"),
        ([1, 2], ValueError, "shape"),
        ([[0, 1], [1]], ValueError, "square"),
        ([[0, -1], [1, 0]], ValueError, r"weights\[0, 1\] is -1"),
        ([[0, 1], [math.nan, 0]], ValueError, r"weights\[1, 0\] is nan"),
        ([[math.inf]], ValueError, "inf"),
        ([["a"]], TypeError, "numbers"),
        ([[1j]], TypeError, "numbers"),
    ],
)
def test_bad_matrices(ranker, weights, error, message):
    with pytest.raises(error, match=f"weights must .*{message}"):
        ranker(weights)
