"""Files that a matrix names by their path or address. A lock has only their hashes."""

import os
import re
import tempfile
from pathlib import Path

import requests
import urllib3.exceptions
from packaging.requirements import Requirement

from stackproof import files
from stackproof.errors import BadInput, HostError
from stackproof.fetch import git, packing, web
from stackproof.fetch.sources import Sources, last_part
from stackproof.lock import generation
from stackproof.lock.model import Lock, Pin
from stackproof.matrix import Direct, Matrix
from stackproof.project.package import Project

UNNAMED = "package"
"""What a package from git or a folder is packed as, where the matrix does not give its name."""


def key(location: str) -> str:
    """Give what a lock keeps in place of a path or an address."""
    return files.fingerprint(location)


def repository_of(matrix: Matrix, entry: Direct) -> git.Source:
    """Give the repository of a direct package whose location starts with `git+`."""
    return git.parse(entry.name or UNNAMED, entry.location, entry.where, matrix.workspace)


def repositories(matrix: Matrix) -> list[git.Source]:
    """List every repository and revision that a matrix names, whatever the markers of their lines."""
    named = (git.source_of(matrix, line) for line in map(Requirement, matrix.packages) if line.url)
    unnamed = (repository_of(matrix, entry) for entry in matrix.direct if entry.location.startswith("git+"))
    return [*named, *unnamed]


def fetch(location: str, where: str, sources: Sources, sha256: str | None = None) -> Path:
    """Give a file on this machine for a path or an address. With `sha256`, no other bytes will do."""
    if "://" in location:
        return _downloaded(location, where, sources, sha256)
    path = (sources.workspace.root / location).resolve()
    if not path.is_dir():
        return path
    folder = Project(path, (), (), sources.workspace)
    packed = sources.workspace.cache / "files" / f"folder-{folder.hash[-40:]}" / f"{UNNAMED}.zip"
    if not packed.exists():
        entries = ((name, file.read_bytes(), os.access(file, os.X_OK)) for name, file in folder.sources)
        files.write(packed, packing.pack(UNNAMED, entries))
    return packed


def locked_file(matrix: Matrix, lock: Lock, pin: Pin, sources: Sources) -> Path:
    """Give the file of a pin that a build cannot fetch by itself."""
    if pin.commit:
        found = next((s for s in repositories(matrix) if s.inputs == lock.git.get(pin.name)), None)
        if found:
            return found.archive(pin.commit, whole=lock.generation > generation.FIRST)
    places = {entry.location: entry.where for entry in matrix.direct} | {
        d.url: d.where for d in matrix.downloads
    }
    for location, where in places.items():
        if key(location) == lock.direct.get(pin.name):
            return fetch(location, where, sources, pin.sha256)
    raise BadInput(
        f"{matrix.document.path} no longer says where {pin.file} is. Run: {matrix.command('lock')}"
    )


def file_name(address: str) -> str:
    """Give the name of an address's file, in the characters that a lock can hold."""
    name = re.sub(r"[^\w.+~!-]", "_", last_part(address), flags=re.ASCII)
    return name if re.match(r"\w", name) else f"file{name}"


def _downloaded(address: str, where: str, sources: Sources, sha256: str | None) -> Path:
    home, name = sources.workspace.cache / "files", file_name(address)
    if sha256 and (kept := home / sha256 / name).is_file() and files.sha256(kept) == sha256:
        return kept
    home.mkdir(parents=True, exist_ok=True)
    sources.workspace.reporter.say(f"Downloading {name}.")
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        _download(address, draft := Path(scratch, name), where, sources)
        if (found := files.sha256(draft)) != (sha256 or found):
            cause = f"{where}: {name} now has the SHA-256 {found}, and should have {sha256}."
            fix = "If it was meant to change, correct any sha256 there, and run: stackproof lock --upgrade"
            raise HostError("hash-mismatch", cause, fix)
        (home / found).mkdir(exist_ok=True)
        return draft.replace(home / found / name)


def _download(address: str, path: Path, where: str, sources: Sources) -> None:
    plain = {"Accept-Encoding": "identity"}
    session = web.Session(sources.ca_bundle, sources.trusted_hosts)
    try:
        with session.get(address, headers=plain, stream=True, timeout=60) as response:
            if response.status_code in (404, 410):
                raise BadInput(f"{where}: there is no file at {address}. Correct the address.")
            response.raise_for_status()
            with path.open("wb") as file:
                file.writelines(response.raw.stream(1 << 20, decode_content=False))
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        reason = web.reason_for(error)
        kind = "untrusted-certificate" if "certificate" in str(reason).lower() else "index-unreachable"
        fix = "Check the address, the network, your proxy and SSL_CERT_FILE; then run the task again."
        raise HostError(kind, f"{where}: cannot download {address}: {reason}", fix) from None
