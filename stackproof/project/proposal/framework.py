"""Which recipe a project trains with: by what its code imports, and then by what its files name."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import date

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from stackproof.cell import NO_FRAMEWORK
from stackproof.project.declaration import Declaration, Dependency
from stackproof.project.lines import by_name, can_hold_on_linux
from stackproof.project.proposal.code import Code
from stackproof.project.proposal.knowledge import known, usual_package
from stackproof.recipes import Recipe

NONE = NO_FRAMEWORK
COMMON = 0.2
"""A framework that no file declares counts if this share of a project's modules import it."""


class Frameworks:
    """The recipes that a project could have. Its own package is never one of them."""

    def __init__(self, recipes: Mapping[str, Recipe], own_name: str | None) -> None:
        self._all = recipes
        self._by_package = {
            package: recipe
            for recipe in recipes.values()
            if recipe.name != NONE and own_name != recipe.distribution
            for package in packages_of(recipe)
        }

    def named(self, dependencies: Iterable[Dependency]) -> list[Recipe]:
        """Return the recipes of these dependencies, in their order. Ray is RLlib only with that extra."""
        names = (d.name for d in dependencies if d.name != "ray" or "rllib" in d.extras)
        return [self._by_package[name] for name in names if name in self._by_package]

    def imported(self, imports: Mapping[str, int]) -> Counter[str]:
        """Count how often each recipe's modules are imported."""
        counts: Counter[str] = Counter()
        for module, count in imports.items():
            name = "ray" if module == "ray.rllib" else usual_package(module) or canonicalize_name(module)
            if module != "ray" and name in self._by_package:
                counts[self._by_package[name].name] += max(count, 1)
        return counts

    def choose(
        self, declared: Declaration, command: Code, whole: Callable[[], Code]
    ) -> tuple[Recipe | None, str]:
        """Choose the recipe, and say why. `command` is the command's code, and `whole` gives all code."""
        named = self.named(declared.dependencies)
        families = {self._base(recipe.name) for recipe in named}
        reached = self.imported(command.imports)
        certain = families | {self._base(name) for name in self.imported(dict.fromkeys(command.needs, 1))}
        if by_command := self._most({n: count for n, count in reached.items() if self._base(n) in certain}):
            return by_command, "which the command imports"
        project = whole()
        everywhere = self.imported(project.imports)
        is_named = {recipe.name for recipe in named} | families
        if by_project := self._most({n: count for n, count in everywhere.items() if n in is_named}):
            return by_project, "which the project declares and imports"
        if named:
            return min(named, key=lambda recipe: not recipe.built_on), "which the project declares"
        optional = {self._base(r.name) for found in declared.optional.values() for r in self.named(found)}
        undeclared = {n: count for n, count in everywhere.items() if self._base(n) not in optional}
        common = {n: count for n, count in undeclared.items() if count >= COMMON * len(project.files)}
        return self._most(common), "which the project imports"

    def _most(self, counts: Mapping[str, int]) -> Recipe | None:
        """Return the most imported library of the most imported framework, or else that framework."""
        totals: Counter[str] = Counter()
        for name, count in sorted(counts.items()):
            totals[self._base(name)] += count
        family = [name for base, _ in totals.most_common(1) for name in counts if self._base(name) == base]
        best = max(sorted(family), key=lambda n: (bool(self._all[n].built_on), counts[n]), default=None)
        return self._all[best] if best else None

    def _base(self, name: str) -> str:
        return self._all[name].built_on or name


def packages_of(recipe: Recipe) -> list[str]:
    """Return the recipe's own package, and those that bring it."""
    return [*names_of(recipe), *known().brings.get(recipe.distribution, ())]


def names_of(recipe: Recipe) -> list[str]:
    """Return the names under which the recipe's own package is published."""
    return [name for name in (recipe.distribution, recipe.cpu_distribution) if name]


def dependencies_of(recipe: Recipe | None, recipes: Mapping[str, Recipe]) -> list[Dependency]:
    """Return the packages that every cell of a recipe has, as far as the recipe says."""
    both = [recipe, recipes[recipe.built_on or recipe.name]] if recipe else []
    return [by_name(line, "") for one in both for line in (one.distribution, *one.packages)]


def why_no_trainer(recipe: Recipe, declared: Declaration, as_of: date | None) -> str | None:
    """Say why a library's recipe cannot train with the release that the project allows, if it cannot."""
    if not (trainer := known().trainers.get(recipe.name)):
        return None
    reason = f"its test needs {recipe.distribution} {trainer.since} or later"
    if any(d.name == recipe.distribution and (d.address or d.path) for d in declared.dependencies):
        return f"{recipe.distribution} does not come from the index"
    # The packages that bring a library are numbered as it is.
    allowed = allowed_versions(declared, packages_of(recipe))
    mentioned = [Version(clause.version.removesuffix(".*")) for clause in allowed if clause.operator != "==="]
    tried = [Version(trainer.since), *mentioned, *(Version(f"{v.base_version}.1") for v in mentioned)]
    fits = any(v >= Version(trainer.since) and allowed.contains(v, prereleases=True) for v in tried)
    return None if fits and not (as_of and as_of < trainer.day) else reason


def allowed_versions(declared: Declaration, names: Iterable[str | None]) -> SpecifierSet:
    """Return the versions that the project allows of a package. Those that vary by marker do not count."""
    wanted = set(names)
    asked = [d for d in declared.dependencies if d.name in wanted and can_hold_on_linux(d.marker)]
    pins = [d for d in declared.pins if d.name in wanted and d.versions and can_hold_on_linux(d.marker)]
    pins = pins if len({d.versions for d in pins}) == 1 else []
    is_forked = len({d.versions for d in asked if d.marker}) > 1
    return SpecifierSet(",".join(d.versions for d in (*asked, *pins) if not (is_forked and d.marker)))


def pinned_version(declared: Declaration, names: Iterable[str | None]) -> str | None:
    """Return the one version, or prefix, that the project gives a package. A request wins over a pin."""
    names = list(names)
    for found in (Declaration(declared.dependencies), declared):
        exact = {c.version.removesuffix(".*") for c in allowed_versions(found, names) if c.operator == "=="}
        if exact:
            return max(exact, key=len).partition("+")[0]
    return None
