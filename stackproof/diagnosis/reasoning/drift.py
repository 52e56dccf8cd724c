"""Rules for a package that is there, in another version than its caller was written for."""

import re
from difflib import SequenceMatcher

from stackproof.diagnosis.frames import Frame
from stackproof.diagnosis.names import changed_in, is_well_known, names, package_of_class, top
from stackproof.diagnosis.reasoning.rule import Reason, Rule, asking_code, is_installed
from stackproof.diagnosis.tracebacks import Shape

_SUGGESTION = re.compile(r"Didyoumean:?'(\w+)'")
_VALUES = re.compile(
    r"NoneType|bool|int|float|str|bytes|list|tuple|set|dict|function|method|generator|Namespace|Tensor"
    r"|type|module|object|map|range|ellipsis|\w*Meta|builtin_function_or_method|SimpleNamespace|\w*Dict|Series"
    r"|DeviceArray|[\w.]*ArrayImpl|Box|Discrete|MultiDiscrete|MultiBinary|Tuple|\w*Path"
    r"|numpy\..*|collections\..*|torch\..*"
)
"""Types of which a program passes the wrong one by mistake."""
_USERS_METHODS = re.compile(r"(?:^|\.)(?:forward|call|__call__|step|reset|<lambda>)$")
_USERS_CLASSES = re.compile(
    r"^(?:My|Custom)|Env|Wrapper|Net(?:work)?$|Model$|Module$|Policy|Agent|Actor|Critic|Callback|Extractor"
    r"|Dataset|Game|Task|Cfg|Args|Monitor|Sequential|DataFrame|Parallel|Tensor$|^[A-Z0-9]+$"
)
"""Classes that users write, or build and pass to a package."""
_ARGUMENT_COUNT = re.compile(r"([\w.]+)\(\)(?:missing\d+required|takes(?:from\d+to)?(\d+)positional)")
_UNPACKING = re.compile(r"(?:toomany|notenough)valuestounpack")
_ENTRY_POINT = re.compile(r"main|run|cli|launch|start")
_NOT_FROM_VERSIONS = (
    "FileNotFoundError",
    "PermissionError",
    "OSError",
    "MemoryError",
    "CompileError",
    "SyntaxError",
)


def _dropped_name(found: Shape) -> Reason | None:
    """A module of a package lacks a name that a working program once found there."""
    if found.lacks not in ("module", "name") or not found.owner:
        return None
    if is_installed(found.user) and not _is_from_configuration(found):
        is_spelt_out = any(word in asking_code(found) for word in (top(found.owner), str(found.name)))
        return ("dropped-name", {}) if found.owner_package or is_spelt_out else None
    if found.lacks == "module" and found.changed_in:
        return "dropped-name", {}
    if not found.owner_package or _is_misspelt(found) or _is_another_packages(found):
        return None
    if not found.changed_in and (found.name == "__version__" or "partiallyinitialized" in found.message):
        return None  # Many packages never had a version, and a file that hides one is partly initialized.
    is_known = found.changed_in or package_of_class(found.name or "") or "removed" in found.message[:150]
    is_stable = found.owner in names().stable and not (found.name or "").startswith("_")
    is_public = is_well_known(found.owner) or re.search(r"\([^()]*/", found.message)
    return ("dropped-name", {}) if is_known or (is_public and not is_stable) else None


def _dropped_attribute(found: Shape) -> Reason | None:
    """An object of a package's class lacks an attribute. Most such errors are a wrong object, a bug."""
    if found.lacks != "attribute":
        return None
    is_recorded = changed_in(found.path) or (found.changed_in and found.owner != "NoneType")
    if _VALUES.fullmatch(found.owner or "") and not is_recorded:
        return None
    if not is_installed(found.user):
        return ("dropped-name", {}) if found.owner_package and not _is_misspelt(found) else None
    is_spelt_out = f"{found.owner}.{found.name}" in asking_code(found)
    is_drift = found.owner_package or is_spelt_out or _SUGGESTION.search(found.message)
    return ("dropped-name", {}) if is_drift or _is_between_packages(found) else None


