"""Decide from a traceback's shape whether the environment is at fault, and in what way.

Each rule gives the name of a `shape` row of data/signatures.yaml, with the values for its advice. A shape
that an ordinary bug would give too gets no rule.
"""

import re
from collections.abc import Collection
from itertools import pairwise

from stackproof.diagnosis.names import names, top
from stackproof.diagnosis.reasoning import absence, drift, python
from stackproof.diagnosis.reasoning.rule import Reason
from stackproof.diagnosis.tracebacks import Shape

_RULES = (*python.RULES, *absence.RULES, *drift.RULES)
_NAMESPACES = ("google", "mujoco", "nvidia", "omni", "tensorflow")
"""Several distributions put their modules under each of these."""


def reason(found: Shape, own: Collection[str]) -> Reason | None:
    """Return what the shape shows to be wrong with the environment, if anything."""
    if top(found.path) in own or _is_hidden(found) or _lacks_its_own_module(found):
        return None
    return next((result for rule in _RULES if (result := rule(found))), None)


def _lacks_its_own_module(found: Shape) -> bool:
    """Whether a package imports a module of its own that it was published without, which is its bug."""
    if found.lacks != "module" or not found.owner or found.changed_in or top(found.owner) in _NAMESPACES:
        return False
    return bool(found.user and found.user.importing and top(found.user.module or "") == top(found.owner))


def _is_hidden(found: Shape) -> bool:
    """Whether a file of the user's was imported in place of a package or a part of Python."""
    name = top(found.path)
    signs = (f"'{name}'isnotapackage", f"from'{name}'(unknownlocation)")
    if found.path in names().always_there or any(sign in found.message[:150] for sign in signs):
        return True
    return any(
        outer.origin != "own" and outer.importing and inner.origin == "own" and inner.importing
        for outer, inner in pairwise(found.frames)
        if re.search(rf"(?:import|from){re.escape(inner.file.rpartition('/')[2][:-3])}", outer.code)
        and not re.search(r"-packages|__init__|init\.py", inner.file)
    )
