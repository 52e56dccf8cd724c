"""Rules for a package, a program or data that is not there at all."""

import re
import sys

from stackproof.diagnosis.calls import chains
from stackproof.diagnosis.names import distribution, imported_as, is_well_known, names, top
from stackproof.diagnosis.reasoning.rule import Reason, Rule, asking_code, is_installed
from stackproof.diagnosis.tracebacks import Shape

_INSTALL_HINT = re.compile(r"(?:pip3?|conda|please|mustbe|not)install", re.IGNORECASE)
_PLUGIN = re.compile(
    r"(?:py(?!thon|torch)|(?:py)?torch_?|tensorflow_|tf_|jax_?|keras_|dm_|mujoco_|nvidia_|flash_|gym_)[a-z]{3}"
    r"|[A-Za-z]{4,}(?:[Ss]im|[Gg]ym)$"
)
"""Names of a framework's extension or of a simulator, which few folders of a project have."""
_HOMEMADE = re.compile(
    r"my|custom|example|foo|util|helper|common|model|agent|train|env|wrapper|net|polic|test|tool|buffer|config"
)
_DATA = re.compile(
    r"(?:^|[/_])(?:[Dd]ata|[Dd]atasets?|assets?|resources|roms|meshes|demos|weights|pretrained\w*|third_?party"
    r"|\.d4rl|\.minari|\.mujoco|StarCraft ?II)/"
    r"|(?i:expert|-medium|-random|demonstration|motion|mocap|smpl|amass|amp/|pretrain|dataset|scene|texture|terrain|vit_|resnet)"
    r"[^/]*(?:/[^/]*)?\.(?:np[yz]|pkl|pickle|p|h5|pt|pth|ckpt|json|mat|gz|png|jpg|xml)$"
    r"|(?:CarlaUE4\.sh|SC2_x64|coppeliaSim\.sh|\.x86_64|/rom\.\w+)$"
    r"|\.(?:hdf5|json\.gz|glb|navmesh|urdf|usda?|stl|obj|dae|bddl|wad|SC2Map|tfrecord|parquet|zarr)$"
    r"|\.(?:ply|fbx|bvh|gb|nes|ttf)$"
    r"|-packages/.*\.(?:xml|json|ya?ml|np[yz]|pkl|png|txt|csv|bin)$"
)
_OUTPUT = re.compile(r"[/_](?:results?|outputs?|logs?)/?$")
"""A folder that a program writes to, even where it lies inside a data set."""
_WRITING = re.compile(r"save|dump|write|mkdir|to_csv|'[wax]b?\+?'")
_NO_SUCH_FILE = re.compile(r"(?:\[(?:Errno2|WinError3)\]|Nosuchfile)[^']*'([^']+)'")


def _absent_module(found: Shape) -> Reason | None:
    """Find a package that is not there at all. An unfamiliar name may be a folder of the user's."""
    module = found.name or ""
    if found.lacks != "module" or found.owner or module in sys.stdlib_module_names:
        return None
    if names().bounds.get(module):
        return "dropped-name", {}
    values = {"module": module, "package": distribution(module)}
    if module.lower() in names().unindexed:
        return None if _is_checkout_of(module, found) else ("absent-unindexed", values)
    if is_well_known(module):
        return "absent-module", values
    is_inside = any(f"/{module}/" in f"/{frame.file}" for frame in found.frames if frame.origin == "own")
    if is_inside or _is_sibling(module, found):
        return None
    imported = re.search(rf"(?:import|from){module}", asking_code(found))
    if (imported and is_installed(found.user)) or _INSTALL_HINT.search(found.message[:200]):
        return "absent-module", values
    return ("absent-plugin", {"module": module}) if _is_plugin(module, found) else None


def _is_checkout_of(module: str, found: Shape) -> bool:
    """Whether the program runs from that package's own repository, and not from a folder that wraps it."""
    name = module.lower().replace("_", "[-_]?")
    inside = re.compile(rf"^{name}/|/{name}[\w.-]*/(?:.*/)?{name}/")
    return any(inside.search(frame.file.lower()) for frame in found.frames if frame.origin == "own")


def _is_sibling(module: str, found: Shape) -> bool:
    """Whether a package takes a name that it offers from a file of its own, with the dot left out."""
    offered = re.search(rf"from{module}import(\w+)", asking_code(found))
    if not offered or not found.frames[-1].file.endswith("/__init__.py"):
        return False
    return any(f"import{offered[1]}" in frame.code for frame in found.frames[-2:-1])


def _is_plugin(module: str, found: Shape) -> bool:
    """Whether the name is that of someone's extension of a framework, and not the project's own."""
    paths = " ".join(frame.file for frame in found.frames).lower().replace("-", "_")
    return bool(_PLUGIN.match(module)) and not _HOMEMADE.search(module) and module.lower() not in paths


def _optional_import(found: Shape) -> Reason | None:
    """A package goes on after an import has failed, and later uses the name, which is unset or None."""
    if not is_installed(found.user):
        return None
    if undefined := re.match(r"name'(\w+)'isnotdefined", found.message):
        unset = [undefined[1]]
    elif found.owner == "NoneType":
        unset = [top(chain) for chain in chains(asking_code(found)) if chain.split(".")[1] == found.name]
    else:
        return None
    module = next((module for name in unset if (module := imported_as(name))), None)
    return ("absent-module", {"module": module}) if module else None


def _absent_program(found: Shape) -> Reason | None:
    """`subprocess` found no program of that name on the PATH. Windows and Python 2 do not say which."""
    if not any(frame.file.endswith("subprocess.py") for frame in found.frames[-1:]):
        return None
    if program := re.match(r"\[Errno2\][^:]*:b?'([\w+-]+)'", found.message):
        return "absent-program", {"library": program[1]}
    return ("absent-program", {}) if re.match(r"\[(?:Errno|WinError)2\][^']*$", found.message[:60]) else None


def _absent_data(found: Shape) -> Reason | None:
    """A file that is read is not there, and its place or its type says that it is fetched separately."""
    path = _NO_SUCH_FILE.match(found.message)
    is_written = any(_WRITING.search(frame.code) for frame in found.frames[-3:])
    if not path or is_written or _OUTPUT.search(path[1]):
        return None
    return ("absent-data", {"data": path[1]}) if _DATA.search(path[1]) else None


RULES: tuple[Rule, ...] = (_absent_module, _optional_import, _absent_program, _absent_data)
