"""The tasks and their flags. Each imports its work when it is called, so that `plan` starts quickly."""

import errno
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial, wraps
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

from invoke.collection import Collection
from invoke.context import Context
from invoke.exceptions import Exit
from invoke.tasks import Task

from stackproof import redaction
from stackproof.commands import console
from stackproof.commands.output import Outcome
from stackproof.errors import BadInput, HostError, StackproofError
from stackproof.matrix.selection import NoCells, Selection, select
from stackproof.workspace import Workspace

if TYPE_CHECKING:
    from stackproof.build.buildx import Options
    from stackproof.pipeline import AfterTest
    from stackproof.registry.publisher import Destination

namespace = Collection()

_HERE = Workspace(reporter=console.ConsoleReporter())
_select = partial(select, workspace=_HERE)

_HELP = {
    "matrix": "A name under matrices/, or a path.",
    "only": "Only the cells whose tags match this glob. Repeatable.",
    "shard": "I/N: only the I-th of N parts. Cells that share heavy layers stay together.",
    "since": "Only the cells that have changed since this git branch or commit.",
    "jobs": "Also split the cells into CI jobs: at most this many for each kind of runner.",
    "json": "Print one JSON document, and all else on standard error.",
    "check": "Change nothing and use no network; fail if the files have drifted from the matrix.",
    "upgrade": "Move every pin to the newest release that fits.",
    "upgrade_system": "Move only the Debian packages.",
    "prune": "Remove each image and its cache once it has been tested.",
    "compression": "zstd, or gzip for runtimes older than Docker 23 or containerd 1.5.",
    "backend": "direct or buildkit. By default `build` takes direct, and `verify` the other one.",
    "builder": "Build on this buildx builder, and load the image into the engine.",
    "cache": "Read and write the build cache in this repository of a registry.",
    "files": "Build with no network, from a folder that `save` filled.",
    "image": "Check this image against content.json, and rebuild nothing.",
    "to": "For `save`, the folder to fill. For `export`, the file to write: NAME.sif, or NAME.tar for OCI.",
    "env": "NAME or NAME=VALUE: set this variable. Its value is never printed. Repeatable.",
    "mount": "PATH or PATH:PLACE, with :ro after it to only read: mount this too. Repeatable.",
    "port": "6006 or 8080:6006: let this machine reach that port. Repeatable.",
    "network": "Use this network of the engine's, such as host or none.",
    "allow_failed": "Run even in an image whose stack has not passed its smoke test.",
    "print_": "Print the `docker run` command, and do not run it.",
    "log": "The file to read, or - for standard input.",
    "stop": "Stop it.",
    "repository": "Such as registry.example/team/rl.",
    "publish": "Publish each cell to this repository as it passes.",
    "require_proof": "Publish only images with this proof: gpu, gpu-libraries or cpu. Repeatable.",
    "overwrite": "Move tags that another matrix, or another tool, has published.",
    "sign": "Sign each image with this cosign key.",
    "tag": "Check this tag alone.",
    "framework": "The recipe, or recipe==version.",
    "variant": "cpu or gpu.",
    "extras": "A,B: these extras or dependency groups of your package, in place of those the command needs.",
    "command": "A short run of your training. Its imports choose the framework, the extras and the source.",
    "as_of": "Use nothing that was released after this day, as YYYY-MM-DD.",
    "from_": "Take the dependencies from this file.",
    "python": "Only this Python.",
    "driver": "Choose for a host with this NVIDIA driver, or with `none`.",
    "compute_capability": "Choose for a card of this compute capability, such as 8.6.",
    "pull": "Pull the image too.",
    "good": "A day on which the cell passed, as YYYY-MM-DD.",
    "bad": "A day on which it fails. The default is today.",
    "bisect": "Search for the release behind each new failure.",
    "apply": "Edit the matrix, and lock it to the versions that passed.",
    "max_builds": "At most this many builds for each cell's search. The default is 15.",
    "fix": "Search for an edit of the matrix that mends each failure.",
    "shards": "A folder with a copy of each machine's .stackproof folder.",
    "output": "Where to write the page.",
    "junit": "Also write JUnit XML to this file.",
    "summary": "Also add a Markdown summary to this file.",
}


