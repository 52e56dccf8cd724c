"""The Python that an image will have, as wheels see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from packaging import tags
from packaging.requirements import Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from stackproof.versions import series

GLIBC_MINOR = 40  # Debian 13 has 2.41; this is the newest that uv has a name for.


@dataclass(frozen=True)
class Target:
    """A Python on Linux and an architecture, against which wheels and markers are judged."""

    python: Version
    arch: str

    @property
    def machine(self) -> str:
        return {"amd64": "x86_64", "arm64": "aarch64"}[self.arch]

    def best(self, wheels: Iterable[str]) -> str | None:
        """Choose, of these file names, the wheel that pip would install."""
        rank = _ranks(self.python.major, self.python.minor, self.machine)
        fitting = [
            (rank[tag], name) for name in wheels for tag in parse_wheel_filename(name)[3] if tag in rank
        ]
        return min(fitting)[1] if fitting else None

    def meets(self, requires_python: str | None) -> bool:
        """Say whether this Python is within a `Requires-Python` bound."""
        try:
            return SpecifierSet(requires_python or "").contains(self.python)
        except InvalidSpecifier:  # pip passes over these too
            return True

    def wants(self, requirement: Requirement, extra: str = "") -> bool:
        """Say whether a requirement's marker holds here, with this extra asked for."""
        environment = {
            "python_version": series(self.python),
            "python_full_version": str(self.python),
            "implementation_version": str(self.python),
            "platform_machine": self.machine,
            "platform_system": "Linux",
            "sys_platform": "linux",
            "os_name": "posix",
            "extra": extra,
        }
        return requirement.marker is None or requirement.marker.evaluate(environment)


@cache
def _ranks(major: int, minor: int, machine: str) -> dict[tags.Tag, int]:
    names = [*(f"manylinux_2_{n}" for n in range(GLIBC_MINOR, 4, -1)), "manylinux2014", "manylinux2010"]
    platforms = [f"{name}_{machine}" for name in (*names, "manylinux1", "linux")]
    ordered = [
        *tags.cpython_tags((major, minor), [f"cp{major}{minor}"], platforms),
        *tags.compatible_tags((major, minor), f"cp{major}{minor}", platforms),
    ]
    return {tag: place for place, tag in enumerate(ordered)}
