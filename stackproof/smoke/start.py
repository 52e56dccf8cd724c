"""Checks that an image starts as it is shipped: that its user exists, and that its entry point could run."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from stackproof.diagnosis import Diagnosis, advise, diagnose
from stackproof.engine import containers
from stackproof.image.job import Job
from stackproof.smoke.shell import PYTHON
from stackproof.workspace import PACKAGE

TIMEOUT = 120
_NO_USER = re.compile(r"unable to find (user|group)|no matching entries in (passwd|group)|uids and gids must")


def entrypoint(job: Job, config: Mapping[str, Any]) -> list[str]:
    """Give the entry point's words, without those that Stackproof puts before them."""
    words, ours = list(config.get("Entrypoint") or ()), job.spec.wrapper
    return words[len(ours) :] if words[: len(ours)] == ours else words


def has_ordinary_user(config: Mapping[str, Any]) -> bool:
    """Say whether the image runs as a user other than root."""
    return str(config.get("User", "")).partition(":")[0] not in ("", "root", "0")


def command(words: list[str]) -> list[str]:
    """Return the command that checks, inside the image, that an entry point of these words could start."""
    return [PYTHON, "-c", (PACKAGE / "inside/entrypoint.py").read_text(encoding="utf-8"), *words]


def user_numbers(done: containers.Finished) -> tuple[int, int] | None:
    """Return the uid and gid that the check ran as, or None if it did not get that far."""
    found = re.search(r"^stackproof-user: (\d+):(\d+)$", done.output, re.MULTILINE)
    return (int(found[1]), int(found[2])) if found else None


def problem(job: Job, config: Mapping[str, Any], done: containers.Finished) -> tuple[str, Diagnosis] | None:
    """Give the step at which the check failed and why, or None if the image would start."""
    if _NO_USER.search(done.output) and not user_numbers(done):
        fix = "Set `user` in the matrix to one that the image has, or to a number."
        cause = f"The image has no user {config.get('User')!r}, so no container of it starts."
        return "user", Diagnosis("unknown-user", "image", cause, fix, (done.output.strip()[-300:],))
    shown = shlex.join(entrypoint(job, config))
    if said := re.search(r"^stackproof-entrypoint: (.*)", done.output, re.MULTILINE):
        return "entrypoint", advise("bad-entrypoint", f"The entry point `{shown}` cannot start: {said[1]}.")
    # Time runs out only if importing a package starts its job, and then it did start.
    if user_numbers(done) and (done.timed_out or not done.status):
        return None
    found = diagnose(done.output, job.versions, job.own_names)
    return "entrypoint", replace(found, cause=f"The image does not start as it is shipped. {found.cause}")


def is_the_images_fault(refusal: str) -> bool:
    """Say whether the engine refused to start a container for something that the image lacks."""
    return bool(_NO_USER.search(refusal) or re.search(r'exec: "[^"]*": ', refusal))
