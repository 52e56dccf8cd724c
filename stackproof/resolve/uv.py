"""uv's resolver, told exactly the settings in `Sources` and no others."""

import html
import json
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from uv import find_uv_bin

from stackproof.errors import BadInput
from stackproof.fetch.index import File, Index
from stackproof.fetch.sources import Sources, Tied, last_part, page_of
from stackproof.fetch.target import GLIBC_MINOR, Target
from stackproof.lock.model import Impossible
from stackproof.resolve.uv_refusals import MAX_STEPS, Conflict, Unbuildable, WithoutWheels, failure, names_in

__all__ = [
    "MAX_STEPS",
    "Conflict",
    "Declared",
    "Unbuildable",
    "WithoutWheels",
    "names_in",
    "resolve",
    "variables",
]

_KEPT = re.compile(r"UV_(CACHE_DIR|HTTP_\w+|KEYRING_PROVIDER)|(?!UV_).*")


class Declared(NamedTuple):
    """A package's metadata, which uv then takes in place of reading or building it."""

    name: str
    version: str | Version | None
    requires_python: str | None
    requires_dist: Sequence[str]
    extras: Sequence[str]


def variables(sources: Sources) -> dict[str, str]:
    """Give the variables that uv runs with: the user's own, with the settings in `Sources` and no others."""
    kept = {key: value for key, value in sources.workspace.environment.items() if _KEPT.fullmatch(key)}
    return kept | sources.uv_environment() | sources.certificate_environment()


def resolve(
    index: Index,
    target: Target,
    requirements: Sequence[str],
    *,
    constraints: Sequence[str] = (),
    preferences: Mapping[str, str] | None = None,
    **options: Any,
) -> dict[str, File]:
    """Choose one wheel for each package, at the version in `preferences` wherever that still fits.

    uv looks for a preferred version only on the first index that lists it, and gives it up if that index has
    no dates or no wheel for this Python. Such a version is asked for outright instead.
    """
    preferences, held = dict(preferences or {}), list(constraints)

    def attempt(*more: str) -> dict[str, File]:
        return _with_ties(
            index, target, requirements, constraints=[*held, *more], preferences=preferences, **options
        )

    doubtful = [name for name, version in preferences.items() if _is_partly_listed(index, name, version)]
    outright = [f"{name}=={preferences.pop(name)}" for name in doubtful]
    if outright:
        with suppress(Impossible):
            return attempt(*outright)
    found = attempt()
    for line in outright:  # Some of them have to move.
        with suppress(Impossible):
            found = attempt(line)
            held.append(line)
    return found


def _is_partly_listed(index: Index, name: str, version: str) -> bool:
    pages = (page_of(address, name) for address in index.sources.extra_indexes)
    return any(str(file.version) == version for page in pages for file in index.page(page))


def _with_ties(index: Index, target: Target, requirements: Sequence[str], **options: Any) -> dict[str, File]:
    """Take each package that is tied to an index from there.

    uv ties only what a project asks for by name. So a tied package that turns up as another's dependency is
    asked for too, and all is resolved again.
    """
    ties = {tie.name: tie for tie in reversed(index.sources.tied) if target.wants(tie.requirement)}
    asked = [line for line in map(Requirement, requirements if ties else ()) if target.wants(line)]
    for line in asked:  # A file, or a build of torch, has been chosen already.
        if line.url or "+" in str(line.specifier):
            ties.pop(canonicalize_name(line.name), None)
    needed: set[str] = ties.keys() & {canonicalize_name(line.name) for line in asked}
    while True:
        try:
            found = _compile(index, target, requirements, ties=[ties[n] for n in sorted(needed)], **options)
        except Impossible as error:
            if not (more := (ties.keys() & names_in(error)) - needed):
                raise
        else:
            if not (more := (ties.keys() & found.keys()) - needed):
                return found
        needed |= more


def _project_of(ties: Sequence[Tied]) -> str:
    """Write a pyproject.toml that asks for each package from its index."""
    names = json.dumps([tie.name for tie in ties])
    text = f'[project]\nname = "stackproof-ties"\nversion = "0"\ndependencies = {names}\n'
    for tie in ties:
        if not tie.address:
            raise BadInput(
                f"{tie.where}: {tie.name} comes from an index that is not declared. Add a [[tool.uv.index]] "
                "of that name, or set UV_INDEX to NAME=ADDRESS."
            )
        text += f'[tool.uv.sources.{tie.name}]\nindex = "{tie.name}"\n'
        text += (
            f'[[tool.uv.index]]\nname = "{tie.name}"\nurl = {json.dumps(tie.address, ensure_ascii=False)}\n'
        )
        text += f'explicit = true\nformat = "{"flat" if tie.is_flat else "simple"}"\n'
    return text


