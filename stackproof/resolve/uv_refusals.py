"""Reads uv's refusal: whose fault it is, and its proof in plain words."""

import re
from collections.abc import Sequence

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from stackproof.fetch.index import unreachable
from stackproof.fetch.sources import Sources
from stackproof.lock.model import Impossible

MAX_STEPS = 6
_UNBUILT = re.compile(r"Failed to (?:download and )?build `(([\w.-]+)(?:==([^`]+))?)[^`]*`(.*)")
_INVALID = re.compile(r"([\w.-]+)==(\S+) has invalid metadata")
_NETWORK = re.compile(r"Failed to fetch|error sending request|HTTP status|could not be queried|timed out")


class Conflict(Impossible):
    """uv proved that no set of versions fits."""

    def __init__(self, reason: str, proof: str = "") -> None:
        super().__init__(reason)
        self.proof = proof or reason
        """All that uv said, of which the reason is a part."""


def names_in(error: BaseException) -> set[str]:
    """Give the words of a refusal and of uv's proof behind it, among which are the packages at fault."""
    words = set(
        re.findall(r"[a-z0-9]+(?:-[a-z0-9]+)*", error.proof if isinstance(error, Conflict) else str(error))
    )
    earlier = error.__cause__ or error.__context__
    return words | (names_in(earlier) if earlier else set())


class WithoutWheels(Conflict):
    """The named packages have no wheel that fits, and a source archive might have done."""

    def __init__(self, reason: str, names: list[str], proof: str = "") -> None:
        super().__init__(reason, proof)
        self.names = names


class Unbuildable(Impossible):
    """uv could not learn what a source archive needs, since its build or its metadata failed."""

    def __init__(self, reason: str, name: str, version: str | None) -> None:
        super().__init__(reason)
        self.name, self.version = name, version
        """The version is None for a package that was given by its address."""


def failure(sources: Sources, said: str, constraints: Sequence[str]) -> Exception:
    """Tell from uv's message whether a package, the cell or the host is at fault."""
    shown = sources.redact(said)
    if (unbuilt := _UNBUILT.search(said)) and not _NETWORK.search(unbuilt[4].partition("build backend")[0]):
        reason = f"{unbuilt[1]} has no wheel, and its build fails: {shown[-400:]}"
        return Unbuildable(reason, canonicalize_name(unbuilt[2]), unbuilt[3])
    if "No solution found" not in said or re.search(r"could not be queried|\b401\b", said):
        return unreachable(sources, "the index", said.removeprefix("error: "))
    reason = _reason(shown, constraints)
    if names := re.findall(r"Wheels are required for `([^`]+)`", said):
        return WithoutWheels(reason, names, shown)
    invalid = _INVALID.search(said)
    return Unbuildable(reason, invalid[1], invalid[2]) if invalid else Conflict(reason, shown)


def _reason(said: str, constraints: Sequence[str]) -> str:
    """Reword uv's proof as plain statements, without its opening, its markers and its hints."""
    proof = (said.partition("cause: ")[2] or said).partition(" hint: ")[0]
    proof = re.sub(r"\{[^{}]*\}", "", proof)
    # Where many versions fail for one reason, it lists them all.
    proof = re.sub(
        r"((?: [\w.\[\]-]+[<>=!]=?[\w.*+,<>=!]+){2})(?: [\w.\[\]-]+[<>=!]=?[\w.*+,<>=!]+){2,}",
        r"\1 ...",
        proof,
    )
    proof = proof.replace(", we can conclude that your requirements are unsatisfiable", "")
    proof = proof.replace("conclude that you require", "conclude that it needs")
    # It words a constraint as a second dependency on the same package.
    proof = re.sub(
        r"(depends? on ([\w.-]+)[<>=!]\S+) and (?=\2[<>=!]\S+,\s)", r"\1 but the cell allows only ", proof
    )
    steps = re.split(r"(?:^| )(?:And because|Because) ", proof.replace(", we can conclude that", ", so"))
    steps = [step.rstrip(".") for step in steps if step]
    if len(steps) > MAX_STEPS:
        steps[2 : 3 - MAX_STEPS] = ["..."]
    proof = "; ".join(steps).replace("you require", "the cell asks for")
    # Or it narrows a dependency by the constraint, and blames the package that has the dependency.
    for constraint in map(Requirement, constraints):
        narrowed = re.findall(rf"depends? on {re.escape(constraint.name)}([<>=!]\S+?)[,;]?(?: |$)", proof)
        if constraint.specifier and any(
            set(map(str, constraint.specifier)) & set(n.split(",")) for n in narrowed
        ):
            proof += f" (it is the cell that allows only {constraint})"
    return proof
