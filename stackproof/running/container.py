"""Writes the `docker run` command for the user's words."""

import re
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from stackproof import files
from stackproof.engine import Engine, flags, gpus
from stackproof.engine.connection import has_option, reaching
from stackproof.errors import BadInput, HostError
from stackproof.image.spec import START
from stackproof.matrix.selection import Selection
from stackproof.project.source import WORKDIR
from stackproof.running import account, inventory, live_code, options, readiness
from stackproof.running.inventory import Inventory
from stackproof.running.options import HOME, Mount, Port, RunOptions
from stackproof.running.readiness import Ready
from stackproof.workspace import PACKAGE, Workspace

_PROGRAMS = "/opt/stackproof/run"
_READ_BY_DOCKER = re.compile(
    r"HOME|PATH|TMPDIR|(DOCKER|LD|DYLD|XDG|SSL|SSH)_\w+|GO[A-Z]+|\w+_PROXY", re.IGNORECASE
)


@dataclass(frozen=True)
class Container:
    """A container that is ready to start."""

    tag: str
    command: list[str]
    """The words of `docker run`. They name the user's variables, and hold none of their values."""
    environment: dict[str, str] = field(repr=False)
    """What the command must be run with: those values, and the way to the engine."""

    def run(self, **how: Any) -> "subprocess.CompletedProcess[Any]":
        """Run it to its end. On an exception it gets SIGTERM, since SIGKILL would not reach it."""
        with subprocess.Popen(
            self.command, env=self.environment, **{"stdin": subprocess.DEVNULL, **how}
        ) as process:
            try:
                out, err = process.communicate()
            except BaseException:
                process.terminate()
                raise
        return subprocess.CompletedProcess(self.command, process.returncode, out, err)


def prepare(
    selection: Selection,
    connect: Callable[[], Engine],
    build: readiness.Build,
    words: Sequence[str],
    asked: RunOptions,
) -> Container:
    """Check what was asked for, then choose a cell and build it if need be."""
    workspace = selection.workspace
    variables = options.variables(asked.env, workspace.environment)
    mounts = [options.mount(text, workspace) for text in asked.mount]
    ports, engine = [options.port(text) for text in asked.port], connect()
    network = _network(engine, asked.network, ports)
    if not (engine.is_local or engine.environment["DOCKER_HOST"].startswith("unix://")):
        cause = "The Docker engine is on another machine, so it cannot mount this folder."
        raise HostError("engine-remote", cause, "Run this on that machine, or unset DOCKER_HOST.")

    found = readiness.ready(selection, engine, build, allow_failed=asked.allow_failed)
    inside, user = inventory.of(engine, found.job, found.image), account.on(engine)
    cards = gpus.cards(engine) if found.job.cell.variant == "gpu" else []
    mounts = [Mount(workspace.root.resolve(), WORKDIR), *account.home(workspace, inside), *mounts]
    _make_mount_points(mounts)
    _note_hidden_source(found)
    mounts += _own_files(workspace, found, inside, account.tables(user, inside))
    # A value goes in docker's own environment, so that no list of processes shows it.
    handed = {_carrier(name, value, engine.environment): value for name, value in variables.items()}
    defaults = _defaults(found, user, has_gpu=bool(cards), has_terminal=asked.terminal)
    command = [
        *("docker", "run", "--rm", "--init", "--interactive", *["--tty"] * asked.terminal),
        *("--pull=never", f"--platform={found.job.cell.platform}"),
        *(f"--user={user.uid}:{user.gid}", *(f"--group-add={gid}" for gid in user.groups)),
        *["--userns=host"] * has_option(engine, "userns"),
        *["--security-opt=label=disable"] * has_option(engine, "selinux"),
        f"--shm-size={engine.info['MemTotal'] // 2**21}m",
        *_gpu_flags(cards),
        *network,
        *(_mount_flag(mount) for mount in {mount.target: mount for mount in mounts}.values()),
        f"--workdir={WORKDIR}",
        *(f"--env={name}={value}" for name, value in defaults.items() if name not in variables),
        *(f"--env={name}" for name in handed),
        *(f"--entrypoint={START[0]}", found.job.image, *START[1:-1], f"{_PROGRAMS}/start.py", *words),
    ]
    return Container(found.job.cell.tag, command, engine.environment | handed)


def _network(engine: Engine, name: str | None, ports: Sequence[Port]) -> list[str]:
    """Return the flags for the network and its ports, or refuse ports that it cannot publish."""
    with reaching():
        known = {network.name for network in engine.client.networks.list()}
    if name and name not in known:
        raise BadInput(
            f"--network {name}: the engine has no such network. It has {', '.join(sorted(map(str, known)))}."
        )
    name = name or ("bridge" if "bridge" in known else "host")
    if name not in ("host", "none"):
        return [f"--network={name}", *(f"--publish={port}" for port in ports)]
    for port in ports:
        if name == "none":
            raise BadInput("--port needs a network. Leave out --network none.")
        if port.outside != port.inside:
            raise BadInput(
                f"--port {port.outside}:{port.inside}: the container is on the host's network, where a port "
                f"cannot be mapped. Have your program listen on {port.outside}."
            )
        engine.workspace.reporter.say(
            f"On the host's network, port {port.inside} is open at whatever address your program listens on."
        )
    return [f"--network={name}"]


