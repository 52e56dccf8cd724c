"""setup.py, read without running it. Where its code computes a value, only the build backend knows it."""

import ast
import re
import warnings
from typing import Any

from stackproof.errors import BadInput
from stackproof.project import lines
from stackproof.project.declaration import Declaration
from stackproof.project.readers.constants import Constants
from stackproof.project.readers.pyproject import as_extras
from stackproof.project.readers.setup_cfg import scripts
from stackproof.project.readers.source_file import SourceFile, package_name

_PLAIN_SETUPS = ("setuptools", "distutils.core", "skbuild")


def read(file: SourceFile) -> Declaration:
    """Read those arguments of `setup` that are certain without running the script."""
    arguments = _arguments(file)
    if arguments is None or "pbr" in arguments:
        return Declaration(needs_backend=True, hides_extras=True, files=(file.path,))
    name, points = arguments.get("name"), arguments.get("entry_points")
    commands = _texts(points.get("console_scripts", ()) if isinstance(points, dict) else points)
    own = Declaration(
        name=package_name(name),
        python_bound=_python_bound(file, arguments.get("python_requires")),
        scripts=scripts("\n".join(commands or ())),
        files=(file.path,),
    )
    required = _requirements(file, arguments.get("install_requires"))
    return (
        own + (required or Declaration(needs_backend=True)) + _extras(file, arguments.get("extras_require"))
    )


def parsed(file: SourceFile) -> ast.Module | None:
    """Return the syntax tree of a script, or None if this Python cannot parse it."""
    return syntax_tree(file.text)


def syntax_tree(code: str) -> ast.Module | None:
    """Parse Python code. Return None if that fails, since the code may be meant for another Python."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError):
        return None


def _arguments(file: SourceFile) -> dict[str, Any] | None:
    """Return the keyword arguments of the one call of `setup`, if there is one that is sure to run."""
    if not (module := parsed(file)):
        return None
    calls = [node for node in ast.walk(module) if isinstance(node, ast.Call) and _is_setup(node, module)]
    return Constants().arguments_of(calls[0], module.body) if len(calls) == 1 else None


def _is_setup(call: ast.Call, module: ast.Module) -> bool:
    if ast.unparse(call.func) in (f"{origin}.setup" for origin in _PLAIN_SETUPS):
        return True
    if not isinstance(call.func, ast.Name) or call.func.id != "setup":
        return False
    imports = (node for node in ast.walk(module) if isinstance(node, ast.ImportFrom))
    origins = {node.module for node in imports if any(name.name in ("setup", "*") for name in node.names)}
    return bool(origins) and origins <= set(_PLAIN_SETUPS)


def _texts(value: object) -> list[str] | None:
    """Return the lines of a text or of a list of texts, as setuptools takes them. None is unknown."""
    items = [] if value is None else [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        return None
    return [re.sub(r"(^|\s)#.*", "", line).strip() for item in items for line in item.splitlines()]


def _requirements(file: SourceFile, value: object) -> Declaration | None:
    texts = _texts(value)
    try:
        return None if texts is None else file.requirements(texts)
    except BadInput:  # The project's own release of setuptools may forgive what today's rules do not.
        return None


def _extras(file: SourceFile, table: object) -> Declaration:
    """Read `extras_require`. A key is `name`, `name:marker`, or `:marker` for a requirement."""
    if not isinstance(table, dict):
        return Declaration(hides_extras=table is not None)
    extras: dict[str, Declaration] = {}
    hidden = set()
    for key, value in table.items():
        name, _, condition = str(key).partition(":")
        if (found := _requirements(file, value)) is None:
            hidden.add(name)
            continue
        marker = lines.checked_marker(condition, file.where(str(key)))
        listed = Declaration(tuple(dependency.only_if(marker) for dependency in found.dependencies))
        extras[name] = extras.get(name, Declaration()) + listed
    required = extras.pop("", Declaration())
    known = as_extras({name: found for name, found in extras.items() if name not in hidden})
    return required + known + Declaration(needs_backend="" in hidden, hides_extras=bool(hidden))


def _python_bound(file: SourceFile, value: object) -> str | None:
    return file.python_bound(value, "python_requires") if isinstance(value, str) else None
