"""The sections that time textrank_rs beside a peer."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import calls
from calls import GRAPH_PEERS, LEDE, SUMMARIZE, XBERG
from tables import duration, figure, print_table
from timing import Call, Clock, Workload
from workloads import Workloads

Race = tuple[Workload, list[Call], list[Call]]  # each of our calls meets each peer


def print_races(title: str, clock: Clock, races: Iterable[Race]) -> None:
    def rows() -> Iterator[list[str]]:
        for workload, ours, peers in races:
            timings = dict(zip(ours + peers, clock.time(workload, *ours, *peers), strict=True))
            cells = {c: [c.name, t.missing or duration(t.seconds)] for c, t in timings.items()}
            for call in ours:
                for peer in peers:
                    a, b = timings[call], timings[peer]
                    ratio = "" if a.missing or b.missing else f"{figure(b.seconds / a.seconds)}×"
                    yield [workload.name, *cells[call], *cells[peer], ratio]

    print_table(title, ["Input", "textrank_rs", "Time", "Peer", "Time", "Times faster"], rows())


def seen_before(workload: Workload) -> Workload:
    """The best case, in which the word cache lacks no word."""
    return replace(workload, name=f"{workload.name}, seen before", warm_up=workload.texts)


def articles(clock: Clock, work: Workloads) -> None:
    races = [
        (work.articles, [SUMMARIZE], [XBERG, LEDE, *GRAPH_PEERS]),
        (work.articles, [calls.SUMMARIZER], [LEDE]),
        (seen_before(work.articles), [SUMMARIZE], [XBERG, LEDE, calls.SUMMA]),
    ]
    print_races("An article", clock, races)


def tweet(clock: Clock, work: Workloads) -> None:
    races = [
        (work.tweets, [SUMMARIZE, calls.SUMMARIZER], [LEDE, XBERG]),
        (seen_before(work.tweets), [SUMMARIZE], [LEDE]),
    ]
    print_races("A three-sentence text", clock, races)


def long(clock: Clock, work: Workloads) -> None:
    races = ((size, [SUMMARIZE], [XBERG, LEDE, *GRAPH_PEERS]) for size in (work.paper, work.long))
    print_races("Long texts", clock, races)


def book(clock: Clock, work: Workloads) -> None:
    races = [
        (work.book, [SUMMARIZE], [LEDE, XBERG]),
        (work.book, [calls.RANK, calls.FIFTH, calls.UNDIRECTED, calls.HITS], [LEDE]),
        (replace(work.book, name="the book, one core", cores=1), [SUMMARIZE], [LEDE]),
        (seen_before(work.book), [SUMMARIZE, calls.FIFTH], [LEDE]),
    ]
    print_races("A book", clock, races)


def keywords(clock: Clock, work: Workloads) -> None:
    sizes = *work.sizes, seen_before(work.articles), seen_before(work.paper)
    print_races("Keywords", clock, ((size, [calls.KEYWORDS], [calls.RAPID]) for size in sizes))


def splitting(clock: Clock, work: Workloads) -> None:
    races = ((size, [calls.SPLIT], [calls.SENTENCEX]) for size in work.sizes)
    print_races("Splitting", clock, races)


def first_call(clock: Clock, work: Workloads) -> None:
    cold = Workload("one article", [], work.articles.texts[:1])
    races = [(cold, [SUMMARIZE], [LEDE, XBERG, calls.SUMMA])]
    print_races("The import and the first summary", clock, races)


def command(clock: Clock, work: Workloads) -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [str(Path(folder, f"{index}.txt")) for index in range(4)]
        for path, text in zip(paths, work.articles.texts, strict=False):
            Path(path).write_bytes(text.encode())
        files = Workload("an article", paths[:1], paths[1:])
        races = [(files, [calls.COMMAND], [calls.SUMMA_COMMAND])]
        print_races("The command, whole process", clock, races)


def drop_ins(clock: Clock, work: Workloads) -> None:
    sizes = work.articles, work.long
    races = ((size, [calls.drop_in(peer)], [peer]) for size in sizes for peer in GRAPH_PEERS)
    print_races("Drop-ins: the same call with one import changed", clock, races)


def fallback(clock: Clock, work: Workloads) -> None:
    races = [(size, [calls.FALLBACK], [calls.SUMMA]) for size in work.sizes[1:-1]]
    print_races("The pure-Python backend", clock, [*races, (work.book, [calls.FALLBACK], [LEDE])])
