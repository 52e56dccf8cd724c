"""Decides from what a test printed, and how it ended, whether it passed and why not."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from stackproof.diagnosis import Diagnosis, advise, diagnose
from stackproof.engine import containers
from stackproof.image.job import Job
from stackproof.lock.model import CUBLAS
from stackproof.matrix import Command
from stackproof.redaction import redact

_MESSAGE = re.compile(r"^stackproof-smoke: (\{.*\})$", re.MULTILINE)
_CONFLICT = re.compile(r".*? (?:requires|has requirement) ([\w.-]+).*")
_AFTER_A_TRACEBACK = ("import-failed", "simulator-failed", "compiler-failed")


def messages(output: str) -> dict[str, Any]:
    """Gather what the smoke program announced: its last `step`, its `report` and any `failure`."""
    said: dict[str, Any] = {}
    for line in _MESSAGE.findall(output):
        with suppress(ValueError):  # Another process or thread may have written into the line.
            said |= json.loads(line)
    return said


def program_problem(
    job: Job, command: Command, done: containers.Finished, host_memory: int
) -> tuple[str, Diagnosis] | None:
    """Give the step at which a run of the smoke program failed and why, or None if it passed."""
    said = messages(done.output)
    step = said.get("step", "start")
    if failure := said.get("failure"):
        # A silent fall back has its reason, which may be the host's, among the framework's warnings.
        if failure["kind"] == "cpu-fallback" and (reason := _diagnose(job, done)).kind != "unknown":
            return step, reason
        if failure["kind"] in _AFTER_A_TRACEBACK and (reason := _diagnose(job, done)).kind != "unknown":
            reason = _without_network(reason, command)
            return step, replace(reason, cause=f"{failure['cause']} {reason.cause}")
        return step, advise(failure["kind"], failure["cause"], job.versions)
    if problem := command_problem(job, command, done, host_memory):
        return step, _blaming_platforms(job, problem) if step == "device" else problem
    if not (report := said.get("report")):
        return step, advise("unknown", "The smoke test ended without its report.")
    if problem := wrong_version(job, report["versions"]):
        return "versions", problem
    if problem := unexplained_conflict(job, report.get("conflicts", ())):
        return "pip-check", problem
    return None


def command_problem(
    job: Job, command: Command, done: containers.Finished, host_memory: int
) -> Diagnosis | None:
    """Say why a command failed, or give None if it exited with 0."""
    last = tuple(line[:200] for line in _printed(done.output[-20_000:]).splitlines() if line)[-5:]
    if done.timed_out:
        found = advise("timeout", f"`{command.line}` was still running after {command.timeout:g} s.")
        return replace(found, evidence=last)
    if not done.status:
        return None
    if done.out_of_memory and host_memory > command.memory_gb * 2**30:
        found = advise("memory-limit", f"`{command.line}` used up its {command.memory_gb:g} GB of memory.")
        return replace(found, evidence=last)
    found = _without_network(_diagnose(job, done), command)
    if found.kind == "unknown":
        return replace(found, cause=f"`{command.line}` exited with status {done.status}. {found.cause}")
    return found


def wrong_version(job: Job, loaded: Mapping[str, str]) -> Diagnosis | None:
    """Name the first version that the test loaded and the lock does not have, if there is one."""
    base, pinned = job.matrix.recipes[job.cell.recipe].base, job.versions
    locked = pinned | {"framework": pinned.get(base.cpu_distribution or "") or pinned[base.distribution]}
    locked["cublas"] = job.lock.version_of(CUBLAS) or ""
    for name in ("python", "numpy", "framework", "cuda", "cublas", "cudnn"):
        # A library leaves out the wheel's build number, and a framework may add or drop a `+` part.
        wanted, got = (versions.get(name, "").partition("+")[0] for versions in (locked, loaded))
        if wanted and not (got and f"{wanted}.".startswith(f"{got.replace('-', '')}.")):
            return advise(
                "version-mismatch", f"The lock has {name} {wanted}, and {got or 'none'} was loaded."
            )
    return None


def unexplained_conflict(job: Job, conflicts: Sequence[str]) -> Diagnosis | None:
    """Name a conflict that `pip check` found, unless `overrides` or `without` made it on purpose."""
    meant = {*job.lock.without, *(Requirement(line).name for line in job.lock.overrides)}
    others = [line for line in conflicts if canonicalize_name(_CONFLICT.sub(r"\1", line)) not in meant]
    if not others:
        return None
    return replace(advise("dependency-conflict", f"pip check found: {others[0]}"), evidence=tuple(others[:5]))


def _blaming_platforms(job: Job, found: Diagnosis) -> Diagnosis:
    """Name the variable that keeps a `cpu` image from its CPU. JAX gives only a bare AssertionError."""
    platforms = job.lock.env.get("JAX_PLATFORMS")
    if job.cell.variant != "cpu" or platforms in (None, "", "cpu"):
        return found
    cause = f"`env` sets JAX_PLATFORMS to {platforms}, and a cpu image has only the CPU."
    fix = "Remove JAX_PLATFORMS from `env`, or set `variant: gpu`."
    return replace(found, fault="image", cause=cause, fix=fix, edits=())


def _without_network(found: Diagnosis, command: Command) -> Diagnosis:
    """Put an index that could not be reached down to the command, since a test has no network."""
    if found.kind != "index-unreachable":
        return found
    cause = f"`{command.line}` tried to use the network, which a smoke test does not have."
    return replace(advise("needs-network", cause), evidence=found.evidence)


def _printed(output: str) -> str:
    """Give what is meant for people. Secrets go now, since a line that is cut short could hide one."""
    return redact(_MESSAGE.sub("", output))


def _diagnose(job: Job, done: containers.Finished) -> Diagnosis:
    killed = "\nexit code: 137" if done.out_of_memory else ""
    return diagnose(_printed(done.output) + killed, job.versions, job.own_names)
