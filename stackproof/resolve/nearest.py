"""Finds the smallest changes that make an impossible cell resolve. Each one is really tried."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from stackproof.cell import Cell
from stackproof.errors import HostError
from stackproof.lock.model import CUDA_RUNTIME, CUDNN, Impossible
from stackproof.matrix import Matrix, compatibility
from stackproof.resolve import cuda, uv
from stackproof.resolve.resolver import Resolver
from stackproof.resolve.wheels import Wheels
from stackproof.versions import by_distance, series

TRIES = 6


def changes(resolver: Resolver, cell: Cell) -> tuple[str, ...]:
    """Give changes that each make the cell resolve: of an axis, a new axis, or of a line of the project's."""
    if not (error := _fault(resolver, cell)):
        return ()
    found = [*_other_cuda(resolver, cell), *_of_axes(resolver, cell)] or _new_axes(resolver, cell)
    found += _of_lines(resolver, cell, error, may_remove=not found)
    if not found and resolver.matrix.as_of:
        found = (
            ["no as_of"] if _works(resolver.for_matrix(replace(resolver.matrix, as_of=None)), cell) else []
        )
    return tuple(found)


def _of_axes(resolver: Resolver, cell: Cell) -> list[str]:
    axes = _axes(cell)
    found = []
    for axis, asked in axes.items():
        # If the cell fails with this axis left open, no value of it will help.
        if not (relaxed := _works(resolver, _with(cell, axis, None))):
            continue
        if (known := _value(relaxed, axis)) in ("", asked):
            found.append(f"no {axis}")
            continue
        low, high = sorted([Version(series(asked)), Version(known)])
        between = (v for v in by_distance(asked, _choices(resolver, cell, axis)) if low <= Version(v) <= high)
        closer = (v for v in list(between)[:TRIES] if v == known or _works(resolver, _with(cell, axis, v)))
        found.append(f"{axis} {next(closer, known)}")
    if cell.version:
        newest = {series(v): str(v) for v in sorted(resolver.releases(cell)) if not v.is_prerelease}
        others = by_distance(cell.version, newest.values())[: 2 * TRIES]
        if release := next((v for v in others if _works(resolver, replace(cell, version=v))), None):
            found.append(f"{cell.recipe} {release}")
    if not found and len(axes) > 1:
        bare = Cell(cell.recipe, cell.version, cell.variant, platform=cell.platform)
        if relaxed := _works(resolver, bare):
            values = {axis: _value(relaxed, axis) for axis in axes}
            changed = (f"{axis} {v}" if v else f"no {axis}" for axis, v in values.items() if v != axes[axis])
            found += filter(None, [" with ".join(changed)])
    return found


def _other_cuda(resolver: Resolver, cell: Cell) -> list[str]:
    """Try each major version of CUDA, since a gpu cell with no `cuda` keeps to one."""
    majors = (
        sorted(compatibility.cuda_majors(), reverse=True) if cell.variant == "gpu" and not cell.cuda else []
    )
    found = filter(None, (_works(resolver, replace(cell, cuda=str(major))) for major in majors))
    release = next((_value(wheels, "cuda") for wheels in found), None)
    return [f"cuda {release}"] if release else []


def _new_axes(resolver: Resolver, cell: Cell) -> list[str]:
    """Try values that `lock` does not take unasked: an old release, or the other variant."""
    found = []
    if cell.has_framework and not cell.version:
        with suppress(Impossible, HostError):
            release = resolver.release_that_fits(cell)
            if release and _works(resolver, replace(cell, version=str(release))):
                found.append(f"{cell.recipe} {release}")
    other = replace(cell, variant="cpu" if cell.variant == "gpu" else "gpu", cuda=None, cudnn=None)
    return found or ([f"variant {other.variant}"] if _works(resolver, other) else [])


def _of_lines(resolver: Resolver, cell: Cell, error: Impossible, *, may_remove: bool) -> list[str]:
    """Try another version in each line at fault, and if nothing else works, in several or no line at all."""
    names = _at_fault(resolver.matrix, cell, error)[:TRIES]
    bounded = [name for name in names if any(r.name == name and r.specifier for r in _lines(resolver.matrix))]
    found = list(filter(None, (_with_free(resolver, cell, [name]) for name in bounded)))
    if found or not may_remove:
        return found
    if together := _with_free(resolver, cell, bounded, more=TRIES):
        return [together]
    for name in names:
        if _works(resolver.for_matrix(_edited(resolver.matrix, [name], remove=True)), cell):
            found.append(f"no {name} at {_place(resolver.matrix, name)}")
    return found


