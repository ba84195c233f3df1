"""Print Markdown tables and the figures in them."""

from collections.abc import Iterable, Sequence


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print each row as soon as it is known."""
    print(f"\n### {title}\n")
    for row in header, ["---"] * len(header):
        print("|", " | ".join(row), "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)


def figure(value: float) -> str:
    """Three significant digits, or a whole number where that has more."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{figure(seconds * scale)} {unit}"


def volume(size: float) -> str:
    unit, scale = ("MB", 1e6) if size >= 1e6 else ("KB", 1e3) if size >= 1e3 else ("B", 1)
    return f"{figure(size / scale)} {unit}"
