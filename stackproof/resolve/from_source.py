"""Resolves with source archives for the packages that have no wheel, and chooses what builds them."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any

from packaging.requirements import Requirement
from packaging.version import InvalidVersion, Version

from stackproof.fetch.index import File, Index
from stackproof.fetch.sources import last_part
from stackproof.fetch.target import Target
from stackproof.lock.model import Impossible
from stackproof.matrix import Matrix
from stackproof.project import build_needs
from stackproof.resolve import source_package, uv
from stackproof.resolve.source_package import Question, SourcePackage, build_wheels
from stackproof.versions import PYTHONS, series

__all__ = ["build_wheels", "builders", "describe", "left_out", "resolve"]

_UNKNOWN = Version("0")


def resolve(
    index: Index, target: Target, requirements: Sequence[str], *, matrix: Matrix | None = None, **options: Any
) -> dict[str, File]:
    """Resolve as `uv.resolve` does, with a source archive only for a package that no wheel will do for.

    uv would ask an archive for its dependencies under this machine's Python, and cannot mend an old one. So
    it is told what the archive's backend answered under the cell's.
    """
    given = [_given(found) for found in map(Requirement, requirements) if found.url]
    archives = [file for file in given if not file.is_wheel]
    options["excludes"] = [*options.get("excludes", ()), *build_needs.downloaders()]
    allowed: list[str] = []
    told: dict[tuple[str, Version], SourcePackage] = {}

    def described(archive: File) -> SourcePackage:
        return describe(index, target, archive, options.get("as_of"), matrix)

    for archive in archives:
        package = described(archive)
        try:
            told[archive.name, Version(package.version)] = package
        except InvalidVersion:
            fault = f"{archive.name} gives its version as {package.version!r}, which pip does not accept"
            raise Impossible(f"{fault}. {source_package.MEND_IT}") from None
    while True:
        flags = [f"--no-binary={name}" for name in (*(file.name for file in archives), *allowed)]
        metadata = [
            uv.Declared(n, str(v), p.requires_python, p.requires, p.extras) for (n, v), p in told.items()
        ]
        try:
            found = uv.resolve(index, target, requirements, options=flags, metadata=metadata, **options)
        except uv.WithoutWheels as error:
            allowed += _to_allow(error, allowed)
            continue
        except uv.Unbuildable as error:
            unknown = [
                f for f in _archives(index, error.name, error.version) if (f.name, f.version) not in told
            ][:1]
            if not unknown:
                raise
        else:
            wheels = {
                name: index.wheel(name, found[name].version, target) for name in allowed if name in found
            }
            found |= {name: wheel for name, wheel in wheels.items() if wheel}
            unknown = [f for f in found.values() if not f.is_wheel and (f.name, f.version) not in told]
            if not unknown:
                _check_python(target, found, own_copies={file.name for file in given})
                return found
        for archive in unknown:
            _prefer_a_python_with_wheels(index, target, archive, matrix)
            told[archive.name, archive.version] = described(archive)


def describe(
    index: Index, target: Target, archive: File, as_of: date | None, matrix: Matrix | None = None
) -> SourcePackage:
    """Find out what a source archive depends on, and what builds it."""
    version = archive.version if archive.version != _UNKNOWN else None
    build_with = matrix.build_with.get(archive.name, ()) if matrix else ()
    title = f"{archive.name} {version}" if version else archive.name
    question = Question(title, archive.name, version, target, as_of, build_with)
    return source_package.describe(index, question, archive, str(index.complete(archive).sha256))


def builders(
    index: Index,
    target: Target,
    archive: File,
    as_of: date | None,
    matrix: Matrix | None = None,
    beside: Mapping[str, File] | None = None,
) -> list[File]:
    """Choose the wheels that build an archive. It is compiled against the numpy that it will run `beside`."""
    package = describe(index, target, archive, as_of, matrix)
    numpy = {name: str(file.version) for name, file in (beside or {}).items() if name == "numpy"}
    return build_wheels(index, target, f"{package.name} {package.version}", package.builders, as_of, numpy)


def left_out(index: Index, lines: Sequence[str], chosen: Mapping[str, File]) -> dict[str, str]:
    """Give a note for each package that was asked for, and that `resolve` left out because it downloads."""
    declared = {name: index.metadata(file).requires for name, file in chosen.items()}
    asked = [
        *map(Requirement, lines),
        *(r for requires in declared.values() for r in requires if not r.marker),
    ]
    extras = ((asking.name, extra) for asking in asked for extra in asking.extras)
    asked += [
        r
        for name, extra in list(extras)
        for r in declared.get(name, ())
        if r.marker and r.marker.evaluate({"extra": extra})
    ]
    return {
        name: f"Warning: {name} is left out, since it downloads while it installs: {what}. If you need those "
        "files, list them under downloads."
        for name, what in build_needs.downloaders().items()
        if any(requirement.name == name for requirement in asked)
    }


def _given(requirement: Requirement) -> File:
    url = str(requirement.url)
    return File(requirement.name, _UNKNOWN, last_part(url), url)


def _archives(index: Index, name: str, version: Version | str | None) -> list[File]:
    return [
        file
        for file in index.files(name, yanked=True)
        if not file.is_wheel and str(file.version) == str(version)
    ]


def _to_allow(error: uv.WithoutWheels, allowed: Sequence[str]) -> list[str]:
    never = {name: row.never for name in error.names for row in build_needs.rows(name) if row.never}
    if more := [name for name in error.names if name not in (*allowed, *never)]:
        return more
    reasons = "".join(
        f". {name} is not built from source, since {why}" for name, why in list(never.items())[:1]
    )
    raise Impossible(f"{error}{reasons}") from error


def _check_python(target: Target, found: Mapping[str, File], own_copies: Collection[str]) -> None:
    """Refuse a release that builds on this Python and cannot run. A copy given by address may be mended."""
    python = series(target.python)
    for name, file in found.items():
        if name not in own_copies and (row := build_needs.ruling_out(python, name, file.version)):
            raise Impossible(f"{name} {file.version} needs Python {row.pythons}, not {python}: {row.because}")


def _prefer_a_python_with_wheels(index: Index, target: Target, archive: File, matrix: Matrix | None) -> None:
    """Where the matrix leaves the Python open, the maker's own wheel is better than compiling."""
    if not matrix or any(axes.python for axes in (matrix.axes, *matrix.include)):
        return
    others = (Target(Version(f"{python}.0"), target.arch) for python in PYTHONS)
    usable = (other for other in others if other.meets(matrix.python_bound))
    if other := next((o for o in usable if index.wheel(archive.name, archive.version, o)), None):
        raise Impossible(
            f"{archive.name} {archive.version} has a wheel for Python {series(other.python)} and none "
            f"for {series(target.python)}. To compile it, name that Python in the matrix"
        )
