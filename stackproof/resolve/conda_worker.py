"""Asks conda-forge about Python: a request on standard input, the answer on standard output.

A process of its own, because py-rattler can crash while the interpreter shuts down.
"""

import asyncio
import json
import os
import sys
from datetime import datetime
from typing import Any

import rattler
from rattler.exceptions import SolverError

_HOST = {"__glibc": "2.41", "__unix": "0", "__linux": "5.10"}


async def answer(channel: str, subdir: Any, before: str | None, version: str | None) -> Any:
    """Give all of Python's versions, or the packages of one."""
    cutoff = datetime.fromisoformat(before) if before else None
    gateway = rattler.Gateway()
    if not version:
        found = await gateway.query([channel], [subdir], ["python"], recursive=False)
        records = (record for group in found for record in group if "pypy" not in str(record.build))
        return [str(r.version) for r in records if not (cutoff and r.timestamp and r.timestamp >= cutoff)]
    host = [
        rattler.GenericVirtualPackage(rattler.PackageName(n), rattler.Version(v), rattler.BuildString("0"))
        for n, v in _HOST.items()
    ]
    try:
        solved = await rattler.solve(
            [channel],
            [f"python =={version}"],
            gateway,
            [subdir, "noarch"],
            virtual_packages=host,
            exclude_newer=cutoff,
            timestamp_policy="allow-missing",
        )
    except SolverError as error:
        return str(error)
    return [
        [r.name.normalized, str(r.version), (r.sha256 or b"").hex(), r.size, f"{r.subdir}/{r.file_name}"]
        for r in solved
    ]


if __name__ == "__main__":
    try:
        print(json.dumps(asyncio.run(answer(**json.load(sys.stdin)))), flush=True)
    except Exception as failure:
        print(failure, file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)
