"""A cell's wheels, once its framework's release and its Python are chosen."""

from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from packaging.requirements import Requirement
from packaging.version import Version

from stackproof.cell import Cell
from stackproof.fetch.index import File, Index
from stackproof.fetch.target import Target
from stackproof.lock.model import CUDA_RUNTIME, CUDNN, Impossible, NoWheel, Pin
from stackproof.matrix import Matrix, compatibility
from stackproof.resolve import cuda, from_source, pytorch, variant
from stackproof.resolve import pins as project_pins
from stackproof.resolve.library import Library
from stackproof.resolve.solver import Solver
from stackproof.versions import meant_by, series


@dataclass(frozen=True)
class Wheels:
    """The Python packages that were chosen for a cell, and the Python that they are for."""

    distribution: str
    version: Version
    python: Version
    pins: tuple[Pin, ...]
    notes: tuple[str, ...]
    framework: str
    """The same as `distribution`, unless that is an RL library."""
    builders: Mapping[str, tuple[Pin, ...]]
    """For each package that has no wheel, the wheels that build it."""
    files: Mapping[str, File] = field(default_factory=dict)
    """Where each of the pins is, by name."""
    left_out: tuple[str, ...] = ()
    """The packages that the project asks for and this variant does without."""
    moved: tuple[str, ...] = ()
    """The packages whose pins gave way, though no axis or override names them."""


class WrongPython(Impossible):
    """A wheel's bound rules out this Python, which uv misses. Another patch release may meet it."""

    def __init__(self, wheel: File, bound: str | None, target: Target) -> None:
        super().__init__(f"{wheel.name} {wheel.version} needs Python {bound}, not {target.python}")
        self.name, self.bound = wheel.name, bound


def pin(index: Index, file: File, origin: str = "") -> Pin:
    """Make the lock's line for a file. `origin` marks one that is not from the user's indexes."""
    file = index.complete(file)
    assert file.sha256 and file.size
    return Pin(file.name, str(file.version), file.sha256, file.size, file.filename, origin)


