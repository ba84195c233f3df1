"""The part of gensim 3.8.3 that 4.0 removed."""

from . import summarization

__all__ = ["summarization"]
