"""Which of a repository's files say what its training needs, and which extras the command adds to them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from packaging.utils import canonicalize_name

from stackproof.errors import BadInput, some, suggest
from stackproof.project import lines, readers
from stackproof.project.declaration import Declaration, Dependencies, merged
from stackproof.project.proposal import guess
from stackproof.project.proposal.code import ROOT, Code
from stackproof.project.proposal.framework import pinned_version
from stackproof.project.proposal.knowledge import provided, usual_package
from stackproof.project.proposal.repository import Repository
from stackproof.project.readers import manifest, pip
from stackproof.project.readers.source_file import SourceFile

Offer = str | PurePosixPath
"""An extra, or a file that can be added."""

REQUIREMENTS, PYPROJECT = Path("requirements.txt"), Path("pyproject.toml")
FEW = 6
"""An extra for developers that has no more packages than this is taken like any other."""

_FOR_DEVELOPERS = re.compile(r"dev|develop\w*|tests?|testing|docs?|lint\w*|all|full|ci|build")
_NOT_FOR_IMAGES = re.compile(r"mac(os)?|osx|m1|win(dows)?|rocm|tpu|docs?|lint")
_MAIN = re.compile(r"requirements?|reqs|environment|env|conda|base|main|common|core|prod\w*|pipfile|linux")
_GENERAL_FOLDERS = re.compile(
    r"(?i)requirements|reqs|docker|conda\w*|envs?|environments?|setup|install\w*|deps"
)


@dataclass
class Declared:
    """The declarations that `init` takes. Paths are from the repository's root."""

    repository: Repository
    folder: PurePosixPath | None = None
    """Where the manifest is."""
    package: Declaration = field(default_factory=Declaration)
    """What the manifest says, with no extra chosen."""
    extras: list[str] = field(default_factory=list)
    lists: dict[PurePosixPath, Declaration] = field(default_factory=dict)
    locks: dict[PurePosixPath, Declaration] = field(default_factory=dict)
    spare: dict[PurePosixPath, Declaration] = field(default_factory=dict)
    """The other requirements and environment files."""
    python: Declaration = field(default_factory=Declaration)
    guessed_from: tuple[Path, ...] = ()
    """The files that a setup.py seems to read."""
    chose: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)

    @property
    def all(self) -> Declaration:
        """Merge all that is taken, with the chosen extras among the dependencies."""
        root, folder = self.repository.root, self.repository.root / (self.folder or ROOT)
        lists, locks = merged(self.lists.values()), merged(self.locks.values())
        if self.folder is None:
            return lists + locks
        own = [d for d in lists.dependencies if d.path == folder]
        others = replace(lists, dependencies=tuple(d for d in lists.dependencies if d.path != folder))
        extras = [*self.extras, *(extra for dependency in own for extra in dependency.extras)]
        # An environment file names the one Python that its authors ran, within the package's bound.
        bounds = filter(None, [self.package.python_bound, lists.python_bound or locks.python_bound])
        found = manifest.choose(self.package + others, folder, root, extras, "--extras") + locks
        return replace(found, python_bound=",".join(bounds) or None)

    @property
    def unused(self) -> list[str]:
        """Say which extras and files were not taken."""
        included = {*self.all.files, *self.guessed_from}
        extras = [name for name in self.package.optional if name not in self.extras]
        files = [str(path) for path in self.spare if self.repository.root / path not in included]
        return [
            *([f"the extras {some(extras)}. --extras takes them"] if extras else []),
            *([f"{some(files, 3)}. --from takes one"] if files else []),
        ]

    def add_extras(self, names: Iterable[str]) -> None:
        """Add what the user named: an extra, a dependency group, or `x` for requirements-x.txt."""
        files = {"-".join(w for w in _words(path) if not _MAIN.fullmatch(w)): path for path in self.spare}
        for name in map(canonicalize_name, names):
            if name not in self.package.optional and name in files:
                self.lists[files[name]] = self.spare.pop(files[name])
            elif name in self.package.optional or self.package.hides_extras:
                self.extras.append(name)
            else:
                known = [*self.package.optional, *filter(None, files)]
                remedy = suggest(name, known) if known else "Leave the flag out."
                raise BadInput(f"--extras: the project has no extra {name!r}. {remedy}")

    def cover(self, modules: Sequence[str], why: str, *, for_developers: bool = True) -> None:
        """Add the fewest extras and spare files that provide these modules, as far as any does."""
        while True:
            taken = self.all
            missing = set(modules) - provided(modules, taken.dependencies, taken.brings)
            offers = {
                name: found
                for name, found in self._offers(taken).items()
                if for_developers or is_for_users(name)
            }
            gives = {name: provided(missing, found) for name, found in offers.items()}
            for name in (name for name in offers if not is_for_users(name) and len(offers[name]) > FEW):
                # One well-known package is better added by itself than with all of a developer's tools.
                gives[name] = {module for module in gives[name] if not usual_package(module)}
            ranks = {
                name: (not is_for_users(name), not isinstance(name, str), -len(gives[name]), len(found))
                for name, found in offers.items()
                if gives[name]
            }
            if not ranks:
                return
            if isinstance(best := min(ranks, key=ranks.__getitem__), str):
                self.extras.append(best)
            else:
                self.lists[best] = self.spare.pop(best)
            what = f"the extra {best}" if isinstance(best, str) else best
            self.chose.append(f"{what}, for {', '.join(sorted(gives[best]))}, which {why}")

    def _offers(self, taken: Declaration) -> dict[Offer, Dependencies]:
        bare = replace(self.package, dependencies=())
        offers: dict[Offer, Dependencies] = {}
        for name in (name for name in bare.optional if name not in self.extras):
            offers[name] = bare.with_extras([name], "").dependencies
        for path, found in self.spare.items():
            if _is_general(path) and not found.faults and not _disagree(found, taken):
                offers[path] = found.dependencies
        return offers


