"""One requirement as pip takes it: a name with versions, a git repository, an address or a path.

No message here repeats an address, since an address may hold a password.
"""

import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.markers import InvalidMarker, Marker
from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from stackproof.errors import BadInput
from stackproof.files import real_path
from stackproof.project.declaration import Declaration, Dependency

MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg")
ARCHIVES = (".whl", ".tar.gz", ".tgz", ".zip", ".tar.bz2", ".tar.xz", ".tar")

_NAME = r"[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?"
_EXTRAS = r"(?:\s*\[(?P<extras>[\w\s,.-]*)\])?"
_PLACE = re.compile(rf"(?:(?P<name>{_NAME}){_EXTRAS}\s*@\s*)?(?P<place>.+)", re.ASCII)
_GIT = re.compile(r"git\+(?:(?:https?|ssh|git)://\w|file:///)[\w.~:/@%+#=&-]*")
_DOWNLOAD = re.compile(r"https?://\w[\w.~:/@%+#=&?,!-]*")
_BUILD = re.compile(r"(?<=\d)\+((?:cu|cpu|rocm|xpu)[\w.]*)")
_OWN_FOLDER = re.compile(r"^(?:\{root:uri\}|file:///?\$\{(?:PROJECT_ROOT|PWD)\})")
_BY_NAME = "Ask for the package by name and version, as NAME @ git+ADDRESS, or by the address of its archive."


class CannotLock(BadInput):
    """pip would take this requirement, but it cannot go into a lock."""


def parse(text: str, where: str, folders: list[Path]) -> Declaration:
    """Read one requirement. A relative path starts at the first of `folders` that has it."""
    text = text.strip()
    if not text.replace("\t", " ").isprintable():
        what = "a no-break space" if "\xa0" in text else "an invisible character"
        raise BadInput(f"{where}: this line cannot be locked, since it holds {what}. Type it again.")
    head, *marker = re.split(r"\s+;\s*|;\s+|;(?=\w+\s*[<>=!~]=?\s*['\"])", text, maxsplit=1)
    found = _PLACE.fullmatch(head)
    if not found or not (found["name"] or _is_place(head)):
        return Declaration((by_name(text, where),))
    name = canonicalize_name(found["name"]) if found["name"] else None
    place, extras = split_extras(found["place"])
    extras = tuple(sorted({*extras, *re.findall(r"[\w.-]+", found["extras"] or "")}))
    dependency = Dependency(name, where, extras=extras, marker=checked_marker("".join(marker), where))
    return at(dependency, place, folders)


def by_name(text: str, where: str) -> Dependency:
    """Read a requirement that gives a name, and perhaps extras, versions and a marker."""
    try:
        found = Requirement(text)
    except InvalidRequirement as error:
        if "://" in text or "@" in text:
            raise CannotLock(f"{where}: this address cannot be locked. {_BY_NAME}") from None
        problem = str(error).splitlines()[0]
        raise BadInput(
            f"{where}: {text!r} is not a requirement ({problem}). Write one such as gymnasium==1.2.0."
        ) from None
    found.name = canonicalize_name(found.name)
    build = _BUILD.search(str(found.specifier))
    return Dependency(
        found.name,
        where,
        versions=_BUILD.sub("", str(found.specifier)),
        extras=tuple(sorted(found.extras)),
        marker=str(found.marker) if found.marker else None,
        build=build[1] if build else None,
        written=str(found),
    )


def at(dependency: Dependency, place: str, folders: list[Path]) -> Declaration:
    """Give a dependency the repository, address or path that it comes from."""
    dependency, place = replace(dependency, versions=""), _OWN_FOLDER.sub(".", place)
    if place.startswith("file:"):
        return _local(dependency, unquote(re.sub(r"^file:(//(localhost)?)?|#.*", "", place)), folders)
    if "://" in place or re.match(r"(git\+)?\w+@[\w.-]+:", place):
        return _remote(dependency, place)
    return _local(dependency, place, folders)


def git_address(repository: str, revision: str | None, folder: str | None) -> str:
    """Join the parts of a git dependency, which some formats keep apart, as pip writes them."""
    address = f"git+{repository.removeprefix('git+')}" + (f"@{revision}" if revision else "")
    return address + (f"#subdirectory={folder}" if folder else "")


def split_extras(text: str) -> tuple[str, tuple[str, ...]]:
    """Split such as `.[train, plots]` into what stands before the brackets, and the extras."""
    found = re.fullmatch(r"(.*?)\s*\[([\w\s,.-]*)\]", text.strip())
    return (found[1], tuple(re.findall(r"[\w.-]+", found[2]))) if found else (text.strip(), ())


def checked_marker(text: str | None, where: str) -> str | None:
    """Return an environment marker in normal form, or raise `BadInput` if it is not valid."""
    try:
        return str(Marker(text)) if text else None
    except InvalidMarker:
        raise BadInput(f"{where}: the marker is not valid. Write one such as os_name == 'posix'.") from None


