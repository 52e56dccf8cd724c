"""Asks uv for a cell's packages on one Python, at the project's pins or with as few moved as can be."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from packaging.requirements import Requirement

from stackproof.cell import Cell
from stackproof.fetch.index import File, Index
from stackproof.fetch.target import Target
from stackproof.lock.model import Impossible
from stackproof.matrix import Matrix
from stackproof.resolve import backtracking, from_source, pins, uv, variant
from stackproof.versions import meant_by, specifier

Files = dict[str, File]


@dataclass(frozen=True)
class Solver:
    """Resolves requirements for one cell on one Python."""

    matrix: Matrix
    index: Index
    cell: Cell
    target: Target
    preferences: Mapping[str, str]
    may_move_pins: bool

    def __post_init__(self) -> None:
        object.__setattr__(self, "index", self.index.for_matrix(self.matrix))

    @cached_property
    def requests(self) -> variant.Requests:
        return variant.requests(self.matrix, self.cell)

    @cached_property
    def held(self) -> pins.Bounds:
        return pins.held(self.matrix, self.cell, self.target)

    @cached_property
    def axes(self) -> list[str]:
        """The package axes, as requirements."""
        lines = []
        for name, prefix in self.cell.package_versions.items():
            full = prefix.count(".") >= 2 and prefix in map(str, meant_by(prefix, self.index.releases(name)))
            lines.append(name + (f"=={prefix}" if full else specifier(prefix)))
        return lines

    def solve(self, own: Sequence[str], constraints: Sequence[str] = (), **options: Any) -> Files:
        """Resolve the matrix's packages beside the recipe's `own`."""

        def attempt(*but: str) -> Files:
            held = [f"{name}{bound}" for name, bound in self.held.items() if name not in but]
            return self._with_optional(own, [*constraints, *held], **options)

        try:
            return attempt()
        except Impossible:
            if not (self.may_move_pins and self.held):
                raise
        # With the pins as mere preferences, uv may move more than it must. So try to put each one back.
        found = attempt(*self.held)
        for name in pins.moved(self.held, found):
            if name in (moved := pins.moved(self.held, found)):
                with suppress(Impossible):
                    found = attempt(*(other for other in moved if other != name))
        return found

    def notes(self, asked: Sequence[Requirement], wheels: Files, era: date | None) -> Iterator[str]:
        """Note what is older than the newest release. Pins explain any age, so with them none is refused."""
        asked = [
            line for line in asked if line.name not in {*self.matrix.overridden, *self.held} and not line.url
        ]
        era = date.min if self.held.keys() & wheels.keys() else era
        return backtracking.notes(
            self.index, self.target, self.matrix.as_of, asked, wheels, era=era, kept=self.preferences
        )

    def _with_optional(
        self, own: Sequence[str], constraints: Sequence[str], optional: Sequence[str] = (), **options: Any
    ) -> Files:
        """Add the recipe's optional packages, but for those that turn out to be in the way."""
        lines = [*own, *self.axes, *self.requests.lines]
        named = {*self.matrix.overridden, *(Requirement(line).name for line in lines)}
        optional = [line for line in optional if Requirement(line).name not in named]
        while True:
            try:
                return self._without_plugins([*lines, *optional], constraints, **options)
            except Impossible as error:
                at_fault = uv.names_in(error)
                others = [line for line in optional if Requirement(line).name not in at_fault]
                if others == optional:
                    raise
                optional = others

    def _without_plugins(self, lines: Sequence[str], constraints: Sequence[str], **options: Any) -> Files:
        """Keep out of a cpu cell a CUDA plugin that came only because some package named an extra."""
        found = self._ask(lines, constraints, (), **options)
        plugins = {name for name in found if variant.PLUGIN.fullmatch(name) and self.cell.variant == "cpu"}
        others = (wheel for name, wheel in found.items() if name not in plugins)
        needs = (line for wheel in others for line in self.index.metadata(wheel).requires)
        if not plugins or any(line.name in plugins and self.target.wants(line) for line in needs):
            return found
        return self._ask(lines, constraints, sorted(plugins), **options)

    def _ask(
        self, lines: Sequence[str], constraints: Sequence[str], excludes: Sequence[str], **options: Any
    ) -> Files:
        held = {Requirement(line).name for line in constraints}
        wished = {n: str(v) for n, bound in self.held.items() if n not in held and (v := pins.exact(bound))}
        return from_source.resolve(
            self.index,
            self.target,
            lines,
            matrix=self.matrix,
            as_of=self.matrix.as_of,
            # An override replaces a requirement but not a constraint, so it cannot make the tag untrue.
            constraints=[*self.axes, *constraints],
            excludes=[*self.matrix.without, *excludes],
            preferences={**self.preferences, **wished},
            **{"overrides": self.matrix.overrides} | options,
        )
