"""Tells from the names of a package's files whether building it needs a compiler."""

import re
from collections.abc import Iterable

_NOT_BUILT = r"(?!(tests?|docs?|examples?|benchmarks?)/)"
_COMPILED = re.compile(rf"{_NOT_BUILT}.*\.(c|cc|cpp|cxx|cu|pyx|i|f|f90)")


def has_any(names: Iterable[str]) -> bool:
    """Return whether any of these paths, from the package's root, is the source of an extension."""
    return any(map(_COMPILED.fullmatch, names))


def generators(names: Iterable[str]) -> list[str]:
    """Give the programs that such files call for, which old packages expect to find and do not declare."""
    built = {name for name in names if re.match(_NOT_BUILT, name)}
    stems = (name.removesuffix(".pyx") for name in built if name.endswith(".pyx"))
    wanted = {
        "swig": any(name.endswith(".i") for name in built),
        "cython": any(not built & {f"{stem}.c", f"{stem}.cpp"} for stem in stems),
        "cmake": "CMakeLists.txt" in built,
        "ninja": "meson.build" in built,
        "patchelf": "meson.build" in built,
    }
    return [name for name, is_wanted in wanted.items() if is_wanted]
