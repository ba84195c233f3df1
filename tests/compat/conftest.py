import pytest

from textrank_rs import _backend


@pytest.fixture
def each_backend(backend, monkeypatch):
    """The drop-ins take no `backend=`: they follow the package's default."""
    monkeypatch.setattr(_backend, "BACKEND", backend)


@pytest.fixture
def dominant_eigenvector(monkeypatch):
    """summa takes the solver's first eigenvector, so hand it the dominant one first."""
    from scipy.linalg import eig

    def solve(*args, **kwargs):
        values, vectors = eig(*args, **kwargs)
        order = (-values.real).argsort()
        return values[order], vectors[:, order]

    monkeypatch.setattr("summa.pagerank_weighted.eig", solve)
