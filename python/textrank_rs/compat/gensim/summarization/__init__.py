"""A drop-in replacement for gensim.summarization 3.8.3."""

from . import summarizer, textcleaner
from .keywords import keywords
from .summarizer import summarize, summarize_corpus

__all__ = ["keywords", "summarize", "summarize_corpus", "summarizer", "textcleaner"]
