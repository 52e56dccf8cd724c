"""pip's requirements and constraints files."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from stackproof.errors import BadInput
from stackproof.project import lines
from stackproof.project.declaration import Declaration, merged
from stackproof.project.readers.source_file import SourceFile

Include = Callable[[str, str], Declaration]
"""Reads the file that a `-r` or `-c` line names, given the name and where the line is."""

_OPTION = re.compile(r"(?P<option>--[a-z-]+|-[a-zA-Z])[=\s]*(?P<value>.*)")
_OF_INDEXES = {"-i", "--index-url", "--extra-index-url", "-f", "--find-links", "--no-index", "--trusted-host"}
_OF_INSTALLING = {"--pre", "--prefer-binary", "--only-binary", "--no-binary", "--require-hashes", "-U"}
_OF_INSTALLING |= {"--use-feature", "--no-build-isolation", "--no-cache-dir", "--no-deps", "--upgrade"}
_AFTER_A_REQUIREMENT = re.compile(r"\s(--[a-z-]+|-[fiC])(?=[=\s]|$).*")


def read(file: SourceFile) -> Declaration:
    """Read a requirements file, with all that it includes."""
    return Reading().file(file)


@dataclass
class Reading:
    """Reads lines with all that they include. A file that was read before adds nothing, so cycles end."""

    seen: set[Path] = field(default_factory=set)
    constraints: set[Path] = field(default_factory=set)
    """The files that were read as constraints. One file may be both."""

    def file(self, file: SourceFile) -> Declaration:
        """Read each line of a file, unless the file was read before."""
        if file.path in self.seen:
            return Declaration()
        self.seen.add(file.path)
        found = (self.line(text, f"{file}:{number}", file) for number, text in logical_lines(file.text))
        return merged([Declaration(files=(file.path,)), *found])

    def line(self, text: str, where: str, file: SourceFile, include: Include | None = None) -> Declaration:
        """Read one line of `file`: a requirement, an option, or `-r` or `-c` and another file."""
        try:
            return self._line(re.sub(r"(^|\s)#.*|\s--hash[= ]\S+", "", text).strip(), where, file, include)
        except BadInput as error:
            return Declaration(faults=(str(error),))

    def _line(self, text: str, where: str, file: SourceFile, include: Include | None) -> Declaration:
        if "\0" in text or "\n" in text:
            raise BadInput(
                f"{where}: this holds a line break or a NUL character. Write one requirement a line."
            )
        if not (found := _OPTION.fullmatch(text)):
            return _requirement(text, where, file) if text else Declaration()
        option, value = found["option"], found["value"].strip("\"'")
        if option in ("-e", "--editable") and value:
            return _requirement(value if re.search(r"[./:@]", value) else f"./{value}", where, file)
        if option in ("-r", "--requirement") and value:
            return include(value, where) if include else self.file(file.beside(value, where))
        if option in ("-c", "--constraint") and value:
            pinning = Reading(self.constraints, self.constraints)
            return as_pins(include(value, where) if include else pinning.file(file.beside(value, where)))
        if include:  # Other tools read a requirements file too, but a matrix has no other reader.
            raise BadInput(
                f"{where}: the option {option} is not supported. List packages by name; indexes come from "
                "your pip or uv settings."
            )
        return _passed_over(option, where)


def as_pins(found: Declaration) -> Declaration:
    """Take what a file asks for as versions only."""
    asked = (d for d in found.dependencies if d.name and d.versions)
    pins = (*found.pins, *(replace(d, extras=()) for d in asked))
    return replace(found, dependencies=(), pins=pins, wants_cuda=False)


def _requirement(text: str, where: str, file: SourceFile) -> Declaration:
    # pip takes a path from the folder that it runs in, and not from the file's.
    found = lines.parse(_AFTER_A_REQUIREMENT.sub("", text), where, [file.root, file.path.parent])
    if option := _AFTER_A_REQUIREMENT.search(text):
        found += Declaration(notes=(f"{where}: the option {option[1]} is passed over.",))
    return found


def _passed_over(option: str, where: str) -> Declaration:
    if option in _OF_INDEXES:
        return Declaration(
            notes=(f"{where}: the option {option} is passed over. Your pip or uv settings name indexes.",)
        )
    if option in _OF_INSTALLING:
        return Declaration(notes=(f"{where}: the option {option} is passed over.",))
    raise BadInput(
        f"{where}: the option {option} is not supported, or lacks its value. Correct or remove it."
    )


def logical_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line with its number, where a backslash at the end joins it to the next."""
    pending, first = "", 1
    for number, physical in enumerate([*text.splitlines(), ""], 1):
        if physical.rstrip().endswith("\\") and not re.search(r"(^|\s)#", physical):
            pending += physical.rstrip()[:-1]
        else:
            yield first, pending + physical
            pending, first = "", number + 1
