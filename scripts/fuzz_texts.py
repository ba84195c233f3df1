"""Random texts that mix scripts, punctuation and layout, and still share enough words to rank."""

import re
import sys
import textwrap
import unicodedata
from collections import defaultdict
from functools import cache
from importlib.resources import files
from random import Random

UNSPACED = {"zh", "ja", "th", "lo", "km", "my"}
COMMON = ["en", "en", "en", "de", "fr", "es", "pt", "ru", "tr", "el", "ar", "he", "hi", "th", "zh"]
ENDS = [*"......?!。．！？।؟۔։።။។;\u037e:…", "...", "?!", ". . .", ".[12]", ".¹", "", ""]
PAIRS = ['""', "''", "“”", "‘’", "«»", "„“", "()", "[]", "「」", "（）", "¿?", "**", "__"]
GAPS = [" "] * 12 + ["", "  ", "\n", "\n", "\n\n", "\n\n", "\n \n", "\n\u3000\u3000", "\t", "\xa0"]
LINE_STARTS = ["- ", "* ", "• ", "1. ", "2) ", "(a) ", "IV. ", "# ", "> ", "| ", "    ", "— "]
LINE_ENDS = ["\r\n", "\r", " \n", "\n\n", "\u2028", "\x85", "\f"]
ODD_WORDS = [
    *["Dr.", "e.g.", "U.S.", "J.", "No.", "etc.", "т.е.", "3.", "3.14", "1,000", "1990-1995", "$5"],
    *[
        "a.org/b.c?d=1",
        "me@a.org",
        "main.py",
        "don't",
        "l’eau",
        "well-known",
        "co\xadop",
        "--",
        "—",
    ],
    *["İSTANBUL", "ılık", "Straße", "ΟΔΟΣ", "ﬁnal", "ＡＢＣ", "ｶﾞｽ", "ǅ", "كَتَبَ", "שָׁלוֹם", "ﷺ", "😀"],
    *[
        "CHAPTER",
        "Anna:",
        "....... 12",
        "=====",
        "x" * 15,
        "y" * 16,
        "z" * 17,
        "é" * 40,
        "<b>",
        "&",
    ],
]
ODD_CHARACTERS = (
    "\0\x1c\x1f\x7f\xad\u0301\u0323\u0e31\u200b\u200d\ufe0f\ufeff\ufffd\ud800\udfff'-.\n𐐀"
)


@cache
def listed_words() -> dict[str, list[list[str]]]:
    """Every shipped list by language, so that stop words and abbreviations all turn up."""
    lists = defaultdict(list)
    for path in sorted((files("textrank_rs") / "data").iterdir(), key=str):
        if path.name.endswith(".txt") and path.name not in ("names.txt", "stemmers.txt"):
            for line in path.read_text(encoding="utf-8").split("\n"):
                code, _, entries = line.partition("\t")
                if re.fullmatch("[a-z]{2}", code):
                    lists[code].append(entries.split())
    return dict(lists)


def sentence(chance: Random, code: str, topic: list[str]) -> str:
    words = []
    for _ in range(chance.choice([1, 2, 4, 7, 10, 14, 25, 25, chance.randrange(150)]) or 1):
        source = chance.choices([topic, chance.choice(listed_words()[code]), ODD_WORDS], [9, 9, 1])
        word = chance.choice(source[0])
        word = word.capitalize() if chance.random() < 0.1 else word
        words.append(word + chance.choices(["", ",", ".", "，"], [40, 3, 1, 1])[0])
    text = ("" if code in UNSPACED else " ").join(words)
    text = chance.choices(
        [text[0].upper() + text[1:], text, text.upper(), text.title()], [9, 2, 1, 1]
    )[0]
    opening, closing = chance.choice(PAIRS) if chance.random() < 0.2 else ("", "")
    start = "\n" + chance.choice(LINE_STARTS) if chance.random() < 0.1 else ""
    return start + opening + text + chance.choice([".", chance.choice(ENDS)]) + closing


def prose(chance: Random) -> str:
    code = chance.choice(chance.choice([COMMON, sorted(listed_words())]))
    parts = [word for words in listed_words()[code] for word in words]
    # Two listed words make one that is in no list, with an ending for the stemmer.
    stems = chance.choices(parts, k=chance.choice([2, 8, 30]))
    topic = [stem + chance.choice(parts)[-4:] for stem in stems for _ in range(2)]
    sentences = [
        sentence(chance, code, topic) for _ in range(chance.choice([1, 2, 3, 5, 9, 14, 40]))
    ]
    sentences += chance.choices(sentences, k=chance.choice([0, 0, 1, 5]))
    gaps = chance.choice([GAPS, [" "], [chance.choice(GAPS)]])
    return "".join(text + chance.choice(gaps) for text in sentences)


def saved_another_way(chance: Random, text: str) -> str:
    if chance.random() < 0.3:
        width = chance.choice([12, 40, 72])
        text = "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
    if chance.random() < 0.1:
        text = re.sub(r"(?<=\w)\n(?=\w)", chance.choice(["-\n", "\xad\n"]), text)
    if chance.random() < 0.3:
        text = text.replace("\n", chance.choice(LINE_ENDS))
    return unicodedata.normalize("NFD", text) if chance.random() < 0.1 else text


def damaged(chance: Random, text: str) -> str:
    for _ in range(chance.choice([0, 0, 1, 3, 20])):
        at, limit = chance.randint(0, len(text)), chance.choice([0x80, 0x3100, sys.maxunicode])
        character = chance.choice([chance.choice(ODD_CHARACTERS), chr(chance.randint(0, limit))])
        text = text[:at] + character * chance.choice([1, 1, 1, 2, 70]) + text[at:]
    return text


def random_text(chance: Random, samples: list[str]) -> str:
    """Made-up prose in a language or two, or a stretch of a sample, then laid out and damaged."""
    if samples and chance.random() < 0.5:
        sample = chance.choice(samples)
        start = chance.randint(0, len(sample))
        text = sample[start : start + chance.choice([50, 400, 400, 1500, 1500, 6000])]
    else:
        text = "".join(prose(chance) for _ in range(chance.choice([1, 1, 1, 2])))
    return damaged(chance, saved_another_way(chance, text))
