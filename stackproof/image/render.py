"""Renders a lock into the files of a folder that `docker build` can build."""

import json
import re
import traceback
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import jinja2

from stackproof.cell import Cell
from stackproof.errors import BadInput
from stackproof.files import fingerprint
from stackproof.image import programs
from stackproof.image.spec import ImageSpec, stages
from stackproof.lock import generation, instructions, layers, store
from stackproof.lock.layers import PROJECT_BUILDERS, Kind
from stackproof.lock.model import Lock
from stackproof.matrix import Matrix
from stackproof.project.source import WORKDIR
from stackproof.recipes import recipes
from stackproof.workspace import CURRENT, PACKAGE, SHIPPED, Workspace

FIRST_TEMPLATES = PACKAGE / "data/generation1"


@dataclass(frozen=True)
class Layer:
    """What a template is told of a layer of Python packages."""

    name: str
    summary: str
    builders: str | None
    """The stage with the wheels that build it, if it comes from a source archive."""


def files(matrix: str, cell: Cell, lock: Lock, workspace: Workspace = CURRENT) -> dict[str, str]:
    """Give everything in the cell's folder, by its path there. Only today's generation can be written."""
    lock = replace(lock, generation=generation.CURRENT)
    text = dockerfile(matrix, cell, lock, workspace)
    return {
        "Dockerfile": text,
        **store.dump(cell, lock),
        **programs.tools(text),
        **programs.smoke(recipes(workspace)[cell.recipe]),
    }


def dockerfile(matrix: str, cell: Cell, lock: Lock, workspace: Workspace = CURRENT) -> str:
    """Render the templates of the lock's generation, with the project's own over them."""
    spec, name = ImageSpec(cell, lock), f"{cell.variant}.Dockerfile.j2"
    values = {
        "matrix": matrix,
        "cell": cell,
        "lock": lock,
        "nvidia_layers": [_shown(layer) for layer in lock.stack if layer.is_cuda],
        "wheel_layers": [
            _shown(layer) for layer in lock.stack if layer.kind > Kind.PYTHON and layer.has_python_packages
        ],
        "floors": stages(lock),  # Projects' copies of the base template know the stages by this name.
        "labels": spec.labels,
        "entrypoint": spec.entrypoint,
        "project_builders": PROJECT_BUILDERS,
        "workdir": WORKDIR,
    }
    own = _own_folders(workspace)
    shipped = FIRST_TEMPLATES if lock.generation == generation.FIRST else SHIPPED / "templates"
    try:
        environment = _environment(shipped, own, _own_hash(workspace), lock.compiled)
        text = environment.get_template(name).render(values)
        return text if lock.generation == generation.FIRST else _with_additions(text, environment, lock)
    except Exception as error:  # A project's template can do anything.
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(".j2")]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else workspace.templates / name
        problem = 'it extends itself, not "stackproof/NAME"' if isinstance(error, RecursionError) else error
        raise BadInput(f"{place}: {problem}, while rendering {cell.tag}. Correct the template.") from None


def _with_additions(text: str, environment: jinja2.Environment, lock: Lock) -> str:
    """Put in the compiler's and the downloads' stages, which a project's own base template may lack."""
    stages = environment.get_template("stackproof/additions.j2").render(lock=lock)
    first_user = re.search(r"(?m)^(# Python .*\n)?FROM toolbox AS python$", text)
    return text[: first_user.start()] + stages + text[first_user.start() :] if first_user else text


def templates_hash(workspace: Workspace = CURRENT) -> str:
    """Hash the shipped templates and the project's own."""
    return fingerprint([programs.texts(SHIPPED / "templates", "*", ""), _own_hash(workspace)])


def recipe_hash(workspace: Workspace = CURRENT) -> str:
    """Hash the templates and the tools. Only programs that were written for an earlier release call this."""
    return fingerprint([templates_hash(workspace), programs.tools()])


def customised(matrix: Matrix, cell: Cell) -> str:
    """Hash what the project itself puts into a cell's folder: its templates, and any recipe of its own."""
    recipe = matrix.recipes[cell.recipe]
    own = [programs.texts(each.folder, "*.py", "") for each in (recipe.base, recipe) if not each.is_shipped]
    return fingerprint([_own_hash(matrix.workspace), own])


def has_own_templates(workspace: Workspace) -> bool:
    """Return whether the project has any template of its own."""
    return any(programs.texts(folder, "**/*.j2", "") for folder in _own_folders(workspace))


def _own_hash(workspace: Workspace) -> str:
    return fingerprint([programs.texts(folder, "**/*.j2", "") for folder in _own_folders(workspace)] or [{}])


def _own_folders(workspace: Workspace) -> tuple[Path, ...]:
    """Return the project's templates/, unless it is a checkout of Stackproof with the shipped ones."""
    if workspace.root.resolve() == SHIPPED.resolve():
        return ()
    # A Stackproof that was installed elsewhere may be run in a checkout, to build or verify its matrices.
    is_checkout = (workspace.root / PACKAGE.name / "__init__.py").is_file()
    folders = (workspace.templates, SHIPPED / "templates")
    if is_checkout and programs.texts(folders[0], "**/*.j2", "") == programs.texts(folders[1], "**/*.j2", ""):
        return ()
    return (workspace.templates,)


def _shown(layer: layers.Layer) -> Layer:
    return Layer(layer.name, layer.summary, layer.builders)


def _quoted(text: str) -> str:
    """Write text as one word of a Dockerfile, in which nothing is expanded."""
    return '"' + re.sub(r'[\\"$]', r"\\\g<0>", text) + '"'


@lru_cache(maxsize=16)
def _environment(
    shipped_folder: Path, own_folders: tuple[Path, ...], own_hash: str, compiled: tuple[str, ...]
) -> jinja2.Environment:
    """Set up Jinja so that a project's template wins over the shipped one, which is stackproof/NAME.

    Jinja keeps what it has compiled, so each state of the project's templates gets an environment of its own.
    """
    shipped = jinja2.FileSystemLoader(shipped_folder)
    own = jinja2.FileSystemLoader(own_folders, encoding="utf-8-sig")
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.PrefixLoader({"stackproof": shipped}), own, shipped]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"quoted": _quoted, "json": json.dumps}
    environment.filters["settings"] = instructions.settings
    environment.tests["writing"] = instructions.writes_files
    environment.tests["compiled"] = compiled.__contains__  # An imported macro cannot see the lock.
    environment.globals["tools"] = programs.STEPS
    return environment
