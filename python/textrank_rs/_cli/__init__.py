"""The `textrank-rs` command. Most of its time is start-up, so it imports only what a run needs."""

import os
import sys
import warnings
from collections.abc import Sequence

from .arguments import parse
from .streams import describe, report

# What a shell reports for a program ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: report(f"warning: {message}")
            return 0 if _run(argv) else 1
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except BrokenPipeError:
        status = _PIPE_CLOSED
    except MemoryError:
        report("out of memory")
        status = 1
    except OSError as error:
        report(f"cannot write the output: {describe(error)}")
        status = 1
    # Python flushes on exit, which would fail again, or block on a pipe that nobody reads.
    if sys.stdout is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status


def _run(argv: Sequence[str] | None) -> bool:
    request = parse(argv)
    if request.jsonl:
        from .corpus import process_corpus

        return process_corpus(request)
    from .documents import process_documents

    return process_documents(request)