def _compile(
    index: Index,
    target: Target,
    requirements: Sequence[str],
    *,
    as_of: date | None = None,
    constraints: Sequence[str] = (),
    overrides: Sequence[str] = (),
    excludes: Sequence[str] = (),
    preferences: Mapping[str, str] | None = None,
    links: Iterable[File] = (),
    options: Sequence[str] = (),
    environment: Mapping[str, str] | None = None,
    metadata: Iterable[Sequence[Any]] = (),
    ties: Sequence[Tied] = (),
) -> dict[str, File]:
    """Run uv once. `links` are files to offer beside the indexes', and `metadata` has `Declared` tuples."""
    sources = index.sources
    settings = variables(sources) | dict(environment or {})
    command = [
        *(find_uv_bin(), "pip", "compile", "-", "--output-file=pylock.toml", "--quiet", "--color=never"),
        *(
            "--config-file=uv.toml",
            "--only-binary=:all:",
            "--prerelease=if-necessary-or-explicit",
            f"--python={sys.executable}",
        ),
        f"--python-version={target.python}",
        f"--python-platform={target.machine}-manylinux_2_{GLIBC_MINOR}",
        *([f"--exclude-newer={as_of + timedelta(days=1)}T00:00:00Z"] if as_of and as_of < date.max else []),
        *(["--no-index"] if sources.no_index else []),
        *options,
    ]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tables = (_table(Declared(*package)) for package in metadata)
        (folder / "uv.toml").write_text("".join(tables), encoding="utf-8")
        for option, lines in {
            "constraints": constraints,
            "overrides": overrides,
            "excludes": excludes,
        }.items():
            if lines:
                (folder / f"{option}.txt").write_text("\n".join(lines), encoding="utf-8")
                command.append(f"--{option}={option}.txt")
        if ties:
            (folder / "pyproject.toml").write_text(_project_of(ties), encoding="utf-8")
            command.append("pyproject.toml")
        if anchors := [_anchor(index, file) for file in links]:
            (folder / "links.html").write_text("\n".join(anchors), encoding="utf-8")
            pages = [(folder / "links.html").as_uri(), settings.get("UV_FIND_LINKS")]
            settings["UV_FIND_LINKS"] = ",".join(filter(None, pages))
        if preferences:  # uv keeps to the versions that its output file already has.
            kept = (f'[[packages]]\nname = "{n}"\nversion = "{v}"\n' for n, v in preferences.items())
            (folder / "pylock.toml").write_text('lock-version = "1.0"\ncreated-by = "uv"\n' + "".join(kept))
        done = subprocess.run(
            command,
            input="\n".join(requirements),
            cwd=folder,
            env=settings,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode:
            raise failure(sources, " ".join(done.stderr.split()), constraints)
        packages = tomllib.loads((folder / "pylock.toml").read_text(encoding="utf-8")).get("packages", [])
        found = (_wheel(package, target, folder) for package in packages)
        return {file.name: replace(file, url=index.with_credentials(file.url)) for file in found}


def _table(package: Declared) -> str:
    fields = {
        "name": package.name,
        "version": package.version and str(package.version),
        "requires-python": package.requires_python,
        "requires-dist": list(package.requires_dist),
        "provides-extra": list(package.extras),
    }
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items() if value)
    return "[[dependency-metadata]]\n" + "".join(lines)


def _anchor(index: Index, file: File) -> str:
    address = f"{index.with_credentials(file.url)}#sha256={index.complete(file).sha256}"
    return f'<a href="{html.escape(address)}">{html.escape(file.filename)}</a>'


def _wheel(package: dict[str, Any], target: Target, folder: Path) -> File:
    if archive := package.get("archive"):
        name, version = package["name"], Version(package["version"])
        url = archive.get("url") or (folder / archive["path"]).resolve().as_uri()
        filename = last_part(url)
        packed = f"{name.replace('-', '_')}-{version}.zip"
        return File(name, version, packed if filename.endswith(".zip") else filename, url)
    offered = {}
    for wheel in package.get("wheels") or [package["sdist"]]:
        url = wheel.get("url") or (folder / wheel["path"]).resolve().as_uri()
        filename = wheel.get("name") or last_part(url)
        known = (wheel.get("hashes", {}).get("sha256"), wheel.get("size"))
        offered[filename] = File(package["name"], Version(package["version"]), filename, url, *known)
    if not (best := target.best(offered) if package.get("wheels") else filename):
        raise Impossible(f"{package['name']} {package['version']} has no wheel for Python {target.python}")
    return offered[best]
