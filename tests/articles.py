"""Many different short articles, made by reordering the sample's sentences."""

import random
from pathlib import Path

SAMPLE_PATH = Path(__file__).parent.parent / "examples" / "sample.txt"
SAMPLE = SAMPLE_PATH.read_text(encoding="utf-8")

_SENTENCES = [f"{sentence.strip()}." for sentence in SAMPLE.split(".")[:-1]]
_SENTENCES += ["The café’s terrace by the harbour wall flooded.", "港口的防洪墙很旧。"]


def articles(count):
    rng = random.Random(count)
    return [" ".join(rng.sample(_SENTENCES, rng.randint(1, 12))) for _ in range(count)]
