"""A file that a reader reads: its text, its TOML as checked tables, and the line that holds a value."""

import json
import os
import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name
from pydantic import BaseModel, ValidationError

from stackproof.errors import BadInput
from stackproof.files import real_path
from stackproof.project import lines
from stackproof.project.declaration import Declaration, deferring, merged
from stackproof.project.text import read_text

MAX_BYTES = 50_000_000
"""A lock file lists every wheel of every package, and so is far larger than a matrix may be."""

_KINDS = {"list": "a list", "string": "text", "bool": "true or false", "dict": "a table", "model": "a table"}


def package_name(value: object) -> str | None:
    """Normalise a package's own name. One that is not valid is for the build backend to refuse."""
    return (
        canonicalize_name(value)
        if isinstance(value, str) and re.fullmatch(r"[\w.-]+", value, re.ASCII)
        else None
    )


def dashed(name: str) -> str:
    """Give the TOML key of a model's field."""
    return name.replace("_", "-")


T = TypeVar("T", bound=BaseModel)


@dataclass(frozen=True)
class SourceFile:
    """One of the user's files, which is read once."""

    path: Path
    root: Path
    """The workspace's folder. Messages name the file from there, and the files it names must lie in it."""

    def __str__(self) -> str:
        return os.path.relpath(self.path, self.root)

    @cached_property
    def text(self) -> str:
        return re.sub(r"\r\n?", "\n", read_text(self.path, MAX_BYTES))

    @cached_property
    def toml(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self.text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            number = re.search(r"at line (\d+)", str(error))
            remedy = self.remedy(int(number[1]) if number else 1, "Correct the file.")
            raise BadInput(f"{self}: {error}. {remedy}") from None

    @cached_property
    def json(self) -> Any:
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError) as error:
            raise BadInput(f"{self}: this is not valid JSON: {error}. Correct the file.") from None

    def remedy(self, number: int, otherwise: str) -> str:
        """Name what text that was pasted from a web page has left on a line, or on the one before."""
        near = "".join(self.text.split("\n")[max(number - 2, 0) : number])
        if "\xa0" in near:
            return "This line or the one before has a no-break space. Type a plain one."
        return "Remove the Markdown fence." if "```" in near else otherwise

    def table(self, model: type[T], *keys: str) -> T:
        """Return the TOML table at these keys, which is empty if the file lacks it."""
        value: Any = self.toml
        for depth, key in enumerate(keys):
            if not isinstance(value, dict):
                raise self._wrong(keys[:depth], "this must be a table")
            value = value.get(key, {})
        return self.checked(model, value, *keys)

    def checked(self, model: type[T], value: object, *keys: str) -> T:
        """Validate a value that lies at these keys, or raise `BadInput` with its line."""
        try:
            return model.model_validate(value)
        except ValidationError as error:
            first = error.errors()[0]
            kind = _KINDS.get(first["type"].partition("_")[0])
            problem = "this is missing" if first["type"] == "missing" else first["msg"]
            raise self._wrong((*keys, *first["loc"]), f"this must be {kind}" if kind else problem) from None

    def _wrong(self, keys: tuple[str | int, ...], problem: str) -> BadInput:
        names = [key for key in keys if isinstance(key, str)]
        return BadInput(
            f"{self.where(*names)}: {'.'.join(names) or 'the file'}: {problem}. Correct the file."
        )

    def where(self, *words: str) -> str:
        """Return `file:line` of the last word. Each is sought after the one before, outside comments."""
        position = 0
        for word in words:
            pattern = re.compile(rf"(?m)^[^#\n]*?(?<![\w-])(?P<word>{re.escape(word)})(?![\w-])")
            start = self.text.rfind("\n", 0, position) + 1
            if found := pattern.search(self.text, start) or pattern.search(self.text):
                position = found.start("word")
        return f"{self}:{self.text.count(chr(10), 0, position) + 1}"

    def requirements(self, texts: Iterable[str], *keys: str) -> Declaration:
        """Read the requirements that the file lists after these keys."""
        folders = [self.path.parent, self.root]
        return merged(lines.parse(text, self.where(*keys, text), folders) for text in texts if text.strip())

    def optional(self, texts: Iterable[str], *keys: str) -> Declaration:
        """Read the requirements of an extra or a group. PDM writes `-e` before a path there."""
        return merged(deferring(self.requirements, [text.removeprefix("-e ")], *keys) for text in texts)

    def python_bound(self, text: str | None, key: str) -> str | None:
        """Return a bound on Python in normal form, or raise `BadInput` with the line of its key."""
        try:
            # Installers forgive `>=3.6.*`, which many older projects have.
            return str(SpecifierSet(re.sub(r"([<>]=?\s*[\d.]+)\.\*", r"\1", text or ""))) or None
        except InvalidSpecifier:
            raise BadInput(f"{self.where(key)}: {key} is {text!r}. Write it as in >=3.11.") from None

    def beside(self, name: str, where: str) -> "SourceFile":
        """Find a file that this one names: beside this one as pip does, or else in the workspace."""
        if "://" in name:
            raise BadInput(f"{where}: a file cannot be read from an address. Save it in the project.")
        folders = [self.path.parent, self.root]
        tried = (real_path(folder / name.replace("\\", "/")) for folder in folders)
        if not (found := next(filter(os.path.exists, tried), None)):
            raise BadInput(
                f"{where}: there is no {name!r} here or beside {self.path.name}. Correct the path."
            )
        if not any(found.is_relative_to(folder) for folder in folders):
            raise BadInput(f"{where}: {name!r} is outside the project. Move it into the current folder.")
        return SourceFile(found, self.root)
