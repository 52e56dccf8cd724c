"""The matrix's JSON Schema, for editors."""

from typing import Any

from stackproof.matrix.schema import File
from stackproof.recipes import recipes
from stackproof.workspace import CURRENT, Workspace

_MEANINGS = {
    "as_of": "No wheel or Python released after this day (UTC) is used.",
    "matrix": "The axes. Their cross product is built.",
    "exclude": "Removes the cells that agree with all of an entry's axes.",
    "include": "More cross products.",
    "packages": "At the top level, requirements for every cell. In `matrix`, more axes by package name.",
    "overrides": "Requirements that replace whatever packages declare.",
    "pins": "Lock or constraints files: the version to take of a package, if something asks for it.",
    "source": "Files and folders that go into the top layer as they are, in /workspace.",
    "compiler": "Keeps gcc and g++ in the image. The default is true for gpu cells, and false for cpu.",
    "build_packages": "Debian 13 packages that are present only while compiling.",
    "build_with": "For a package that is built from source, build requirements to add or replace.",
    "downloads": "Files from addresses, locked by hash.",
    "to": "The whole path of the file in the image, or with unpack, of the folder.",
    "pattern": "A regular expression whose one group is the number.",
    "without": "Packages to leave out, whatever asks for them.",
    "system_packages": "Debian 13 packages.",
    "smoke": "Your own test, after the recipe's.",
    "metric": "A number that the command prints as name=value, and its bounds.",
    "project": "The folder of your own package, which becomes the top layer.",
    "base": "An image to build on in place of Debian. It is locked by digest.",
    "framework": "A recipe, with or without ==VERSION.",
    "python": "A prefix means its newest release.",
    "numpy": "A prefix means its newest release.",
    "cuda": "For gpu cells, such as 12.8.",
    "cudnn": "For gpu cells, such as 9.10.",
}


def json_schema(workspace: Workspace = CURRENT) -> dict[str, Any]:
    """Return the schema of a matrix file, with the workspace's recipes as examples."""
    schema = _loosened(File.model_json_schema())
    examples = {
        "framework": list(recipes(workspace)),
        "variant": ["cpu", "gpu"],
        "platform": ["linux/amd64", "linux/arm64"],
    }
    for section in (schema, *schema["$defs"].values()):
        for key, described in section["properties"].items():
            described |= {"description": _MEANINGS[key]} if key in _MEANINGS else {}
            described |= {"examples": examples[key]} if key in examples else {}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Stackproof matrix", **schema}


def _loosened(node: Any) -> Any:
    """Allow what the reader allows: a number for text, one value for a list, and a key with no value."""
    if isinstance(node, list):
        return list(map(_loosened, node))
    if not isinstance(node, dict):
        return node
    node = {key: _loosened(value) for key, value in node.items() if key not in ("title", "default", "format")}
    if node.get("type") == "array":
        return {"anyOf": [node, node["items"], {"type": "null"}]}
    return node | {"type": ["string", "number", "boolean"]} if node.get("type") == "string" else node
