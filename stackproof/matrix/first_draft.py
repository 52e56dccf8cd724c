"""The text of the matrix that `init` writes."""

import re
from collections.abc import Iterable
from contextlib import suppress

import yaml

from stackproof.project.proposal import Proposal
from stackproof.project.proposal.framework import NONE

TIMEOUT = 900
"""The seconds that the user's command gets. Nobody has timed it yet, so this is generous."""

_PLAIN = re.compile(r"([\w./]|-\w)([\w./=<>~!,\[\] -]*[\w./\]])?")


def text(found: Proposal) -> str:
    """Write a proposal as a matrix file, with comments for a newcomer."""
    lines = ["# yaml-language-server: $schema=schema.json"]
    if found.as_of:
        lines += ["# Nothing that was released after this day is used.", f"as_of: {found.as_of}"]
    lines += _axes(found)
    undeclared = [f"  - {name}  # imported, and declared nowhere" for name in found.undeclared]
    if found.packages or undeclared:
        lines += ["# In every image.", "packages:", *_items(found.packages), *undeclared]
    if found.project:
        lines += ["# Your package is the top layer, and its dependencies go below."]
        lines += [f"project: {_quoted(found.project)}"]
    lines += _list("pins", found.pins, "These decide the versions.")
    lines += _list("overrides", found.overrides, "As in [tool.uv] of pyproject.toml.")
    lines += _list("source", found.source, "These go into the image as they are, where commands start.")
    if not (found.source or found.command):
        lines += ["# Scripts that your command runs go into the image as they are.", "# source: [train.py]"]
    lines += ["headless: true"] if found.headless else []
    lines += (
        ["env:", *(f"  {name}: {_quoted(value)}" for name, value in found.env.items())] if found.env else []
    )
    return "".join(f"{line}\n" for line in (*lines, *_smoke(found)))


def _axes(found: Proposal) -> list[str]:
    packages = ", ".join(f'{name}: "{version}"' for name, version in found.package_axes.items())
    return [
        "# One image for each combination of these values. Any of them can be a list.",
        "matrix:",
        f"  framework: {found.framework}",
        f"  variant: {found.variant}" + ("" if found.framework == NONE else "  # or [cpu, gpu]"),
        f'  python: "{found.python}"' if found.python else '  # python: ["3.11", "3.12"]',
        *([f'  cuda: "{found.cuda}"'] if found.cuda else []),
        *([f"  packages: {{{packages}}}"] if packages else []),
    ]


def _smoke(found: Proposal) -> list[str]:
    about = "# A short run of your own training, after Stackproof's. It has no network."
    metric = "metric: {name: reward, at_least: 100}  # the last reward=NUMBER that it prints"
    if found.command:
        files = ["  files:", *(f"  {item}" for item in _items(found.test_files))] if found.test_files else []
        command = f"  command: {_quoted(found.command)}"
        return [about, "smoke:", command, *files, f"  timeout: {TIMEOUT}", f"  # {metric}"]
    script = next((name for name in ("train.py", "main.py", "run.py") if name in found.source), "train.py")
    return [about, "# smoke:", f"#   command: python {script} --steps 500", f"#   {metric}"]


def _list(key: str, values: list[str], about: str) -> list[str]:
    return [f"# {about}", f"{key}:", *_items(values)] if values else []


def _items(values: Iterable[str]) -> list[str]:
    return [f"  - {_quoted(value)}" for value in values]


def _quoted(value: str) -> str:
    """Leave a value bare only where YAML is sure to read it back as the same text."""
    with suppress(ValueError):  # PyYAML raises this for what only looks like a day, such as 2025-13-01.
        if _PLAIN.fullmatch(value) and isinstance(yaml.safe_load(value), str):
            return value
    return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=10**9).strip()
