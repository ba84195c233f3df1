"""Threads, forks and Ctrl-C."""

import multiprocessing
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import textrank_rs as tr
from awkward import AWKWARD

SAMPLE = (Path(__file__).parent.parent / "examples" / "sample.txt").read_text(encoding="utf-8")
TEXTS = [
    SAMPLE,
    "Die Fähren liegen im Hafen. Der Sturm hält die Fähre fest. Im Hafen wird das Brot knapp.",
    "Паромы стоят в порту. Шторм не выпускает паром из порта. На острове кончается хлеб.",
    "渡轮停在港口。风暴把渡轮困在港口。岛上的面包不够了。",
    AWKWARD["different words"].make(3_000),
]
PATIENCE = 60  # seconds; only a hang takes this long

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and signals")


def answers(summarizer, text):
    return summarizer.summarize(text, sentences=2), summarizer.keywords(text)


def test_threads_share_one_summarizer(backend):
    summarizer = tr.Summarizer(backend=backend)
    rounds = 200 if backend == "rust" else 8
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)  # so that threads take turns inside the Python stemmers too
    try:
        with ThreadPoolExecutor(8) as pool:
            found = list(pool.map(lambda text: answers(summarizer, text), TEXTS * rounds))
    finally:
        sys.setswitchinterval(interval)
    assert found == [answers(summarizer, text) for text in TEXTS] * rounds


@posix_only
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_a_fork_works_while_another_thread_uses_the_summarizer(backend):
    summarizer = tr.Summarizer(backend=backend)
    expected = [answers(summarizer, text) for text in TEXTS]
    busy, stop = threading.Event(), threading.Event()

    def keep_busy():
        while not stop.is_set():
            busy.set()
            summarizer.summarize(SAMPLE * 20)
            summarizer.summarize_many(TEXTS * 4, threads=2)

    def child():
        assert [answers(summarizer, text) for text in TEXTS] == expected
        assert summarizer.summarize_many(TEXTS, sentences=2) == [pair[0] for pair in expected]

    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(keep_busy)
        try:
            busy.wait()
            for _ in range(20 if backend == "rust" else 4):
                process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
                process.start()
                process.join(PATIENCE)
                process.kill()
                assert process.exitcode == 0
        finally:
            stop.set()
        other.result()


# Each would run for minutes at least, so only an interrupt ends it within the test's patience.
ENDLESS = {
    "one call": "tr.summarize(chain, algorithm='hits-hub', direction='undirected', **never)",
    "a batch of short texts": "tr.summarize_many([sample * 50] * 1_000_000, backend=backend)",
    "a batch of long calls": (
        "tr.summarize_many([chain] * 4, algorithm='hits-hub', direction='undirected', **never)"
    ),
}
INTERRUPTED = """
import signal, sys
import textrank_rs as tr

signal.signal(signal.SIGINT, signal.default_int_handler)
backend, sample = sys.argv[1:]
# Scores spread along a chain one link a step, so it takes some n² steps to settle.
chain = [f"w{{i}} w{{i + 1}}" for i in range(20_000)]
chain = "\\n\\n".join(f"{{link.capitalize()}}." for link in chain)
never = dict(backend=backend, tolerance=1e-15, max_iterations=10**9)
try:
    print("started", flush=True)
    {call}
except KeyboardInterrupt:
    print(tr.summarize("It works again.", backend=backend))
"""


@posix_only
@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_a_long_call(name, backend):
    command = [sys.executable, "-c", INTERRUPTED.format(call=ENDLESS[name]), backend, SAMPLE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "started\n"
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=10)[0] == "It works again.\n"
        finally:
            process.kill()
