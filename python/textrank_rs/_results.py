"""The values that calls return."""

import os
import sys
import warnings
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Span(NamedTuple):
    """A sentence and its place, in code points: `text[start:end] == span.text`."""

    text: str
    start: int
    end: int


class Sentence(NamedTuple):
    """A span, with its place among the sentences and its share of the total score."""

    text: str
    start: int
    end: int
    index: int  # type: ignore[assignment]
    score: float


class Keyword(NamedTuple):
    """A word or phrase, spelled as in the text."""

    text: str
    score: float


class Edges(NamedTuple):
    """Edge k runs from sentence `sources[k]` to `targets[k]`. An undirected one is listed once."""

    sources: "NDArray[np.int32]"
    targets: "NDArray[np.int32]"
    weights: "NDArray[np.float64]"


class Hits(NamedTuple):
    """Two scores for each vertex. Each array sums to 1."""

    hubs: "NDArray[np.float64]"
    authorities: "NDArray[np.float64]"


class ConvergenceWarning(RuntimeWarning):
    """The iteration reached `max_iterations` before the scores settled."""


def warn_unconverged() -> None:
    """Warns at the first line outside this package."""
    level, frame, package = 1, sys._getframe(), os.path.dirname(__file__) + os.sep
    while frame.f_back and frame.f_code.co_filename.startswith(package):
        level, frame = level + 1, frame.f_back
    message = "the scores did not converge; raise max_iterations or tolerance"
    warnings.warn(message, ConvergenceWarning, stacklevel=level)