@dataclass(frozen=True)
class Attempt:
    """One try at a cell, with one release of its framework on one Python."""

    matrix: Matrix
    index: Index
    pytorch_index: pytorch.PytorchIndex
    cell: Cell
    version: Version | None
    """The framework's release, if the cell has a framework."""
    target: Target
    preferences: Mapping[str, str]
    library: Library | None
    may_move_pins: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "index", self.index.for_matrix(self.matrix))

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.matrix, self.index, self.cell, self.target, self.preferences, self.may_move_pins)

    @property
    def _needed(self) -> list[str]:
        return self.library.requirements if self.library else self.matrix.recipes[self.cell.recipe].packages

    @property
    def release(self) -> str:
        return f"{self.cell.recipe} {self.version}"

    def resolve(self) -> Wheels:
        recipe, index = self.matrix.recipes[self.cell.recipe], self.index
        if self.version:
            framework, wheels = self._with_framework(self.version)
        else:
            wheels = self._without_framework()
            framework = wheels[recipe.distribution]
        build = framework.version.local
        for name in (name for name in recipe.pytorch_index if name in wheels):
            wheels[name] = self._of_build(wheels[name], build)

        def checked(wheel: File) -> Pin:
            self._check_python(wheel)
            return pin(index, wheel, "pytorch" if build and wheel.name in recipe.pytorch_index else "")

        with ThreadPoolExecutor(8) as pool:
            pins = tuple(pool.map(checked, wheels.values()))
        own = wheels.get(self.library.recipe.distribution) if self.library else framework
        self._check_contents(framework.name, pins, wheels)
        assert own
        builders = {
            name: tuple(
                pin(index, w)
                for w in from_source.builders(
                    index, self.target, file, self.matrix.as_of, self.matrix, wheels
                )
            )
            for name, file in wheels.items()
            if not file.is_wheel
        }
        version, notes = Version(own.version.public), self._notes((framework, own), wheels)
        left_out, moved = self._solver.requests.left_out, tuple(project_pins.moved(self._solver.held, wheels))
        python = self.target.python
        return Wheels(
            own.name, version, python, pins, notes, framework.name, builders, wheels, left_out, moved
        )

    def _with_framework(self, version: Version) -> tuple[File, dict[str, File]]:
        recipe, cell = self.matrix.recipes[self.cell.recipe], self.cell
        if self.library:
            self._check_python(self.library.wheel(self.index, self.target))
        lighter = recipe.cpu_distribution if (cell.variant, cell.arch) == ("cpu", "amd64") else None
        if lighter and self.index.wheel(lighter, version, self.target):
            framework = self._framework(lighter, version)
            wheels = self._resolve_around(framework)
            if recipe.distribution not in wheels:  # Or both would be installed, over each other.
                return framework, wheels
        framework = self._framework(recipe.distribution, version)
        return framework, self._resolve_around(framework)

    def _without_framework(self) -> dict[str, File]:
        if "numpy" in self.matrix.without:
            raise Impossible("'without' leaves out numpy, which the test trains with")
        self._check_releases()
        return self._solve([])

    def _solve(self, own: list[str], constraints: Sequence[str] = (), **options: Any) -> dict[str, File]:
        recipe = self.library.recipe if self.library else self.matrix.recipes[self.cell.recipe]
        lines, constraints = [*own, "numpy", "pip", *self._needed], [*self._undeclared(), *constraints]
        return self._solver.solve(lines, constraints, optional=recipe.optional, **options)

    def _of_build(self, wheel: File, build: str | None) -> File:
        """Give the wheel of torchvision or its like that is of torch's build, whatever a folder offers."""
        if build:
            return self.pytorch_index.wheel(wheel.name, wheel.version, build, self.target)
        if not wheel.version.local:
            return wheel
        if default := self.index.wheel(wheel.name, Version(wheel.version.public), self.target):
            return default
        raise Impossible(f"the only {wheel.name} that fits is {wheel.version}, which is of another build")

    def _notes(self, chosen: tuple[File, ...], wheels: dict[str, File]) -> tuple[str, ...]:
        solver = self._solver
        lines = list(map(Requirement, (*self._needed, *solver.requests.lines, *solver.axes)))
        asked = [r for r in lines if not (self.version and any(r.name == wheel.name for wheel in chosen))]
        asked += [r for r in map(Requirement, self._undeclared()) if any(r.name == a.name for a in asked)]
        named = (*chosen, *(wheels[name] for name in self.cell.package_versions))
        days = (self.index.releases(wheel.name).get(Version(wheel.version.public)) for wheel in named)
        notes = [*solver.requests.notes, *solver.notes(asked, wheels, min(filter(None, days), default=None))]
        pinned = project_pins.of(self.matrix, self.target)
        if moved := project_pins.moved(pinned, wheels):
            notes.append(project_pins.note(pinned, wheels, moved))
        meant = {*pinned, *(w.name for w in chosen), *(r.name for r in lines if r.specifier or r.url)}
        if early := [
            f"{n} {w.version}" for n, w in wheels.items() if w.version.is_prerelease and n not in meant
        ]:
            notes.append(f"No final release fits, so these are pre-releases: {', '.join(early)}.")
        return tuple(notes)

    def _framework(self, name: str, version: Version) -> File:
        index, target = self.index, self.target
        wheel = index.wheel(name, version, target)
        files = index.files(name, yanked=True)
        builds = (f.filename for f in files if f.version.public == str(version) and f.is_wheel)
        if not target.best(builds):
            raise NoWheel(f"{self.release} has no wheel for Python {series(target.python)} on {target.arch}")
        has_builds = self.matrix.recipes[self.cell.recipe].pytorch_index
        if has_builds and (build := pytorch.build_for(index, self.cell, version, wheel, target)):
            wheel = self.pytorch_index.wheel(name, version, build, target)
        if not wheel:
            raise Impossible(f"the index has no default build of {self.release}; name its cuda")
        self._check_python(wheel)
        is_gpu = self.cell.variant == "gpu"
        if has_builds and is_gpu and not cuda.release_pinned_by(index.metadata(wheel), target):
            raise Impossible(
                f"{self.release} does not bring NVIDIA's wheels of CUDA, and a gpu cell is made of those. "
                "Use variant cpu, or a later release"
            )
        return wheel

    def _check_python(self, wheel: File) -> None:
        bound = self.index.metadata(wheel).requires_python
        if not self.target.meets(bound):
            raise WrongPython(wheel, bound, self.target)

    def _undeclared(self) -> list[str]:
        bounds = compatibility.undeclared_bounds(self.cell.recipe, str(self.version)) if self.version else ()
        return [
            bound.package + bound.needs for bound in bounds if bound.package not in self.matrix.overridden
        ]

    def _check_releases(self) -> None:
        for name, asked in self.cell.package_versions.items():
            if not meant_by(asked, self.index.releases(name, self.matrix.as_of)):
                by_then = f" as of {self.matrix.as_of}" if self.matrix.as_of else ""
                raise Impossible(f"there is no release of {name} {asked}{by_then}")

    def _check_axes(self, framework: File, extra: str) -> None:
        """Refuse the commonest conflicts in the matrix's own words. uv finds the rest."""
        cell, index = self.cell, self.index
        forced = {*self.matrix.overridden, *self.matrix.without}
        self._check_releases()
        for needed in index.metadata(framework).requires:
            title, prefix = needed.name, cell.package_versions.get(needed.name)
            if CUDNN.fullmatch(needed.name):
                title, prefix = "cuDNN", cell.cudnn
            elif CUDA_RUNTIME.fullmatch(needed.name):
                title, prefix = "the CUDA runtime", cell.cuda and series(cell.cuda)
            if prefix and needed.specifier and needed.name not in forced and self.target.wants(needed, extra):
                releases = meant_by(prefix, index.releases(needed.name))
                if not releases:
                    raise Impossible(f"there is no release of {needed.name} {prefix}")
                if not any(needed.specifier.contains(release, prereleases=True) for release in releases):
                    raise Impossible(f"{self.release} needs {title} {needed.specifier}, not {prefix}")

    def _resolve_around(self, framework: File) -> dict[str, File]:
        matrix, cell, recipe = self.matrix, self.cell, self.matrix.recipes[self.cell.recipe]
        extra = (recipe.cpu_extra if cell.variant == "cpu" else recipe.gpu_extra) or ""
        extra = extra.format(major=cuda.major(cell.cuda or variant.cuda_major(matrix)))
        self._check_axes(framework, extra)
        # `===`, since `==2.13.0` would also take a 2.13.0+cpu that lies in a find-links folder.
        own = f"{framework.name}[{extra}]==={framework.version}".replace("[]", "")
        overrides = [self._override(Requirement(line), framework, own) for line in matrix.overrides]

        def solve(libraries: list[str]) -> dict[str, File]:
            links = [framework] if framework.version.local else []
            return self._solve([own], libraries, overrides=overrides, links=links)

        if cell.variant == "cpu":
            return solve([])

        def library_set(release: str, free: Collection[str]) -> list[str]:
            metadata = self.index.metadata(framework)
            return cuda.constraints(
                self.index, cell, release, self.target, metadata, {*matrix.overridden, *free}
            )

        if cell.cuda and "." in cell.cuda:
            wheels = solve(library_set(cell.cuda, ()))
        else:
            bounds = {**self._solver.held, **project_pins.bounds_of(self._solver.requests.lines, self.target)}
            wheels = cuda.choose(self.index, bounds, library_set, solve)
        cuda.check(cell, self.release, wheels, matrix.without)
        return wheels

    def _override(self, override: Requirement, framework: File, own: str) -> str:
        """Give an override's line. As written, the framework's would drop its extra and its build."""
        if override.name != framework.name or not self.target.wants(override):
            return str(override)
        if not override.specifier.contains(framework.version, prereleases=True):
            raise Impossible(f"the override {override} rules out {self.release}")
        return own

    def _check_contents(self, distribution: str, pins: tuple[Pin, ...], wheels: Mapping[str, File]) -> None:
        names = {pin.name for pin in pins}
        asked = [distribution, *self.cell.package_versions]
        asked += [self.library.recipe.distribution] if self.library else []
        if missing := [name for name in asked if name not in names]:
            raise Impossible(f"'without' leaves out {missing[0]}, which the cell asks for")
        if self.cell.variant == "cpu" and (libraries := [pin.name for pin in pins if pin.is_nvidia_library]):
            asking = [name for name, wheel in wheels.items() if self._asks_for_cuda(wheel)]
            which = f" ({', '.join(asking)})" if asking else ""
            raise Impossible(
                f"a cpu cell holds no CUDA library, and its packages ask for some{which}. "
                f"Remove what asks for them, or add without: [{', '.join(libraries)}]"
            )

    def _asks_for_cuda(self, wheel: File) -> bool:
        nvidias = ("nvidia-", cuda.TOOLKIT)
        needs = (line.name for line in self.index.metadata(wheel).requires if self.target.wants(line))
        return not wheel.name.startswith(nvidias) and any(name.startswith(nvidias) for name in needs)
