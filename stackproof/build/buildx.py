"""One run of `docker buildx build`. The docker package cannot drive BuildKit."""

import re
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

from stackproof.build.work import Work
from stackproof.engine import Engine, flags, seed
from stackproof.errors import BadInput
from stackproof.fetch.sources import PROXIES, Sources
from stackproof.image.job import Job

COMPRESSIONS = ("zstd", "gzip")
BACKENDS = ("direct", "buildkit")
_STEP = re.compile(r"#(\d+) (DONE|CACHED)?")


@dataclass(frozen=True)
class Options:
    """The flags that say how images are built."""

    compression: str = "zstd"
    builder: str | None = None
    """A buildx builder to use in place of the engine's own."""
    cache: str | None = None
    """A repository that holds the build cache."""
    files: Path | None = None
    """A folder that `save` filled. The build then has no network."""
    prune: bool = False
    record: bool = True
    """Whether to write content.json into a folder that has none."""
    backend: str | None = None
    """`direct` or `buildkit`. By default `build` takes the first, and `verify` the one that did not build."""

    def __post_init__(self) -> None:
        if self.compression not in COMPRESSIONS:
            raise BadInput(f"--compression {self.compression}: use {' or '.join(COMPRESSIONS)}.")
        if self.backend not in (None, *BACKENDS):
            raise BadInput(f"--backend {self.backend}: use {' or '.join(BACKENDS)}.")
        if self.cache and not re.fullmatch(r"\w[\w.-]*(:\d+)?(/[a-z0-9][a-z0-9._-]*)+", self.cache):
            raise BadInput(
                f"--cache {self.cache}: give a repository with no tag, as in registry.example/cache."
            )


class Buildx:
    """Runs BuildKit on cells' folders, with the seed, the network and the secrets that they need."""

    def __init__(self, engine: Engine, sources: Sources, options: Options) -> None:
        self._engine, self._sources, self._options = engine, sources, options
        if options.builder:
            command = ["docker", "buildx", "inspect", f"--builder={options.builder}"]
            if subprocess.run(command, env=engine.environment, capture_output=True, check=False).returncode:
                raise BadInput(
                    f"--builder {options.builder}: there is no such builder. See `docker buildx ls`."
                )
        # Another builder cannot see the engine's images, and pulls the seed itself.
        self.seed = seed.published(engine.workspace) if options.builder else seed.ensure(engine)
        self._network = engine.network(sources)
        if options.files:
            self._network = "none"
        elif options.builder:
            self._network = "host" if sources.on_loopback() else "default"

    def run(
        self,
        job: Job,
        name: str,
        log: TextIO,
        *,
        contexts: Mapping[str, str],
        extra: Sequence[str] = (),
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> bool:
        """Build the job's folder as the image `name`. The log tells why if this gives False."""
        command = self._command(job, contexts, [f"--tag={name}", f"--output={self._output(job)}", *extra])
        with subprocess.Popen(command, **self._process_options()) as process:
            assert process.stdout
            finished, expected = set(), 2 * len(job.layers) + 10
            try:
                for line in process.stdout:
                    log.write(self._sources.redact(line))
                    log.flush()
                    if (step := _STEP.match(line)) and step[2]:
                        finished.add(step[1])
                        progress(len(finished), max(expected, len(finished) + 1))
            except BaseException:
                process.terminate()
                raise
        return process.returncode == 0

    def export(self, work: Work, layout: Path, *, contexts: Mapping[str, str], extra: Sequence[str]) -> bool:
        """Build into an OCI layout in a folder, which the engine neither keeps nor unpacks."""
        output = ["type=oci", "tar=false", f"dest={layout}", "compression=zstd", "force-compression=true"]
        command = self._command(work.job, contexts, [f"--output={flags.row(output)}", *extra])
        with work.process(command, **self._process_options()) as process:
            for line in process.stdout or ():
                work.say(self._sources.redact(line).removesuffix("\n"))
        return process.returncode == 0

    def _command(self, job: Job, contexts: Mapping[str, str], extra: Sequence[str]) -> list[str]:
        secrets = [["id=sources", "env=STACKPROOF_SOURCES"]]
        secrets += [["id=ca", f"src={self._sources.ca_bundle}"]] if self._sources.ca_bundle else []
        return [
            *("docker", "buildx", "build", "--progress=plain", "--provenance=false"),
            f"--builder={self._options.builder or 'default'}",
            f"--platform={job.cell.platform}",
            f"--network={self._network}",
            *(f"--build-arg={argument}" for argument in (f"SEED={self.seed}", "SOURCE_DATE_EPOCH=0")),
            # By name alone, so that a proxy's password is in no process list.
            *(f"--build-arg={proxy}" for proxy in PROXIES if self._engine.environment.get(proxy)),
            *(f"--secret={flags.row(secret)}" for secret in secrets),
            *(f"--build-context={stage}={source}" for stage, source in contexts.items()),
            *extra,
            str(job.context),
        ]

    def _process_options(self) -> dict[str, Any]:
        # A revision label taken from git would make the config differ between checkouts.
        settings = {"STACKPROOF_SOURCES": self._sources.secret() or "\n", "BUILDX_GIT_LABELS": "false"}
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return {
            "env": self._engine.environment | settings,
            "encoding": "utf-8",
            "errors": "replace",
            **streams,
        }

    def _output(self, job: Job) -> str:
        kind = "type=docker" if self._options.builder else "type=image"
        if not self._engine.has_containerd_store:  # It keeps layers unpacked, and compresses at push.
            return "type=docker"
        if self._options.compression == "gzip":
            return f"{kind},compression=gzip,force-compression=true,oci-mediatypes=false"
        # Unforced, a layer keeps any blob that it has, such as an earlier build's gzip. A base's must stay.
        force = "false" if job.lock.base else "true"
        return f"{kind},compression=zstd,force-compression={force},oci-mediatypes=true"
