"""gensim's only language."""

from typing import TYPE_CHECKING

from ..._kernel import lexicon, stop_list

if TYPE_CHECKING:
    from ...._pure.compat import Lexicon


def english() -> "Lexicon":
    return lexicon("gensim_porter", stop_list("gensim", "english"), gensim=True)
