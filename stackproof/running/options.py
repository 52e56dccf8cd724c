"""What the user adds to a container: variables, mounts and ports."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from posixpath import normpath

from stackproof import redaction
from stackproof.errors import BadInput
from stackproof.project.source import WORKDIR
from stackproof.workspace import Workspace

HOME = "/home/user"
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_PORT = re.compile(
    r"(?:(?:(\d+\.\d+\.\d+\.\d+|\[[\da-fA-F:]+\]):)?(\d{1,5}):)?(\d{1,5})(/tcp|/udp)?", re.ASCII
)


@dataclass(frozen=True, repr=False)
class RunOptions:
    """What `run` adds to a container. Each field is written as the flag of its name is."""

    env: Sequence[str] = ()
    mount: Sequence[str] = ()
    port: Sequence[str] = ()
    network: str | None = None
    allow_failed: bool = False
    terminal: bool = False


@dataclass(frozen=True)
class Mount:
    source: Path
    target: str
    read_only: bool = False


@dataclass(frozen=True)
class Port:
    address: str
    outside: int
    inside: int
    protocol: str = ""

    def __str__(self) -> str:
        return f"{self.address}:{self.outside}:{self.inside}{self.protocol}"


def variables(written: Sequence[str], environment: Mapping[str, str]) -> dict[str, str]:
    """Read each `NAME` or `NAME=VALUE`. No error repeats what might be a value."""
    found = {}
    for place, text in enumerate(written, 1):
        name, has_value, value = text.partition("=")
        if not _NAME.fullmatch(name):
            raise BadInput(
                f"--env number {place} is not NAME or NAME=VALUE. A name has letters, digits and _."
            )
        if not has_value and name not in environment:
            shown = f"--env {name}" if name.isupper() else f"--env number {place}"
            raise BadInput(f"{shown}: no such variable is set here. Export it, or write NAME=VALUE.")
        found[name] = value if has_value else environment[name]
    redaction.learn_environment(found)
    return found


def mount(text: str, workspace: Workspace) -> Mount:
    """Read `PATH[:PLACE][:ro]`. With no place, a path is the same inside as outside."""
    source, *rest = text.split(":")
    mode = rest.pop() if rest and rest[-1] in ("ro", "rw") else "rw"
    if not source or len(rest) > 1 or rest == [""]:
        raise BadInput(
            f"--mount {text}: write PATH or PATH:PLACE, with :ro after it if it is only to be read."
        )
    root = workspace.root.resolve()
    path = Path(normpath(root / re.sub(r"^~(?=/|$)", lambda _: str(workspace.home), source)))
    if not path.exists():
        raise BadInput(f"--mount {text}: there is no {path}. Make it first, or correct the path.")
    if rest:
        target = normpath(PurePosixPath(WORKDIR, re.sub(r"^~(?=/|$)", HOME, rest[0])))
    elif path.is_relative_to(root) and not path.is_symlink():
        target = str(WORKDIR / path.relative_to(root))
    else:  # A link in the project then leads where it does on the host.
        target = str(path.resolve() if path.is_relative_to(root) else path)
    if target.strip("/") in ("", WORKDIR.strip("/"), HOME.strip("/"), "opt", "usr", "etc", "opt/python"):
        raise BadInput(f"--mount {text}: that would hide {target}. Give another place, as in {source}:/data.")
    return Mount(path.resolve(), target, mode == "ro")


def port(text: str) -> Port:
    """Read `[[ADDRESS:]OUTSIDE:]INSIDE`. With no address, only this machine can connect."""
    found = _PORT.fullmatch(text)
    if not found or not all(0 < int(number) < 2**16 for number in (found[2] or found[3], found[3])):
        raise BadInput(f"--port {text}: write 6006, 8080:6006 or 0.0.0.0:8080:6006, with ports up to 65535.")
    return Port(found[1] or "127.0.0.1", int(found[2] or found[3]), int(found[3]), found[4] or "")