def _task(work: Callable[..., Outcome]) -> Callable[..., Outcome]:
    """Add a task that shows the outcome of `work`, and turns errors into a message and an exit status."""

    @wraps(work)
    def body(context: Context, **flags: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # CI systems cancel a job this way.
        redaction.learn_environment(os.environ)
        try:
            outcome = _guarded(lambda: work(context, **flags))
        except KeyboardInterrupt:
            console.say("Interrupted. The next run carries on from here.")
            os._exit(130)  # All is tidy, but Python would wait for any thread that waits on the network.
        outcome.show(as_json=flags.get("json", False))
        if outcome.exit_status:
            raise Exit(code=outcome.exit_status)

    names = list(signature(work).parameters)[1:]
    described = {name: _HELP[name] for name in names}
    repeatable = ["only", "require_proof", "env", "mount", "port"]
    namespace.add_task(Task(body, help=described, iterable=repeatable, auto_shortflags=False))
    return work


def _guarded(work: Callable[[], Outcome]) -> Outcome:
    """Do the work, and turn any error that is not a bug into an outcome."""
    try:
        return work()
    except NoCells as nothing:
        return Outcome({"matrix": nothing.args[0], "cells": [], "skipped": [], "jobs": []}, [nothing.args[1]])
    except HostError as error:
        from stackproof.engine import podman

        failure: StackproofError = podman.explained(error, _HERE)
    except StackproofError as error:
        failure = error
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        fix = "Free some disk: stackproof clean" if full else "Check that path and its permissions."
        failure = HostError("disk-full" if full else "file-access", f"{error}.", fix)
    console.say(str(failure), "error")
    diagnosis = asdict(failure.diagnosis) if isinstance(failure, HostError) else None
    return Outcome({"error": str(failure), "diagnosis": diagnosis}, exit_status=failure.exit_status)


def _options(files: str | None, **others: Any) -> "Options":
    from stackproof.build.buildx import Options

    if files and not Path(files).is_dir():
        raise BadInput(
            f"--files {files}: there is no such folder. Fill one with `stackproof save --to {files}`."
        )
    return Options(files=Path(files) if files else None, **others)


Text = str | None
Globs = list[str] | None


def _destination(repository: Text, proofs: Globs, overwrite: bool, sign: Text, flag: str) -> "Destination":
    from stackproof.registry.publisher import Destination

    return Destination(repository, proofs or (), overwrite, sign or None, flag)


def _publishing(selection: Selection, to: "Destination", work: Callable[["AfterTest"], Outcome]) -> Outcome:
    """Do the work, and if there is a repository, publish each cell as it is tested."""
    from stackproof import pipeline
    from stackproof.commands.publish import along_the_way

    if to.repository is not None:
        return along_the_way(selection, to, work)
    if to.require_proof or to.overwrite or to.sign:
        raise BadInput("--require-proof, --overwrite and --sign go with --publish REPOSITORY. Add that.")
    return work(pipeline.nothing_more)


@_task
def init(
    _: Context,
    framework: Text = None,
    json: bool = False,
    variant: Text = None,
    extras: Text = None,
    command: Text = None,
    as_of: Text = None,
    from_: Text = None,
) -> Outcome:
    """Write a matrix, a tasks.py and the workflows for the project in this folder. It overwrites nothing."""
    from stackproof.commands.init import init as write

    return write(framework, _HERE, variant=variant, extras=extras, command=command, as_of=as_of, from_=from_)


@_task
def schema(_: Context) -> Outcome:
    """Print the matrix's JSON Schema, for editors."""
    from stackproof.commands import schema as command

    return command.schema(_HERE)


@_task
def plan(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    shard: Text = None,
    json: bool = False,
    since: Text = None,
    jobs: Text = None,
) -> Outcome:
    """List a matrix's cells, and those that cannot exist. Offline."""
    from stackproof.commands import plan as command

    return command.plan(_select(matrix, only, shard, since), jobs)


@_task
def lock(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    shard: Text = None,
    check: bool = False,
    upgrade: bool = False,
    upgrade_system: bool = False,
    json: bool = False,
) -> Outcome:
    """Pin every file of each cell by hash, and write its Dockerfile under images/."""
    from stackproof.commands import lock as command

    return command.lock(
        _select(matrix, only, shard), check=check, upgrade=upgrade, upgrade_system=upgrade_system
    )


@_task
def build(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    shard: Text = None,
    prune: bool = False,
    compression: str = "zstd",
    builder: Text = None,
    cache: Text = None,
    files: Text = None,
    json: bool = False,
    since: Text = None,
    publish: Text = None,
    require_proof: Globs = None,
    overwrite: bool = False,
    sign: Text = None,
    backend: Text = None,
) -> Outcome:
    """Lock what has no lock, build each image, and train in it."""
    from stackproof.commands import build

    options = _options(
        files, compression=compression, builder=builder, cache=cache, prune=prune, backend=backend
    )
    selection = _select(matrix, only, shard, since)
    return _publishing(
        selection,
        _destination(publish, require_proof, overwrite, sign, "--publish"),
        partial(build.build, selection, options),
    )


@_task
def smoke(
    _: Context, matrix: Text = None, only: Globs = None, shard: Text = None, json: bool = False
) -> Outcome:
    """Train again in images that are already built."""
    from stackproof.commands import smoke as command

    return command.smoke(_select(matrix, only, shard))


@_task
def run(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    env: Globs = None,
    mount: Globs = None,
    port: Globs = None,
    network: Text = None,
    allow_failed: bool = False,
    print_: bool = False,
) -> Outcome:
    """Run the words after `--` in this folder, in the cell that fits this host. It builds if need be."""
    from stackproof.api import RunOptions
    from stackproof.commands import run as command

    options = RunOptions(env or (), mount or (), port or (), network, allow_failed)
    return command.run(_select(matrix, only), command.words_after_dashes(), options, only_print=print_)


@_task
def shell(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    env: Globs = None,
    mount: Globs = None,
    port: Globs = None,
    network: Text = None,
    print_: bool = False,
) -> Outcome:
    """Open bash where `run` would run a command."""
    from stackproof.api import RunOptions
    from stackproof.commands import run, shell

    options = RunOptions(env or (), mount or (), port or (), network)
    return shell.shell(_select(matrix, only), run.words_after_dashes(), options, only_print=print_)


@_task
def export(
    _: Context, matrix: Text = None, only: Globs = None, to: Text = None, json: bool = False
) -> Outcome:
    """Write one cell that passed as an Apptainer image, tested there too, or as an OCI archive."""
    from stackproof.commands import export as command

    return command.export(_select(matrix, only), to)


@_task
def verify(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    shard: Text = None,
    image: Text = None,
    builder: Text = None,
    files: Text = None,
    json: bool = False,
    backend: Text = None,
) -> Outcome:
    """Rebuild with no cache, and check that the content is the same."""
    from stackproof.commands import verify as command

    return command.run(_select(matrix, only, shard), _options(files, builder=builder, backend=backend), image)


@_task
def save(_: Context, matrix: Text = None, only: Globs = None, to: Text = None, json: bool = False) -> Outcome:
    """Download every locked file into a folder, for `build --files`."""
    from stackproof.commands import save as command

    return command.save(_select(matrix, only), to)


@_task
def publish(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    shard: Text = None,
    repository: Text = None,
    require_proof: Globs = None,
    overwrite: bool = False,
    sign: Text = None,
    json: bool = False,
) -> Outcome:
    """Push the images that passed, with their results and bills of materials."""
    from stackproof.commands import publish as command

    destination = _destination(repository, require_proof, overwrite, sign, "--repository")
    return command.publish(_select(matrix, only, shard), destination)


@_task
def pick(
    _: Context,
    repository: Text = None,
    tag: Text = None,
    framework: Text = None,
    python: Text = None,
    driver: Text = None,
    compute_capability: Text = None,
    pull: bool = False,
    json: bool = False,
) -> Outcome:
    """Choose the published tag that fits a host, and say why."""
    from stackproof.commands import pick as command

    wanted = command.Wanted(tag, framework, python, driver, compute_capability)
    return command.pick(repository, wanted, pull=pull, workspace=_HERE)


@_task
def nightly(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    shard: Text = None,
    prune: bool = False,
    compression: str = "zstd",
    bisect: bool = True,
    publish: Text = None,
    require_proof: Globs = None,
    overwrite: bool = False,
    sign: Text = None,
    json: bool = False,
    fix: bool = True,
) -> Outcome:
    """Test the committed locks and today's releases, and leave a patch with the upgrades that passed."""
    from stackproof.commands import nightly as command

    selection = _select(matrix, only, shard)
    work = partial(
        command.nightly,
        selection,
        _options(None, prune=prune, compression=compression),
        bisect=bisect,
        fix=fix,
    )
    return _publishing(selection, _destination(publish, require_proof, overwrite, sign, "--publish"), work)


@_task
def bisect(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    good: Text = None,
    bad: Text = None,
    json: bool = False,
) -> Outcome:
    """Find the release that broke a cell."""
    from stackproof.commands import bisect as command

    return command.bisect(_select(matrix, only), good, bad)


@_task
def fix(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    apply: bool = False,
    max_builds: Text = None,
    json: bool = False,
) -> Outcome:
    """Find the smallest edit of the matrix after which its failed cells pass."""
    from stackproof.commands import fix as command

    return command.fix(_select(matrix, only), apply=apply, max_builds=max_builds)


@_task
def merge(
    _: Context, matrix: Text = None, only: Globs = None, shards: Text = None, json: bool = False
) -> Outcome:
    """Gather the results and logs of several machines."""
    from stackproof.commands import merge as command

    return command.merge(_select(matrix, only), shards)


@_task
def report(
    _: Context,
    matrix: Text = None,
    only: Globs = None,
    output: Text = None,
    junit: Text = None,
    summary: Text = None,
    json: bool = False,
) -> Outcome:
    """Write the last results as one HTML page."""
    from stackproof.commands import report as command

    return command.report(_select(matrix, only), output, junit, summary)


@_task
def explain(_: Context, log: Text = None, json: bool = False) -> Outcome:
    """Name the cause of the failure in any log, whose fault it is, and a fix."""
    from stackproof.commands import explain as command
    from stackproof.fetch import sources

    with suppress(BadInput):  # Reading the settings makes their secrets known, and a log may hold them.
        sources.from_environment()
    return command.explain(log)


@_task
def doctor(_: Context, json: bool = False) -> Outcome:
    """Check the engine, the disk, the mirrors and the GPUs."""
    from stackproof.commands import doctor as command

    return command.doctor(_HERE)


@_task
def clean(_: Context, matrix: Text = None, only: Globs = None, json: bool = False) -> Outcome:
    """Remove Stackproof's images and build cache: one matrix's, or else all."""
    from stackproof.commands import clean as command

    return command.clean(_select(matrix, only) if matrix or only else None, _HERE)


@_task
def engine(_: Context, stop: bool = False) -> Outcome:
    """Start the private engine if there is no other, and print the settings that point `docker` at it."""
    from stackproof.commands import engine as command

    return command.engine(_HERE, stop=stop)
