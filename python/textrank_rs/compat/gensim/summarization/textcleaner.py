"""gensim's text functions."""

from ..._textcleaner import split_sentences

__all__ = ["split_sentences"]
