"""Batches, other processes and signals."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from functools import partial

import pytest

import textrank_rs as tr
from articles import SAMPLE_PATH, articles

pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")

PARTS = [articles(300), articles(301)]


def in_processes(method, summarizer):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"this platform cannot {method}")
    with multiprocessing.get_context(method).Pool(2) as pool:
        task = partial(summarizer.summarize_many, threads=2, sentences=2)
        return pool.map_async(task, PARTS).get(timeout=120)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_children_run_batches_after_the_parent_has(method, backend):
    summarizer = tr.Summarizer(language="en", stop_words={"the"}, backend=backend)
    expected = [summarizer.summarize_many(part, threads=2, sentences=2) for part in PARTS]
    assert in_processes(method, summarizer) == expected


def test_a_fork_in_the_middle_of_a_batch():
    summarizer, running, done = tr.Summarizer(), threading.Event(), threading.Event()
    expected = [summarizer.summarize_many(part, sentences=2) for part in PARTS]

    def texts():
        while not done.is_set():
            yield from PARTS[0] * 20
            running.set()

    batch = threading.Thread(target=summarizer.summarize_many, args=(texts(), 2))
    batch.start()
    try:
        assert running.wait(60)
        assert in_processes("fork", summarizer) == expected
    finally:
        done.set()
        batch.join()


# Hours of work, so the process ends only if it is interrupted.
ENDLESS = """
import os, signal, sys, threading
import textrank_rs as tr

signal.signal(signal.SIGINT, signal.default_int_handler)
texts = [open(sys.argv[1]).read() * {copies}] * 1_000_000
threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
tr.summarize_many(texts, threads={threads})
"""


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
@pytest.mark.parametrize(("threads", "copies"), [(1, 100), (2, 100), (2, 2000)])
def test_ctrl_c_stops_a_batch(threads, copies):
    command = [sys.executable, "-c", ENDLESS.format(threads=threads, copies=copies), SAMPLE_PATH]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == -signal.SIGINT
    assert ended.stderr.endswith("KeyboardInterrupt\n")
