"""Unpacks programs from Debian's packages, and installs nothing. It needs a Debian host, and root."""

import os
import platform
import re
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from stackproof.errors import BadInput, HostError
from stackproof.workspace import CURRENT, Workspace

SUITE = "trixie"


def _release() -> dict[str, str]:
    try:
        return platform.freedesktop_os_release()
    except OSError:
        return {}


def is_debian_root() -> bool:
    """Say whether this process is root's, on Debian 12 or later."""
    release = _release()
    return release.get("ID") == "debian" and int(release.get("VERSION_ID", 99)) >= 12 and os.geteuid() == 0


def root(workspace: Workspace = CURRENT) -> Path:
    """Return the folder that packages are unpacked into."""
    return workspace.cache / "engine/root"


def keyring(workspace: Workspace = CURRENT) -> Path:
    """Return the path of a current Debian keyring. Debian 12's own may not know Debian 13's keys."""
    unpack("debian-archive-keyring", of_host=True, workspace=workspace)
    return root(workspace) / "usr/share/keyrings/debian-archive-keyring.gpg"


def mirror(workspace: Workspace = CURRENT) -> str:
    """Return the Debian mirror that STACKPROOF_DEBIAN_MIRROR names, or else the one that apt uses."""
    selector = [f"Release: {_release().get('VERSION_CODENAME')}", "Identifier: Packages", "Component: main"]
    listed = run(
        ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)", *selector]
    ).split()
    if found := workspace.environment.get("STACKPROOF_DEBIAN_MIRROR") or next(iter(listed), None):
        return found
    raise HostError(
        "index-unreachable", "apt's sources name no Debian mirror.", "Set STACKPROOF_DEBIAN_MIRROR."
    )


def run(command: Sequence[str | Path], cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Run a program of the host and return what it prints, or raise `HostError`."""
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        said = "\n".join(done.stderr.splitlines()[-8:])
        fix = "Check that apt works on this machine, or install Docker and pull debian:trixie-slim."
        raise HostError("engine-missing", f"{Path(command[0]).name} failed:\n{said}", fix)
    return done.stdout


def unpack(
    *packages: str, of_host: bool = False, suite: str | None = None, workspace: Workspace = CURRENT
) -> None:
    """Unpack packages of Debian 13, or of the host's own release for programs that need its libraries.

    With a `suite`, such as forky, its packages replace any that came from another.
    """
    if suite and not re.fullmatch(r"[a-z][a-z-]*", suite):
        raise BadInput(f"STACKPROOF_ENGINE_SUITE={suite}: give a release of Debian, such as forky.")
    done = root(workspace) / "unpacked"

    def is_there(name: str) -> bool:
        return (done / name).exists() and suite in (None, "", (done / name).read_text() or SUITE)

    if not (missing := [name for name in packages if not is_there(name)]):
        return
    suite = _release()["VERSION_CODENAME"] if of_host else suite or SUITE
    keys = "/usr/share/keyrings/debian-archive-keyring.gpg" if of_host else keyring(workspace)
    state = workspace.cache / f"engine/apt-{suite}"
    for path in (state / "lists/partial", done):
        path.mkdir(parents=True, exist_ok=True)
    (state / "sources.list").write_text(f"deb [signed-by={keys}] {mirror(workspace)} {suite} main\n")
    settings = {
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": "-",
        "Dir::State::Lists": state / "lists",
        "Dir::Cache": state,
        "Acquire::Languages": "none",
        "APT::Sandbox::User": "root",
    }
    apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    # The host's hooks would refresh its own caches after an update.
    (state / "apt.conf").write_text(
        "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n"
    )
    run([*apt, "-c", state / "apt.conf", "--error-on=any", "update"])
    with tempfile.TemporaryDirectory() as folder:
        run([*apt, "download", *missing], cwd=Path(folder))
        for deb in Path(folder).glob("*.deb"):
            run(["dpkg-deb", "--extract", deb, root(workspace)])
    for name in missing:
        (done / name).write_text(suite)
