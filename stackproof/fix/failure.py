"""A failed cell's log, reduced to what the search goes by."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import groupby

from stackproof.diagnosis import Diagnosis, Edit, Shape, shape
from stackproof.diagnosis.frames import installed_module

_ERROR = re.compile(r"^(?:E +)?((?:\w+\.)*\w*(?:Error|Exception|NotFound|NotInstalled)\b(?::.*)?)$", re.M)
_STEP = re.compile(r'^stackproof-smoke: \{"step": "([^"]*)"', re.M)
_VARYING = re.compile(r"(?:/[\w.+-]+){2,}|0x[0-9a-f]+|(?<![\w.])\d[\w.+]*")
_ABOUT_DATA = re.compile(r"shape|size|dimension|broadcast|outof(?:range|bounds)|nosuchfile", re.I)
_ABOUT_VERSIONS = re.compile(r"version|install|upgrade|downgrade|deprecated|removed|incompatible", re.I)
_OWN_MODULE = re.compile(
    r"(?:agent|algo|algorithm|buffer|common|config|core|data|env|environment|helper|lib|main|model|net|network"
    r"|policy|script|setting|src|test|tool|train|util|wrapper)s?|my_?\w+",
    re.I,
)
_NO_PACKAGE_MENDS = ("needs-network", "missing-data", "memory-limit", "timeout", "bad-entrypoint")
_LONGEST_ERROR = 160


@dataclass(frozen=True)
class Failure:
    """How a cell failed, and which packages had a part in it."""

    kind: str
    error: str
    """The error that the diagnosis goes by, or else the last, on one line."""
    errors: tuple[str, ...] = ()
    """Every error of the log, without paths and numbers. Two runs with the same ones failed alike."""
    progress: int = 0
    """How many steps of the test were begun."""
    edits: tuple[Edit, ...] = ()
    calls: tuple[str | None, ...] = ()
    """Who called whom, outermost first. None is the user's code, or the smoke test."""
    missing: str | None = None
    """A name that the code asked for and did not find."""
    owners: tuple[str, ...] = ()
    """The packages that may have had that name."""
    mentioned: tuple[str, ...] = ()
    """Other packages that the error, or the line that raised it, speaks of."""
    absent: str | None = None
    """A top-level module that is not installed, and that the diagnosis knows no package for."""
    in_own_test: bool = False
    """Whether it was the user's command that failed."""
    is_bug: bool = False
    """Whether nothing points at any package."""

    def is_like(self, other: "Failure") -> bool:
        """Say whether two runs failed in the same way."""
        return (self.kind, self.errors, self.progress) == (other.kind, other.errors, other.progress)

    def renamed(self, names: Mapping[str, str]) -> "Failure":
        """Return the failure with some distributions under other names."""
        return replace(
            self,
            calls=tuple(call and names.get(call, call) for call in self.calls),
            owners=tuple(names.get(owner, owner) for owner in self.owners),
            mentioned=tuple(names.get(name, name) for name in self.mentioned),
        )


@dataclass(frozen=True)
class Installed:
    """What an image says of its own packages."""

    modules: Mapping[str, str] = field(default_factory=dict)
    """Each top-level module's distribution."""
    definers: Sequence[str] = ()
    """The distributions that define the class or function that was asked about."""
    is_common: bool = False
    """Whether the user's code or Python's standard library defines one of that name too."""


def read(
    log: str,
    diagnosis: Diagnosis,
    versions: Mapping[str, str],
    ask: Callable[[str | None], Installed],
) -> Failure:
    """Read a cell's log. `ask` looks into the image, perhaps for a class or function of some name."""
    output = log.rpartition("\n$ ")[2]  # The last command's. The build's part names every package.
    in_own_test = diagnosis.step in ("command", "metric")
    lines = _ERROR.findall(output)
    found = shape(output, versions) if diagnosis.step != "build" else None
    installed = ask(_definition(found)) if found else Installed()
    calls = _calls(found, installed, versions) if found else _crashed_in(output, versions)
    owners = _owners(found, installed, versions, calls) if found else ()
    mentioned = _mentioned(found, installed, versions, calls) if found else ()
    absent = _absent(found, installed) if found and not diagnosis.edits else None
    is_hopeless = diagnosis.kind in _NO_PACKAGE_MENDS or diagnosis.step == "metric"
    is_plain = diagnosis.kind == "unknown" and not (owners or absent) and _is_plain(found, calls, mentioned)
    return Failure(
        kind=diagnosis.kind,
        error=" ".join(_telling(lines, diagnosis).split())[:_LONGEST_ERROR],
        errors=tuple(sorted({_VARYING.sub("", line)[:_LONGEST_ERROR] for line in lines})),
        progress=len(_STEP.findall(log)) + in_own_test + (diagnosis.step == "metric"),
        edits=diagnosis.edits,
        calls=calls,
        missing=found.name if found and owners and found.lacks != "symbol" else None,
        owners=owners,
        mentioned=mentioned,
        absent=absent,
        in_own_test=in_own_test,
        is_bug=in_own_test and not diagnosis.edits and (is_hopeless or is_plain),
    )


