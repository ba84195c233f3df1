"""Time calls on workloads, every repetition in a fresh process.

textrank_rs's word cache outlives a call and CPython keeps a string's UTF-8, so a text that a
process has seen is cheaper than one that it has not. Each process therefore warms up on some texts
and is timed, once, on others.
"""

import marshal
import re
import subprocess
import sys
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import mean, median
from typing import Any

import inputs

TIMEOUT = 120
ENOUGH_SECONDS = 10  # a call that has used this much is not repeated again


@dataclass(frozen=True)
class Call:
    """Python source: `statement` is timed with `text` bound to what `prepare` makes of a text."""

    name: str
    setup: str
    statement: str
    prepare: str = "text"
    is_command: bool = False  # its memory is the whole peak of the process that it starts
    needs_python38: bool = False


@dataclass(frozen=True, eq=False)
class Workload:
    """Texts to time. With nothing to warm up on, the call's setup is timed as well."""

    name: str
    warm_up: list[Any]
    texts: list[Any]
    cores: int | None = None
    memory: bool = False
    memory_cap: int | None = None

    @cached_property
    def size(self) -> float:
        """The mean text, in bytes of UTF-8."""
        return mean(map(inputs.size, self.texts))


@dataclass(frozen=True)
class Timing:
    """The seconds for one text and the rise in peak resident bytes, or why there are none."""

    seconds: float = 0
    memory: float = 0
    missing: str = ""


@dataclass
class Clock:
    repeats: int
    python38: str | None
    skip: str | None
    known: dict[tuple[Call, Workload], Timing] = field(default_factory=dict)

    def time(self, workload: Workload, *calls: Call, repeats: int | None = None) -> list[Timing]:
        """The median for each call. They take turns, so that a slow spell falls on all alike."""
        runs: dict[Call, list[Timing]] = {c: [] for c in calls if (c, workload) not in self.known}
        for _ in range(repeats or self.repeats):
            for call, done in runs.items():
                spent = sum(run.seconds for run in done) * len(workload.texts)
                if spent < ENOUGH_SECONDS and not any(run.missing for run in done):
                    done.append(self.run(call, workload))
        for call, done in runs.items():
            middle = Timing(median(r.seconds for r in done), median(r.memory for r in done))
            self.known[call, workload] = done[-1] if done[-1].missing else middle
        return [self.known[call, workload] for call in calls]

    def run(self, call: Call, workload: Workload) -> Timing:
        python = self.python38 if call.needs_python38 else sys.executable
        if not python or (self.skip and re.search(self.skip, call.name)):
            return Timing(missing="not run")
        job = marshal.dumps(asdict(call) | vars(workload), 4)
        command = [python, Path(__file__).with_name("stopwatch.py")]
        try:
            done = subprocess.run(command, input=job, capture_output=True, timeout=TIMEOUT)
        except subprocess.TimeoutExpired:
            return Timing(missing=f"over {TIMEOUT} s")
        if done.returncode == 0:
            return Timing(*marshal.loads(done.stdout))
        errors = done.stderr.decode(errors="replace").strip().splitlines()
        cause = errors[-1] if errors else f"exit status {done.returncode}"
        print(f"{call.name} on {workload.name}: {cause}", file=sys.stderr)
        return Timing(missing=cause.split(":")[0])
