"""Notes or refuses an old release, since a resolver will go back years in silence to find one that fits."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta

from packaging.requirements import Requirement
from packaging.version import Version

from stackproof.fetch.index import File, Index
from stackproof.fetch.target import Target
from stackproof.lock.model import Impossible

ANCIENT = timedelta(days=730)


def notes(
    index: Index,
    target: Target,
    as_of: date | None,
    asked: Iterable[Requirement],
    wheels: Mapping[str, File],
    *,
    era: date | None = None,
    kept: Mapping[str, str] | None = None,
) -> Iterator[str]:
    """Note each package that is older than any declared bound explains, and refuse an ancient one.

    `era` is the day of the oldest release that the cell names: an old torch brings an old torchvision, and
    that is no surprise. Nor is a version in `kept`, which an earlier lock chose.
    """
    asked = [requirement for requirement in asked if requirement.name in wheels and target.wants(requirement)]
    declared = [r for wheel in wheels.values() for r in index.metadata(wheel).requires if target.wants(r)]
    for name in sorted({requirement.name for requirement in asked}):
        got, days = Version(wheels[name].version.public), index.releases(name, as_of)
        if str(wheels[name].version) == (kept or {}).get(name):
            continue
        bounds = [r.specifier for r in (*asked, *declared) if r.name == name]
        runnable = {
            f.version for f in index.files(name) if f.version > got and target.meets(f.requires_python)
        }
        newer = [v for v in runnable if v in days and not v.is_prerelease and all(v in b for b in bounds)]
        if not newer:
            continue
        newest = max(newer)
        then, now = days.get(got), days[newest]
        has_floor = any(s.operator[0] in ">=~" for r in asked if r.name == name for s in r.specifier)
        if then and now and min(now, era or now) - then > ANCIENT and not has_floor:
            raise Impossible(
                f"{name} would fall back from {newest} to {got}, of {then.year}. List {name}=={newest} "
                f"under packages to see what stops it, or {name}=={got} to accept the old one"
            )
        yield f"{name} is {got}, not the newest ({newest})."