def _disagree(one: Declaration, other: Declaration) -> bool:
    """Return whether two files pin a package differently, and so describe two environments."""
    named = [{d.name for d in (*found.dependencies, *found.pins)} for found in (one, other)]
    pairs = ([pinned_version(found, [name]) for found in (one, other)] for name in named[0] & named[1])
    return any(
        a and b and not f"{a}.".startswith(f"{b}.") and not f"{b}.".startswith(f"{a}.") for a, b in pairs
    )


def is_for_users(offer: Offer) -> bool:
    """Return whether an extra or a file is, by its name, for users and not for developers."""
    return not any(map(_FOR_DEVELOPERS.fullmatch, _words(offer)))


def find_manifest(
    repository: Repository, scripts: Sequence[PurePosixPath], given: PurePosixPath | None
) -> Declared:
    """Start with the manifest: the one given, the nearest above the command's script, or the only one."""
    below = {
        file.parent for file in repository.main_files if len(file.parts) == 2 and file.name in lines.MANIFESTS
    }
    has_a_list = any(len(file.parts) == 1 for file in _of_kind(repository, "list", "environment"))
    folders = [
        *(scripts[0].parents if scripts else ()),
        ROOT,
        *(below if len(below) == 1 and not has_a_list else ()),
    ]
    for folder in [given.parent] if given and given.name in lines.MANIFESTS else folders:
        found = manifest.read(SourceFile(repository.root / folder / PYPROJECT, repository.root))
        if found.files or found.groups:
            script = SourceFile(repository.root / folder / "setup.py", repository.root)
            likely, files = guess.completed(found, script)
            return Declared(repository, folder, likely, guessed_from=files)
    return Declared(repository)


def add_files(declared: Declared, code: Code, given: PurePosixPath | None) -> None:
    """Add the requirements and environment files, the pins and the Python that go with the manifest."""
    root, home = declared.repository.root, declared.folder or ROOT
    kind = readers.format_of(root / given).kind if given else None
    if given and kind in ("pins", "python"):
        declared.locks[given] = pip.as_pins(readers.read(root / given, root))
    elif given and kind != "manifest":
        declared.lists[given] = readers.read(root / given, root)
    if not declared.locks:
        _add_lock(declared, [home])
    if kind in (None, "pins", "python"):
        found = {path: _read(declared, path) for path in _of_kind(declared.repository, "list", "environment")}
        declared.spare = {p: d for p, d in found.items() if d and root / p not in declared.package.files}
        for path in _main_files(declared, code) or _likeliest(declared, code):
            declared.lists[path] = declared.spare.pop(path)
    if not declared.locks:
        _add_lock(declared, [path.parent for path in declared.lists])
    versions = [root / folder / ".python-version" for folder in (home, ROOT)]
    declared.python = merged(readers.read(path, root) for path in versions if path.is_file())


