"""Where packages come from on this machine. Locks hold no address, so these are the user's settings."""

import os
import re
import shlex
import ssl
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from packaging.requirements import Requirement
from packaging.version import Version

from stackproof import redaction
from stackproof.errors import BadInput
from stackproof.fetch import addresses, project_indexes, settings_files
from stackproof.fetch.target import Target
from stackproof.project.readers import uv_indexes
from stackproof.project.readers.source_file import SourceFile
from stackproof.workspace import CURRENT, Workspace

SYSTEM = Path("/etc")
PROXIES = ("http_proxy", "https_proxy", "no_proxy", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")

_USUAL = Target(Version("3.12.0"), "amd64")
_NAMED = r"(?<!\S)([\w.-]+)=(\S+)"


class Tied(NamedTuple):
    """A package that comes from one index and no other."""

    name: str
    address: str | None
    """None if no file or variable declares the index that the project names."""
    marker: str | None
    where: str
    is_flat: bool = False

    @property
    def requirement(self) -> Requirement:
        return Requirement(f"{self.name} ; {self.marker}" if self.marker else self.name)


@dataclass(frozen=True)
class Sources:
    """The indexes, mirrors and certificates to use. None stands for the tool's own default."""

    index: str | None = None
    extra_indexes: tuple[str, ...] = ()
    find_links: tuple[str, ...] = ()
    no_index: bool = False
    strategy: str = "first-index"
    pytorch_index: str | None = None
    conda_channel: str | None = None
    debian_mirror: str | None = None
    ca_bundle: Path | None = None
    debian_security_mirror: str | None = None
    workspace: Workspace = field(default=CURRENT, compare=False, repr=False)
    trusted_hosts: tuple[str, ...] = ()
    """Each `host` or `host:port` whose certificate is not checked."""
    tied: tuple[Tied, ...] = ()

    def __post_init__(self) -> None:
        redaction.learn_environment(self.workspace.environment)
        for address in self.addresses():
            redaction.learn_address(address)

    def shared_pages(self, name: str) -> list[str]:
        """Give the pages that list a package's files, in the folders and indexes that serve every package."""
        from pypi_simple import PYPI_SIMPLE_ENDPOINT

        indexes = [] if self.no_index else [*self.extra_indexes, self.index or PYPI_SIMPLE_ENDPOINT]
        return [*self.find_links, *(page_of(index, name) for index in indexes)]

    def pages(self, name: str, target: Target | None = None) -> list[str]:
        """Give the one page of a package that is tied to an index, or else its shared pages."""
        for tie in (tie for tie in self.tied if tie.name == name and tie.address):
            if not tie.marker or (target or _USUAL).wants(tie.requirement):
                return [str(tie.address) if tie.is_flat else page_of(str(tie.address), name)]
        return self.shared_pages(name)

    def uv_environment(self, *, remote_only: bool = False) -> dict[str, str]:
        """Give these settings as uv's variables. `remote_only` drops folders, which a build cannot see."""

        def keep(given: tuple[str, ...]) -> list[str]:
            return [address for address in given if not (remote_only and local_path(address))]

        settings = {
            "UV_DEFAULT_INDEX": "".join(keep((self.index,) if self.index else ())),
            "UV_INDEX": " ".join(keep(self.extra_indexes)),
            "UV_FIND_LINKS": ",".join(keep(self.find_links)),
            "UV_INDEX_STRATEGY": self.strategy,
            "UV_INSECURE_HOST": " ".join(self.trusted_hosts),
        }
        return {name: value for name, value in settings.items() if value}

    def secret(self) -> str:
        """Write the `sources` build secret: shell assignments, which tools/run reads."""
        # uv takes an index on plain HTTP as it is, but pip, which installs uv, would pass over it.
        indexes = (self.index or "", *self.extra_indexes, *self.find_links)
        plain = (_host(address) for address in indexes if address.startswith("http://"))
        settings = self.uv_environment(remote_only=True) | {
            "PIP_TRUSTED_HOST": " ".join(dict.fromkeys([*self.trusted_hosts, *plain])),
            "PYTORCH_INDEX": self.pytorch_index,
            "CONDA_CHANNEL": self.conda_channel,
            "DEBIAN_MIRROR": self.debian_mirror,
            "DEBIAN_SECURITY_MIRROR": self.debian_security_mirror,
        }
        return "".join(f"{name}={shlex.quote(value)}\n" for name, value in settings.items() if value)

    def certificate_environment(self) -> dict[str, str]:
        """Give the variable that makes uv and py-rattler trust the user's bundle of certificates."""
        return {"SSL_CERT_FILE": str(self.ca_bundle)} if self.ca_bundle else {}

    def debian_environment(self) -> dict[str, str]:
        """Give the variables with which apt reaches the mirrors from a container."""
        mirrors = {"DEBIAN_MIRROR": self.debian_mirror, "DEBIAN_SECURITY_MIRROR": self.debian_security_mirror}
        return proxies(self.workspace) | {name: value for name, value in mirrors.items() if value}

    def addresses(self) -> list[str]:
        """List every HTTP address that the user set, proxies included."""
        mirrors = (self.index, self.pytorch_index, self.conda_channel, self.debian_mirror)
        through = (value for name, value in proxies(self.workspace).items() if name.lower() != "no_proxy")
        indexes = (*self.extra_indexes, *self.find_links, *(tie.address for tie in self.tied))
        every = (*mirrors, self.debian_security_mirror, *indexes, *through)
        return [address for address in every if address and address.startswith(("http://", "https://"))]

    def on_loopback(self) -> bool:
        """Say whether any mirror or proxy is on this machine's loopback."""
        hosts = (urlsplit(address).hostname or "" for address in self.addresses())
        return any(host in ("localhost", "::1") or host.startswith("127.") for host in hosts)

    def redact(self, text: str) -> str:
        """Take the user's mirrors and every password out of a text, since logs get shared."""
        text = redaction.redact(text).replace(f"://{redaction.HIDDEN}@", "://")
        for address in self.addresses():
            parts = urlsplit(address)
            text = text.replace(parts.netloc.rpartition("@")[2] or "<mirror>", "<mirror>")
            text = re.sub(rf"(?<![\w.-]){re.escape(parts.hostname or '<mirror>')}(?![\w-])", "<mirror>", text)
        return text


def page_of(index: str, name: str) -> str:
    """Give the address of a package's page on an index."""
    return f"{index.rstrip('/')}/{name}/"


def last_part(address: str) -> str:
    """Give the name of the file at an address, without its percent escapes."""
    return Path(unquote(urlsplit(address).path)).name


def local_path(address: str) -> Path | None:
    """Give the path of a `file:` address, or None for any other."""
    parts = urlsplit(address)
    return Path(unquote(parts.path)) if parts.scheme == "file" else None


def proxies(workspace: Workspace = CURRENT) -> dict[str, str]:
    return {name: value for name in PROXIES if (value := workspace.environment.get(name))}


def from_environment(
    workspace: Workspace = CURRENT,
    folders: Sequence[Path] = (),
    extras: Collection[str] = (),
) -> Sources:
    """Read the user's settings. uv's win over pip's, and variables over files.

    The workspace's pyproject.toml is always read, and with it the files of the projects in `folders`.
    """
    env, pip = workspace.environment, settings_files.of_pip(workspace, SYSTEM)
    files = list(project_indexes.files(workspace.root.resolve(), folders))
    project = [project_indexes.used_of(project_indexes.settings(file), file) for file in files]
    uv = settings_files.of_uv(workspace, SYSTEM, project)
    # Of two indexes with one name, uv takes the first, and those in variables come first.
    by_name = {name: f"{name}={url}" for name, url in re.findall(_NAMED, _variables(workspace))}
    listed = [e for e in uv.index if by_name.setdefault(e.name or e.url, e.as_variable) == e.as_variable]
    uv_default = next((entry.as_variable for entry in listed if entry.default), uv.index_url)
    general = [entry for entry in listed if not entry.default and not entry.explicit]
    uv_extra = [
        *f"{env.get('UV_INDEX', '')} {env.get('UV_EXTRA_INDEX_URL', '')}".split(),
        *(entry.as_variable for entry in general if entry.format != "flat"),
        *uv.extra_index_url,
    ]

    def from_pip(key: str) -> str:
        return env.get("PIP_" + key.upper().replace("-", "_"), pip.get(key, ""))

    # uv never reads PIP_INDEX_URL, so a mirror that is set there must not hide a project's private index.
    is_projects = any(found.index_url or any(entry.default for entry in found.index) for found in project)
    index = env.get("UV_DEFAULT_INDEX") or env.get("UV_INDEX_URL") or (uv_default if is_projects else None)
    index = index or env.get("PIP_INDEX_URL") or uv_default or pip.get("index-url")
    pip_extra = from_pip("extra-index-url").split()
    flat = (entry.as_variable for entry in general if entry.format == "flat")
    links = [*env.get("UV_FIND_LINKS", "").split(","), *uv.find_links, *flat]
    # pip takes the best version from all its indexes; uv takes a package from the first that has it.
    strategy = "unsafe-best-match" if pip_extra and not (uv_extra or is_projects) else "first-index"
    no_index = uv.no_index or settings_files.is_on(from_pip("no-index"))
    insecure = f"{env.get('UV_INSECURE_HOST', '')} {from_pip('trusted-host')}".split()
    return Sources(
        index=addresses.checked(workspace, index) if index else None,
        extra_indexes=_urls(workspace, [*uv_extra, *pip_extra]),
        find_links=_urls(workspace, [*links, *from_pip("find-links").split()]),
        no_index=no_index,
        strategy=env.get("UV_INDEX_STRATEGY") or uv.index_strategy or strategy,
        pytorch_index=addresses.of_mirror(workspace, "STACKPROOF_PYTORCH_INDEX"),
        conda_channel=addresses.of_mirror(workspace, "STACKPROOF_CONDA_CHANNEL") or _conda_channel(workspace),
        debian_mirror=addresses.of_mirror(workspace, "STACKPROOF_DEBIAN_MIRROR"),
        debian_security_mirror=addresses.of_mirror(workspace, "STACKPROOF_DEBIAN_SECURITY_MIRROR"),
        ca_bundle=_ca_bundle(workspace, from_pip("cert")),
        workspace=workspace,
        trusted_hosts=tuple(dict.fromkeys(map(_host, [*insecure, *uv.allow_insecure_host]))),
        tied=() if no_index else tuple(_tied(workspace, files, uv.index, extras)),
    )


def _variables(workspace: Workspace) -> str:
    return " ".join(workspace.environment.get(name, "") for name in ("UV_DEFAULT_INDEX", "UV_INDEX"))


def _host(setting: str) -> str:
    """Give the host and any port. uv also takes a whole address."""
    return setting.rpartition("://")[2].partition("/")[0].rpartition("@")[2].lower()


def _tied(
    workspace: Workspace,
    files: Sequence[SourceFile],
    users: Sequence[uv_indexes.NamedIndex],
    extras: Collection[str],
) -> Iterator[Tied]:
    """Give the packages that a project takes from one index. The nearest file decides."""
    if settings_files.is_on(workspace.environment.get("UV_NO_SOURCES", "")):
        return
    given = [uv_indexes.NamedIndex(name=n, url=url) for n, url in re.findall(_NAMED, _variables(workspace))]
    declared = [
        entry.model_copy(update={"url": project_indexes.located(entry.url, file)})
        for file in files
        for entry in project_indexes.settings(file).index
    ]
    decided_by: dict[str, SourceFile] = {}
    for file in files:
        for tie in (
            t for t in project_indexes.ties(file, extras) if decided_by.setdefault(t.package, file) is file
        ):
            entry = next((e for e in (*given, *declared, *users) if e.name == tie.index_name), None)
            if not entry:
                yield Tied(tie.package, None, tie.marker, tie.where)
            elif project_indexes.is_used(entry.url):
                address = addresses.checked(workspace, entry.as_variable)
                yield Tied(tie.package, address, tie.marker, tie.where, entry.format == "flat")


def _ca_bundle(workspace: Workspace, pip_cert: str) -> Path | None:
    settings = {
        name: workspace.environment.get(name)
        for name in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
    }
    for name, value in (settings | {"pip's cert setting": pip_cert}).items():
        if value:
            if not (bundle := Path(os.path.expanduser(value))).is_file():  # noqa: PTH111
                raise BadInput(f"{name}: {value} is not a file. Point it at a bundle of certificates.")
            return bundle.resolve()
    default = ssl.get_default_verify_paths().cafile
    return Path(default).resolve() if default else None


def _urls(workspace: Workspace, settings: list[str]) -> tuple[str, ...]:
    """Turn settings into addresses. As with pip, a missing folder is passed over, where uv would stop."""
    urls = dict.fromkeys(addresses.checked(workspace, address) for address in settings if address)
    return tuple(url for url in urls if (path := local_path(url)) is None or path.exists())


def _conda_channel(workspace: Workspace) -> str | None:
    if not (alias := workspace.environment.get("CONDA_CHANNEL_ALIAS")):
        alias = settings_files.conda_alias(workspace)
    return addresses.checked(workspace, f"{alias.rstrip('/')}/conda-forge") if alias else None
