"""Turns a matrix file into a checked `Matrix`, and that into cells."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from packaging.requirements import Requirement

from stackproof.errors import BadInput, suggest
from stackproof.files import fingerprint, hashes
from stackproof.matrix.document import Document, parse, read
from stackproof.matrix.requested import Direct as Direct
from stackproof.matrix.requested import Gatherer
from stackproof.matrix.schema import Axes, File, Metric, Selector, axes_by_place, blank_axes, validate
from stackproof.matrix.settings import settings_of
from stackproof.project.files import of_package, of_source, of_test, stackproofs_own
from stackproof.project.package import Project
from stackproof.project.requirements import locate, normalise
from stackproof.recipes import Recipe, recipes
from stackproof.workspace import CURRENT, SHIPPED, Workspace

T = TypeVar("T")
_HEADLESS = ("xvfb", "xauth", "tini", "libgl1", "libglx-mesa0", "libgl1-mesa-dri", "libglu1-mesa")


@dataclass(frozen=True)
class Command:
    """The user's own smoke test."""

    line: str
    files: tuple[tuple[str, Path], ...]
    """Each file or folder's name in the working folder, and where it is now."""
    timeout: float
    memory_gb: float
    metric: Metric | None = None

    @cached_property
    def identity(self) -> list[object]:
        """Return all that decides what the test does, its files' bytes included."""
        unset = set() if self.metric and self.metric.pattern else {"pattern"}
        metric = [self.metric.model_dump(exclude=unset)] if self.metric else []
        return [self.line, self.timeout, self.memory_gb, hashes(self.files), *metric]


@dataclass(frozen=True)
class Download:
    """A file from an address, and its place in the image."""

    url: str
    to: str
    unpack: bool = False
    executable: bool = False
    sha256: str | None = None
    where: str = ""


@dataclass(frozen=True)
class Matrix:
    """A matrix file once it is checked, with all that the files it names declare."""

    name: str
    document: Document
    axes: Axes
    exclude: tuple[Selector, ...]
    include: tuple[Axes, ...]
    as_of: date | None
    packages: tuple[str, ...]
    overrides: tuple[str, ...]
    without: tuple[str, ...]
    system_packages: tuple[str, ...]
    smoke: Command | None
    headless: bool = False
    project: Project | None = None
    base: str | None = None
    env: dict[str, str] = field(default_factory=dict)
    user: str | None = None
    entrypoint: tuple[str, ...] = ()
    trial: str | None = None
    """Names a scratch copy, as `trial.scratch_copy` makes. Its locks, images and results are kept apart."""
    workspace: Workspace = field(default=CURRENT, compare=False)
    direct: tuple[Direct, ...] = ()
    pins: tuple[str, ...] = ()
    """Requirement lines that give the version of a package, if something asks for it."""
    origins: dict[str, str] = field(default_factory=dict)
    """The file and line that ask for each package, or pin it."""
    python_bound: str | None = None
    notes: tuple[str, ...] = ()
    """What the readers passed over, or took another way."""
    packages_as_released: tuple[str, ...] = ()
    """What the first release had in `packages`. Its locks are judged by this."""
    source: tuple[tuple[str, Path], ...] = ()
    """Each file or folder's name below the image's working folder, and where it is now."""
    compiler: bool | None = None
    """None leaves it to the cell's variant."""
    build_packages: tuple[str, ...] = ()
    build_with: dict[str, tuple[str, ...]] = field(default_factory=dict)
    downloads: tuple[Download, ...] = ()

    @cached_property
    def recipes(self) -> dict[str, Recipe]:
        return recipes(self.workspace)

    @property
    def key(self) -> str:
        return f"{self.name}.{self.trial}" if self.trial else self.name

    @property
    def folder(self) -> Path:
        return self.workspace.state / "trials" / self.key if self.trial else self.workspace.images / self.name

    @property
    def own_files(self) -> list[Path]:
        """Return the files that every cell's result depends on: the package, `source` and `smoke.files`."""
        ours = stackproofs_own(self.workspace)
        choices = [of_test(self.smoke.files if self.smoke else (), ours), of_source(self.source, ours)]
        choices += [of_package(self.project.path, ours)] if self.project else []
        return [path for choice in choices for _, path in choice.files]

    @cached_property
    def test_hash(self) -> str | None:
        return fingerprint(self.smoke.identity) if self.smoke else None

    @property
    def overridden(self) -> frozenset[str]:
        return frozenset(Requirement(line).name for line in self.overrides)

    def command(self, task: str) -> str:
        """Return the command line that runs a task on this matrix, for a remedy."""
        path = self.document.path
        by_name = path.parent in (self.workspace.matrices, SHIPPED / "matrices")
        return f"stackproof {task} --matrix {path.stem if by_name else path}"


