"""A locked cell, as the steps after `lock` see it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from stackproof import files
from stackproof.cell import Cell
from stackproof.image import content, drift, programs, render
from stackproof.image.reading import Reading
from stackproof.image.spec import ImageSpec
from stackproof.lock import folders
from stackproof.lock.layers import INSTALLERS, PYTHON, TOOLBOX, Kind, Layer
from stackproof.lock.model import Lock
from stackproof.matrix import Command, Matrix
from stackproof.project.snapshot import Snapshot

PREFIX = "stackproof-"
PROJECT_CONTEXT, SOURCE_CONTEXT = "stackproof-project", "stackproof-source"


def image_name(matrix: Matrix, cell: Cell) -> str:
    """Return the name that a cell's image has in the local engine."""
    return f"{PREFIX}{matrix.key}:{cell.tag}"


@dataclass(frozen=True)
class Job:
    """A cell with its matrix and its lock: all that is needed to build and test it."""

    matrix: Matrix
    cell: Cell
    lock: Lock
    reading: Reading = field(default_factory=Reading, compare=False, repr=False)
    copy: Path | None = field(default=None, compare=False)
    """The task's copy of the cell's folder. `snapshots.copied` makes it."""

    @property
    def folder(self) -> Path:
        return self.matrix.folder / self.cell.tag

    @property
    def context(self) -> Path:
        """Return the folder that is hashed and built."""
        return self.copy or self.folder

    @property
    def dockerfile(self) -> str:
        return (self.context / "Dockerfile").read_text(encoding="utf-8")

    @property
    def image(self) -> str:
        return image_name(self.matrix, self.cell)

    @property
    def spec(self) -> ImageSpec:
        return ImageSpec(self.cell, self.lock)

    @property
    def layers(self) -> list[str]:
        return self.spec.layers

    def layer_names(self, built: content.Content) -> list[str]:
        """Name each layer of the built image, from the bottom up."""
        return self.spec.layer_names(len(built.layers))

    @property
    def versions(self) -> dict[str, str]:
        """Return the version of every wheel, and of `framework`, `python`, `cuda` and `cudnn`."""
        resolved = self.lock.resolved(self.cell)
        main = {key: resolved[key] for key in ("framework", "python", "cuda", "cudnn") if resolved[key]}
        return {pin.name: pin.version for pin in self.lock.wheels} | main

    @property
    def own_names(self) -> list[str]:
        """Return the name of the project's package, where it is known."""
        return [project.name] if (project := self.matrix.project) and project.name else []

    @property
    def own_files(self) -> dict[str, Snapshot]:
        """Return the project's files that make the top layers, by the name of their build context."""
        found = {
            PROJECT_CONTEXT: self.reading.package(self.matrix, self.lock.generation),
            SOURCE_CONTEXT: self.reading.source(self.matrix),
        }
        return {name: snapshot for name, snapshot in found.items() if snapshot}

    @cached_property
    def folder_hash(self) -> str:
        return folders.build_inputs(self.context)

    @cached_property
    def inputs(self) -> str:
        """Return the hash of all that the image is built from."""
        return self._with_own_files(self.folder_hash)

    @property
    def inputs_as_released(self) -> str:
        """Return the first release's hash, which missed the files that a template copies from the folder."""
        return self._with_own_files(folders.build_inputs(self.context, with_added=False))

    def _with_own_files(self, folder_hash: str) -> str:
        own = [snapshot.hash for snapshot in self.own_files.values()]
        return files.fingerprint([folder_hash, *own]) if own else folder_hash

    @property
    def test(self) -> Command | None:
        """Return the matrix's own test, with the task's copies of its files."""
        own, taken = self.matrix.smoke, self.reading.test_files(self.matrix)
        if not (own and taken and taken.folder):
            return own
        return replace(own, files=tuple((path.name, path) for path in sorted(taken.folder.iterdir())))

    @cached_property
    def test_hash(self) -> str | None:
        """Return the hash of the matrix's own test, with the bytes of its files."""
        if not ((own := self.matrix.smoke) and (taken := self.reading.test_files(self.matrix))):
            return None
        line, timeout, memory, _, *metric = replace(own, files=()).identity
        return files.fingerprint([line, timeout, memory, taken.listing, *metric])

    @cached_property
    def smoke_program(self) -> dict[str, str]:
        """Return the files of today's smoke program, with those of the project's own recipe."""
        return programs.smoke(self.matrix.recipes[self.cell.recipe])

    @property
    def expected(self) -> content.Content | None:
        return content.expected(self.folder, self.inputs)

    def is_source_of(self, built_from: str | None, content_hash: str | None) -> bool:
        """Return whether an image came from the folder as it is now, here or as content.json records."""
        if built_from == self.inputs:
            return True
        return bool((expected := self.expected) and expected.hash == content_hash)

    @cached_property
    def edited(self) -> list[str]:
        """Return the folder's files that are not what the lock's own generation renders from it."""
        return drift.changed_files(self.context, self.matrix, self.cell, self.lock)

    @cached_property
    def stages(self) -> dict[str, str]:
        """Hash each locked layer's inputs, so that two cells' hashes are equal if their layers are.

        It covers the tools in the cell's folder, which need not be those of the installed release.
        """
        lock, tools = self.lock, programs.texts(self.context / "tools", "*", "tools")
        pins = {name: [pin.sha256 for pin in found] for name, found in lock.pins.items()}

        def made_by(layer: Layer) -> object:
            """Which tools a step of an earlier generation saw is not known, so they all count."""
            own = (name for step in layer.steps for name in programs.STEPS[step])
            return tools if lock.is_old else [tools.get(f"tools/{name}") for name in own]

        common = [render.templates_hash(self.matrix.workspace), lock.generation, self.cell.platform]
        common += [pins[TOOLBOX], pins[INSTALLERS], lock.base and lock.base.image]
        stages: dict[str, str] = {}
        for layer in lock.stack:
            own = [
                made_by(layer),
                str(lock.downloads.get(layer.name)),
                *(pins[name] for name in lock.lists_for(layer.name)),
            ]
            stages[layer.name] = files.fingerprint([common, own, layer.kind > Kind.PYTHON and stages[PYTHON]])
        return stages

    def write(self) -> None:
        """Render the lock into the cell's folder."""
        wanted = render.files(self.matrix.name, self.cell, self.lock, self.matrix.workspace)
        folders.write(self.folder, wanted, render.customised(self.matrix, self.cell))
