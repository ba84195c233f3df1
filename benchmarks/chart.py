"""Draw time against the size of the text, for textrank_rs and the peers."""

from pathlib import Path

from calls import GRAPH_PEERS, LEDE, SUMMARIZE, XBERG
from timing import Call, Clock, Workload
from workloads import Workloads

BYTES = {1e2: "100 B", 1e3: "1 KB", 1e4: "10 KB", 1e5: "100 KB", 1e6: "1 MB", 1e7: "10 MB"}
SECONDS = {1e-6: "1 µs", 1e-5: "10 µs", 1e-4: "100 µs", 1e-3: "1 ms", 1e-2: "10 ms"}
SECONDS |= {0.1: "100 ms", 1: "1 s", 10: "10 s", 100: "100 s"}


def points(clock: Clock, call: Call, sizes: list[Workload]) -> list[tuple[float, float]]:
    timings = ((size, clock.time(size, call)[0]) for size in sizes)
    return [(size.size, timing.seconds) for size, timing in timings if not timing.missing]


def draw(clock: Clock, work: Workloads, path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4.2), layout="constrained")
    axes = figure.subplots(subplot_kw={"xscale": "log", "yscale": "log"})
    axes.set_xticks(list(BYTES), BYTES.values())
    axes.set_yticks(list(SECONDS), SECONDS.values())
    for call in *GRAPH_PEERS, LEDE, XBERG, SUMMARIZE:
        # gensim refuses some texts of three sentences, and no graph peer finishes a book.
        line = points(clock, call, work.sizes[1:-1] if call in GRAPH_PEERS else work.sizes[1:])
        style = {"label": call.name, "linewidth": 1.3, "markersize": 4}
        if call is SUMMARIZE:
            style = {"label": "textrank_rs", "linewidth": 3, "color": "black"}
        if line:
            axes.plot(*zip(*line, strict=True), marker="o", **style)
    axes.set_xlim(work.articles.size / 1.5, work.book.size * 1.5)
    axes.set(xlabel="Size of the text", ylabel="Time for one summary (lower is better)")
    axes.minorticks_off()
    axes.grid(color="0.9")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right upper", frameon=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with rc_context({"svg.hashsalt": "speed", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})
