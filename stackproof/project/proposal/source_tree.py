"""Which of a repository's files go into the image as they are, so that the image can train by itself."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from posixpath import normpath

from stackproof.project import readers
from stackproof.project.proposal.code import Code
from stackproof.project.proposal.layout import Layout
from stackproof.project.proposal.repository import Repository
from stackproof.project.secrets import looks_secret
from stackproof.workspace import Workspace

LARGE = 20_000_000
"""A file of more bytes than this is taken for data."""

_OUTPUTS = re.compile(
    r"(?i)(exp_?|tb_?|train_?|saved_|trained_|pre-?trained_?)?"
    r"(outputs?|results?|runs?|logs?|logdir|checkpoints?|ckpts?|videos?|weights)"
    r"|wandb|mlruns|multirun|tensorboard|train_dir|exp_local|(saved|trained|pre-?trained)(_models?)?"
)
_DATA = re.compile(r"(?i)data(sets?)?|secrets?|credentials")
_NOT_TO_TRAIN = re.compile(r"(?i)docs?|tests?|notebooks?|docker|site|build|dist|.*\.egg-info|requirements")
_PAPERWORK = re.compile(
    r"(?i)(licen[cs]e|copying|notice|authors|changelog|citation|codeowners|dockerfile|makefile|justfile)\b.*"
    r"|mkdocs\.yml|manifest\.in|tox\.ini|conftest\.py|.*\.dockerfile"
)
_TO_READ = (".md", ".rst", ".ipynb", ".pdf", ".bib", ".html")
_MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".mp4", ".webm", ".mov", ".avi")
_RESULTS = (".csv", ".log", ".gz", ".zip", ".tar", ".pkl", ".npz", ".npy", ".pt", ".pth", ".ckpt", ".h5")
_WRITTEN_BY_HAND = {".py", ".sh", ".yaml", ".yml", ".gin", ".toml", ".xml", ".md"}


@dataclass
class Source:
    """What `init` proposes for the matrix's `source` key."""

    paths: list[str] = field(default_factory=list)
    """For the matrix's `source`. A folder ends in a slash."""
    left: list[str] = field(default_factory=list)
    """What stays out as data, outputs or secrets."""
    python_path: list[str] = field(default_factory=list)
    """The folders among `paths` that Python must be told to import from."""


def why_needed(repository: Repository, layout: Layout | None, code: Code) -> str | None:
    """Say why the package's wheel is not enough to train with, or return None if it is."""
    if not layout:
        return "the repository is no package"
    if code.scripts:
        return f"the command runs {code.scripts[0]}"
    if named := sorted(_named(repository, code.arguments)):
        return f"the command names {named[0]}"
    scripts = [file for file in repository.files if re.fullmatch(r"(train|main|run)\w*\.py", str(file))]
    used = _named(repository, code.texts) if code.words else repository.folders
    outside = [path for path in used if re.match(r"(?i)(confs?|configs?|cfgs?|hyperparams)(/|$)", str(path))]
    lacking = [*sorted(code.files if code.words else scripts), *layout.data_left_out(), *sorted(outside)]
    compiled = _compiled(layout)
    first = next(
        (f for f in lacking if not layout.holds(f) and not any(map(f.is_relative_to, compiled))), None
    )
    return f"the package's wheel may lack {first}" if first else None


def choose(repository: Repository, layout: Layout | None, code: Code, workspace: Workspace) -> Source:
    """Choose the code and what lies beside it, without data, outputs, docs and secrets."""
    # A copy of a compiled package's folder would hide the installed one, and lack what was compiled.
    hidden = {*_ours(repository, workspace), *(_compiled(layout) if layout else ())}
    chooser = _Chooser(repository, code, hidden)
    found = Source(chooser.below(PurePosixPath()), chooser.left)
    if not (layout and (layout.compiles or _wheel_has_all_modules(layout, code))):
        found.python_path = sorted(map(str, code.roots))
    return found


def ignored_inputs(repository: Repository, code: Code) -> list[str]:
    """List the files that the command names and git ignores. `source` leaves those to the test."""
    paths = (PurePosixPath(word) for word in code.arguments if not word.startswith(("/", "..")))
    ignored = [p for p in paths if p not in repository.files and os.path.isfile(repository.root / p)]  # noqa: PTH113
    inside = (path for path in ignored if (repository.root / path).resolve().is_relative_to(repository.root))
    return sorted({str(path) for path in inside if not looks_secret(str(path), repository.root / path)})


def _wheel_has_all_modules(layout: Layout, code: Code) -> bool:
    return all(map(layout.holds, code.files - {*code.scripts})) and not layout.data_left_out()


