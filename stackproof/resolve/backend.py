"""Runs a package's build backend on this machine, as pip does, but under the cell's Python."""

import json
import subprocess
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from uv import find_uv_bin

from stackproof.fetch.index import Index, unreachable
from stackproof.fetch.target import Target
from stackproof.resolve import host_python, uv
from stackproof.versions import series
from stackproof.workspace import PACKAGE

_TOOLS = PACKAGE / "inside/tools"
_TIMEOUT = 600


class BackendFailed(Exception):
    """A build backend failed. The message is what it printed."""


class Backend:
    """One package's source, unpacked in a scratch folder."""

    def __init__(self, source: Path, scratch: Path, index: Index, target: Target) -> None:
        self._scratch, self._sources, self._target = scratch, index.sources, target
        self._unpacked, self._builders = scratch / "unpacked", scratch / "builders"
        self._unpacked.mkdir()
        self._run(sys.executable, "-I", _TOOLS / "unpack.py", source, self._unpacked)
        self.folder = self._unpacked / "source"
        self.build_system: dict[str, Any] = json.loads((self._unpacked / "build-system.json").read_text())

    @cached_property
    def names(self) -> list[str]:
        """The paths of its files, from its root."""
        return [path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*") if path.is_file()]

    def install_builders(self, lines: Sequence[str]) -> None:
        """Install these exact versions, in place of any that were installed before."""
        self._builders = self._builders.with_name(f"{self._builders.name}+")
        if not lines:
            return
        place = [f"--python={self._python}", f"--prefix={self._builders}"]
        flags = ["--quiet", "--no-config", "--no-deps", "--only-binary=:all:"]
        flags += ["--no-index"] * self._sources.no_index
        command = [find_uv_bin(), "pip", "install", *place, *flags, *lines]
        done = subprocess.run(
            command, env=uv.variables(self._sources), capture_output=True, text=True, check=False
        )
        if done.returncode:
            raise unreachable(self._sources, "the index", " ".join(done.stderr.split()))

    def more_builders(self) -> list[str]:
        """Ask what it needs to build beyond what pyproject.toml says, as with `setup_requires`."""
        self._ask("requires")
        return list(json.loads((self._scratch / "requires.json").read_text()))

    def metadata(self, *, by_building: bool) -> bytes:
        """Give the wheel's METADATA. Building the whole wheel also shows that the build will work."""
        self._ask("wheel" if by_building else "metadata")
        return (self._scratch / "METADATA").read_bytes()

    @cached_property
    def _python(self) -> Path:
        return host_python.of_series(series(self._target.python), self._sources)

    def _ask(self, question: str) -> None:
        # It sees the builders, and none of this machine's packages.
        isolated: list[str | Path] = [self._python, "-I", "-S", "-B"]
        self._run(*isolated, _TOOLS / "backend.py", question, self._unpacked, self._builders, self._scratch)

    def _run(self, *command: str | Path) -> None:
        try:
            done = subprocess.run(
                command,
                env=self._sources.workspace.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                timeout=_TIMEOUT,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise BackendFailed(f"it was still running after {_TIMEOUT} s") from None
        if done.returncode:
            raise BackendFailed(self._sources.redact(done.stdout).replace(f"{self.folder}/", ""))
