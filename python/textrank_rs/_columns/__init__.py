"""A task on every row of a column, returned in the same kind of column."""

from typing import Any

from .. import _checks as check
from .containers import unpack
from .stream import Task, stream

__all__ = ["Task", "map_column", "stream"]


def map_column(task: Task, texts: object, threads: int | None, progress: bool) -> Any:
    """The result for each text, in order. The first row that fails raises."""
    if threads is not None:
        threads = check.whole("threads", threads, 1)
    check.flag("progress", progress)
    slabs, count, pack = unpack(texts, task.gives_keywords)
    results: list[Any] = []
    if not progress:
        stream(task, slabs, threads, results.extend, _raise)
        return pack(results)

    from tqdm.auto import tqdm

    with tqdm(total=count, unit=" texts") as bar:
        stream(task, slabs, threads, results.extend, _raise, bar.update)
    return pack(results)


def _raise(row: int, error: Exception) -> None:
    if type(error) in (TypeError, ValueError):
        raise type(error)(f"row {row} of texts: {error}") from error
    # Other exceptions come from the caller's functions, and may not be built from a message.
    error.add_note(f"raised for row {row} of texts")
    raise error
