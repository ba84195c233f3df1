"""The drop-ins' way to the backend, and to their stop lists."""

import json
import os
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .. import _backend
from .._checks import encodable

if TYPE_CHECKING:
    from .._pure.compat import Lexicon


@cache
def _load(backend: str) -> Any:
    # `_pure.bindings` leaves this out, so that the main API never imports it.
    return (
        _backend.load(backend).compat
        if backend == "rust"
        else import_module("textrank_rs._pure.compat")
    )


def kernel() -> Any:
    """`_native.compat`, or `_pure.compat`, which offers the same."""
    return _load(_backend.BACKEND)


@lru_cache(maxsize=32)
def _lexicon(module: Any, stemmer: str | None, stop_words: frozenset[str], gensim: bool) -> Any:
    words = [word for word in stop_words if isinstance(word, str)]
    return module.Lexicon(stemmer, encodable(words), gensim)


def lexicon(stemmer: str | None, stop_words: frozenset[str], gensim: bool = False) -> "Lexicon":
    """Equal arguments share a lexicon, and so the words that it has learnt."""
    found: Lexicon = _lexicon(kernel(), stemmer, stop_words, gensim)
    return found


@cache
def stop_list(package: str, language: str) -> frozenset[str]:
    """An original's stop words; none if it has no list for the language."""
    with open(os.path.join(os.path.dirname(__file__), "stop_words.json"), "rb") as file:
        return frozenset(json.load(file).get(f"{package} {language}", ()))
