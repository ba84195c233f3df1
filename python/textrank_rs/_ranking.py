"""Every sentence of a text, scored."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Unpack, overload

from . import _backend, _length
from . import _checks as check
from ._options import Options
from ._results import Edges, Sentence, warn_unconverged
from ._source import Source

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._native import Engine


class Ranking(Sequence[Sentence]):
    """The sentences in document order. `rank` makes one.

    Sentences, terms and edges are worked out when asked for, so ranking a book stays cheap.
    """

    text: str
    """What the offsets index: the input, its sentences joined by newlines, or its prose."""
    language: str | None
    """The ISO 639-1 code of the language whose resources were used, if any."""
    iterations: int
    converged: bool

    def __init__(self, engine: "Engine", source: Source, options: Options) -> None:
        self.text, self._places, terms = source
        self._options = options._replace(terms=None)
        # The caller's filter may be slow or unpicklable, so its answers are kept instead.
        self._filtered: dict[str, list[str]] | None = None
        if terms:
            filtered = self._filtered = {}
            source = self.text, self._places, lambda text: filtered.setdefault(text, terms(text))
        ranked = engine.rank(source)
        self._offsets, self._scores, self.language, self.iterations, self.converged = ranked
        if not self.converged:
            warn_unconverged()

    def _source(self, places: Sequence[tuple[int, int]] | None) -> Source:
        return self.text, places, None if self._filtered is None else self._filtered.__getitem__

    def _sentences(self, indices: Iterable[int]) -> Iterator[Sentence]:
        offsets, scores = memoryview(self._offsets).cast("I"), memoryview(self._scores).cast("d")
        for index in indices:
            start, end = offsets[2 * index], offsets[2 * index + 1]
            yield Sentence(self.text[start:end], start, end, index, scores[index])

    def __len__(self) -> int:
        return len(self._scores) // 8

    def __iter__(self) -> Iterator[Sentence]:
        return self._sentences(range(len(self)))

    @overload
    def __getitem__(self, index: int) -> Sentence: ...
    @overload
    def __getitem__(self, index: slice) -> list[Sentence]: ...
    def __getitem__(self, index: int | slice) -> Sentence | list[Sentence]:
        try:
            indices = range(len(self))[index]
        except IndexError:
            raise IndexError(f"no sentence {index} in a ranking of {len(self)}") from None
        if isinstance(indices, range):
            return list(self._sentences(indices))
        return next(self._sentences([indices]))

    def __repr__(self) -> str:
        return f"<Ranking of {len(self)} sentences, language={self.language!r}>"

    @property
    def scores(self) -> "NDArray[np.float64]":
        """One score a sentence, summing to 1."""
        import numpy as np

        return np.frombuffer(self._scores, np.float64)

    @cached_property
    def terms(self) -> list[tuple[str, ...]]:
        """What each sentence was reduced to: its distinct terms, in order of appearance."""
        return _backend.engine(self._options).terms(self._source(self._places))

    @property
    def directed(self) -> bool:
        """Whether the edges of `graph()` have a direction."""
        return _backend.engine(self._options).is_directed()

    def graph(self, among: Iterable[int] | None = None) -> Edges:
        """The edges between all sentences, or those `among` some: 10,000 sentences at most."""
        import numpy as np

        indices, places = None, self._places
        if among is not None:
            indices = sorted({check.whole("each index of among", index, 0) for index in among})
            places = [(self[index].start, self[index].end) for index in indices]
        sources, targets, weights = _backend.engine(self._options).edges(self._source(places))
        numbers = np.array(range(len(self)) if indices is None else indices, np.int32)
        return Edges(
            numbers[np.frombuffer(sources, np.int32)],
            numbers[np.frombuffer(targets, np.int32)],
            np.frombuffer(weights, np.float64).copy(),
        )

    def to_html(
        self, *, query: str | None = None, **length: Unpack[_length.LengthArguments]
    ) -> str:
        """A self-contained page: the shaded text, with the summary of this length marked."""
        from ._picture import to_html

        request = _length.limit(**length), _length.query(query)
        chosen, _ = _backend.engine(self._options).extract(self._source(self._places), *request)
        return to_html(self, [index for _, _, index, _ in chosen])

    def _repr_html_(self) -> str:
        return self.to_html()
