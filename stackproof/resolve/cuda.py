"""CUDA and cuDNN as axes: a release of CUDA is a set of libraries, each with a version of its own."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from re import Pattern

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from stackproof.cell import Cell
from stackproof.fetch.index import File, Index, Metadata
from stackproof.fetch.target import Target
from stackproof.lock.model import CUDA_RUNTIME, CUDNN, Impossible
from stackproof.versions import matches, meant_by, series, specifier

TOOLKIT = "cuda-toolkit"
DEFAULT_MAJOR = "12"  # It runs on older drivers and cards than 13 does.


def major(cuda: str | None) -> str:
    return (cuda or DEFAULT_MAJOR).partition(".")[0]


def runtime_name(cuda: str) -> str:
    return "nvidia-cuda-runtime" + (f"-cu{major(cuda)}" if int(major(cuda)) < 13 else "")


def cudnn_name(cuda: str | None) -> str:
    return f"nvidia-cudnn-cu{major(cuda)}"


def release_in(wheels: Mapping[str, File]) -> str | None:
    """Give the release of CUDA whose runtime is among these wheels."""
    return next((series(wheel.version) for wheel in _named(wheels, CUDA_RUNTIME)), None)


def release_pinned_by(metadata: Metadata, target: Target) -> str | None:
    """Give the release of CUDA that a wheel depends on."""
    pins = (r for r in metadata.requires if CUDA_RUNTIME.fullmatch(r.name) or r.name == TOOLKIT)
    return next((series(bound.version) for pin in pins if target.wants(pin) for bound in pin.specifier), None)


def _listed(index: Index, releases: Iterable[Version], target: Target) -> dict[str, list[Version]]:
    """Give the versions that these releases of NVIDIA's metapackage give each library."""
    versions: dict[str, list[Version]] = defaultdict(list)
    for release in releases:
        if wheel := index.wheel(TOOLKIT, release, target):
            for library in index.metadata(wheel).requires:
                # Updates loosen some pins to `>=own,<next major`. Only the first is the set's.
                for bound in library.specifier:
                    if bound.operator in ("==", ">="):
                        versions[library.name].append(Version(bound.version.removesuffix(".*")))
    return dict(versions)


def library_set(index: Index, cuda: str, target: Target) -> dict[str, str]:
    """Give bounds that keep each library within a release and its updates, from NVIDIA's metapackage."""
    toolkits, runtime = sorted(index.releases(TOOLKIT)), runtime_name(cuda)
    own = [release for release in toolkits if matches(cuda, release)]
    listed = _listed(index, own, target)
    ceilings = {name: f"<={max(found)}" for name, found in listed.items()}
    runtimes = meant_by(series(cuda), index.releases(runtime))
    later = [release for release in toolkits if own and release > own[-1] and not release.is_prerelease]
    if (
        later
        and not matches(series(cuda), later[0])
        and runtime in listed
        and runtimes[:1] > [max(listed[runtime])]
    ):
        # The metapackage missed an update (its 12.5.1 repeats 12.5.0), so take all up to the next release.
        for name, following in _listed(index, later[:1], target).items():
            if name in listed and min(following) > max(listed[name]):
                ceilings[name] = f"<{min(following)}"
    bounds = {name: f">={min(found)},{ceilings[name]}" for name, found in listed.items()}
    return {runtime: specifier(series(cuda))} | bounds


def constraints(
    index: Index, cell: Cell, cuda: str, target: Target, framework: Metadata, overridden: Collection[str]
) -> list[str]:
    """Give the constraints for a release of CUDA, less those that the framework or an override decides."""
    # Where the framework names a library's version itself, or its own toolkit, its word counts.
    own = {r.name for r in framework.requires if any(s.operator in ("==", "<=") for s in r.specifier)}
    free = (own | set(overridden)) - ({runtime_name(cuda)} if cell.cuda else set())
    libraries = library_set(index, cuda, target)
    # Bounding the runtime alone would leave every other library at the newest release.
    if cuda == cell.cuda and len(libraries) == 1 and (cuda != series(cuda) or runtime_name(cuda) not in own):
        raise Impossible(f"NVIDIA's {TOOLKIT} package has no release {cuda}, so its libraries are not known")
    bounds = {name: bound for name, bound in libraries.items() if name not in free}
    if cell.cudnn:
        bounds[cudnn_name(cuda)] = specifier(cell.cudnn)
    return [name + bound for name, bound in bounds.items()]


def choose(
    index: Index,
    bounds: Mapping[str, SpecifierSet],
    library_set: Callable[[str, Collection[str]], list[str]],
    solve: Callable[[list[str]], dict[str, File]],
) -> dict[str, File]:
    """Resolve a cell that leaves CUDA's release open, with the libraries of one that the project allows.

    A first pass shows which release the framework takes. If the project's `bounds` or a package rule that
    one's libraries out, the others follow, newest first. If no release fits whole, the bounds win.
    """
    first = solve([])
    if not (own := release_in(first)):
        return first

    def within(libraries: list[str]) -> dict[str, File]:
        lines = [line for line in map(Requirement, libraries) if line.name in first]
        if all(first[line.name].version in line.specifier for line in lines):
            return first
        for line in (line for line in lines if line.name in bounds):
            if not any((line.specifier & bounds[line.name]).filter(index.releases(line.name))):
                raise Impossible(f"{line.name}{bounds[line.name]} is not of this release of CUDA")
        return solve(libraries)

    toolkits = (v for v in sorted(index.releases(TOOLKIT), reverse=True) if matches(major(own), v))
    for release in dict.fromkeys([own, *map(series, toolkits)]):
        with suppress(Impossible):
            return within(library_set(release, ()))
    return within(library_set(own, bounds))


def check(cell: Cell, release: str, wheels: Mapping[str, File], without: Collection[str]) -> None:
    """Refuse wheels whose CUDA or cuDNN is not the cell's. A bound on what nothing asks for does nothing."""
    runtimes, cudnns = _named(wheels, CUDA_RUNTIME), _named(wheels, CUDNN)
    if len(runtimes) > 1 or len(cudnns) > 1:
        names = ", ".join(wheel.name for wheel in (*runtimes, *cudnns))
        raise Impossible(f"the packages ask for two major versions of CUDA at once ({names})")
    for title, pattern, wanted, found in (
        ("CUDA", CUDA_RUNTIME, cell.cuda and series(cell.cuda), runtimes),
        ("cuDNN", CUDNN, cell.cudnn, cudnns),
    ):
        if not found:
            if any(pattern.fullmatch(name) for name in without):
                continue
            raise Impossible(f"{release} does not bring NVIDIA's wheels of {title} {wanted or ''}".rstrip())
        if wanted and not matches(wanted, found[0].version):
            raise Impossible(f"{release} comes with {title} {series(found[0].version)}, not {wanted}")


def _named(wheels: Mapping[str, File], pattern: Pattern[str]) -> list[File]:
    return [wheel for name, wheel in wheels.items() if pattern.fullmatch(name)]
