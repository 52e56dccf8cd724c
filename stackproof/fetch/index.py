"""Questions to the user's Python indexes that uv does not answer: what exists, and a wheel's metadata."""

import hashlib
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlsplit

import requests
from packaging.metadata import parse_email
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name, parse_sdist_filename, parse_wheel_filename
from packaging.version import Version
from pypi_simple import (
    ACCEPT_JSON_PREFERRED,
    ProjectPage,
    UnsupportedContentTypeError,
    UnsupportedRepoVersionError,
)
from remotezip import RangeNotSupported, RemoteZip, RemoteZipError  # type: ignore[import-untyped]

from stackproof import files
from stackproof.errors import HostError
from stackproof.fetch import project_indexes, web
from stackproof.fetch.once import Once
from stackproof.fetch.sources import Sources, from_environment, local_path
from stackproof.fetch.target import Target
from stackproof.matrix import Matrix


@dataclass(frozen=True)
class File:
    """A wheel or a source archive, and where it is."""

    name: str
    version: Version
    filename: str
    url: str
    sha256: str | None = None
    size: int | None = None
    uploaded: date | None = None
    requires_python: str | None = None
    is_yanked: bool = False

    @property
    def is_wheel(self) -> bool:
        return self.filename.endswith(".whl")


@dataclass(frozen=True)
class Metadata:
    requires_python: str | None
    requires: tuple[Requirement, ...]


def unreachable(sources: Sources, what: str, detail: object) -> HostError:
    """Make the error for a server that cannot be read or trusted, with no mirror or password in it."""
    text = sources.redact(str(detail)).strip()
    if "certificate" in text.lower():
        fix = "Set SSL_CERT_FILE to a bundle that holds your proxy's or mirror's certificate."
        return HostError("untrusted-certificate", f"Cannot trust {what}: {text}", fix)
    fix = "Check the network, and your index, mirror and proxy settings; then run the task again."
    return HostError("index-unreachable", f"Cannot read {what}: {text}", fix)


