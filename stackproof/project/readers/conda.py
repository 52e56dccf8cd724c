"""conda's environment files. Their Python packages come from the index, under their names there."""

import re
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

import yaml

from stackproof.errors import BadInput, some
from stackproof.project import lines
from stackproof.project.declaration import Declaration, merged
from stackproof.project.readers import pip
from stackproof.project.readers.source_file import SourceFile
from stackproof.workspace import PACKAGE

_SPEC = re.compile(
    r"(?:\S+::)?(?P<name>\w[\w.-]*)\s*"
    r"(?P<versions>(?:[=<>!~]*\s*[\d*][\w.*+!]*\s*[,|]\s*)*[=<>!~]*\s*[\d*][\w.*+!]*)?"
    r"(?:[= ]\s*(?P<build>[\w.*+]+))?\s*(?:\[.*\])?"
)


@cache
def _names() -> dict[str, Any]:
    table: dict[str, Any] = yaml.safe_load((PACKAGE / "data/conda_names.yaml").read_bytes())
    return table


def read(file: SourceFile) -> Declaration:
    """Read an environment file, with its `pip:` section."""
    found, by_pip, left = [Declaration(files=(file.path,))], Declaration(), []
    reading = pip.Reading()
    for item in _items(file, _below(file, _document(file), "dependencies")):
        if isinstance(item, yaml.MappingNode):
            listed = _items(file, _below(file, item, "pip"))
            by_pip += merged(reading.line(_text(file, line), _where(file, line), file) for line in listed)
            continue
        if not (spec := _SPEC.fullmatch(_text(file, item).strip())):
            raise BadInput(
                f"{_where(file, item)}: this is not a conda package. Write one such as numpy=1.26."
            )
        name = spec["name"].lower()
        if package := _package(name, spec["versions"] or "", spec["build"] or "", _where(file, item)):
            found.append(package)
        else:
            left.append(name)
            found.append(Declaration(wants_cuda=_is_in("cuda", name)))
    if left := [name for name in left if not (_is_in("tools", name) or _is_in("cuda", name))]:
        note = f"{file}: passed over, as no Python packages: {some(left)}. `system_packages` adds Debian's."
        found.append(Declaration(notes=(note,)))
    # conda runs pip last, so where both give a package's version, pip's is the one that stays.
    replaced = {
        d.name for d in by_pip.dependencies if (d.versions.startswith("==") or d.address) and not d.marker
    }
    by_conda = merged(found)
    kept = tuple(d for d in by_conda.dependencies if d.name not in replaced)
    return replace(by_conda, dependencies=kept) + by_pip


def _package(name: str, versions: str, build: str, where: str) -> Declaration | None:
    """Translate a conda package, or return None if the index lacks it, as it does a C library."""
    if name == "python":
        series = re.sub(r"(?<![.\d])(\d+\.\d+)\.[\d*]+", r"\1", versions) if "<" not in versions else versions
        bound = lines.by_name(name + _specifiers(series.replace("==", "=")), where).versions
        return Declaration(python_bound=bound or None)
    renamed = _names()["renamed"].get(name)
    # A build string of hash and number alone, such as h7b6447c_0, is that of a package with no Python in it.
    is_native = bool(re.fullmatch(r"(h[0-9a-f]{7}_)?\d+(_\w+)?", build)) and "py" not in build
    is_listed = any(_is_in(kind, name) for kind in ("cuda", "tools", "native"))
    if not renamed and (is_native or is_listed):
        return None
    found = lines.by_name((renamed or name) + _specifiers(versions), where)
    wants_cuda = bool(re.search(r"cuda|cu\d\d|gpu", build)) or name.endswith("-gpu")
    return Declaration((found,), wants_cuda=wants_cuda)


def _specifiers(versions: str) -> str:
    """Write conda's versions as pip does. `=1.2` is a prefix, and of alternatives the last is taken."""
    clauses = []
    for clause in versions.replace(" ", "").rpartition("|")[2].split(","):
        version = clause.lstrip("=<>!~")
        operator, bare = clause.removesuffix(version), version.rstrip(".*")
        is_prefix = operator in ("", "=") or (operator in ("==", "!=") and bare != version)
        if bare and is_prefix and re.fullmatch(r"[\d.]+", bare):
            clauses.append(f"{'!=' if operator == '!=' else '=='}{bare}.*")
        elif bare:
            clauses.append(f"{'==' if is_prefix else operator}{bare}")
    return ",".join(clauses)


def _is_in(kind: str, name: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in _names()[kind])


def _document(file: SourceFile) -> yaml.Node | None:
    try:
        node: yaml.Node | None = yaml.compose(file.text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "this is not YAML"
        number = mark.line + 1 if mark else 1
        remedy = file.remedy(number, "Check the indentation and the quotes.")
        raise BadInput(f"{file}:{number}: {problem}. {remedy}") from None
    return node


def _below(file: SourceFile, node: yaml.Node | None, key: str) -> yaml.Node:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    found: list[yaml.Node] = [value for name, value in pairs if name.value == key]
    if len(found) != 1:
        raise BadInput(
            f"{_where(file, node)}: a conda environment has `{key}:` here, once. Correct the file."
        )
    return found[0]


def _items(file: SourceFile, node: yaml.Node) -> list[yaml.Node]:
    if node.value and not isinstance(node, yaml.SequenceNode):
        raise BadInput(f"{_where(file, node)}: this must be a list. Start each item with a dash.")
    return [item for item in node.value if item.value]


def _text(file: SourceFile, node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise BadInput(f"{_where(file, node)}: this must be one piece of text. If it holds ': ', quote it.")
    return str(node.value)


def _where(file: SourceFile, node: yaml.Node | None) -> str:
    return f"{file}:{node.start_mark.line + 1 if node else 1}"
