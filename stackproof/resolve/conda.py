"""Locks the interpreter from conda-forge, which has every version and patch release."""

import json
import re
import subprocess
import sys
from datetime import date
from pathlib import Path
from typing import Any

from packaging.version import Version

from stackproof.fetch.index import unreachable
from stackproof.fetch.once import Once
from stackproof.fetch.sources import Sources
from stackproof.lock.model import Impossible, Pin


class Conda:
    """Asks conda-forge about Python, each question once."""

    def __init__(self, sources: Sources, as_of: date | None) -> None:
        self._sources, self._as_of = sources, as_of
        self._once = Once()

    def pythons(self, arch: str) -> list[Version]:
        """List the final releases, newest first."""
        names = {name for name in self._ask(arch, None) if re.fullmatch(r"\d+\.\d+\.\d+", name)}
        return sorted(map(Version, names), reverse=True)

    def pins(self, python: Version, arch: str) -> tuple[Pin, ...]:
        """Choose the packages that install one release of Python."""
        answer = self._ask(arch, str(python))
        if isinstance(answer, str):
            raise Impossible(f"conda-forge cannot install Python {python}: {' '.join(answer.split())}")
        return tuple(Pin(*fields) for fields in sorted(answer))

    def _ask(self, arch: str, version: str | None) -> Any:
        return self._once((arch, version), lambda: self._run(arch, version))

    def _run(self, arch: str, version: str | None) -> Any:
        sources = self._sources
        request = {
            "channel": sources.conda_channel or "conda-forge",
            "subdir": {"amd64": "linux-64", "arm64": "linux-aarch64"}[arch],
            "before": self._as_of and f"{self._as_of}T23:59:59.999+00:00",
            "version": version,
        }
        return json.loads(run_worker(sources, "conda-forge", "conda_worker.py", given=json.dumps(request)))


def run_worker(sources: Sources, what: str, program: str, *arguments: str, given: str = "") -> str:
    """Run a py-rattler program of this folder, and give its output. An error blames `what` it read."""
    done = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name(program), *arguments],
        input=given,
        env={**sources.workspace.environment, **sources.certificate_environment()},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise unreachable(sources, what, done.stderr)
    return done.stdout