@cache
def can_hold_on_linux(marker: str | None, where: str = "") -> bool:
    """Return whether a marker is true in some image: on Linux, with any Python and either processor."""
    if not (checked := checked_marker(marker, where)):
        return True
    linux = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}
    images = (
        {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.9", "platform_machine": machine}
        for minor in range(8, 20)
        for machine in ("x86_64", "aarch64")
    )
    try:
        return any(Marker(checked).evaluate(linux | image) for image in images)
    except (ValueError, KeyError):  # It asks about something else, such as a lock's own groups.
        return True


def allows_python(bound: str | None, series: str) -> bool:
    """Return whether a `requires-python` admits any release of a series, such as 3.11."""
    allowed = SpecifierSet(bound or "")
    return any(f"{series}.{patch}" in allowed for patch in range(30))


def has_manifest(folder: Path) -> bool:
    """Return whether a folder has a pyproject.toml, a setup.py or a setup.cfg."""
    return any((folder / name).is_file() for name in MANIFESTS)


def _is_place(text: str) -> bool:
    bare = split_extras(text)[0]
    is_path = re.match(r"[./~]|file:|\{root|[\w.-]+[/\\]", bare) or bare.endswith(ARCHIVES)
    return bool(is_path or re.match(r"[\w+]+://|git\+", bare))


def _remote(dependency: Dependency, address: str) -> Declaration:
    where, notes = dependency.where, []
    address = re.sub(r"^(?:git\+)?(\w+@[\w.-]+):(?!//)", r"git+ssh://\1/", address)
    address = re.sub(r"^git://", "git+git://", address)
    if address.startswith("git+git://github.com/"):
        address = address.replace("git+git:", "git+https:", 1)
        notes.append(f"{where}: GitHub no longer answers on git://, so https:// is used.")
    if (plain := re.sub(r"(?<=://)(?:[\w-]+:)?(?:\$\{\w+\}:?)+[\w-]*@", "", address)) != address:
        address = plain
        notes.append(f"{where}: the login from a variable is passed over. Your own credentials are used.")
    if re.match(r"(git\+)?(https?://[^/]*|\w+://[^/]*:[^/]*)@", address):
        raise CannotLock(f"{where}: this address holds a login. Remove it; git's own credentials are used.")
    if not (_GIT.fullmatch(address) or _DOWNLOAD.fullmatch(address)):
        raise CannotLock(f"{where}: this address cannot be locked. {_BY_NAME}")
    if wrong := [extra for extra in dependency.extras if not re.fullmatch(_NAME, extra, re.ASCII)]:
        raise BadInput(f"{where}: {wrong[0]!r} is not an extra's name. Write one such as [train].")
    name = dependency.name or _name_in(address)
    found = replace(dependency, name=name, address=address)
    return Declaration((replace(found, written=found.line if name else None),), notes=tuple(notes))


def _local(dependency: Dependency, written: str, folders: list[Path]) -> Declaration:
    where, written = dependency.where, written.replace("\\", "/")
    if "\0" in written:
        raise BadInput(f"{where}: a path cannot hold a NUL character. Remove it.")
    tried = [real_path(folder / written) for folder in folders]
    inside = [path for path in tried if any(path.is_relative_to(folder) for folder in folders)]
    present = [path for path in inside if os.path.exists(path)]  # noqa: PTH110
    if not inside and dependency.name and re.search(r"/work(/|$)|conda-bld|feedstock_root|croot", written):
        note = f"{where}: {dependency.name} names the folder in which conda built it, so it is taken by name."
        return Declaration((dependency,), notes=(note,))
    if not inside:
        raise CannotLock(f"{where}: {written!r} is outside the project. Move it into the current folder.")
    if not present:
        raise CannotLock(
            f"{where}: there is no {written!r}. Correct the path, or fetch it if it is a git submodule."
        )
    usable = [p for p in present if (has_manifest(p) if p.is_dir() else p.name.endswith(ARCHIVES))]
    if not usable and present[0].is_dir():
        raise CannotLock(
            f"{where}: {written!r} has no pyproject.toml or setup.py, so it cannot be installed. Add one, "
            "or name your scripts under `source`."
        )
    if not usable:
        raise BadInput(f"{where}: {written!r} is no wheel or archive. For a list, write -r {written}.")
    return Declaration((replace(dependency, name=dependency.name or _name_in(written), path=usable[0]),))


def _name_in(place: str) -> str | None:
    """Return the package's name, where an `#egg=` part or a wheel's file name gives it."""
    found = re.search(rf"[#&]egg=({_NAME})", place, re.ASCII)
    found = found or re.search(rf"(?:^|/)({_NAME.replace('.-', '.')})-\d[^/]*\.whl$", urlsplit(place).path)
    return canonicalize_name(found[1]) if found else None
