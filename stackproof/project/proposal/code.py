"""What a command runs, followed through the repository's modules: their imports, and the texts in them."""

import ast
import re
import shlex
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from posixpath import normpath

from stackproof.project.proposal.knowledge import known
from stackproof.project.proposal.repository import Repository
from stackproof.project.readers.setup_py import syntax_tree

ROOT = PurePosixPath()
MAX_MODULES = 1500
_NAMED = r"[\w.]+(?: as \w+)?"
_IMPORT = re.compile(rf"(?m)(?:^|[;\"'])[ \t]*(?:from ([\w.]+) import|import ({_NAMED}(?:, *{_NAMED})*))")


@dataclass
class Code:
    """What a command is found to run and import. Paths are from the repository's root."""

    scripts: list[PurePosixPath] = field(default_factory=list)
    """The files that the command runs by their path."""
    files: set[PurePosixPath] = field(default_factory=set)
    """The repository's own modules that are reached."""
    needs: dict[str, PurePosixPath | None] = field(default_factory=dict)
    """Each outside module that is imported whenever the command runs, with the first file that does so."""
    imports: dict[str, int] = field(default_factory=dict)
    """Every outside module, even if imported only in a function, and how many files import it."""
    roots: set[PurePosixPath] = field(default_factory=set)
    """The folders that the repository's own modules are imported from, beyond the script's own."""
    words: list[str] = field(default_factory=list)
    """The words of the command, and of the shell scripts that it runs."""
    arguments: list[str] = field(default_factory=list)
    """Those of the words that are no module and no installed command."""
    texts: set[str] = field(default_factory=set)
    """The short strings in the modules that are reached."""
    script_texts: set[str] = field(default_factory=set)
    """Those in `scripts` alone."""


@dataclass(frozen=True)
class _Import:
    module: str
    level: int = 0
    is_certain: bool = True


def of_command(command: str, repository: Repository, scripts: Mapping[str, str]) -> Code:
    """Follow a command. `scripts` has the module behind each command that the project installs."""
    walk = _Walk(repository)
    walk.shell(command, ROOT, scripts)
    walk.finish()
    for module in environments(walk.code.words):
        walk.code.needs.setdefault(module, None)
    return walk.code


def scripts_of(command: str, repository: Repository) -> list[PurePosixPath]:
    """Return the files that a command runs by their path."""
    walk = _Walk(repository)
    walk.shell(command, ROOT, {})
    return walk.code.scripts


def environments(texts: Iterable[str]) -> list[str]:
    """Return the modules behind the environments that these words or strings name."""
    text = " ".join(texts)
    return [module for module, pattern in known().environments.items() if re.search(pattern, text)]


def of_files(files: Sequence[PurePosixPath], repository: Repository) -> Code:
    """Count the imports of all these files, where no command says which of them trains."""
    texts = (repository.text(file) for file in files[:MAX_MODULES])
    counts = Counter(
        top for text in texts for top in {_top(found.module) for found in _imports_in_text(text)}
    )
    return Code(files=set(files[:MAX_MODULES]), imports=dict(counts))


def _top(module: str) -> str:
    """Return a module's top package, but keep `ray.rllib`, since Ray alone is no RL library."""
    return "ray.rllib" if module.startswith("ray.rllib") else module.partition(".")[0]


