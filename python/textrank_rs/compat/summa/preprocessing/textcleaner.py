"""summa's text functions."""

from ..._textcleaner import deaccent, split_sentences

__all__ = ["deaccent", "split_sentences"]
