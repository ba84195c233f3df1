"""summa's command line."""

import argparse
import os
from collections.abc import Iterable, Sequence

from .._command import read, run
from .keywords import keywords
from .summarizer import summarize

SENTENCE, WORD = 0, 1
DEFAULT_RATIO = 0.2


def textrank(
    text: str,
    summarize_by: int = SENTENCE,
    ratio: float = DEFAULT_RATIO,
    words: int | None = None,
    additional_stopwords: Iterable[str] | None = None,
) -> str:
    """A summary, or keywords for any `summarize_by` but `SENTENCE`."""
    function = summarize if summarize_by == SENTENCE else keywords
    lines: str = function(text, ratio, words, additional_stopwords=additional_stopwords)
    return lines


def restricted_float(argument: str) -> float:
    if not 0 <= float(argument) <= 1:
        raise argparse.ArgumentTypeError(f"{argument} is not between 0 and 1")
    return float(argument)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m textrank_rs.compat.summa",
        description="Print the summary or the keywords that summa's textrank command would.",
    )
    add = parser.add_argument
    add("--text", "-t", required=True, metavar="FILE", help="an English text in UTF-8")
    add(
        "--summary",
        "-s",
        type=int,
        default=SENTENCE,
        help="0 for sentences (default), 1 for keywords",
    )
    add(
        "--ratio",
        "-r",
        type=restricted_float,
        default=DEFAULT_RATIO,
        help="the share to keep (default: 0.2)",
    )
    add("--words", "-w", type=int, help="a length in words, in place of the ratio")
    add(
        "--additional_stopwords",
        "-a",
        metavar="WORDS",
        help="words between commas, or a file of them",
    )
    return parser


def parse_args(args: Sequence[str] | None) -> argparse.Namespace:
    return _parser().parse_args(args)


def _stop_words(argument: str | None) -> list[str]:
    if argument and os.path.exists(argument):
        return [word for line in read(argument).split("\n") for word in line.strip().split(",")]
    return (argument or "").split(",")


def main() -> None:
    options = parse_args(None)

    def lines() -> list[str]:
        stop_words = _stop_words(options.additional_stopwords)
        text = read(options.text)
        return [textrank(text, options.summary, options.ratio, options.words, stop_words)]

    run(_parser(), lines)


if __name__ == "__main__":
    main()
