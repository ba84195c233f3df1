"""Texts made to find quadratic time, deep recursion and unbounded memory. The tests share them."""

import random
from collections.abc import Callable, Iterator
from itertools import count, islice
from string import ascii_lowercase
from typing import NamedTuple


class Awkward(NamedTuple):
    make: Callable[[int], str]  # a text of about this many bytes
    format: str = "text"


def new_words(start: int = 0) -> Iterator[str]:
    """Seven-letter words that do not repeat in eight billion."""
    for index in count(start):
        number = index * 2_654_435_761 % 26**7  # a prime, so that words share no prefix
        yield "".join([ascii_lowercase[number // 26**place % 26] for place in range(7)])


def sentences_of(words: Iterator[str], length: int) -> Iterator[str]:
    while True:
        yield " ".join(islice(words, length)).capitalize() + ". "


def texts_of_new_words(start: int, stop: int) -> Iterator[str]:
    """Two-sentence texts, by number, each with words of its own."""
    for word in islice(new_words(start), stop - start):
        yield f"The {word} met the {word}ers. Then the {word}ers left for {word}ton."


def log_lines() -> Iterator[str]:
    vocabulary, chance = list(islice(new_words(), 200)), random.Random(0)
    while True:
        yield " ".join(chance.choices(vocabulary, k=chance.randint(6, 14))).capitalize() + ".\n"


def joined(parts: Callable[[], Iterator[str]]) -> Awkward:
    """ASCII parts, one after another."""

    def make(size: int) -> str:
        taken, source = [], parts()
        while size > 0:
            taken.append(next(source))
            size -= len(taken[-1])
        return "".join(taken)

    return Awkward(make)


def repeated(opening: str, middle: str = "", closing: str = "", format: str = "text") -> Awkward:
    step = len((opening + closing).encode(errors="surrogatepass"))
    return Awkward(
        lambda size: opening * (size // step) + middle + closing * (size // step), format
    )


DEEP = "The cellar lies below every floor."

AWKWARD = {
    "lone surrogates": repeated("Cats \ud800 chase\udfff mice. "),
    "NUL": repeated("\0"),
    "combining marks": Awkward(lambda size: "a" + "\u0301\u0323" * (size // 4)),
    "soft hyphens": Awkward(lambda size: "a" + "\u00ad" * (size // 2) + "b"),
    "dots": repeated("."),
    "spaced dots": repeated(". "),
    "initials": repeated("A. "),
    "quotes": repeated('"'),
    "a stop, then closing quotes": Awkward(lambda size: "It ends." + "”" * (size // 3) + " so"),
    "open brackets": repeated("("),
    "open brackets in prose": repeated("It (opens [here. "),
    "spaces": Awkward(lambda size: "It ends." + " " * size + "so"),
    "line breaks": repeated("\r\n"),
    "one word": repeated("a"),
    "one hyphenated word": repeated("ab-\n"),
    "one run of Han": repeated("天地玄黄宇宙洪荒"),
    "one run of Thai": repeated("น้ำขึ้นให้รีบตัก"),
    "no punctuation": repeated("and so the ferry left the port "),
    "identical sentences": repeated("Cats nap. "),
    "one-word sentences": joined(lambda: sentences_of(new_words(), 1)),
    "different words": joined(lambda: sentences_of(new_words(), 12)),
    "a log with 200 words": joined(log_lines),
    "nested Markdown quotes": repeated("> ", DEEP, format="markdown"),
    "nested Markdown lists": repeated("- ", DEEP, format="markdown"),
    "nested Markdown links": repeated("[", DEEP, "](x)", format="markdown"),
    "nested Markdown emphasis": repeated("*a **a ", DEEP, " a** a*", format="markdown"),
    "nested HTML": repeated("<div>", DEEP, "</div>", format="html"),
    "unclosed HTML elements": repeated("<p><b>Cats nap. ", format="html"),
    "unclosed HTML tags": repeated("<a ", format="html"),
}