def _changed_call(found: Shape) -> Reason | None:
    """A call gives an argument that the function no longer takes, or does not take yet."""
    if found.lacks != "argument" or (_USERS_METHODS.search(found.owner or "") and not found.changed_in):
        return None
    if is_installed(found.user) or (found.owner_package and not _is_misspelt(found)):
        return "changed-call", {}
    return None


def _changed_signature(found: Shape) -> Reason | None:
    """A package spells out a call to a function by its name, with too many or too few arguments."""
    wrong = _ARGUMENT_COUNT.match(found.message)
    caller = found.raised_in
    if not wrong or not caller or not is_installed(caller) or "*" in caller.code:
        return None
    function = re.sub(r"\.__init__$", "", wrong[1]).rpartition(".")[2]
    if _USERS_METHODS.search(function) or not (f"{function}(" in caller.code or function == "__init__"):
        return None
    if re.search(rf"self\.(?:\w+\.)?{function}\(", caller.code):
        # A subclass overrides a hook. If it has `self` and still takes too few, the hook gained an argument.
        return ("changed-call", {}) if wrong[2] not in (None, "0") else None
    return None if _USERS_CLASSES.search(top(wrong[1])) else ("changed-call", {})


def _changed_result(found: Shape) -> Reason | None:
    """A package unpacks what a module's function returns, and gets another number of values."""
    caller = found.raised_in
    if not _UNPACKING.match(found.message) or not caller or not is_installed(caller):
        return None
    called = re.search(r"[\w)\]]=(\w+)\.[\w.]+\(", caller.code)
    return ("changed-result", {"module": called[1]}) if called and is_well_known(called[1]) else None


def _failed_import(found: Shape) -> Reason | None:
    """A package fails as it is imported, before any of the user's code or data can reach it."""
    if found.exception in _NOT_FROM_VERSIONS or (found.lacks == "module" and not found.owner):
        return None
    before: Frame | None = None
    imported = False
    for frame in found.frames:
        imported = frame.origin != "own" and (imported or _is_being_imported(frame, before))
        before = frame
    return ("failed-import", {}) if imported else None


def _is_another_packages(found: Shape) -> bool:
    """Whether the user's code looks for a known class in a package that never had it."""
    home = package_of_class(found.name or "")
    return bool(home and not found.changed_in and not (found.owner_package or "").startswith(home))


def _is_from_configuration(found: Shape) -> bool:
    """Whether the name is a `_target_` that Hydra looks up, which the user wrote and not Hydra."""
    return bool(found.user and found.user.module == "hydra._internal.utils" and not found.user.importing)


def _is_between_packages(found: Shape) -> bool:
    """Whether the object is a package's own, which the user's code neither defined nor handed over."""
    owner = found.owner or ""
    if _USERS_CLASSES.search(owner) or f"self.{found.name}" in asking_code(found):
        return False
    users = [frame for frame in found.frames if frame.origin == "own"]
    is_near = any(frame in users for frame in found.frames[-3:])
    return not is_near and not any(owner in frame.code for frame in users)


def _is_being_imported(frame: Frame, before: Frame | None) -> bool:
    """Tell an import from a package that runs as the program, whose top level calls its `main`."""
    if frame.origin != "installed" or not frame.importing or (frame.module or "").endswith("__main__"):
        return False
    if before is None:
        return "import" in frame.code or not _ENTRY_POINT.search(frame.code)
    return "import" in before.code or "importlib" in before.file


def _is_misspelt(found: Shape) -> bool:
    """Whether Python suggests a name that is a slip of the fingers away."""
    if found.changed_in or not (meant := _SUGGESTION.search(found.message)):
        return False
    name, other = (found.name or "").lower(), meant[1].lower()
    matched = sum(block.size for block in SequenceMatcher(None, name, other).get_matching_blocks())
    return max(len(name), len(other)) - matched <= 1


RULES: tuple[Rule, ...] = (
    _dropped_name,
    _dropped_attribute,
    _changed_call,
    _changed_signature,
    _changed_result,
    _failed_import,
)