def _gpu_flags(cards: Sequence[gpus.Card]) -> list[str]:
    if uuids := [card.uuid for card in cards if card.uuid]:
        return [f"--gpus={flags.row(['device=' + ','.join(uuids)])}"]
    return ["--gpus=all"] * bool(cards)


def _defaults(found: Ready, user: account.Account, *, has_gpu: bool, has_terminal: bool) -> dict[str, str]:
    """Return the variables that the container gets unless the user sets them."""
    own = inventory.variables(found.image)
    unless_set = {"PYTHONNOUSERSITE": "1", "TORCHINDUCTOR_CACHE_DIR": f"{HOME}/.cache/torchinductor"}
    unless_set |= {} if has_terminal else {"PYTHONUNBUFFERED": "1"}
    defaults = {name: value for name, value in unless_set.items() if name not in own}
    if found.job.cell.variant == "gpu" and not has_gpu:
        note = "There is no GPU here that a container can have, so this runs on the CPU."
        found.job.matrix.workspace.reporter.say(note, "warning")
        # Where NVIDIA's runtime is the engine's default, the image's own `all` would take every card.
        defaults |= {"NVIDIA_VISIBLE_DEVICES": "void"} | (
            {"JAX_PLATFORMS": "cpu"} if "JAX_PLATFORMS" in own else {}
        )
    return {"HOME": HOME, "USER": user.name} | defaults


def _carrier(name: str, value: str, environment: Mapping[str, str]) -> str:
    """Name the variable that carries a value in. One that `docker` itself reads goes under another name."""
    return (
        f"STACKPROOF_SET_{name}"
        if _READ_BY_DOCKER.fullmatch(name) and environment.get(name) != value
        else name
    )


def _own_files(
    workspace: Workspace, found: Ready, inside: Inventory, tables: Mapping[str, str]
) -> list[Mount]:
    """Write the files that go over the image's. They are named by their text, so runs can share them."""
    texts = {f"/etc/{name}": text for name, text in tables.items()}
    for name in ("start.py", "start_display.py"):  # An image of the first generation has neither.
        texts[f"{_PROGRAMS}/{name}"] = (PACKAGE / "inside/smoke" / name).read_text(encoding="utf-8")
    project, root = found.job.matrix.project, workspace.root.resolve()
    if project and project.path.is_relative_to(root):
        folder = PurePosixPath(WORKDIR, project.path.relative_to(root))
        roots = {top: str(folder / path) for top, path in live_code.of(found.job, inside).roots.items()}
        finder = PACKAGE / "inside/run/stackproof_live_code.py"
        texts[f"{inside.site}/{finder.name}"] = finder.read_text(encoding="utf-8")
        texts[f"{inside.site}/{finder.stem}.pth"] = (
            f"import {finder.stem} as m; m.install({roots!a}, {inside.site!a})\n"
        )
    parent = workspace.cache.resolve() / "run/files" / files.fingerprint(texts)[-12:]
    mounts = [Mount(parent / PurePosixPath(target).name, target, read_only=True) for target in texts]
    for mount in mounts:
        if not mount.source.is_file():
            files.write(mount.source, texts[mount.target])
            mount.source.chmod(0o644)
    return mounts


def _make_mount_points(mounts: Sequence[Mount]) -> None:
    """Make the mount points that lie in another mount. The engine would leave them on the host as root's."""
    for mount in mounts:
        target = PurePosixPath(mount.target)
        if outer := [other for other in mounts if PurePosixPath(other.target) in target.parents]:
            nearest = max(outer, key=lambda other: len(other.target))
            point = nearest.source / target.relative_to(nearest.target)
            if not (point.exists() or point.is_symlink()):
                point.parent.mkdir(parents=True, exist_ok=True)
                point.mkdir(exist_ok=True) if mount.source.is_dir() else point.touch()


def _note_hidden_source(found: Ready) -> None:
    workspace = found.job.matrix.workspace
    for name, path in found.job.matrix.source:
        if (workspace.root / name).resolve() != Path(path).resolve():
            workspace.reporter.say(
                f"`source` puts {workspace.shown(path)} at {WORKDIR}/{name}, where this folder now is. "
                f"To have it there, add: --mount {workspace.shown(path)}:{name}",
                "warning",
            )


def _mount_flag(mount: Mount) -> str:
    fields = [
        "type=bind",
        f"source={mount.source}",
        f"target={mount.target}",
        *["readonly"] * mount.read_only,
    ]
    return f"--mount={flags.row(fields)}"
