"""Turns an index or a mirror, as a user's setting has it, into a checked address with its login."""

import os
import re
from urllib.parse import quote, unquote, urlsplit

from stackproof import redaction
from stackproof.errors import BadInput
from stackproof.fetch import settings_files
from stackproof.workspace import Workspace


def of_mirror(workspace: Workspace, variable: str) -> str | None:
    """Give the address that a variable names, or None if it is not set."""
    if not (address := workspace.environment.get(variable, "").strip().rstrip("/")):
        return None
    if not address.startswith(("http://", "https://")):
        raise BadInput(f"{variable}: this is not an address. Give one that starts with https:// or http://.")
    return checked(workspace, address)


def checked(workspace: Workspace, address: str) -> str:
    """Turn a setting into a checked address, with its login in it."""
    if named := re.match(r"([\w.-]+)=(.*)", address := address.strip()):  # uv's name=url
        address = _with_login(workspace, named[1], named[2])
    if re.match(r"""["']\w+://|https?://\S*\s+[#;]""", address):
        redaction.learn_address(plain := address.strip("\"'").split()[0])
        raise BadInput(
            f"{redaction.redact(plain)}: this address has quotes around it, or a comment after it. "
            "Write it alone in your index or mirror setting."
        )
    if not re.match(r"file:|[\w+]+://", address):
        return (workspace.root / os.path.expanduser(address)).resolve().as_uri()  # noqa: PTH111
    redaction.learn_address(address)
    try:
        _ = urlsplit(address).port
    except ValueError:
        shown = address.rpartition("@")[2]
        raise BadInput(
            f"{shown}: the host or port is not valid. Correct your index or mirror setting."
        ) from None
    return _with_netrc_login(workspace, address)


def _with_netrc_login(workspace: Workspace, address: str) -> str:
    """Put the netrc login for its host into an address, so that a build gets that login and no other."""
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or parts.password is not None:
        return address
    login = settings_files.netrc_login(workspace, parts.hostname or "")
    if not login or unquote(parts.username or "") not in ("", login[0]):
        return address
    user, password = (quote(part, safe="") for part in login)
    return parts._replace(netloc=f"{user}:{password}@{parts.netloc.rpartition('@')[2]}").geturl()


def _with_login(workspace: Workspace, name: str, address: str) -> str:
    """Put a named index's login, from uv's or Poetry's variables, into its address, unless that has one."""
    word = re.sub(r"[^A-Z0-9]", "_", name.upper())
    prefixes = (f"UV_INDEX_{word}", f"POETRY_HTTP_BASIC_{word}")
    logins = (
        [workspace.environment.get(f"{p}_{part}", "") for part in ("USERNAME", "PASSWORD")] for p in prefixes
    )
    login = next(filter(any, logins), [])
    if not any(login):
        return address
    user, password = (quote(part, safe="") for part in login)
    return re.sub(r"^(https?://)(?![^/]*@)", rf"\g<1>{user}:{password}@", address)