class _Walk:
    def __init__(self, repository: Repository) -> None:
        self.repository, self.code = repository, Code()
        self._pending: dict[bool, deque[tuple[PurePosixPath, PurePosixPath]]] = {
            True: deque(),
            False: deque(),
        }
        """Each file with the folder that Python looks in first, by whether the file is sure to run."""

    def shell(self, text: str, folder: PurePosixPath, scripts: Mapping[str, str]) -> None:
        words = _words(text)
        self.code.words += words
        for before, word in zip(["", *words], words, strict=False):
            path = PurePosixPath(normpath(folder / word))
            if before == "cd" and path in self.repository.folders:
                folder = path
            elif before == "-m" or word in scripts:
                module = scripts.get(word, word) if before != "-m" else word
                self._follow(_Import(module), None, folder, True)
                if main := self._find(f"{module}.__main__", [folder, *self.repository.package_roots]):
                    self._pending[True].append((main[1][-1], folder))
            else:
                self.code.arguments.append(normpath(folder / word.rpartition("=")[2]))
                if path in self.repository.files and path not in self.code.scripts:
                    self._script(path, folder, scripts)
        for found in _imports_in_text(text if re.search(r"\s-c\s|<<", text) else ""):
            self._follow(found, None, folder, True)

    def _script(self, path: PurePosixPath, folder: PurePosixPath, scripts: Mapping[str, str]) -> None:
        if path.suffix == ".py":
            self.code.scripts.append(path)
            self._pending[True].append((path, path.parent))
        elif path.suffix in (".sh", ".bash"):
            self.code.scripts.append(path)
            self.shell(re.sub(r"(?m)(^|\s)#.*", "", self.repository.text(path)), folder, scripts)

    def finish(self) -> None:
        while any(self._pending.values()) and len(self.code.files) < MAX_MODULES:
            # What is sure to run goes first, so that no file is taken for less certain than it is.
            is_certain = bool(self._pending[True])
            file, start = self._pending[is_certain].popleft()
            if file in self.code.files:
                continue
            self.code.files.add(file)
            imports, texts = _scan(self.repository.text(file), is_script=file in self.code.scripts)
            self.code.texts |= texts
            self.code.script_texts |= texts if file in self.code.scripts else set()
            outside = {self._follow(found, file, start, is_certain) for found in imports}
            for module in filter(None, outside):
                self.code.imports[module] = self.code.imports.get(module, 0) + 1

    def _follow(
        self, found: _Import, file: PurePosixPath | None, start: PurePosixPath, is_certain: bool
    ) -> str | None:
        """Queue the repository's files that an import runs, or else give the outside module that it names."""
        is_certain &= found.is_certain
        roots = [start, *self.repository.package_roots]
        if found.level:
            roots = list(file.parents[found.level - 1 : found.level]) if file else []
        top = found.module.partition(".")[0]
        if not found.level and (top in sys.stdlib_module_names or not top.isidentifier()):
            return None
        if own := self._find(found.module, roots):
            self._pending[is_certain] += [(path, start) for path in own[1] if path not in self.code.files]
            self.code.roots |= {own[0]} if not found.level and own[0] != start else set()
            return None
        if found.level or (file and self._is_beside(top, file)):
            return None
        also = (other for name, other in known().also_needs.items() if found.module.startswith(name))
        for module in (top, *also) if is_certain else ():
            self.code.needs.setdefault(module, file)
        self.code.imports.setdefault(_top(found.module), 0)
        return _top(found.module)

    def _is_beside(self, module: str, file: PurePosixPath) -> bool:
        """Return whether a loose script has the module beside it, to import by editing `sys.path`."""
        in_a_package = file.parent / "__init__.py" in self.repository.files
        return not in_a_package and bool(self._find(module, [file.parent]))

    def _find(
        self, module: str, roots: list[PurePosixPath]
    ) -> tuple[PurePosixPath, list[PurePosixPath]] | None:
        """Return the first root that has a module, and the files that importing it runs."""
        for root in roots:
            found, path = [], root
            for part in module.split(".") if module else ():
                if not part.isidentifier():
                    break
                path /= part
                found += [
                    p for p in (path / "__init__.py", path.with_suffix(".py")) if p in self.repository.files
                ]
            if found:
                return root, found
        return None


def _words(text: str) -> list[str]:
    lexer = shlex.shlex(text.replace("\\\n", " "), posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        return list(lexer)
    except ValueError:  # A here-document may hold a lone quote.
        return text.split()


def _scan(text: str, *, is_script: bool) -> tuple[list[_Import], set[str]]:
    """Return a module's imports and its short strings."""
    if not (module := syntax_tree(text)):
        return list(_imports_in_text(text)), set()
    certain, imports, texts = set(_always_run(module.body, is_script)), [], set()
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            imports += [_Import(alias.name, 0, node in certain) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = (".".join(filter(None, [node.module, alias.name])) for alias in node.names)
            imports += [_Import(name, node.level, node in certain) for name in names]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) < 200:
            texts.add(node.value)
    return imports, texts


def _always_run(statements: list[ast.stmt], is_script: bool) -> Iterator[ast.stmt]:
    """Yield a module's own statements, and a script's in `main` and under its test of `__name__`."""
    for statement in statements:
        yield statement
        match statement:
            case ast.If(ast.Compare(ast.Name("__name__")), body) | ast.FunctionDef("main", _, body) if (
                is_script
            ):
                yield from _always_run(body, is_script)


def _imports_in_text(text: str) -> Iterator[_Import]:
    for single, several in _IMPORT.findall(text):
        yield from (_Import(name.split()[0]) for name in (single or several).split(","))
