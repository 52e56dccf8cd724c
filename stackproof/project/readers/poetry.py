"""Poetry's own tables in pyproject.toml."""

import re
from dataclasses import replace
from typing import Annotated, Any

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version
from pydantic import BaseModel, BeforeValidator, Field

from stackproof.errors import BadInput
from stackproof.project import lines
from stackproof.project.declaration import Declaration, Dependencies, deferring, merged
from stackproof.project.readers.origin import Origin
from stackproof.project.readers.source_file import SourceFile, dashed, package_name

_CLAUSE = re.compile(r"(\^|~=|~|===|==|=|!=|<=|>=|<|>)?\s*v?(\d[\w.*+!-]*|\*)[\s,]*")


class _Wanted(Origin):
    version: str = "*"
    extras: list[str] = Field([])
    optional: bool = False
    python: str | None = None
    platform: str | None = None
    markers: str | None = None


def _as_tables(value: object) -> object:
    """Turn a dependency into a list of tables. It may be written as a version or as one table."""
    return [{"version": value}] if isinstance(value, str) else value if isinstance(value, list) else [value]


_Listed = dict[str, Annotated[list[_Wanted], BeforeValidator(_as_tables)]]


class _Group(BaseModel, alias_generator=dashed):
    dependencies: _Listed = {}


class Poetry(BaseModel, alias_generator=dashed):
    """The `[tool.poetry]` table."""

    name: str | None = None
    package_mode: bool = True
    packages: list[Any] = []
    dependencies: _Listed = {}
    dev_dependencies: _Listed = {}
    group: dict[str, _Group] = {}
    extras: dict[str, list[str]] = {}
    scripts: dict[str, Any] = {}


def read(file: SourceFile) -> Declaration:
    """Read the dependencies, extras and groups of `[tool.poetry]`."""
    poetry = file.table(Poetry, "tool", "poetry")
    python = poetry.dependencies.pop("python", None)
    required = _listed(file, poetry.dependencies, "dependencies", optional=False)
    groups = (
        {"dev": _listed(file, poetry.dev_dependencies, "dev-dependencies")} if poetry.dev_dependencies else {}
    )
    groups |= {name: _listed(file, group.dependencies, name) for name, group in poetry.group.items()}

    def extra(names: list[str]) -> Dependencies:
        wanted = {canonicalize_name(lines.split_extras(name)[0]) for name in names}
        table = {name: at for name, at in poetry.dependencies.items() if canonicalize_name(name) in wanted}
        return _listed(file, table, "dependencies").dependencies

    bound = specifiers(python[0].version, file.where("dependencies", "python")) if python else None
    return required + Declaration(
        extras={canonicalize_name(name): extra(names) for name, names in poetry.extras.items()},
        groups={canonicalize_name(name): found.dependencies for name, found in groups.items()},
        name=package_name(poetry.name),
        python_bound=file.python_bound(bound, "python"),
        scripts={name: to.partition(":")[0] for name, to in poetry.scripts.items() if isinstance(to, str)},
        files=(file.path,),
    )


def specifiers(constraint: str, where: str) -> str:
    """Write Poetry's constraint as pip does. pip has no `||`, so that becomes the range around both."""
    alternatives = [_clauses(text, where) for text in re.split(r"\|\|?", constraint)]
    if len(alternatives) == 1:
        return ",".join(alternatives[0])
    around = []
    for operators, outermost in ((">", min), ("<", max)):
        ends = [[c for c in _as_range(clauses) if c.startswith(operators)] for clauses in alternatives]
        if all(ends):
            inclusive_first = sorted((end[0] for end in ends), key=lambda end: "=" not in end)
            around.append(outermost(inclusive_first, key=lambda end: Version(end.lstrip("<>="))))
    return ",".join(around)


def _clauses(text: str, where: str) -> list[str]:
    text = text.strip()
    try:
        if _CLAUSE.sub("", text):
            raise ValueError(text)
        found = [c for operator, version in _CLAUSE.findall(text) for c in _clause(operator, version)]
        SpecifierSet(",".join(found))
    except ValueError:
        raise BadInput(f"{where}: {text!r} is not a version constraint. Write one such as ^1.2.") from None
    return found


def _clause(operator: str, version: str) -> list[str]:
    version = re.sub(r"(\.[*xX])+$", ".*", version)
    if version == "*":
        return []
    if operator in ("", "=", "==", "!="):
        return [f"{'!=' if operator == '!=' else '=='}{version}"]
    version = version.removesuffix(".*").partition("+")[0]
    release = Version(version).release  # It also refuses what is no version, which `===` would let by.
    if operator not in ("^", "~"):
        return [operator + version]
    first_above_zero = next((place for place, number in enumerate(release) if number), len(release) - 1)
    return [
        f">={version}",
        _below(release, first_above_zero if operator == "^" else min(1, len(release) - 1)),
    ]


def _below(release: tuple[int, ...], place: int) -> str:
    """Return the bound that stops before the number at this place goes up."""
    return "<" + ".".join(map(str, [*release[:place], release[place] + 1]))


def _as_range(clauses: list[str]) -> list[str]:
    """Return the same clauses with only `<` and `>`, as far as that can say them."""
    found = []
    for clause in clauses:
        version = clause.lstrip("=~").removesuffix(".*")
        if not clause.startswith(("=", "~")):
            found.append(clause)
        elif clause.startswith("~") or clause.endswith("*"):
            release = Version(version).release
            found += [f">={version}", _below(release, len(release) - (2 if clause[0] == "~" else 1))]
        else:
            found += [f">={Version(version).public}", f"<={Version(version).public}"]
    return found


def _listed(file: SourceFile, table: _Listed, key: str, *, optional: bool = True) -> Declaration:
    """Read a table of dependencies, with or without those that only an extra brings."""
    found = []
    for name, wanted in ((name, wanted) for name, choices in table.items() for wanted in choices):
        arguments = file, name, wanted, file.where("tool.poetry", key, name)
        if name != "python" and optional:
            found.append(deferring(_dependency, *arguments))
        elif name != "python" and not wanted.optional:
            found.append(_dependency(*arguments))
    return merged(found)


def _dependency(file: SourceFile, name: str, wanted: _Wanted, where: str) -> Declaration:
    extras = f"[{','.join(wanted.extras)}]"
    found = replace(lines.by_name(name + extras + specifiers(wanted.version, where), where), written=None)
    platform = wanted.platform and f"sys_platform == {wanted.platform!r}"
    for marker in (wanted.markers, platform, wanted.python and _python_marker(wanted.python, where)):
        found = found.only_if(lines.checked_marker(marker, where))
    place = wanted.place
    return lines.at(found, place, [file.path.parent, file.root]) if place else Declaration((found,))


def _python_marker(constraint: str, where: str) -> str:
    def test(clause: str) -> str:
        version = clause.lstrip("<>=!~")
        name = "python_full_version" if version.count(".") > 1 else "python_version"
        return f"{name} {clause.removesuffix(version)} '{version}'"

    alternatives = [" and ".join(map(test, _clauses(t, where))) for t in re.split(r"\|\|?", constraint)]
    return " or ".join(alternatives) if all(alternatives) else ""
