"""What `init` proposes for a repository: the keys of a matrix, and what it read, chose and left."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, partial
from pathlib import Path, PurePosixPath

from packaging.version import Version

from stackproof.errors import BadInput, some
from stackproof.files import real_path
from stackproof.project.declaration import Declaration
from stackproof.project.proposal import age, code, declared, framework, source_tree
from stackproof.project.proposal.framework import NONE, Frameworks
from stackproof.project.proposal.knowledge import known, provided, usual_package
from stackproof.project.proposal.layout import Layout
from stackproof.project.proposal.repository import Repository
from stackproof.project.source import WORKDIR
from stackproof.recipes import Recipe, recipes
from stackproof.workspace import CURRENT, Workspace

_RUNNERS = re.compile(
    r"(?<![\w./-])(?:uv|poetry|pipenv|pdm|hatch) run(?: --(?:frozen|locked|no-sync))* +(?!-)"
)


@dataclass(frozen=True)
class Wishes:
    """What the user gave `init`. Each one that is set is taken as it is."""

    variant: str | None = None
    extras: tuple[str, ...] = ()
    command: str | None = None
    as_of: date | None = None
    file: str | None = None
    cpu_torch: Sequence[tuple[Version, str]] = ()
    """The CPU builds of torch in this machine's find-links folders, each with its Python."""
    today: date = field(default_factory=date.today)


@dataclass
class Proposal:
    """The values of the matrix that `init` writes, and the reasons for them."""

    framework: str = NONE
    variant: str = "cpu"
    python: str | None = None
    cuda: str | None = None
    packages: list[str] = field(default_factory=list)
    project: str | None = None
    left_out: list[str] = field(default_factory=list)
    """What was passed over, and why."""
    undeclared: list[str] = field(default_factory=list)
    """Packages that the command imports and no file declares."""
    package_axes: dict[str, str] = field(default_factory=dict)
    pins: list[str] = field(default_factory=list)
    overrides: list[str] = field(default_factory=list)
    as_of: date | None = None
    source: list[str] = field(default_factory=list)
    env: dict[str, str] = field(default_factory=dict)
    headless: bool = False
    command: str | None = None
    test_files: list[str] = field(default_factory=list)
    read: list[str] = field(default_factory=list)
    chose: list[str] = field(default_factory=list)
    """Each choice, with its reason."""
    notes: list[str] = field(default_factory=list)
    """What the readers passed over, or took another way."""
    faults: list[str] = field(default_factory=list)
    """The lines that must be mended before the matrix loads."""


def propose(
    framework: str | None = None, workspace: Workspace = CURRENT, wishes: Wishes | None = None
) -> Proposal:
    """Read the repository in the workspace's folder. This runs none of its code, and uses no network."""
    return _Proposer(workspace, wishes or Wishes()).propose(framework)