def _with_free(resolver: Resolver, cell: Cell, names: list[str], more: int = 0) -> str | None:
    """Give the versions that these lines get with no bounds. Up to `more` further faults are freed too."""
    matrix, own = resolver.matrix, resolver.matrix.recipes[cell.recipe].distribution
    free = resolver.for_matrix(_edited(matrix, names))
    if error := _fault(free, cell):
        if own in names and cell.version:  # The matrix repeats the line's version, so both have to change.
            return _with_release(free, cell, own) if names == [own] else None
        bounded = {line.name for line in _lines(free.matrix) if line.specifier}
        others = [name for name in _at_fault(free.matrix, cell, error) if name in bounded]
        return _with_free(resolver, cell, [*names, others[0]], more - 1) if more and others else None
    if not (wheels := _works(free, cell)):
        return None
    edits = (
        f"{name}=={wheels.files[name].version.public}" if name in wheels.files else f"no {name}"
        for name in names
    )
    return " with ".join(f"{edit} at {_place(matrix, name)}" for edit, name in zip(edits, names, strict=True))


def _with_release(resolver: Resolver, cell: Cell, name: str) -> str | None:
    if not (wheels := _works(resolver, replace(cell, version=None))):
        return None
    return f"{cell.recipe} {wheels.version} with {name}=={wheels.version} at {_place(resolver.matrix, name)}"


def _lines(matrix: Matrix) -> list[Requirement]:
    return [Requirement(line) for line in (*matrix.overrides, *matrix.packages)]


def _at_fault(matrix: Matrix, cell: Cell, error: Impossible) -> list[str]:
    """Give the project's packages that a refusal speaks of, its framework last."""
    words, own = uv.names_in(error), matrix.recipes[cell.recipe].distribution
    names = dict.fromkeys(line.name for line in _lines(matrix) if line.name in words)
    return sorted(names, key=lambda name: name == own)


def _edited(matrix: Matrix, names: list[str], *, remove: bool = False) -> Matrix:
    """Give the matrix with no bounds on these packages, or with no lines for them."""

    def edit(lines: tuple[str, ...]) -> Iterator[str]:
        for line in map(Requirement, lines):
            if line.name in names:
                line.specifier = SpecifierSet()
            if not (remove and line.name in names):
                yield str(line)

    return replace(matrix, packages=tuple(edit(matrix.packages)), overrides=tuple(edit(matrix.overrides)))


def _place(matrix: Matrix, name: str) -> str:
    return matrix.origins.get(name) or matrix.document.where("packages")


def _fault(resolver: Resolver, cell: Cell) -> Impossible | None:
    try:
        with suppress(HostError):
            resolver.resolve(cell)
    except Impossible as error:
        return error
    return None


def _axes(cell: Cell) -> dict[str, str]:
    axes = {"python": cell.python, "cuda": cell.cuda, "cudnn": cell.cudnn, **cell.package_versions}
    return {axis: value for axis, value in axes.items() if value}


def _with(cell: Cell, axis: str, value: str | None) -> Cell:
    if axis in dict(cell.packages):
        packages = (dict(cell.packages) | {axis: value}).items()
        return replace(cell, packages=tuple((name, version) for name, version in packages if version))
    return replace(cell, **{axis: value})  # type: ignore[arg-type]


def _works(resolver: Resolver, cell: Cell) -> Wheels | None:
    try:
        return resolver.resolve(cell)
    except (Impossible, HostError):
        return None


def _value(wheels: Wheels, axis: str) -> str:
    if axis == "python":
        return series(wheels.python)
    pattern = {"cuda": CUDA_RUNTIME, "cudnn": CUDNN}.get(axis)
    found = (p for p in wheels.pins if (pattern.fullmatch(p.name) if pattern else p.name == axis))
    return next((series(pin.version) for pin in found), "")


def _choices(resolver: Resolver, cell: Cell, axis: str) -> set[str]:
    name = {"cuda": cuda.TOOLKIT, "cudnn": cuda.cudnn_name(cell.cuda)}.get(axis, axis)
    releases: Iterable[Version] = (
        resolver.conda.pythons(cell.arch)
        if axis == "python"
        else resolver.index.releases(name, resolver.matrix.as_of)
    )
    return {series(release) for release in releases if not release.is_prerelease}