def _telling(errors: Sequence[str], diagnosis: Diagnosis) -> str:
    """Choose the error to quote. A loader that tries several libraries ends on one that does not matter."""
    cited = [error for error in errors if error.strip() in diagnosis.evidence]
    return (cited or errors or [diagnosis.cause])[-1]


def _definition(found: Shape) -> str | None:
    """Return the class or function that lacks a name, where the message does not say whose it is."""
    if found.lacks in ("attribute", "argument") and found.owner and not found.owner_package:
        return found.owner.partition(".")[0]
    return None


def _absent(found: Shape, installed: Installed) -> str | None:
    """A stranger may have taken a name such as `utils`, or the misspelling of a known one, on the index."""
    name = found.name if found.lacks == "module" and not found.owner else None
    if not name or _OWN_MODULE.fullmatch(name) or get_close_matches(name, installed.modules, cutoff=0.8):
        return None
    return name


def _package(module: str | None, guess: str | None, installed: Installed) -> str | None:
    return installed.modules.get((module or "").partition(".")[0], guess)


def _calls(found: Shape, installed: Installed, versions: Mapping[str, str]) -> tuple[str | None, ...]:
    frames = [frame for frame in found.frames if frame.origin != "python"]
    names = [None, *(_package(installed_module(frame.file), frame.package, installed) for frame in frames)]
    return tuple(name for name, _ in groupby(name if name in versions else None for name in names))


def _crashed_in(output: str, versions: Mapping[str, str]) -> tuple[str | None, ...]:
    """Return the calls of a crash, which Python's fault handler prints with the innermost first."""
    stack = output.rpartition("most recent call first")[2] if "most recent call first" in output else ""
    modules = re.findall(r'File ".*?/site-packages/(\w+)', stack)[::-1]
    names = (module.lower().replace("_", "-") for module in modules)
    return tuple(name for name, _ in groupby(name for name in names if name in versions))


def _owners(
    found: Shape, installed: Installed, versions: Mapping[str, str], calls: Sequence[str | None]
) -> tuple[str, ...]:
    if (name := _definition(found)) and name not in installed.modules:
        if installed.is_common and not any(calls[-1:]):
            return ()
        return tuple(name for name in installed.definers if name in versions)
    owner = _package(found.owner, found.owner_package, installed)
    return (owner,) if owner and owner in versions else ()


def _mentioned(
    found: Shape, installed: Installed, versions: Mapping[str, str], calls: Collection[str | None]
) -> tuple[str, ...]:
    """Compiled code leaves no frame, so the line that called it is all there is to name it."""
    code = found.raised_in.code if found.raised_in and installed_module(found.raised_in.file) else ""
    modules = {name.replace("-", "_"): name for name in versions} | dict(installed.modules)
    words = re.findall(r"[A-Za-z_]\w+", f"{code} {found.message[:200]}")
    names = (modules.get(word) or modules.get(word.lower()) for word in words)
    return tuple(dict.fromkeys(n for n in names if n and n in versions and n not in (*calls, "python")))


def _is_plain(found: Shape | None, calls: Sequence[str | None], mentioned: Sequence[str]) -> bool:
    """Say whether the program's own code is all that an unknown failure points at."""
    if not calls or calls[-1] is None:
        return True
    if not found or found.lacks in ("module", "name", "symbol") or found.exception == "ImportError":
        return False
    if any(frame.importing and installed_module(frame.file) for frame in found.frames):
        return False  # A package that cannot be imported was given nothing wrong.
    if _ABOUT_VERSIONS.search(found.message):
        return False
    if _ABOUT_DATA.search(found.message):
        return True
    # A package that was called by the user's code alone has refused what it was given.
    return len(calls) > 1 and calls[-2] is None and not mentioned and found.lacks != "argument"
