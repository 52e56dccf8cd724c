"""Versions as a matrix writes them: a prefix that stands for its newest release."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import takewhile

from packaging.specifiers import SpecifierSet
from packaging.version import Version

# For a cell that names no Python: the first that works. Those with the most wheels come first.
PYTHONS = ("3.12", "3.13", "3.11", "3.14", "3.10", "3.9", "3.8")


def specifier(prefix: str) -> str:
    """Write a prefix as pip takes it: 2.3 becomes `==2.3.*`, and 2.3rc1 becomes `==2.3rc1`."""
    version = Version(prefix)
    return f"=={prefix}" if version.is_prerelease or version.is_postrelease else f"=={prefix}.*"


@cache
def matches(prefix: str, version: Version | str) -> bool:
    """Return whether a prefix can stand for this version."""
    return SpecifierSet(specifier(prefix)).contains(version, prereleases=Version(prefix).is_prerelease)


def meant_by(prefix: str, releases: Iterable[Version]) -> list[Version]:
    """List the releases that a prefix can stand for, newest first. A full version stands for itself alone."""
    found = sorted((release for release in releases if matches(prefix, release)), reverse=True)
    exact = [release for release in found if str(release) == prefix and len(release.release) >= 3]
    return exact or found


def series(version: Version | str) -> str:
    """Return a version's first two numbers: 2.2.6 is of the series 2.2."""
    return ".".join(str(version).split(".")[:2])


def numbers(version: str | None) -> tuple[int, ...]:
    """Return the numbers that a version starts with, by which any vendor's versions can be sorted."""
    release = re.match(r"[0-9.]*", version or "")
    return tuple(int(part) for part in release[0].split(".") if part) if release else ()


def by_distance(wanted: str, candidates: Iterable[str]) -> list[str]:
    """Return the other candidates, nearest in the order of releases first.

    A tie goes to the one that starts with more of the same numbers, and then to the newer.
    """
    ordered = sorted({*candidates, wanted}, key=lambda text: (Version(text), text))
    here = ordered.index(wanted)

    def distance(place: int) -> tuple[int, int, int]:
        pairs = zip(ordered[place].split("."), wanted.split("."), strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        return abs(place - here), -shared, -place

    return [ordered[place] for place in sorted(range(len(ordered)), key=distance)[1:]]
