"""The figures beside their targets."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from statistics import mean, median
from typing import Any

from stackproof.report import text

Figures = Mapping[str, Any]


def _ratio(over: str, under: str, key: str, cells: slice) -> Callable[[Figures], float]:
    return lambda figures: sum(figures[over][key][cells]) / sum(figures[under][key][cells])


def _against_24(key: str) -> Callable[[Figures], float]:
    """Compare 24 cells. Each of (b)'s does the same work, so its others are taken to be as its last seven."""
    return lambda f: (sum(f["uv"][key]) + 16 * mean(f["uv"][key][1:])) / sum(f["stackproof"][key])


def _ours(key: str, cells: slice, summary: Callable[[list[float]], float]) -> Callable[[Figures], float]:
    return lambda figures: summary(figures["stackproof"][key][cells]) / (1e6 if key == "new_bytes" else 1)


_EIGHT, _FIRST, _MORE_NUMPYS = slice(8), slice(1), slice(1, 4)
# What is measured, how, and its bound.
_TARGETS: list[tuple[str, Callable[[Figures], float], str, float]] = [
    ("first cell: time over (b)'s", _ratio("stackproof", "uv", "seconds", _FIRST), "at most", 1),
    ("8 cells: time over (c)'s", _ratio("stackproof", "layered", "seconds", _EIGHT), "at most", 0.8),
    ("8 cells: times faster than (b)", _ratio("uv", "stackproof", "seconds", _EIGHT), "at least", 5),
    ("24 cells: times faster than (b)", _against_24("seconds"), "at least", 10),
    ("24 cells: times fewer bytes than (b)", _against_24("new_bytes"), "at least", 10),
    ("8 cells: MB in a registry", _ours("new_bytes", _EIGHT, sum), "at most", 5104),
    ("one more numpy: s", _ours("seconds", _MORE_NUMPYS, median), "at most", 2),
    ("one more numpy: MB to pull", _ours("new_bytes", _MORE_NUMPYS, max), "at most", 30),
    ("an edit of the project's source: s", lambda f: f["edits"]["source"], "at most", 3),
    ("an edit of the project's package: s", lambda f: f["edits"]["project"], "at most", 3),
    ("memory of Stackproof's process: MB", lambda f: f["stackproof"]["memory_bytes"] / 1e6, "at most", 1000),
    (
        "disk over the image's files",
        lambda f: f["stackproof"]["disk_bytes"] / f["stackproof"]["file_bytes"],
        "at most",
        2,
    ),
    ("build of 12 unchanged cells: s", lambda f: f["unchanged"]["seconds"], "at most", 2),
    ("plan of 1,000 cells: s", lambda f: f["plan"]["1000"]["seconds"], "at most", 1),
    ("plan of 1,000 cells: MB", lambda f: f["plan"]["1000"]["memory_bytes"] / 1e6, "at most", 150),
    (
        "plan of 10,000 over 1,000",
        lambda f: f["plan"]["10000"]["seconds"] / f["plan"]["1000"]["seconds"],
        "at most",
        10,
    ),
    ("lock of 24 cells, warm: s", lambda f: f["lock"]["seconds"], "at most", 8),
]


def table(figures: Figures) -> list[str]:
    """Give the lines of a table of the targets whose parts were run."""
    rows = []
    for name, measure, side, bound in _TARGETS:
        with suppress(KeyError):  # a part that was not run
            value = measure(figures)
            met = value >= bound if side == "at least" else value <= bound
            rows.append(
                {
                    "work": name,
                    "figure": f"{value:.4g}",
                    "target": f"{side} {bound}",
                    "met": "yes" if met else "NO",
                }
            )
    return text.table(rows)
