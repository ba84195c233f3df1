"""Drop-in replacements for summa, gensim.summarization and sumy; see docs/migration.md."""

from ._install import install

__all__ = ["install"]
