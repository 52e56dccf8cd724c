"""Rules for code that was written for another version of Python."""

import re
import sys

from stackproof.diagnosis.names import names, nearest, top
from stackproof.diagnosis.reasoning.rule import Reason, Rule, is_installed
from stackproof.diagnosis.syntax import is_newer_syntax
from stackproof.diagnosis.tracebacks import Shape

_PYTHON_PARTS = ("tkinter", "_tkinter", "_bz2", "_ctypes", "_curses", "_lzma", "_sqlite3", "_ssl")
_NEVER_VALID = re.compile(r"duplicateargument|keywordargumentrepeated|unmatched|'.'wasneverclosed")
"""No Python reads such a file, so someone has edited it."""
_GENERIC = re.compile(r"(?:list|dict|tuple|set|type|deque|ndarray|[A-Z][a-z]+)\[(?!-?\d|')")


def _changed_python(found: Shape) -> Reason | None:
    """Find a name of the standard library that only some releases of Python have."""
    if not found.lacks:
        return None
    if added := nearest(names().python_added, found.path):
        return "python-too-old", {"name": found.path, "release": added}
    if removed := nearest(names().python_removed, found.path):
        minor = int(removed.partition(".")[2])
        values = {"name": found.path, "removed": removed, "release": f"3.{minor - 1}" if minor > 8 else ""}
        return "python-too-new", values
    if top(found.path) in _PYTHON_PARTS:
        return "python-incomplete", {"name": found.path}
    if found.lacks in ("name", "module") and top(found.path) in sys.stdlib_module_names:
        return ("other-python", {}) if is_installed(found.user) and found.owner else None
    return None


def _foreign_syntax(found: Shape) -> Reason | None:
    """A published package compiles under the Python that it was written for, as does a correct statement."""
    if found.exception != "SyntaxError":
        return None
    is_unexplained = re.match(r"invalidsyntax(?!\.(?:Perhaps|Maybe))", found.message)
    is_correct = is_unexplained and is_newer_syntax(found.statement)
    is_published = is_installed(found.raised_in) and not _NEVER_VALID.match(found.message)
    return ("other-python", {}) if is_correct or is_published else None


def _generic_type(found: Shape) -> Reason | None:
    """Tell an annotation such as `list[int]` from a class that was indexed in place of its instance."""
    if not re.match(r"'(?:type|ABCMeta)'objectisnotsubscriptable", found.message):
        return None
    frame = found.raised_in
    return ("generic-type", {}) if not frame or is_installed(frame) or _GENERIC.search(frame.code) else None


RULES: tuple[Rule, ...] = (_changed_python, _foreign_syntax, _generic_type)
