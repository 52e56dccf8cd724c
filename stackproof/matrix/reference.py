"""An image's name, taken apart as Docker does. Pure."""

import re
from dataclasses import dataclass

MAX_TAG = 128
DOCKER_HUB = "docker.io"
_PART = r"[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*"
_HOST = r"(?:[A-Za-z0-9][A-Za-z0-9.-]*|\[[0-9a-fA-F:]+\])(?::[0-9]{1,5})?"
_REFERENCE = re.compile(
    rf"(?:(?P<scheme>https?)://)?(?:(?=[^/]*[.:]|localhost/)(?P<host>{_HOST})/)?"
    rf"(?P<path>{_PART}(?:/{_PART})*)/?(?::(?P<tag>\w[\w.-]{{0,127}}))?(?:@(?P<digest>sha256:[0-9a-f]{{64}}))?",
    re.ASCII,
)


@dataclass(frozen=True)
class Reference:
    """The parts of an image's name. The host is None for a short name on Docker Hub."""

    host: str | None
    path: str
    tag: str | None = None
    digest: str | None = None
    scheme: str | None = None

    @property
    def repository(self) -> str:
        return f"{self.host}/{self.path}" if self.host else self.path

    @property
    def is_on_loopback(self) -> bool:
        return bool(re.fullmatch(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", self.host or ""))

    @property
    def endpoint(self) -> str:
        """Return the repository's address in the registry's API, without the scheme."""
        if self.host not in (None, DOCKER_HUB, f"index.{DOCKER_HUB}"):
            return f"{self.host}/v2/{self.path}/"
        return f"registry-1.{DOCKER_HUB}/v2/{'' if '/' in self.path else 'library/'}{self.path}/"

    def __str__(self) -> str:
        return (
            self.repository
            + (f":{self.tag}" if self.tag else "")
            + (f"@{self.digest}" if self.digest else "")
        )


def parse(text: str) -> Reference:
    """Take an image's name apart, or raise `ValueError` with the remedy."""
    text = text.strip()
    if len(text) > 500 or not (found := _REFERENCE.fullmatch(text)):
        hint = (
            "in lower case" if len(text) <= 500 and _REFERENCE.fullmatch(text.lower()) else "with no password"
        )
        raise ValueError(f"this is not an image's name. Write one such as registry.example/team/rl, {hint}.")
    if not found["host"] and (
        found["scheme"] or re.fullmatch(r"(localhost|.*\..*):\d+|[\w.-]+\.\w+/?", text)
    ):
        raise ValueError("this names a registry alone. Add the repository, as in registry.example/team/rl.")
    return Reference(**found.groupdict())
