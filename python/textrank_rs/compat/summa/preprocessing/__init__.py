"""summa's text handling."""

from . import textcleaner

__all__ = ["textcleaner"]
