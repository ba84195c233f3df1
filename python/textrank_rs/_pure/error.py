"""The limits, and what is said past them."""

MAX_TEXT_BYTES = 1 << 30
MAX_EXPLICIT_SENTENCES = 10_000


def check_text_size(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise ValueError(
            f"text is over the limit of {MAX_TEXT_BYTES} bytes of UTF-8 (it has at least {size}); "
            "summarize it in parts"
        )


def check_explicit_size(sentences: int) -> None:
    if sentences > MAX_EXPLICIT_SENTENCES:
        raise ValueError(
            "weighted=False and graph() list every edge, so they take at most "
            f"{MAX_EXPLICIT_SENTENCES} sentences, not {sentences}; use weighted=True, "
            "graph(among=...) or a shorter text"
        )