def _main_files(declared: Declared, code: Code) -> list[PurePosixPath]:
    """List the main file in the project's folder, and in each from there to the command's script."""
    root, home, found = declared.repository.root, declared.folder or ROOT, []
    # Beside a manifest and its lock, a requirements file is an export of them.
    is_locked = declared.package.dependencies and any(path.suffix != ".txt" for path in declared.locks)
    for folder in dict.fromkeys([home, *(code.scripts[0].parents if code.scripts else ())]):
        here = [path for path in declared.spare if path.parent == folder and _is_main(path)]
        if here and folder.is_relative_to(home) and not (is_locked and folder == home):
            # An environment file that includes the requirements file says more than that file does.
            includes = {
                path: sum(root / other in declared.spare[path].files for other in here) for path in here
            }
            found.append(min(here, key=lambda path: (-includes[path], _order(path))))
    return found


def _likeliest(declared: Declared, code: Code) -> list[PurePosixPath]:
    """Return the file that fits the command best, if nothing at the root lists the dependencies."""
    if declared.package.dependencies or declared.package.needs_backend:
        return []

    def rank(path: PurePosixPath) -> tuple[object, ...]:
        gives = provided(code.needs, declared.spare[path].dependencies)
        return not is_for_users(path), not _is_main(path), -len(gives), _order(path)

    general = [path for path in declared.spare if _is_general(path) or len(declared.spare) == 1]
    return sorted(general, key=rank)[:1]


def _add_lock(declared: Declared, folders: Sequence[PurePosixPath]) -> None:
    """Take one file of pins: the first in the readers' table."""
    root = declared.repository.root
    near = (folder / name for folder in folders for name in sorted(p.name for p in (root / folder).iterdir()))
    # A lock counts even if git ignores it.
    found = [
        p
        for p in near
        if (known := readers.usual_format(p)) and known.kind == "pins" and (root / p).is_file()
    ]
    found.sort(key=lambda path: (readers.FORMATS.index(readers.format_of(root / path)), _order(path)))
    if found:
        declared.locks[found[0]] = pip.as_pins(readers.read(root / found[0], root))
    declared.left += [f"{path}, since {found[0]} gives the versions" for path in found[1:]]


def _read(declared: Declared, path: PurePosixPath) -> Declaration | None:
    """Read a requirements or environment file. An unreadable one stops `init` only if it is the main one."""
    repository = declared.repository
    if path.suffix in (".yml", ".yaml") and not re.search(r"(?m)^dependencies\s*:", repository.text(path)):
        return None  # It configures an RL environment, and is not conda's.
    try:
        return readers.read(repository.root / path, repository.root)
    except BadInput as error:
        if path.parent == (declared.folder or ROOT) and _is_main(path):
            raise
        declared.left.append(str(error))
        return None


def _of_kind(repository: Repository, *kinds: str) -> list[PurePosixPath]:
    near = (file for file in repository.main_files if len(file.parts) <= 4 and file.suffix != ".py")
    return [file for file in near if (found := readers.usual_format(file)) and found.kind in kinds]


def _words(offer: Offer) -> list[str]:
    return re.findall(r"[a-z0-9]+", (offer if isinstance(offer, str) else offer.stem).lower())


def _is_main(path: PurePosixPath) -> bool:
    return all(map(_MAIN.fullmatch, _words(path)))


def _is_general(path: PurePosixPath) -> bool:
    """Return whether a file is about the whole repository on Linux, and not about the example beside it."""
    is_for_others = any(map(_NOT_FOR_IMAGES.fullmatch, _words(path)))
    return not is_for_others and all(map(_GENERAL_FOLDERS.fullmatch, path.parent.parts))


def _order(path: PurePosixPath) -> tuple[bool, bool, int, int]:
    return (
        path.suffix in (".yml", ".yaml"),
        path.suffix != REQUIREMENTS.suffix,
        len(path.parts),
        len(path.name),
    )
