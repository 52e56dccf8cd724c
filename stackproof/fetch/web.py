"""An HTTP session that retries, and trusts the certificates that builds do."""

import warnings
from collections.abc import Collection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import InsecureRequestWarning
from urllib3.util import Retry

LONGEST_WAIT = 30
"""The most seconds that we sleep for when a server asks us to."""


def reason_for(error: Exception) -> object:
    """Give what made a request fail, without urllib3's words about its retries."""
    return getattr(error.args[0], "reason", error) if error.args else error


class _Retry(Retry):
    def sleep_for_retry(self, response: Any) -> bool:
        """Report a long Retry-After, which urllib3 would sleep through in silence."""
        if (seconds := self.get_retry_after(response) or 0) > LONGEST_WAIT:
            raise requests.exceptions.RetryError(
                f"it limits requests ({response.status}), and asks for a wait of {seconds:.0f} s"
            )
        return super().sleep_for_retry(response)


class _Adapter(HTTPAdapter):
    """Checks the certificate of every host but the trusted ones, at each step of a redirect."""

    trusted_hosts: Collection[str] = ()

    def send(self, request: requests.PreparedRequest, *arguments: Any, **options: Any) -> requests.Response:
        parts = urlsplit(request.url or "")
        host = f"[{parts.hostname}]" if ":" in (parts.hostname or "") else parts.hostname
        if {"*", host, f"{host}:{parts.port or 443}"}.intersection(self.trusted_hosts):
            warnings.filterwarnings("ignore", category=InsecureRequestWarning)
            options["verify"] = False
        return super().send(request, *arguments, **options)


class Session(requests.Session):
    """A session that retries, and checks certificates against `ca_bundle` except for trusted hosts."""

    def __init__(self, ca_bundle: Path | None, trusted_hosts: Collection[str] = ()) -> None:
        super().__init__()
        self.verify = str(ca_bundle) if ca_bundle else True
        # Every request of ours can be repeated: an upload that is started twice leaves nothing behind.
        statuses = (429, 500, 502, 503, 504)
        retry = _Retry(total=3, other=0, backoff_factor=0.5, status_forcelist=statuses, allowed_methods=None)
        for scheme in ("http://", "https://"):
            adapter = _Adapter(max_retries=retry, pool_maxsize=32)
            adapter.trusted_hosts = trusted_hosts
            self.mount(scheme, adapter)

    def merge_environment_settings(self, *arguments: Any, **options: Any) -> Any:
        """Keep the bundle that was chosen, over which requests would let REQUESTS_CA_BUNDLE win."""
        return {**super().merge_environment_settings(*arguments, **options), "verify": self.verify}
