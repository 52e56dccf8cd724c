"""Finds the files and folders that a package's build settings mention, without running them."""

import contextlib
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase, translate
from functools import cached_property
from pathlib import Path

_BUILD_TOOLS = re.compile(
    r"setuptools.*|hatch|poetry|flit|pdm|uv|maturin|scikit-build|meson-python|version.*"
)
_NOT_FOR_BUILDS = re.compile(r".*(exclude|dependencies|description|keywords|classifiers|envs|scripts|urls).*")
_SCRIPTS = ("setup.py", "hatch_build.py", "pdm_build.py", "build.py")
_OTHERS = ("CMakeLists.txt", "meson.build", "Cargo.toml", "hatch.toml")
_STRING = re.compile(r"""#.*|"{3}[\s\S]*?"{3}|"([^"\n]*)"|'([^'\n]*)'""")


@dataclass(frozen=True)
class Mentions:
    """The words in a package's build settings that may name its files."""

    words: frozenset[str]
    """Each path, glob, module or other word."""
    sweeps: bool
    """Whether any folder may count as a package, even one with no code."""

    def has_top(self, name: str) -> bool:
        """Say whether a file or folder beside pyproject.toml is named. `*.json` means other folders."""
        starts = {word.partition("/")[0] for word in self.words}
        if name in starts or name in {start.partition(".")[0] for start in starts}:
            return True
        return any(fnmatchcase(name, start) for start in starts if "*" in start[1:] and start[0] != "*")

    def has_folder(self, name: str) -> bool:
        """Say whether some path or glob leads through a folder of this name."""
        return any(f"/{name}/" in f"/{word}" for word in self.words)

    def has_file(self, name: str) -> bool:
        """Say whether the path, or any end of it, is named or fits a glob."""
        return bool(self._files.match(f"/{name}"))

    @cached_property
    def _files(self) -> re.Pattern[str]:
        globs = (f"*/{word.replace('**/', '')}" for word in self.words)
        return re.compile("|".join(["$", *map(translate, globs)]))


def read(root: Path) -> Mentions:
    """Collect the words of pyproject.toml, setup.py, MANIFEST.in and the other build settings."""
    texts = [*_pyproject(root), *_scripts(root), *_manifest(root), *_setup_cfg(root)]
    texts += [text_of(root / name) for name in _OTHERS]
    words = {
        word for text in texts for word in (text, *re.findall(r"[\w.*/\[\]?+-]+", text)) if len(word) < 200
    }
    sweeps = any(word.startswith("find_namespace") for word in words)
    return Mentions(frozenset(filter(None, (re.sub(r"^\.?/", "", word) for word in words))), sweeps)


def _pyproject(root: Path) -> Iterator[str]:
    def strings(value: object) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, list):
            yield from (text for item in value for text in strings(item))
        elif isinstance(value, dict):
            for key, item in value.items():
                if key == "find" and isinstance(item, dict) and not {"include", "where"} & set(item):
                    yield "find_namespace"
                if not _NOT_FOR_BUILDS.fullmatch(key):
                    yield from strings([key.strip("*"), item])

    with contextlib.suppress(tomllib.TOMLDecodeError):  # The reader of the file reports that.
        settings = tomllib.loads(text_of(root / "pyproject.toml"))
        tools = settings.get("tool")
        chosen = [v for k, v in tools.items() if _BUILD_TOOLS.fullmatch(k)] if isinstance(tools, dict) else []
        yield from strings([settings.get("project"), settings.get("build-system"), chosen])


def _scripts(root: Path) -> Iterator[str]:
    """Yield the texts in setup.py and its like, and in the modules beside them that they import."""
    names = list(_SCRIPTS)
    for name in names:
        code = text_of(root / name)
        imported = re.findall(r"(?m)^\s*(?:from|import) +(\w+)", code)
        names += [f"{module}.py" for module in dict.fromkeys(imported) if f"{module}.py" not in names]
        yield from (double or single for double, single in _STRING.findall(code))
        yield from re.findall("find_namespace|use_scm_version", code) + imported


def _manifest(root: Path) -> Iterator[str]:
    for line in text_of(root / "MANIFEST.in").splitlines():
        match line.partition("#")[0].split():
            case ["include" | "global-include", *globs]:
                yield from globs
            case ["recursive-include", folder, *globs]:
                yield from (f"{folder.rstrip('/')}/*{glob}" for glob in globs)
            case ["graft", folder]:
                yield f"{folder.rstrip('/')}/*"


def _setup_cfg(root: Path) -> Iterator[str]:
    sections = re.findall(
        r"(?ms)^\[(?:metadata|options|files)[^\n]*(.*?)(?=^\[|\Z)", text_of(root / "setup.cfg")
    )
    return (re.sub(r"(?m)#.*|^\* *=", "", section) for section in sections)


def text_of(path: Path) -> str:
    """Return a file's text, which is empty if there is no such file."""
    return path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""
