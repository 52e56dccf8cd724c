"""What the project's own package depends on and is built with, where only its build backend knows."""

import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from stackproof.errors import BadInput, suggest
from stackproof.fetch.index import Index
from stackproof.fetch.target import Target
from stackproof.matrix import Matrix
from stackproof.project import extensions
from stackproof.project.build_needs import replacing
from stackproof.project.package import Project
from stackproof.resolve import source_package
from stackproof.resolve.source_package import Question, SourcePackage


@dataclass(frozen=True)
class OwnPackage:
    """What the project's package adds to a lock."""

    requirements: tuple[str, ...] = ()
    """Those that the readers could not know."""
    builders: tuple[str, ...] = ()
    compiles: bool = False


def examine(matrix: Matrix, project: Project, index: Index, target: Target) -> OwnPackage:
    """Find out what the project's package needs. Its backend is run only if its files do not say."""
    build_with = matrix.build_with.get(project.name or "", ())
    compiles = extensions.has_any(name for name, _ in project.sources)
    if not (project.needs_backend or compiles or (project.path / "setup.py").is_file()):
        return OwnPackage(builders=tuple(replacing(project.builders, build_with)))
    question = Question("your package", project.name, None, target, matrix.as_of, build_with, is_own=True)
    with tempfile.TemporaryDirectory() as copy:
        if not source_package.cached(index, question, project.hash).exists():
            for name, file in project.sources:
                Path(copy, name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, Path(copy, name))
        package = source_package.describe(index, question, Path(copy), project.hash)
    requirements = _requirements(package, project, target, matrix) if project.needs_backend else ()
    return OwnPackage(requirements, tuple(package.builders), compiles)


def _requirements(
    package: SourcePackage, project: Project, target: Target, matrix: Matrix
) -> tuple[str, ...]:
    """Give what the package needs with the chosen extras. An extra may name the package's others."""
    known = {*map(canonicalize_name, package.extras), *project.declaration.groups}
    if unknown := [extra for extra in project.extras if canonicalize_name(extra) not in known]:
        remedy = suggest(unknown[0], known) if known else "Remove the brackets."
        raise BadInput(
            f"{matrix.document.where('project')}: {package.name} has no extra {unknown[0]!r}. {remedy}"
        )
    extras, found = ["", *project.extras], set()
    for extra in extras:
        for requirement in (r for r in map(Requirement, package.requires) if target.wants(r, extra)):
            requirement.name, requirement.marker = canonicalize_name(requirement.name), None
            if requirement.name == package.name:
                extras += sorted(requirement.extras - set(extras))
            else:
                if requirement.url:
                    _check_address(matrix, package.name, requirement)
                    requirement.url = None
                found.add(re.sub(r"\+(cu\d+|cpu)\b", "", str(requirement)))  # The axes choose the build.
    return tuple(sorted(found))


def _check_address(matrix: Matrix, own: str, needed: Requirement) -> None:
    """Refuse an address that only the backend knows. A lock holds none, so a build looks in the matrix."""
    frameworks = {"numpy", *(recipe.distribution for recipe in matrix.recipes.values())}
    placed = {line.name for line in map(Requirement, matrix.packages) if line.url}
    placed |= {*matrix.without, *(entry.name for entry in matrix.direct if entry.name)}
    if needed.name in frameworks and str(needed.url).startswith("git+"):
        note = f"{needed.name} cannot come from git, so a release of it is taken."
        matrix.workspace.reporter.say(note, "warning")
    elif needed.name not in placed:
        raise BadInput(
            f"{matrix.document.where('project')}: {own} takes {needed.name} from an address that only its "
            f"build backend knows. List this under packages: {needed.name} @ {needed.url}"
        )
