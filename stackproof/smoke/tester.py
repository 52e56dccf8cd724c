"""Tests one image: that it starts, that the smoke program passes, and then the user's own command."""

import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any, TextIO

from packaging.requirements import Requirement

from stackproof import files
from stackproof.diagnosis import Diagnosis
from stackproof.engine import Engine, gpus, images
from stackproof.engine.containers import Finished
from stackproof.image.job import Job
from stackproof.matrix import Command
from stackproof.project.source import WORKDIR
from stackproof.redaction import redact_all
from stackproof.results import Proof, Result, currency
from stackproof.smoke import judge, metric, start
from stackproof.smoke.container import HOME, Containers, Runner

RECIPE_TEST = Command("python /opt/stackproof/smoke", (), timeout=300, memory_gb=8)

Problem = tuple[str, Diagnosis]
"""The step at which a test failed, and why."""


def proof_of(variant: str, *, on_gpu: bool) -> Proof:
    """Return what a pass proves for an image of this variant."""
    return "gpu" if on_gpu else "gpu-libraries" if variant == "gpu" else "cpu"


class Tester:
    """Tests images on one engine, with a GPU if the image is for one and the host has one."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @cached_property
    def _cards(self) -> list[gpus.Card]:
        return gpus.cards(self._engine)

    def conditions(self, job: Job, content: str | None) -> str:
        """Hash all that a test on this host depends on."""
        info = self._engine.info
        cards = [(card.name, card.driver) for card in self._cards] if job.cell.variant == "gpu" else []
        return currency.conditions(job, content, [info["ID"], info["KernelVersion"], cards])

    def test(self, job: Job, built: Result, log: TextIO) -> Result:
        """Test a built image, and return the build's result with the test's added."""
        on_gpu = job.cell.variant == "gpu" and bool(self._cards)
        proof = proof_of(job.cell.variant, on_gpu=on_gpu)
        with gpus.reserve(self._engine) if on_gpu else nullcontext() as card:
            started, conditions = time.monotonic(), self.conditions(job, built.content)
            image = built.image_id or job.image
            config = found.content.config if (found := images.inspect(self._engine, image)) else {}
            containers = Containers(self._engine, job, image, card, log)
            test = Test(containers, job, config, self._engine.info["MemTotal"])
            problem = test.first_problem()
        on_card = {"gpu": card.name, "driver": card.driver} if card else {}
        result = replace(
            built,
            report=redact_all(test.report) | on_card if test.report else None,
            smoke_seconds=round(time.monotonic() - started, 1),
            tested_at=datetime.now(UTC).isoformat(timespec="seconds"),
            reused=False,
            judge=currency.JUDGE,
        )
        if problem:
            return result.ended_by(problem[1], problem[0])
        return replace(result, status="passed", proof=proof, diagnosis=None, tested_with=conditions)


@dataclass
class Test:
    """One test of one image, and what it has measured so far."""

    containers: Runner
    job: Job
    config: Mapping[str, Any]
    """The image's own settings, such as `User`."""
    host_memory: int
    report: dict[str, Any] = field(default_factory=dict)

    def first_problem(self) -> Problem | None:
        """Run the test up to its first problem, and return that, or None if it passes."""
        return next(filter(None, self._parts()), None)

    def _parts(self) -> Iterator[Problem | None]:
        """Run the parts one by one, for as long as the caller asks for more."""
        if (words := start.entrypoint(self.job, self.config)) or self.config.get("User"):
            yield self._start(words)
        if any(name.startswith("smoke/") for name in self.job.edited):
            yield self._program([])  # The image ships this edited program, so it has to pass too.
        yield self._todays_program()
        if own := self.job.test:
            yield self._own_command(own)

    def _start(self, entrypoint: list[str]) -> Problem | None:
        done = self.containers.check_start(entrypoint)
        if start.has_ordinary_user(self.config):
            self.containers.images_user = start.user_numbers(done)
        return start.problem(self.job, self.config, done)

    def _todays_program(self) -> Problem | None:
        """Run this release's smoke program, copied over the image's own, which may be older."""
        with tempfile.TemporaryDirectory() as folder:
            for name, text in self.job.smoke_program.items():
                files.write(Path(folder, name), text)
            copied = [(f"opt/stackproof/{name}", Path(folder, name)) for name in self.job.smoke_program]
            return self._program(copied)

    def _program(self, copied: list[tuple[str, Path]]) -> Problem | None:
        device = "gpu" if self.containers.card else "cpu"
        command = replace(RECIPE_TEST, line=f"{RECIPE_TEST.line} --device {device}")
        variables = {"STACKPROOF_PACKAGES": ",".join(_named_packages(self.job))}
        variables |= {"STACKPROOF_OWN_BASE": "1"} if self.job.lock.base else {}
        done = self.containers.run(command, HOME, copied, **variables)
        self.report = judge.messages(done.output).get("report") or {}
        self._count_memory(done)
        return judge.program_problem(self.job, command, done, self.host_memory)

    def _own_command(self, own: Command) -> Problem | None:
        # With no GPU here, a `gpu` image that insists on one could not be tested at all.
        insists = self.job.cell.variant == "gpu" and "JAX_PLATFORMS" in self.job.lock.env
        variables = {"JAX_PLATFORMS": "cpu"} if insists and not self.containers.card else {}
        done = self.containers.run(
            own, WORKDIR.strip("/") if self.job.matrix.source else HOME, (), **variables
        )
        self._count_memory(done)
        if problem := judge.command_problem(self.job, own, done, self.host_memory):
            return "command", problem
        if not own.metric:
            return None
        reading = metric.read(own.metric.name, done.output, own.metric.pattern)
        self.report["metric"] = metric.describe(own.metric, reading)
        return ("metric", problem) if (problem := metric.problem(own.metric, reading)) else None

    def _count_memory(self, done: Finished) -> None:
        """Raise the report's peak memory to what the engine saw, which counts workers side by side."""
        if self.report:
            self.report["peak_memory"] = max(self.report.get("peak_memory", 0), done.memory)


def _named_packages(job: Job) -> list[str]:
    """List the packages that the user asked for by name. The smoke program imports each."""
    names = {Requirement(line).name for line in job.matrix.packages}
    names |= {direct.name for direct in job.matrix.direct if direct.name}
    return sorted({*names, *job.cell.package_versions, *job.own_names})
