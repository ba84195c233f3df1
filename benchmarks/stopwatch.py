"""Time one call in this fresh process: read a job on standard input, write the result.

It imports almost nothing, so that a library pays for its own imports, and it runs on Python 3.8,
which gensim needs.
"""

import marshal
import os
import sys
import time


def resident(field: str) -> int:
    with open("/proc/self/status") as status:
        return next(1024 * int(line.split()[1]) for line in status if line.startswith(field))


def reset_peak() -> int:
    """Make the present size the peak, and return it. Needs Linux and glibc."""
    import ctypes

    # Freed memory that the allocator still holds would hide as much of what the call takes.
    ctypes.CDLL(None).malloc_trim(0)
    with open("/proc/self/clear_refs", "w") as refs:
        refs.write("5")
    return resident("VmRSS")


def main() -> None:
    job = marshal.loads(sys.stdin.buffer.read())
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever the call prints stays out of the results
    if job["cores"]:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: job["cores"]])
    if job["memory"] or job["memory_cap"]:
        import resource
    if job["memory_cap"]:
        resource.setrlimit(resource.RLIMIT_AS, (job["memory_cap"], job["memory_cap"]))

    names = {}
    start = time.perf_counter()
    exec(job["setup"], names)
    setup = time.perf_counter() - start
    call = eval(f"lambda text: {job['statement']}", names)
    prepare = eval(f"lambda text: {job['prepare']}", names)
    for text in job["warm_up"]:
        call(prepare(text))
    texts = [prepare(text) for text in job["texts"]]

    before = reset_peak() if job["memory"] else 0
    start = time.perf_counter()
    for text in texts:
        call(text)
    seconds = (time.perf_counter() - start) / len(texts)
    memory = 0
    if job["memory"]:
        command = 1024 * resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
        memory = command if job["is_command"] else resident("VmHWM") - before

    with results:
        marshal.dump((seconds if job["warm_up"] else setup + seconds, memory), results)
    os._exit(0)  # xberg's threads can crash an interpreter that is shutting down


if __name__ == "__main__":
    main()
