"""One repository of an OCI registry: its tags, manifests and small blobs. The engine moves the layers."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

import docker.auth
import requests
from docker.errors import DockerException

from stackproof.errors import BadInput, HostError
from stackproof.fetch import registry_login, sources, web
from stackproof.matrix import reference
from stackproof.matrix.reference import Reference
from stackproof.workspace import CURRENT, Workspace

MANIFEST = "application/vnd.oci.image.manifest.v1+json"
INDEX = "application/vnd.oci.image.index.v1+json"
_DOCKERS = (f"application/vnd.docker.distribution.manifest.{kind}+json" for kind in ("v2", "list.v2"))
_ACCEPT = ", ".join([MANIFEST, INDEX, *_DOCKERS])
T = TypeVar("T")


def digest_of(data: bytes) -> str:
    return f"sha256:{hashlib.sha256(data).hexdigest()}"


@dataclass(frozen=True)
class Manifest:
    data: bytes
    media_type: str

    @property
    def digest(self) -> str:
        return digest_of(self.data)

    @property
    def fields(self) -> Any:
        return json.loads(self.data)

    @property
    def descriptor(self) -> dict[str, Any]:
        return {"mediaType": self.media_type, "digest": self.digest, "size": len(self.data)}


@dataclass(frozen=True)
class RemoteImage:
    """An image in a registry, as one platform sees it."""

    manifest: Manifest
    """What the name points at, which may list several platforms."""
    config: dict[str, Any]
    size: int
    """Bytes to pull."""


def named(text: str | None, flag: str = "--repository") -> Reference:
    """Parse the repository that a flag names, and blame that flag if it is missing or wrong."""
    if not text:
        raise BadInput(f"Say which repository, as in {flag} registry.example/team/rl.")
    try:
        return reference.parse(text)
    except ValueError as error:
        raise BadInput(f"{flag} {text.rpartition('@')[2]}: {error}") from None


class Repository:
    """A client for one repository. With `will_push`, its token is asked for with the right to push."""

    def __init__(self, name: Reference, workspace: Workspace = CURRENT, *, will_push: bool = False) -> None:
        self.name, self._reference, self.workspace = name.repository, name, workspace
        self._session = web.Session(sources.from_environment(workspace).ca_bundle)
        self._session.trust_env = not name.is_on_loopback  # As for Docker, no proxy lies on the way there.
        self._authorization: str | None = None
        self._will_push = will_push
        self._known: dict[str, Manifest] = {}

    @cached_property
    def login(self) -> dict[str, str]:
        """What `docker login` stored, through a credential helper if one is set."""
        try:
            folder = self.workspace.environment.get("DOCKER_CONFIG")
            found = (
                docker.auth.load_config(folder and f"{folder}/config.json").resolve_authconfig(
                    self._reference.host
                )
                or {}
            )
        except DockerException as error:
            fix = "Correct credsStore or credHelpers in Docker's config.json."
            raise HostError("registry-denied", f"Docker's logins cannot be read: {error}", fix) from None
        return {key.lower(): value for key, value in found.items() if value}

    def tags(self) -> list[str]:
        found: list[str] = []
        address: str | None = "tags/list?n=1000"
        while address and (response := self._ask("GET", address)):
            with self._asking():
                found += response.json()["tags"] or ()
            following = response.links.get("next")
            address = urljoin(response.url, following["url"]) if following else None
        return found

    def digest(self, tag: str) -> str | None:
        """Give the digest that a tag names, by a request that registries do not count as a pull."""
        if not (response := self._ask("HEAD", f"manifests/{tag}")):
            return None
        if digest := response.headers.get("Docker-Content-Digest"):
            return digest
        return manifest.digest if (manifest := self._get(tag)) else None

    def remember(self, manifest: Manifest) -> Manifest:
        return self._known.setdefault(manifest.digest, manifest)

    def for_each(self, ask: Callable[[str], T], names: Iterable[str]) -> dict[str, T]:
        """Ask about many tags or digests side by side."""
        distinct = list(dict.fromkeys(names))
        with ThreadPoolExecutor(8) as pool:
            return dict(zip(distinct, pool.map(ask, distinct), strict=True))

    def manifest(self, name: str) -> Manifest | None:
        """Give what a tag or a digest names now, with no GET if that manifest has been seen before."""
        if self._known and ":" not in name:
            return (self._known.get(digest) or self._get(digest)) if (digest := self.digest(name)) else None
        return self._known.get(name) or self._get(name)

    def _get(self, name: str) -> Manifest | None:
        if not (response := self._ask("GET", f"manifests/{name}")):
            return None
        with self._asking():
            response.json()
            return self.remember(Manifest(response.content, response.headers["Content-Type"]))

    def image(self, name: str, platform: str) -> RemoteImage | None:
        """Give an image, or None if the registry has none of that name for this platform."""
        top = manifest = self.manifest(name)
        with self._asking():
            if top and (listed := top.fields.get("manifests")):
                fitting = (entry for entry in listed if _platform(entry.get("platform", {})) == platform)
                manifest = next((self.manifest(entry["digest"]) for entry in fitting), None)
            if not top or not manifest:
                return None
            config = json.loads(self.blob(manifest.fields["config"]["digest"]))
            size = sum(layer["size"] for layer in manifest.fields["layers"])
        return RemoteImage(top, config, size) if _platform(config) == platform else None

    def blob(self, digest: str) -> bytes:
        """Download a blob into memory, and check its digest."""
        response = self._ask("GET", f"blobs/{digest}")
        if not response or digest_of(response.content) != digest:
            raise self.unreachable(f"{digest} is missing or damaged")
        return response.content

    def put_manifest(self, name: str, manifest: Manifest) -> None:
        self._ask("PUT", f"manifests/{name}", manifest.data, manifest.media_type)
        self.remember(manifest)

    def put_blob(self, data: bytes, media_type: str) -> dict[str, Any]:
        """Upload a blob unless the registry has it, and give its descriptor."""
        digest = digest_of(data)
        if not self._ask("HEAD", f"blobs/{digest}") and (started := self._ask("POST", "blobs/uploads/")):
            with self._asking():
                address = urljoin(started.url, started.headers["Location"])
            address += f"{'&' if '?' in address else '?'}digest={digest}"
            self._ask("PUT", address, data, "application/octet-stream")
        return {"mediaType": media_type, "digest": digest, "size": len(data)}

    def unreachable(self, detail: object) -> HostError:
        if "certificate" in str(detail).lower():
            fix = "Set SSL_CERT_FILE to a bundle with the registry's certificate, and give it to Docker too."
            return HostError("untrusted-certificate", f"Cannot trust {self.name}: {detail}", fix)
        fix = "Check the registry's name and that it is up, then run the task again. For plain HTTP, write http://."
        return HostError("registry-unreachable", f"The registry of {self.name} failed: {detail}", fix)

    def denied(self) -> HostError:
        who = "the stored login" if self.login else "access without a login"
        fix = f"Check the repository's name, and run: docker login {self._reference.host or ''}"
        return HostError("registry-denied", f"The registry refuses {who} for {self.name}.", fix.rstrip())

    @cached_property
    def _root(self) -> str:
        """The repository's address. As Docker does, it lets a registry on loopback speak plain HTTP."""
        scheme = self._reference.scheme or "https"
        if not self._reference.scheme and self._reference.is_on_loopback:
            try:
                self._session.get(f"https://{self._reference.host}/v2/", timeout=30)
            except requests.exceptions.SSLError as error:
                scheme = "https" if "certificate" in str(error).lower() else "http"
        return f"{scheme}://{self._reference.endpoint}"

    @property
    def is_plain_http(self) -> bool:
        return self._root.startswith("http:")

    def _ask(
        self, method: str, path: str, data: bytes = b"", media_type: str = ""
    ) -> requests.Response | None:
        """Send a request, logging in if asked to. Give None if a thing to read is not there."""
        with self._asking():
            address = urljoin(self._root, path)
            is_own = urlsplit(address).netloc == urlsplit(self._root).netloc
            headers = {"Accept": _ACCEPT} | ({"Content-Type": media_type} if media_type else {})

            def send() -> requests.Response:
                auth = registry_login.Header(self._authorization if is_own else None)
                return self._session.request(
                    method, address, data=data, headers=headers, auth=auth, timeout=60
                )

            if (response := send()).status_code == 401 and is_own:
                self._authorization = self._answer(response)
                response = send()
        if response.status_code in (401, 403):
            raise self.denied()
        if response.status_code == 404 and method in ("GET", "HEAD"):
            return None
        if not response.ok:
            raise self.unreachable(f"{response.status_code} {' '.join(response.text.split())[:300]}")
        return response

    def _answer(self, challenge: requests.Response) -> str:
        path = self._reference.endpoint.partition("/v2/")[2].rstrip("/")
        scope = f"repository:{path}:pull,push" if self._will_push else None
        asked = challenge.headers.get("WWW-Authenticate", "")
        if not (answer := registry_login.authorization(self._session, asked, self.login, scope)):
            raise self.denied()
        return answer

    @contextmanager
    def _asking(self) -> Iterator[None]:
        try:
            yield
        except requests.RequestException as error:
            raise self.unreachable(web.reason_for(error)) from None
        except (KeyError, TypeError, ValueError) as error:
            raise self.unreachable(f"its answer is not a registry's ({error!r})") from None


def _platform(fields: dict[str, Any]) -> str:
    return f"{fields.get('os')}/{fields.get('architecture')}"
