"""The rankers, on a caller's own graph."""

from typing import TYPE_CHECKING, Any

from . import _backend, _options
from . import _checks as check
from ._options import CHOICES, MAX_ITERATIONS, TOLERANCE, Backend
from ._results import Hits, warn_unconverged

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_ACCEPTS = "a square matrix of finite numbers, none negative"


def _edges(weights: Any, *, by_row: bool) -> tuple[int, bytes, bytes, bytes]:
    """The vertex count and the edges, scaled by the largest (of each row) against overflow."""
    import numpy as np

    sparse = weights.tocoo() if hasattr(weights, "tocoo") else None
    try:
        values = np.asarray(weights if sparse is None else sparse.data)
        if values.dtype.kind not in "biufO":
            raise TypeError
        values = values.astype(np.float64, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise check.wrong(kind, "weights", _ACCEPTS, weights) from None
    shape = values.shape if sparse is None else sparse.shape
    if shape == (0,):
        return 0, b"", b"", b""
    if len(shape) != 2 or shape[0] != shape[1]:
        raise ValueError(f"weights must be {_ACCEPTS}, but its shape is {shape}")
    kept = np.nonzero(values)
    sources, targets = kept if sparse is None else (sparse.row[kept], sparse.col[kept])
    values = values[kept]
    for at in np.flatnonzero(~np.isfinite(values) | (values < 0))[:1]:
        place = f"weights[{sources[at]}, {targets[at]}]"
        raise ValueError(f"weights must be {_ACCEPTS}, but {place} is {values[at]}")
    largest = np.zeros(shape[0])
    np.maximum.at(largest, sources, values)
    values = values / (largest[sources] if by_row else largest.max(initial=0))
    ends = (array.astype(np.uint32).tobytes() for array in (sources, targets))
    return shape[0], next(ends), next(ends), values.tobytes()


def _array(scores: bytes) -> "NDArray[np.float64]":
    import numpy as np

    return np.frombuffer(scores, np.float64).copy()


def pagerank(
    weights: "ArrayLike",
    *,
    damping: float | None = 0.85,
    tolerance: float = TOLERANCE,
    max_iterations: int = MAX_ITERATIONS,
    backend: Backend = "auto",
) -> "NDArray[np.float64]":
    """PageRank scores, summing to 1.

    `weights[i, j]` is the edge from i to j, and a diagonal entry is a self-loop. A SciPy sparse
    matrix stays sparse.
    """
    module = _backend.load(check.choice("backend", backend, CHOICES["backend"]))
    scores, converged = module.pagerank_matrix(
        _edges(weights, by_row=True),
        0.85 if damping is None else _options.damping(damping),
        _options.tolerance(tolerance),
        _options.max_iterations(max_iterations),
    )
    if not converged:
        warn_unconverged()
    return _array(scores)


def hits(
    weights: "ArrayLike",
    *,
    tolerance: float = TOLERANCE,
    max_iterations: int = MAX_ITERATIONS,
    backend: Backend = "auto",
) -> Hits:
    """Hub and authority scores of a matrix such as `pagerank` takes."""
    module = _backend.load(check.choice("backend", backend, CHOICES["backend"]))
    hubs, authorities, converged = module.hits_matrix(
        _edges(weights, by_row=False),
        _options.tolerance(tolerance),
        _options.max_iterations(max_iterations),
    )
    if not converged:
        warn_unconverged()
    return Hits(_array(hubs), _array(authorities))
