"""A requirement from git: locked to a commit, and packed into the same source archive on any machine."""

import io
import posixpath
import re
import subprocess
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from filelock import FileLock
from packaging.requirements import Requirement

from stackproof import files
from stackproof.errors import BadInput, HostError
from stackproof.fetch import packing
from stackproof.fetch.target import Target
from stackproof.matrix import Matrix
from stackproof.workspace import CURRENT, Workspace


@dataclass(frozen=True)
class Source:
    """A folder of a git repository at a revision. `where` is the line that asks for it."""

    name: str
    address: str
    revision: str
    folder: str
    where: str
    workspace: Workspace = field(default=CURRENT, compare=False)

    @property
    def inputs(self) -> str:
        """The hash that a lock keeps in place of the address."""
        return files.fingerprint([self.address, self.revision, self.folder])

    @property
    def _home(self) -> Path:
        return self.workspace.cache / "git" / files.fingerprint(self.address)[-24:]

    def commit(self) -> str:
        """Fetch the repository, and give the commit that the revision stands for now."""
        self._fetch()
        if not (
            found := self._git("rev-parse", "--verify", "--end-of-options", f"{self.revision}^{{commit}}")
        ):
            raise BadInput(
                f"{self.where}: {self.name} has no branch, tag or commit {self.revision!r}. Correct it."
            )
        return found.decode().strip()

    def archive(self, commit: str, *, whole: bool = True) -> Path:
        """Pack a commit. Unless `whole`, links are left out, as the first generation of locks left them."""
        key = files.fingerprint([self.folder, "whole"] if whole else self.folder)
        path = self._home / f"{commit}{key[-8:]}" / f"{self.name}.zip"
        if not path.exists():
            entries = self._entries(commit, whole=whole)
            if not {name for name, _, _ in entries} & {"pyproject.toml", "setup.py"}:
                raise BadInput(
                    f"{self.where}: {self.name} has no pyproject.toml or setup.py there. "
                    "Name its #subdirectory=."
                )
            files.write(path, packing.pack(self.name, entries))
        return path

    def _entries(self, commit: str, *, whole: bool) -> list[packing.Entry]:
        with tarfile.open(fileobj=io.BytesIO(self._tree(commit))) as tar:
            members = (member for member in tar if member.isfile() or (whole and member.issym()))
            entries = [entry for member in members for entry in _contents(tar, member)]
        for path, module, at in self._submodules(commit):
            entries += [(f"{path}/{name}", *rest) for name, *rest in module._entries(at, whole=whole)]  # type: ignore[misc]
        return entries

    def _tree(self, commit: str) -> bytes:
        command = ["-c", "core.autocrlf=false", "-c", "core.eol=lf", "archive", f"{commit}:{self.folder}"]
        if not self._git("cat-file", "-t", commit):
            self._fetch()
        if not self._git("cat-file", "-t", commit):  # A submodule's commit may be on no branch.
            self._git("fetch", "--quiet", "--", self.address, commit)
        if not (tree := self._git(*command)):
            missing = f"folder {self.folder!r} at {commit}" if self.folder else f"commit {commit}"
            raise BadInput(f"{self.where}: {self.name} has no {missing}. Correct it, or lock with --upgrade.")
        return tree

    def _submodules(self, commit: str) -> Iterator[tuple[str, "Source", str]]:
        """Yield the path, the repository and the commit of each submodule in the folder."""
        listed = self._git("config", "-z", f"--blob={commit}:.gitmodules", "--list") or b""
        settings = dict(line.partition("\n")[::2] for line in listed.decode().split("\0"))
        addresses = {
            path: settings.get(f"{key[:-4]}url") for key, path in settings.items() if key.endswith(".path")
        }
        tree = (self._git("ls-tree", "-rz", f"{commit}:{self.folder}") or b"").decode() if addresses else ""
        for at, path in re.findall(r"160000 commit (\w+)\t([^\0]+)", tree):
            if address := addresses.get(posixpath.join(self.folder, path)):
                name = f"{self.name}'s submodule {path}"
                yield path, replace(self, name=name, address=self._beside(address), folder=""), at

    def _beside(self, address: str) -> str:
        """Resolve a submodule's address as git does, which keeps a server from naming a local one."""
        own = urlsplit(self.address)
        if address.startswith(("./", "../")):
            return f"{own.scheme}://{own.netloc}{posixpath.normpath(posixpath.join(own.path, address))}"
        if own.scheme != "file" and not re.match(r"(https?|ssh|git)://\w|[\w.-]+@[\w.-]+:", address):
            raise BadInput(f"{self.where}: {self.name} has a submodule that is not on a server. Use a fork.")
        return address

    def _fetch(self) -> None:
        self._home.mkdir(parents=True, exist_ok=True)
        wanted = ["+HEAD:refs/default", "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]
        with FileLock(self._home / "fetch.lock"):
            self._git("init", "--bare")
            done = self._run("fetch", "--quiet", "--prune", "--", self.address, *wanted)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            fix = "Check the address in the matrix, the network, and git's credentials."
            raise HostError(
                "index-unreachable", f"{self.where}: cannot fetch {self.name} from git: {said}", fix
            )

    def _git(self, *arguments: str) -> bytes | None:
        done = self._run(*arguments)
        return None if done.returncode else done.stdout

    def _run(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        command, settings = ["git", f"--git-dir={self._home}", *arguments], {"GIT_TERMINAL_PROMPT": "0"}
        try:
            return subprocess.run(
                command, env={**self.workspace.environment, **settings}, capture_output=True, check=False
            )
        except FileNotFoundError:
            raise HostError("git-missing", f"{self.name} comes from git.", "Install git.") from None


def _contents(tar: tarfile.TarFile, member: tarfile.TarInfo) -> Iterator[packing.Entry]:
    """Yield a file, or for a link the files that it stands for, if those are in the repository."""
    if member.isfile() and (data := tar.extractfile(member)):
        yield member.name, data.read(), bool(member.mode & 0o100)
        return
    target = posixpath.normpath(posixpath.join(posixpath.dirname(member.name), member.linkname))
    for other in tar.getmembers():
        if other.isfile() and f"{other.name}/".startswith(f"{target}/"):
            for name, content, is_executable in _contents(tar, other):
                yield member.name + name.removeprefix(target), content, is_executable


def parse(name: str, url: str, where: str, workspace: Workspace) -> Source:
    """Take apart `git+ADDRESS@REVISION#subdirectory=FOLDER`."""
    parts = urlsplit(url.removeprefix("git+"))
    path, _, revision = parts.path.partition("@")
    folder = parse_qs(parts.fragment).get("subdirectory", [""])[0].strip("/")
    return Source(
        name, f"{parts.scheme}://{parts.netloc}{path}", revision or "refs/default", folder, where, workspace
    )


def source_of(matrix: Matrix, line: Requirement) -> Source:
    """Give the repository of one of the matrix's lines of the form NAME @ git+ADDRESS."""
    where = matrix.origins.get(line.name) or matrix.document.where("packages")
    return parse(line.name, str(line.url), where, matrix.workspace)


def sources(matrix: Matrix, target: Target | None = None) -> dict[str, Source]:
    """Give each package's repository. With `target`, only the lines whose markers hold for it count."""
    lines = (line for line in map(Requirement, matrix.packages) if line.url)
    return {line.name: source_of(matrix, line) for line in lines if not target or target.wants(line)}
