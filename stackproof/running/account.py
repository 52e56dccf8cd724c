"""Who the command runs as, so that its files are the user's, and the home that it keeps between runs."""

import getpass
import os
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stackproof import files
from stackproof.engine.connection import Engine, has_option
from stackproof.running.inventory import Inventory
from stackproof.running.options import HOME, Mount
from stackproof.workspace import Workspace


@dataclass(frozen=True)
class Account:
    """The user and groups that a container runs as."""

    name: str
    uid: int
    gid: int
    groups: tuple[int, ...] = ()


def on(engine: Engine) -> Account:
    """Return the account under which a container on this engine writes files that the user owns.

    A rootless engine, and Docker Desktop on Linux, show the user as root and nobody else as the user.
    """
    is_wsl = "microsoft" in os.uname().release.lower()
    if has_option(engine, "rootless") or (engine.is_desktop and sys.platform == "linux" and not is_wsl):
        return Account("root", 0, 0)
    uid, gid, name = os.getuid(), os.getgid(), ""
    with suppress(KeyError, OSError):
        name = getpass.getuser()
    if not re.fullmatch(r"[A-Za-z_][\w.@-]*", name, re.ASCII) or name == "root":
        name = f"user{uid}"
    return Account(name if uid else "root", uid, gid, tuple(sorted(set(os.getgroups()) - {gid})))


def tables(account: Account, inventory: Inventory) -> dict[str, str]:
    """Give the image's /etc/passwd and /etc/group with the user in them. Root keeps those that apt edits."""
    if not account.uid:
        return {}
    users, groups = (
        [line.split(":") for line in text.splitlines()] for text in (inventory.passwd, inventory.group)
    )
    users = [row for row in users if row[0] != account.name and row[2:3] != [str(account.uid)]]
    users.append([account.name, "x", str(account.uid), str(account.gid), "", HOME, "/bin/bash"])
    named = {row[2] for row in groups if len(row) > 2}
    groups += [
        [f"group{gid}", "x", str(gid), ""] for gid in (account.gid, *account.groups) if str(gid) not in named
    ]
    return {
        name: "".join(":".join(row) + "\n" for row in rows)
        for name, rows in {"passwd": users, "group": groups}.items()
    }


def home(workspace: Workspace, inventory: Inventory) -> list[Mount]:
    """Make the project's home, and the cache that all projects share. Neither has anything of the host's.

    What the image has in its own home, such as `.mujoco`, is linked there.
    """
    root, parent = workspace.root.resolve(), workspace.cache.resolve() / "run"
    own, cache = parent / "homes" / f"{root.name}-{files.fingerprint(str(root))[-12:]}", parent / "cache"
    for folder in (parent, own, own / ".cache", cache):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for path in map(Path, inventory.in_home):
        with suppress(FileExistsError):
            (own / path.name).symlink_to(path)
    return [Mount(own, HOME), Mount(cache, f"{HOME}/.cache")]