def _ours(repository: Repository, workspace: Workspace) -> list[PurePosixPath]:
    """List Stackproof's own files, unless the repository has something else under those names."""
    signs = {"images": "*/*/lock.json", "matrices": "schema.json", "templates": "*.Dockerfile.j2"}
    found = [name for name, sign in signs.items() if any((workspace.root / name).glob(sign))]
    tasks = PurePosixPath("tasks.py")
    is_ours = tasks in repository.files and "from stackproof import tasks" in repository.text(tasks)
    return [*map(PurePosixPath, found), *([tasks] if is_ours else [])]


def _compiled(layout: Layout) -> list[PurePosixPath]:
    return (layout.packages or layout.importable) if layout.compiles else []


def _named(repository: Repository, texts: Iterable[str]) -> set[PurePosixPath]:
    """Return the files and folders that these words or strings are the paths of."""
    paths = {PurePosixPath(normpath(text or ".")) for text in texts if "\0" not in text}
    return {path for path in paths if path.name and (path in repository.files or path in repository.folders)}


class _Chooser:
    def __init__(self, repository: Repository, code: Code, hidden: set[PurePosixPath]) -> None:
        self._repository, self._hidden = repository, hidden
        self._children: dict[PurePosixPath, list[PurePosixPath]] = defaultdict(list)
        for path in sorted(repository.files | repository.folders):
            self._children[path.parent] += [path] if path.name else []
        self._has_command = bool(code.words)
        self._parts_in_code = {part for text in code.texts for part in text.split("/")}
        in_words = {p for p in _named(repository, code.arguments) if not _OUTPUTS.fullmatch(p.name)}
        small = {p for p in _named(repository, code.texts) & repository.files if repository.size(p) <= LARGE}
        is_input = (
            p for p in small if p.suffix not in _TO_READ and not any(map(_OUTPUTS.fullmatch, p.parts))
        )
        self._needed = {*code.scripts, *(code.files if code.words else ()), *in_words, *is_input}
        self.left: list[str] = []

    def below(self, folder: PurePosixPath) -> list[str]:
        """Return the fewest paths that cover what is wanted below a folder."""
        return [name for path in self._children[folder] for name in self._paths(path)]

    def _paths(self, path: PurePosixPath) -> list[str]:
        is_folder = path in self._repository.folders
        name = f"{path}/" if is_folder else str(path)
        if path in self._hidden or path.name.startswith(".") or path.name == "__pycache__":
            return []
        # Below the root, a build passes over secrets by itself.
        if len(path.parts) == 1 and not is_folder and looks_secret(name, self._repository.root / path):
            self.left.append(name)
            return []
        if path in self._needed:
            return [name]
        if (is_data := self._is_data(path)) or (len(path.parts) == 1 and self._is_aside(path)):
            self.left += [name] if is_data else []
            needed = sorted(p for p in self._needed if p.is_relative_to(path))
            if any(p.suffix == ".py" for p in needed):
                return self.below(path)
            return [found for p in needed for found in self._paths(p)]
        if not is_folder:
            return [name]
        count = len(self.left)
        inner = self.below(path)
        is_whole = len(self.left) == count and not any(p.is_relative_to(path) for p in self._hidden)
        return [name] if is_whole else [found for found in inner if not found.endswith(_TO_READ)]

    def _is_data(self, path: PurePosixPath) -> bool:
        if path in self._repository.files:
            in_a_package = any(p / "__init__.py" in self._repository.files for p in path.parents[:-1])
            is_result = len(path.parts) == 1 and path.suffix in _RESULTS
            return is_result or (self._repository.size(path) > LARGE and not in_a_package)
        if path / "__init__.py" in self._repository.files:
            return False
        if len(path.parts) == 1:
            return bool(_DATA.fullmatch(path.name) or _OUTPUTS.fullmatch(path.name))
        # Further down, a folder such as configs/runs may be just that.
        return bool(_OUTPUTS.fullmatch(path.name)) and not self._suffixes(path) <= _WRITTEN_BY_HAND

    def _suffixes(self, folder: PurePosixPath) -> set[str]:
        return {file.suffix for file in self._repository.files if folder in file.parents}

    def _is_aside(self, path: PurePosixPath) -> bool:
        """Return whether something at the root is there for people and tools, and not for training."""
        if path in self._repository.files:
            declares = readers.usual_format(path) and path.suffix not in (".yml", ".yaml")
            return bool(declares or _PAPERWORK.fullmatch(path.name)) or path.suffix in (*_TO_READ, *_MEDIA)
        if _NOT_TO_TRAIN.fullmatch(path.name):
            return True
        inside = [file.suffix for file in self._repository.files if path in file.parents]
        suffixes = set(inside)
        if self._has_command and sum(suffix in _RESULTS for suffix in inside) > 3 * inside.count(".py"):
            suffixes -= {".py"}  # A few scripts among many results are there to plot them.
        return suffixes <= {*_TO_READ, *_MEDIA, *_RESULTS} and path.name not in self._parts_in_code