class Index:
    """All of the user's indexes and folders as one. Threads may share it, and each page is read once."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self._once = Once()
        # A wrong value is left for uv to report, which reads the same indexes.
        seconds = sources.workspace.environment.get("UV_HTTP_TIMEOUT", "")
        self._timeout = int(seconds) if seconds.isdecimal() and int(seconds) else 60
        self._session = web.Session(sources.ca_bundle, sources.trusted_hosts)
        self._has_matrix_indexes = False

    def for_matrix(self, matrix: Matrix) -> "Index":
        """Give these indexes together with those that the matrix's own projects name."""
        folders, extras = project_indexes.folders(matrix), matrix.project.extras if matrix.project else ()

        def joined() -> Index:
            found = from_environment(self.sources.workspace, folders, extras)
            if found == self.sources:
                return self
            index = Index(found)
            index._has_matrix_indexes = True
            return index

        return self if self._has_matrix_indexes else self._once(("matrix", folders, extras), joined)

    def files(self, name: str, *, yanked: bool = False) -> list[File]:
        """Give a package's files, from folders first and then from indexes. Yanked ones must be asked for."""
        return self._once(
            ("files", name, yanked),
            lambda: [
                file
                for url in self.sources.pages(name)
                for file in self.page(url)
                if file.name == name and (yanked or not file.is_yanked)
            ],
        )

    def _release(self, name: str, version: Version) -> Iterator[File]:
        """Give a release's files. Where the first index decides, a later one adds none to it."""
        for url in self.sources.pages(name):
            yield from (found := [f for f in self.page(url) if (f.name, f.version) == (name, version)])
            if found and self.sources.strategy == "first-index" and url not in self.sources.find_links:
                return

    def page(self, url: str) -> list[File]:
        """List the files on one page of an index, or in one folder."""
        return self._once(url, lambda: list(self._read_page(url)))

    def releases(self, name: str, as_of: date | None = None) -> dict[Version, date | None]:
        """Give each release, whatever its local build, and its first day if an index tells it."""
        return self._once(("releases", name, as_of), lambda: self._releases(name, as_of))

    def _releases(self, name: str, as_of: date | None) -> dict[Version, date | None]:
        days: dict[Version, date | None] = {}
        found = self.files(name)
        for file in sorted(found, key=lambda file: file.uploaded or date.max):
            days.setdefault(Version(file.version.public), file.uploaded)
        if not as_of:
            return days
        if not any(days.values()) and any(not local_path(file.url) for file in found):
            raise HostError(
                "index-without-dates",
                f"The index gives no upload times for {name}, so as_of cannot be honoured.",
                "Lock against an index that has them, or remove as_of. Builds work with any mirror.",
            )
        return {version: day for version, day in days.items() if not day or day <= as_of}

    def wheel(self, name: str, version: Version, target: Target) -> File | None:
        """Give the wheel of one exact version. As with pip, it is a yanked one if no other fits."""
        release = self._once(("release", name, version), lambda: list(self._release(name, version)))
        for found in ([file for file in release if not file.is_yanked], release):
            wheels = {file.filename: file for file in reversed(found) if file.is_wheel}
            if best := target.best(wheels):
                return wheels[best]
        return None

    def metadata(self, wheel: File) -> Metadata:
        """Read a wheel's metadata. Of a source archive, give only what the index says."""
        if not wheel.is_wheel:
            listed = (file for file in self.files(wheel.name, yanked=True) if file.filename == wheel.filename)
            return Metadata(next(listed, wheel).requires_python, ())
        return self._once(("metadata", wheel.url), lambda: self._read_metadata(wheel))

    def complete(self, file: File) -> File:
        """Fill in a file's hash and size, which not every index gives."""
        if file.sha256 and file.size:
            return file
        return self._once(("complete", file.url), lambda: self._measure(file))

    def with_credentials(self, url: str) -> str:
        """Put the user's login back into an address, since uv leaves it out of those that it reports."""
        parts = urlsplit(url)
        for known in map(urlsplit, self.sources.addresses()):
            if (known.scheme, known.netloc.rpartition("@")[2]) == (parts.scheme, parts.netloc):
                return parts._replace(netloc=known.netloc).geturl()
        return url

    @contextmanager
    def open(self, url: str) -> Iterator[IO[bytes]]:
        """Open a file of this machine's, or else a temporary download."""
        if path := local_path(url):
            with self._asking(url):
                file = path.open("rb")
            with file:
                yield file
        else:
            with self._asking(url), tempfile.TemporaryFile() as copy:
                copy.writelines(self.chunks(url))
                copy.seek(0)
                yield copy

    def chunks(self, url: str) -> Iterator[bytes]:
        """Give the bytes of a file on a server, as they arrive."""
        with self._asking(url), self._request("GET", url, stream=True) as response:
            response.raise_for_status()
            yield from response.iter_content(1 << 20)

    @contextmanager
    def archive(
        self, url: str, *, ranges: bool = True, download: bool = True
    ) -> Iterator[zipfile.ZipFile | None]:
        """Open a wheel by HTTP ranges if the index serves them, and else by a download if that is allowed."""
        with self._asking(url), ExitStack() as stack:
            archive: zipfile.ZipFile | None = None
            if ranges and not local_path(url):
                options = {"support_suffix_range": False, "timeout": self._timeout, "allow_redirects": True}
                with suppress(RangeNotSupported):
                    archive = RemoteZip(self.with_credentials(url), session=self._session, **options)
            if not archive and (download or local_path(url)):
                archive = zipfile.ZipFile(stack.enter_context(self.open(url)))
            yield archive and stack.enter_context(archive)

    def download(self, url: str, destination: Path) -> None:
        with self.open(url) as source, destination.open("wb") as copy:
            shutil.copyfileobj(source, copy)

    def _request(self, method: str, url: str, **options: Any) -> requests.Response:
        return self._session.request(method, self.with_credentials(url), timeout=self._timeout, **options)

    @contextmanager
    def _asking(self, url: str) -> Iterator[None]:
        try:
            yield
        except (
            requests.RequestException,
            RemoteZipError,
            UnsupportedContentTypeError,
            UnsupportedRepoVersionError,
            zipfile.BadZipFile,
            ValueError,  # a page that is not in an index's format
            FileNotFoundError,
            PermissionError,
        ) as error:
            what = f"{Path(urlsplit(url).path).name or 'the list of files'} from the index"
            raise unreachable(self.sources, what, error) from None

    def _read_page(self, url: str) -> Iterator[File]:
        if path := local_path(url):
            listing = path / "index.html" if path.is_dir() else path
            if not listing.is_file() or listing.suffix == ".whl":
                items = [path] if path.is_file() else sorted(path.glob("*"))
                yield from (file for item in items for file in _parse(item.name, item.as_uri()))
                return
            page = ProjectPage.from_html("", listing.read_bytes(), listing.as_uri())
        else:
            with self._asking(url):
                response = self._request("GET", url, headers={"Accept": ACCEPT_JSON_PREFERRED})
                if response.status_code in (403, 404):  # Indexes on S3 say 403 for what they lack.
                    return
                response.raise_for_status()
                page = ProjectPage.from_response(response, "")
        for item in page.packages:
            uploaded: datetime | None = item.upload_time
            day = uploaded.astimezone(UTC).date() if uploaded else None
            known = (item.digests.get("sha256"), item.size, day, item.requires_python, item.is_yanked)
            yield from _parse(item.filename, item.url, *known)

    def _measure(self, file: File) -> File:
        if file.sha256 and not local_path(file.url):
            with self._asking(file.url):
                response = self._request("HEAD", file.url, allow_redirects=True)
            if response.ok and (size := response.headers.get("Content-Length")):
                return replace(file, size=int(size))
        with self.open(file.url) as content:
            digest = file.sha256 or hashlib.file_digest(content, "sha256").hexdigest()  # type: ignore[call-overload]
            return replace(file, sha256=digest, size=content.seek(0, 2))

    def _read_metadata(self, wheel: File) -> Metadata:
        cached = self.sources.workspace.cache / "metadata" / f"{self.complete(wheel).sha256}.json"
        if not cached.exists():
            raw, _ = parse_email(self._metadata_file(wheel.url))
            files.write(cached, json.dumps([raw.get("requires_python"), raw.get("requires_dist", [])]))
        requires_python, lines = json.loads(cached.read_bytes())
        requires = []
        for line in lines:
            with suppress(InvalidRequirement):  # Old wheels have some that uv repairs.
                requirement = Requirement(line)
                requirement.name = canonicalize_name(requirement.name)
                requires.append(requirement)
        return Metadata(requires_python, tuple(requires))

    def _metadata_file(self, url: str) -> bytes:
        with self.archive(url) as archive:
            assert archive
            names = (name for name in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
            if not (name := next(names, None)):
                raise zipfile.BadZipFile("the wheel has no METADATA")
            return archive.read(name)


def _parse(filename: str, url: str, *known: Any) -> Iterator[File]:
    with suppress(ValueError):  # Not a package, or one named in a way that no installer reads.
        name, version, *_ = (parse_wheel_filename if filename.endswith(".whl") else parse_sdist_filename)(
            filename
        )
        yield File(name, version, filename, url, *known)
