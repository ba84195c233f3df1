"""The sections that time textrank_rs alone, across scripts, sizes and options."""

from collections.abc import Iterator

import calls
from tables import duration, figure, print_table, volume
from timing import Clock, Workload
from workloads import Workloads


def scripts(clock: Clock, work: Workloads) -> None:
    def cells(workload: Workload, english: Workload) -> list[str]:
        ours, base = (clock.time(texts, calls.SUMMARIZE)[0] for texts in (workload, english))
        if missing := ours.missing or base.missing:
            return [missing, ""]
        rate = workload.size / ours.seconds
        return [f"{volume(rate)}/s", f"{figure(rate / (english.size / base.seconds))}×"]

    def rows() -> Iterator[list[str]]:
        for short, long in work.scripts:
            yield [short.name, *cells(short, work.articles), *cells(long, work.scripts[0][1])]

    header = ["Text", "5 KB pieces", "Against the articles", "Up to 400 KB", "Against the book's"]
    print_table("Bytes a second by script", header, rows())


def print_sweep(title: str, clock: Clock, workloads: list[Workload]) -> None:
    def rows() -> Iterator[list[str]]:
        for call in calls.SWEEP:
            timings = (clock.time(workload, call, repeats=1)[0] for workload in workloads)
            yield [call.name, *(timing.missing or duration(timing.seconds) for timing in timings)]

    print_table(title, ["Call or option", *(workload.name for workload in workloads)], rows())


def by_size(clock: Clock, work: Workloads) -> None:
    print_sweep("Each option by size (one run)", clock, work.sizes)


def by_script(clock: Clock, work: Workloads) -> None:
    shorts = [short for short, _ in work.scripts]
    print_sweep("Each option by script, on 5 KB pieces (one run)", clock, shorts)
