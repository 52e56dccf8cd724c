"""The `stackproof` command from start to exit: plan, lock, and a build with nothing to do."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

Figures = dict[str, Any]


def run(*arguments: str) -> tuple[float, int]:
    """Run `stackproof`, and give its seconds and its peak memory in bytes."""
    started, program = time.monotonic(), Path(sys.executable).with_name("stackproof")
    with Path("command.log").open("wb") as log:
        process = subprocess.Popen([program, *arguments], stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"stackproof {' '.join(arguments)} failed:\n{Path('command.log').read_text()[-3000:]}")
    return time.monotonic() - started, usage.ru_maxrss * 1024


def plan() -> Figures:
    """Time `plan` of 1,000 cells and of 10,000."""

    def minor(major: int, count: int) -> list[str]:
        return [f"{major}.{number}" for number in range(count)]

    figures = {}
    for cells in (1000, 10_000):
        packages = {"gymnasium": minor(1, 10), "scipy": minor(1, cells // 1000)}
        axes = {
            "framework": [f"torch==2.{n}" for n in range(3, 13)],
            "numpy": minor(2, 10),
            "packages": packages,
        }
        figures[str(cells)] = _median(5, "plan", _matrix("plan", axes))
    return figures


def lock() -> Figures:
    """Time `lock --upgrade` of 24 cells, with warm caches."""
    frameworks = ["torch==2.9.1", "jax==0.10.2", "tensorflow==2.22.0"]
    numpys = ["2.1", "2.2", "2.3", "2.4"]
    matrix = _matrix(
        "lock", {"variant": "gpu", "framework": frameworks, "python": ["3.11", "3.12"], "numpy": numpys}
    )
    run("lock", matrix)
    return _median(3, "lock", matrix, "--upgrade")


def unchanged() -> Figures:
    """Time `build` of 12 cells that are built already."""
    packages = {"gymnasium": ["1.0", "1.1", "1.2"]}
    matrix = _matrix(
        "unchanged", {"framework": "jax==0.10.2", "numpy": ["2.1", "2.2", "2.3", "2.4"], "packages": packages}
    )
    run("build", matrix)
    return _median(5, "build", matrix)


def _matrix(name: str, axes: dict[str, Any]) -> str:
    Path(f"{name}.yaml").write_text(json.dumps({"matrix": axes}))
    return f"--matrix={name}.yaml"


def _median(times: int, *arguments: str) -> Figures:
    seconds, memory = zip(*(run(*arguments) for _ in range(times)), strict=True)
    return {"seconds": round(statistics.median(seconds), 2), "memory_bytes": max(memory)}
