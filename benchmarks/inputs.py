"""Read the files that the caller names, and cut them into texts of a wanted size."""

import gzip
import html
import json
import re
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def name(path: Path) -> str:
    return path.name.split(".")[0]


def read(path: Path) -> str:
    """The text of a UTF-8 file, which may be gzipped, with its own line ends."""
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode()


def rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in read(path).split("\n") if line.strip()]


def documents(path: Path) -> list[str]:
    """The `text` fields of a JSON Lines file; any other file is one document."""
    return [row["text"] for row in rows(path)] if ".jsonl" in path.suffixes else [read(path)]


def size(text: str) -> int:
    return len(text.encode(errors="surrogatepass"))


def pieces(text: str, length: int) -> list[str]:
    """Consecutive pieces of `length` bytes; a shorter text is one piece."""
    data = text.encode()
    starts = range(0, max(1, len(data) - length + 1), length)
    return [data[start : start + length].decode(errors="ignore") for start in starts]


def tweets(texts: list[str]) -> list[str]:
    """Runs of three sentences that fit in 280 characters."""
    sentences = re.split(r"(?<=[.!?])\s+", " ".join(texts))
    threes = (" ".join(sentences[i : i + 3]) for i in range(0, len(sentences) - 2, 3))
    return [three for three in threes if len(three) <= 280]


def as_html(text: str) -> str:
    paragraphs = (f"<p>{html.escape(part)}</p>" for part in re.split(r"\n\s*\n", text))
    return f"<html><body><article>{''.join(paragraphs)}</article></body></html>"