class _Proposer:
    def __init__(self, workspace: Workspace, wishes: Wishes) -> None:
        self._workspace, self._wishes, self._recipes = workspace, wishes, recipes(workspace)
        self._repository = repository = Repository(workspace.root.resolve())
        self._found = Proposal(command=_RUNNERS.sub(_in_the_image, wishes.command or "") or None)
        given, command = self._given_file(), self._found.command or ""
        scripts = code.scripts_of(command, repository)
        self._declared = declared.find_manifest(repository, scripts, given)
        self._code = code.of_command(command, repository, self._declared.package.scripts)
        declared.add_files(self._declared, self._code, given)

    def propose(self, given_framework: str | None) -> Proposal:
        found, files = self._found, self._declared
        if not (files.all.files or given_framework or any(f.suffix == ".py" for f in self._repository.files)):
            raise BadInput(
                "This folder has no Python code, and no file that declares dependencies. Run init in your "
                f"project's folder, or give --framework one of {', '.join(self._recipes)}."
            )
        self._choose_extras()
        recipe = self._choose_recipe(given_framework)
        stack = files.all
        self._choose_variant(stack, recipe)
        self._choose_day(stack, recipe)
        self._keep_old_torch_on_the_cpu(stack, recipe)
        recipe = self._with_a_trainer(recipe, stack) if recipe and not given_framework else recipe
        self._choose_versions(recipe, stack, given_framework)
        self._choose_source(self._name_files(stack))
        self._add_undeclared(stack, recipe)
        self._choose_display()
        read = (*stack.files, *files.guessed_from, *files.python.files)
        found.read = list(
            dict.fromkeys(Path(os.path.relpath(p, self._repository.root)).as_posix() for p in read)
        )
        found.chose += files.chose
        found.left_out += [*files.left, *files.unused]
        found.notes, found.faults = list(stack.notes), list(stack.faults)
        return found

    def _given_file(self) -> PurePosixPath | None:
        if not (written := self._wishes.file):
            return None
        root = self._repository.root
        if not (path := real_path(root / written.replace("\\", "/"))).is_file():
            raise BadInput(f"--from {written}: there is no such file. Name one that declares dependencies.")
        if not path.is_relative_to(root):
            raise BadInput(f"--from {written}: this is outside the project. Move it into the current folder.")
        return PurePosixPath(path.relative_to(root).as_posix())

    def _choose_extras(self) -> None:
        files, reached = self._declared, self._code
        files.add_extras(self._wishes.extras)
        if not self._wishes.extras:
            files.cover(list(reached.needs), "the command needs")
            # With no environment on the command line, the script's own default is the one that runs.
            if not code.environments(reached.words):
                files.cover(code.environments(reached.script_texts), "the script's environment needs")

    def _choose_recipe(self, given: str | None) -> Recipe | None:
        files, frameworks = self._declared, Frameworks(self._recipes, self._declared.package.name)
        if given:
            recipe, why = self._recipes[given.partition("==")[0]], "as --framework says"
            if not self._wishes.extras and recipe.name != NONE:
                files.cover([recipe.distribution.replace("-", "_")], "is the framework", for_developers=False)
            self._found.chose.append(f"framework {recipe.name}, {why}")
            return None if recipe.name == NONE else recipe
        modules = [f for f in self._repository.main_files if f.suffix == ".py" and f.name != "setup.py"]
        project = cache(partial(code.of_files, modules, self._repository))
        chosen, why = frameworks.choose(files.all, self._code, project)
        if not (chosen or self._code.files or self._wishes.extras):
            chosen, why = self._optional_recipe(frameworks), "which one of the project's extras has"
        if chosen and not self._wishes.extras and not frameworks.named(files.all.dependencies):
            files.cover([chosen.distribution.replace("-", "_")], "is the framework", for_developers=False)
        without = "framework none, since the project neither declares one nor trains with one"
        self._found.chose.append(f"framework {chosen.name}, {why}" if chosen else without)
        return chosen

    def _optional_recipe(self, frameworks: Frameworks) -> Recipe | None:
        """Return a recipe that an extra offers, unless the project only wraps environments for it."""
        optional = self._declared.package.optional
        offered = [
            r
            for name, found in optional.items()
            if declared.is_for_users(name)
            for r in frameworks.named(found)
        ]
        is_for_training = any(
            re.search("train|agent|learn", name) and frameworks.named(found)
            for name, found in optional.items()
        )
        has_environments = any(re.fullmatch(r"envs?|environments?", f.name) for f in self._repository.folders)
        return next(iter(offered), None) if is_for_training or not has_environments else None

    def _with_a_trainer(self, recipe: Recipe, stack: Declaration) -> Recipe:
        if not (why := framework.why_no_trainer(recipe, stack, self._found.as_of)):
            return recipe
        self._found.chose[0] = f"framework {recipe.built_on} and not {recipe.name}, since {why}"
        return self._recipes[recipe.built_on or recipe.name]

    def _choose_variant(self, stack: Declaration, recipe: Recipe | None) -> None:
        found, asked = self._found, stack.dependencies
        if not recipe:
            if self._wishes.variant == "gpu":
                found.left_out.append(
                    "--variant gpu, since a gpu cell needs a framework. --framework gives one"
                )
            return
        builds = [d for d in asked if re.fullmatch(r"cu\d{3}", d.build or "")]
        by_name = (
            d for d in asked if (d.name or "").startswith("nvidia-c") or any("cuda" in e for e in d.extras)
        )
        first = next(iter([*builds, *by_name]), None)
        found.variant = self._wishes.variant or ("gpu" if first or stack.wants_cuda else "cpu")
        if found.variant == "gpu" and builds:
            found.cuda = re.sub(r"cu(\d\d)(\d)", r"\1.\2", builds[0].build or "")
        if found.variant == "gpu" and not self._wishes.variant:
            where = first.where if first else "the environment file"
            found.chose.append(f"variant gpu, since {where} asks for CUDA. --variant cpu leaves CUDA out")

    def _keep_old_torch_on_the_cpu(self, stack: Declaration, recipe: Recipe | None) -> None:
        found, is_torch = self._found, recipe and (recipe.built_on or recipe.name) == "torch"
        if (
            is_torch
            and found.variant == "gpu"
            and not self._wishes.variant
            and age.has_no_gpu_cell(stack, found.as_of)
        ):
            found.variant, found.cuda = "cpu", None
            found.chose = [choice for choice in found.chose if not choice.startswith("variant")]
            found.chose.append(
                "variant cpu although the project asks for CUDA, since torch before 1.13 has no gpu cell"
            )

    def _choose_day(self, stack: Declaration, recipe: Recipe | None) -> None:
        found, last = self._found, self._repository.last_commit
        found.as_of = self._wishes.as_of
        if found.as_of or not last or age.is_pinned(stack) or self._wishes.today - last < age.OLD:
            return
        if self._cpu_torch(stack, recipe) and self._wishes.today - last < 2 * age.OLD:
            found.left_out.append(
                f"as_of {last}, the last commit's day, so as to take the torch in find-links"
            )
            return
        found.as_of = max(last, age.EARLIEST)
        found.chose.append(
            f"as_of {found.as_of}, since the last commit is of {last} and no file pins versions"
        )

    def _cpu_torch(self, stack: Declaration, recipe: Recipe | None) -> tuple[Version, str] | None:
        """Return the newest CPU build of torch at hand that the project allows, if a cell needs one."""
        if not (recipe and (recipe.built_on or recipe.name) == "torch" and self._found.variant == "cpu"):
            return None
        allowed = framework.allowed_versions(stack, ["torch"]) & recipe.prefers
        pythons = age.pythons(stack, self._declared.python)
        # Those two are built for one torch each, and would have to come from PyTorch's index all the same.
        needs_more = any(d.name in ("torchvision", "torchaudio") for d in stack.dependencies)
        fitting = [(v, python) for v, python in self._wishes.cpu_torch if v in allowed and python in pythons]
        return max(fitting, default=None) if self._found.command and not needs_more else None

    def _choose_versions(self, recipe: Recipe | None, stack: Declaration, given: str | None) -> None:
        found = self._found
        found.python, why = age.python(stack, self._declared.python, found.as_of)
        version = (given or "").partition("==")[2]
        if recipe:
            version = version or framework.pinned_version(stack, framework.names_of(recipe)) or ""
        is_open = not (
            found.as_of
            or framework.pinned_version(stack, ["torch"])
            or (version and recipe and not recipe.built_on)
        )
        if recipe and is_open and (at_hand := self._cpu_torch(stack, recipe)):
            found.python, why = at_hand[1], "which that wheel is for"
            found.package_axes = {"torch": at_hand[0].public} if recipe.built_on else {}
            version = version if recipe.built_on else at_hand[0].public
            found.chose.append(f"torch {at_hand[0].public}, since find-links has its CPU build")
        found.framework = (recipe.name if recipe else NONE) + (f"=={version}" if version else "")
        found.chose += [f"Python {found.python}, {why}"] if found.python else []

    def _name_files(self, stack: Declaration) -> Layout | None:
        """Point the matrix at the project's files, and return the package's layout if it has one."""
        found, files = self._found, self._declared
        found.packages = [f"-r {path}" for path in files.lists]
        found.pins = [str(path) for path in files.locks]
        if files.folder is None:
            return None
        extras = f"[{','.join(sorted(files.extras))}]" if files.extras else ""
        pyproject = files.folder / "pyproject.toml"
        layout = Layout(self._repository, files.folder, stack.name)
        found.pins += [str(pyproject)] if files.package.pins else []
        found.overrides = [d.line for d in files.package.overrides if not (d.address or d.path)]
        if why := layout.why_no_package:
            manifest = pyproject if pyproject in self._repository.files else files.folder / "setup.cfg"
            found.packages.insert(0, f"-r {manifest}{extras}")
            found.chose.append(f"to install no package, since {why}")
            return None
        found.project = f"{files.folder}{extras}"
        if stack.needs_backend:
            found.chose.append(
                "to have `lock` ask the build backend for the dependencies, since code computes them"
            )
        return layout

    def _choose_source(self, layout: Layout | None) -> None:
        found, repository = self._found, self._repository
        found.test_files = source_tree.ignored_inputs(repository, self._code)
        found.chose += [
            f"to hand {name} to the test alone, since git ignores it" for name in found.test_files
        ]
        scripts = (word for word in self._code.arguments if re.fullmatch(r"\w[\w./-]*\.py", word))
        absent = [name for name in scripts if not (repository.root / name).exists()]
        found.left_out += [f"{name}, which the command names: there is no such file" for name in absent]
        if not (why := source_tree.why_needed(repository, layout, self._code)):
            return
        chosen = source_tree.choose(repository, layout, self._code, self._workspace)
        found.source = chosen.paths
        found.chose += [f"source, since {why}"] if chosen.paths else []
        if chosen.python_path:
            found.env["PYTHONPATH"] = ":".join(
                str(PurePosixPath(WORKDIR, path)) for path in chosen.python_path
            )
            found.chose.append(f"PYTHONPATH, so that the command imports from {found.env['PYTHONPATH']}")
        if chosen.left:
            found.left_out.append(f"{some(chosen.left)}: no part of `source`, as data, outputs or secrets")

    def _add_undeclared(self, stack: Declaration, recipe: Recipe | None) -> None:
        """Add each package that the command imports and nothing declares, if its name is certain."""
        if stack.needs_backend or stack.faults:
            return
        brought = (*stack.dependencies, *framework.dependencies_of(recipe, self._recipes))
        for module in sorted(set(self._code.needs) - provided(self._code.needs, brought, stack.brings)):
            name = usual_package(module)
            if name and name != stack.name:
                self._found.undeclared.append(name)
                importer = self._code.needs[module] or "the command's environment"
                self._found.chose.append(
                    f"the package {name}, which {importer} needs, and the files leave out"
                )

    def _choose_display(self) -> None:
        rendering, reached = known().rendering, self._code
        for name, values in rendering.variables.items():
            typed = [value for value in values if f"{name}={value}" in reached.words]
            if value := next(iter(typed or [v for v in values if {name, v} <= reached.texts]), None):
                self._found.env[name] = value
                self._found.chose.append(
                    f"{name}={value}, as the code sets it, so that `lock` adds its libraries"
                )
        flag = re.search(rendering.command, " ".join(reached.words))
        if sign := next((m for m in rendering.modules if m in reached.needs), flag and flag[0]):
            self._found.headless = True
            self._found.chose.append(f"headless, since the command renders ({sign})")


def _in_the_image(runner: re.Match[str]) -> str:
    """Replace `uv run` or its like, since an image's packages are in its own Python."""
    return "python " if re.match(r"\S+\.py\b", runner.string[runner.end() :]) else ""
