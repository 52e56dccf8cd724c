"""What a setup.py that computes its dependencies is likely to ask for.

`init` chooses the framework and the extras by this. Nothing is locked by it: `lock` asks the build backend.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from packaging.utils import canonicalize_name

from stackproof.errors import BadInput
from stackproof.project import lines
from stackproof.project.declaration import Declaration, Dependencies, Dependency
from stackproof.project.readers import pip, setup_py
from stackproof.project.readers.source_file import SourceFile


def completed(found: Declaration, file: SourceFile) -> tuple[Declaration, tuple[Path, ...]]:
    """Add the likely dependencies and extras to the certain ones, and return the files read too."""
    if not (found.needs_backend or found.hides_extras) or not file.path.is_file():
        return found, ()
    if not (module := setup_py.parsed(file)):
        return found, ()
    script = _Script(module, file)
    required = script.dependencies(script.given("install_requires")) if found.needs_backend else ()
    extras: dict[str, Dependencies] = {
        canonicalize_name(name): script.dependencies([node]) for name, node in script.extras()
    }
    return found + Declaration(required, extras if found.hides_extras else {}), tuple(script.read)


class _Script:
    def __init__(self, module: ast.Module, file: SourceFile) -> None:
        self._module, self._file = module, file
        self.read: list[Path] = []
        self._values: dict[str, list[ast.AST]] = defaultdict(list)
        """All that is ever given to each name, added to it, or returned by the function of that name."""
        for node in ast.walk(module):
            match node:
                case ast.Assign([target], value) | ast.AugAssign(target, _, value):
                    self._values[ast.unparse(target)].append(value)
                case ast.AnnAssign(target, _, ast.expr() as value):
                    self._values[ast.unparse(target)].append(value)
                case ast.Call(ast.Attribute(ast.Name(name), "append" | "extend" | "update"), [value]):
                    self._values[name].append(value)
                case ast.withitem(value, ast.Name(name)):
                    self._values[name].append(value)
                case ast.FunctionDef(name):
                    self._values[name] += [r for r in ast.walk(node) if isinstance(r, ast.Return)]

    def given(self, argument: str) -> list[ast.AST]:
        keywords = (node for node in ast.walk(self._module) if isinstance(node, ast.keyword))
        return [keyword.value for keyword in keywords if keyword.arg == argument]

    def extras(self) -> Iterator[tuple[str, ast.AST]]:
        for given in self.given("extras_require"):
            name = ast.unparse(given)
            for table in (given, *self._values.get(name, ())):
                if isinstance(table, ast.Dict):
                    pairs = zip(table.keys, table.values, strict=True)
                    yield from (
                        (str(key.value), value) for key, value in pairs if isinstance(key, ast.Constant)
                    )
            for target, values in list(self._values.items()):
                if target.startswith(f"{name}['"):
                    yield target[len(name) + 2 : -2], values[0]

    def dependencies(self, nodes: list[ast.AST]) -> Dependencies:
        """Return each requirement that these expressions can reach. One named twice loses its version."""
        found = [d for text in dict.fromkeys(self._texts(nodes, set())) for d in self._requirements(text)]
        counts = Counter(dependency.name for dependency in found)
        return tuple(d if counts[d.name] == 1 else replace(d, versions="") for d in found)

    def _texts(self, nodes: list[ast.AST], seen: set[str]) -> Iterator[str]:
        for node in (inner for outer in nodes for inner in ast.walk(outer)):
            name = node.id if isinstance(node, ast.Name) else getattr(node, "attr", None)
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value
            elif name and name not in seen:
                seen.add(name)
                yield from self._texts(self._values.get(name, []), seen)

    def _requirements(self, text: str) -> Iterator[Dependency]:
        where = self._file.where(text)
        with suppress(BadInput):  # Not every text that leads to a list is a requirement, or a file of them.
            if text.endswith((".txt", ".in")) and text.isprintable():
                is_below = (self._file.path.parent / "requirements" / text).is_file()
                found = pip.read(self._file.beside(f"requirements/{text}" if is_below else text, where))
                self.read += found.files
                yield from found.dependencies
            else:
                yield lines.by_name(text, where)
