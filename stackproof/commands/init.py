"""`init` writes a matrix for the project in a folder."""

import json
import re
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path
from typing import TypeVar

from packaging.version import Version

from stackproof import files, matrix
from stackproof.commands.flags import parsed
from stackproof.commands.output import Outcome
from stackproof.fetch import sources
from stackproof.matrix import first_draft, values
from stackproof.matrix.json_schema import json_schema
from stackproof.project.proposal import Proposal, Wishes, propose
from stackproof.workspace import CURRENT, SHIPPED, Workspace

T = TypeVar("T")
_CPU_TORCH = re.compile(r"torch-(\d+(?:\.\d+)+)\+cpu-cp3(\d+)-cp3\d+-.*linux.*x86_64\.whl")
_WORKFLOWS = Path(".github/workflows")
_TASKS = '''"""Stackproof's tasks, for `invoke`. `stackproof TASK` runs the same ones."""

from invoke.collection import Collection

from stackproof import tasks

namespace = Collection(*tasks.namespace.tasks.values())
'''


def init(
    framework: str | None,
    workspace: Workspace = CURRENT,
    *,
    variant: str | None = None,
    extras: str | None = None,
    command: str | None = None,
    as_of: str | None = None,
    from_: str | None = None,
) -> Outcome:
    """Propose a matrix from the project's files, write what is not there yet, and say what was chosen."""
    wishes = Wishes(
        variant=_flag("--variant", variant, values.variant),
        extras=tuple(re.findall(r"[\w.-]+", extras or "")),
        command=_flag("--command", command, values.command),
        as_of=_flag("--as-of", as_of, values.day),
        file=from_,
        cpu_torch=_cpu_torch(workspace),
    )
    framework = _flag("--framework", framework or None, lambda text: values.framework(text, workspace))
    found = propose(framework, workspace, wishes)
    path = workspace.matrices / f"{matrix.name_from(workspace.root.resolve().name)}.yaml"
    written, kept = _write(path, first_draft.text(found), workspace)
    text = [
        f"Read {', '.join(found.read)}" if found.read else "No file declares dependencies.",
        *(f"Chose {choice}." for choice in found.chose),
        *(f"Left out {reason.rstrip('.')}." for reason in found.left_out),
        *found.notes,
        *(f"Wrote {file}" for file in written),
        *(f"Kept your {file}" for file in kept),
        "",
    ]
    if not _installed_from() and any(file.parent == workspace.root / _WORKFLOWS for file in written):
        text.append(
            "For the workflows, set the repository variable STACKPROOF_INSTALL to what pip should install."
        )
    listed = {"written": list(map(str, written)), "kept": list(map(str, kept))}
    listed |= {
        "read": found.read,
        "chose": found.chose,
        "left_out": [*found.faults, *found.notes, *found.left_out],
    }
    document = {"matrix": path.stem, "framework": found.framework, **listed}
    return Outcome(document, [*text, *_next_step(found, path, is_new=path in written)])


def _flag(name: str, value: str | None, check: Callable[[str], T]) -> T | None:
    return None if value is None else parsed(name, value, check)


def _cpu_torch(workspace: Workspace) -> list[tuple[Version, str]]:
    """List the CPU builds of torch in this machine's find-links folders, each with its Python."""
    folders = filter(None, map(sources.local_path, sources.from_environment(workspace).find_links))
    wheels = (_CPU_TORCH.fullmatch(path.name) for folder in folders for path in folder.glob("torch-*.whl"))
    return [(Version(wheel[1]), f"3.{wheel[2]}") for wheel in wheels if wheel]


def _write(path: Path, text: str, workspace: Workspace) -> tuple[list[Path], list[Path]]:
    """Write the matrix and the files that go with it. Return those written, and those that were there."""
    workflows = {n: workspace.root / _WORKFLOWS / f"stackproof-{n}.yml" for n in ("nightly", "pull-request")}
    wanted = {
        path: text,
        workspace.matrices / "schema.json": json.dumps(json_schema(workspace), indent=2) + "\n",
        workspace.root / "tasks.py": _TASKS,
        **{file: _workflow(name, path.stem) for name, file in workflows.items()},
    }
    # A package of tasks would be hidden by a module of that name.
    kept = [
        p
        for p in wanted
        if p.is_symlink() or p.exists() or (p.suffix == ".py" and p.with_suffix("").is_dir())
    ]
    written = [file for file in wanted if file not in kept]
    for file in written:
        files.write(file, wanted[file])
    return written, kept


def _next_step(found: Proposal, path: Path, *, is_new: bool) -> list[str]:
    build = f"stackproof build --matrix {path.stem}"
    if not is_new:
        return [f"None of these choices went into {path}. To have them, remove it and run init again."]
    if found.faults:
        return [
            *found.faults,
            f"Next, mend {'these lines' if found.faults[1:] else 'that line'}, and run: {build}",
        ]
    return [
        f"Next, run: {build}"
        if found.command
        else f"Next, put your training command in {path}, and run: {build}"
    ]


def _workflow(name: str, matrix_name: str) -> str:
    text = (SHIPPED / _WORKFLOWS / f"{name}.yml").read_text(encoding="utf-8")
    install = _installed_from() or ""
    source = "${{ vars.STACKPROOF_INSTALL" + (f" || '{install}'" if install else "") + " }}"
    text = re.sub(r"(?m)^  MATRICES: .*", f'  MATRICES: "{matrix_name}"', text)
    return re.sub(r"(?m)^  INSTALL: .*", lambda _: f"  INSTALL: {source}", text)


def _installed_from() -> str | None:
    """Return pip's address of this very commit, if it came from a repository that a runner can reach."""
    origin = json.loads(distribution("stackproof").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin and re.fullmatch(r"https://[\w.:/~-]+", origin["url"]):
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return None
