"""From scores to a summary of the length asked for."""

from ..document import Document
from ..options import Length
from .budget import Budget, count_words
from .picker import Picker


def select(picker: Picker, document: Document, length: Length) -> list[tuple[int, int]]:
    """The chosen sentences in order: each one's index, and the offset where it ends or was cut."""
    unit, amount, count_tokens = length
    chosen: list[int] = []
    if unit in ("sentences", "ratio"):
        # The nudge keeps 0.29 of 100 from rounding down to 28.
        count = max(1, int(len(document.spans) * amount + 1e-6)) if unit == "ratio" else amount
        while len(chosen) < count and (sentence := picker.pick()) is not None:
            chosen.append(sentence)
    else:
        budget = Budget(int(amount), count_tokens or (count_words if unit == "words" else len))
        chosen = budget.fill(picker, document)
        if not chosen:
            picker.reconsider()
            best = picker.pick()
            if best is None or (end := budget.cut(document.sentence(best))) is None:
                return []
            return [(best, document.spans[best][0] + end)]
    return [(index, document.spans[index][1]) for index in sorted(chosen)]