def find(name: str, workspace: Workspace = CURRENT) -> Path:
    """Find a matrix by its path, its name under matrices/, or the name of a shipped one."""
    if (path := workspace.root / name).is_file():
        return path
    known = {
        path.stem: path
        for folder in (SHIPPED / "matrices", workspace.matrices)
        for path in sorted(folder.glob("*.y*ml"), reverse=True)
    }
    if found := known.get(re.sub(r"\.ya?ml$", "", name)):
        return found
    raise BadInput(f"--matrix {name}: there is no such file, nor one under matrices/. {suggest(name, known)}")


def load(name: str | Path, workspace: Workspace = CURRENT, data: bytes | None = None) -> Matrix:
    """Read and check a matrix. With `data`, those bytes stand in for the file's own."""
    path, known = find(str(name), workspace), recipes(workspace)
    document = read(path) if data is None else parse(path, data)
    file = validate(document, workspace)
    gatherer = Gatherer(document, workspace, {recipe.distribution for recipe in known.values()} | {"numpy"})
    requested, problems = gatherer.gather(file), gatherer.problems

    def each(items: Iterable[str], *place: str, read: Callable[[str, str], T]) -> tuple[T, ...]:
        found: list[T] = []
        for index, item in enumerate(items):
            try:
                found.append(read(item, document.where(*place, index)))
            except BadInput as error:
                problems.append(str(error))
        return tuple(dict.fromkeys(found))

    named = partial(_named_path, matrix=path, workspace=workspace)
    source, command = each(file.source, "source", read=named), None
    if smoke := file.smoke:
        files = each(smoke.files, "smoke", "files", read=named)
        command = Command(smoke.command, files, smoke.timeout, smoke.memory_gb, smoke.metric)
    build_with = {
        name: each(lines, "build_with", name, read=normalise) for name, lines in file.build_with.items()
    }
    if problems := [*problems, *_clashes(file, document), *_axis_problems(file, document, known)]:
        raise BadInput("\n".join(problems))
    return Matrix(
        name=name_from(path.stem),
        document=document,
        axes=file.matrix,
        exclude=tuple(file.exclude),
        include=tuple(file.include),
        as_of=file.as_of,
        without=tuple(sorted(set(file.without))),
        system_packages=tuple(sorted({*file.system_packages, *(_HEADLESS if file.headless else ())})),
        smoke=command,
        base=file.base,
        workspace=workspace,
        source=source,
        compiler=file.compiler,
        build_packages=tuple(sorted(set(file.build_packages))),
        build_with=build_with,
        downloads=tuple(
            Download(**entry.model_dump(), where=document.where("downloads", index))
            for index, entry in enumerate(file.downloads)
        ),
        **vars(replace(requested, notes=(*blank_axes(document), *requested.notes))),
        **settings_of(file),
    )


def name_from(text: str) -> str:
    """Turn text into a name that can be part of an image's name."""
    return "-".join(re.findall(r"[a-z0-9]+(?:_[a-z0-9]+)*", text.lower())) or "matrix"


def _named_path(written: str, where: str, matrix: Path, workspace: Workspace) -> tuple[str, Path]:
    """Give a file or folder's name in a container's working folder, and where it is now."""
    as_written = Path(written.replace("\\", "/"))
    if not as_written.parts and written:
        return ".", workspace.root.resolve()
    found = locate(written, matrix, where, workspace)
    stays_inside = not as_written.is_absolute() and ".." not in as_written.parts
    return as_written.as_posix() if stays_inside else found.name, found


def _clashes(file: File, document: Document) -> Iterator[str]:
    for key in ("system_packages", "headless", "compiler", "build_packages") if file.base else ():
        if getattr(file, key):
            yield f"{document.where(key)}: {key} adds to Debian, which base replaces. Put it in the base."
    is_known = all(re.fullmatch(r"root|trainer|\d+", part) for part in (file.user or "root").split(":"))
    if not file.base and not is_known:
        yield f"{document.where('user')}: the image has no user {file.user!r}. Use root, trainer or a number."
    for index, entry in enumerate(file.downloads):
        if any(entry.to == e.to and not (entry.unpack and e.unpack) for e in file.downloads[:index]):
            yield f"{document.where('downloads', index)}: another download goes to {entry.to}. Change one."


def _axis_problems(file: File, document: Document, known: dict[str, Recipe]) -> Iterator[str]:
    for index, selector in enumerate(file.exclude):
        if selector == Selector():
            where = document.where("exclude", index)
            yield f"{where}: this entry is empty and would exclude every cell. Remove it."
    for place, entry in axes_by_place(file.matrix, file.include).items():
        own = {known[text.partition("==")[0]].distribution for text in entry.framework}
        for name in (name for name in entry.packages if name in own):
            yield f"{document.where(*place, 'packages', name)}: {name} has its own axis. Use 'framework'."
