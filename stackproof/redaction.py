"""Takes passwords and tokens out of text. Every message, log, document and report passes through here.

A secret is known by its place, such as the login of an address, or because the settings hold it.
"""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar
from urllib.parse import unquote

HIDDEN = "***"
T = TypeVar("T")

_HOST = r"(?:localhost|(?:[\w-]+\.)+[A-Za-z][\w-]+|\d+(?:\.\d+){3}|\[[\da-fA-F:]+\]|[\w-]+(?=:\d+(?![\w.])))"
_IS_HOST = re.compile(rf"{_HOST}(?::\d+)?(?![\w@-])")
_ADDRESS = re.compile(r"(?P<scheme>\w{0,12}://)(?P<rest>(?:(?!\w{1,12}://)\S)+)")
_SECRET_NAME = r"(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|(?:API|ACCESS|SECRET|PRIVATE)_?KEY)"
_VALUE = r"""(?:"[^"\n]+"|'[^'\n]+'|[^\s"'`$][^\s"'`]*)"""
_AFTER = [  # Each has the text that stays as its first group.
    re.compile(pattern)
    for pattern in (
        rf"((?<![^\s'\"`=(\[]))[\w.%+-]{{1,80}}:(?!//)[^\s'\"`]{{1,300}}(?=@(?!sha256:){_HOST}[:/])",
        r"(?i)([?&](?:amp;)?[\w.-]{0,40}(?:token|key|sig|signature|secret|pass\w*|pwd|auth\w*"
        r"|credentials?|jwt)=)[^&#\s\"'`<>]+",
        r"(://[^\s/]{1,300}(?:/conda)?/(?:t|priv)/)[^\s/<]+(?=/)",
        r"(://[^\s/]{1,300}(?:/[^\s/]{1,80}){0,5}?/)(?=[\w=~-]*\d)[\w=~-]{16,}(?=(?:/[\w.-]+){0,3}/\+?simple\b)",
        r"(?i)(\b(?:authorization|private-token|x-api-key)[\"']?: *[\"']?(?:(?:bearer|basic|token) +)?)"
        r"[\w.~+/=*-]{3,}",
        rf"({_SECRET_NAME}=){_VALUE}",
        rf"(?i)((?:password|passwd)[\"']?(?: ?= ?|[\"']: ?)){_VALUE}",
        rf"(--(?:[a-z]+-)?(?:token|api[-_]key|secret)=){_VALUE}",
        rf"(--(?:password|token|api[-_]key) +)(?!-){_VALUE}",
        r"((?:\s-u|--user)[ =][\"']?)[A-Za-z][^\s:]*:(?!\d+\b)[^\s\"'`]+(?=.{0,300}://)",
        r"(\b)(?:gh[pousr]_|github_pat_|glpat-|hf_(?=[A-Za-z]{30})|pypi-AgE|dckr_pat_|xox[abp]-)[\w-]{20,}",
        r"(\b)eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]+",
    )
]
_COMMON_IN_PATHS = re.compile(
    r"[a-z]{1,7}|v?\d{1,4}|cu\d+|\+\w+|artifactory|repositor(y|ies)|packages|projects|_?packaging|"
    r"(conda|debian|pypi|python|pytorch)(-[a-z]+)?"
)

_known: dict[str, tuple[re.Pattern[str], str]] = {}
"""For each secret of the settings: where to find it, and what to put there."""


def redact(text: str) -> str:
    """Give the text with `***` in place of each secret."""
    for secret, (pattern, replacement) in sorted(_known.copy().items(), key=lambda item: -len(item[0])):
        if secret in text:
            text = pattern.sub(replacement, text)
    if "://" in text:
        text = _ADDRESS.sub(_without_login, text)
    for pattern in _AFTER:
        text = pattern.sub(rf"\g<1>{HIDDEN}", text)
    return text


def redact_all(value: T) -> T:
    """Redact each text within lists, dictionaries and dataclasses, before JSON's escapes disguise it."""
    found: Any = value
    if isinstance(value, str):
        found = redact(value)
    elif isinstance(value, Mapping):
        found = {key: redact_all(item) for key, item in value.items()}
    elif is_dataclass(value) and not isinstance(value, type):
        found = replace(value, **{f.name: redact_all(getattr(value, f.name)) for f in fields(value)})
    elif isinstance(value, list | tuple):
        found = type(value)(map(redact_all, value))
    return found  # type: ignore[no-any-return]


def learn_environment(variables: Mapping[str, str]) -> None:
    """Remember the secrets among these variables, so that they are found wherever they are printed."""
    for name, value in variables.items():
        if re.search(rf"{_SECRET_NAME}$", name.upper()):
            _learn_word(value)
        elif re.match(r"(PIP|UV|CONDA|DOCKER|STACKPROOF)_|\w+_PROXY$", name.upper()):
            for address in value.split() if value.count("://") > 1 else [value]:
                learn_address(address)


def learn_address(address: str) -> None:
    """Remember the login of an index or a mirror, and any part of its path that could be a token."""
    if not (found := re.search(r"\b(?:https?|tcp|socks5h?|ssh)://(?:(.*)@)?([^/?#]*)([^?#\s]*)", address)):
        return
    login, host, path = found.groups(default="")
    if ":" in login or (login and "ssh:" not in found[0]):
        _known[f"{login}@"] = re.compile(rf"(?<![\w.-]){re.escape(login)}@"), f"{HIDDEN}@"
        for password in (login.partition(":")[2] or login, unquote(login.partition(":")[2])):
            _learn_word(password)
    parts = path.split("/")
    for place, part in enumerate(parts):
        if part and not _COMMON_IN_PATHS.fullmatch(part):
            # Only where it follows the host or starts a request's path: it may be a folder's name too.
            before = "".join(rf"/(?:{re.escape(p)}|\*\*\*)" for p in parts[1:place])
            start = rf"(?:{re.escape(host)}|<mirror>|url: |GET )"
            _known[f"/{part}"] = re.compile(rf"({start}{before}/){re.escape(part)}(?![\w-])"), rf"\1{HIDDEN}"
            if len(part) >= 16 and re.search(r"\d.*\d.*\d|[a-z][A-Z]", part):
                _learn_word(part)


def forget() -> None:
    """Forget every secret that was learned from the settings."""
    _known.clear()


def _learn_word(secret: str) -> None:
    """Remember a secret, unless it is so short or plain that it could be any word of a message."""
    if len(secret) >= 8 and not re.fullmatch(r"[a-z]+|/.*", secret):
        _known[secret] = re.compile(rf"(?<![A-Za-z\d]){re.escape(secret)}(?![A-Za-z\d])"), HIDDEN


def _without_login(address: re.Match[str]) -> str:
    end = _end_of_login(address["scheme"], address["rest"])
    return f"{address['scheme']}{HIDDEN}{address['rest'][end:]}" if end else address[0]


def _end_of_login(scheme: str, rest: str) -> int:
    """Find the `@` before the host. A password may hold `@` and `/`, and so may a path, as in repo@v1."""
    authority = rest.partition("/")[0]
    ends = [found.start() for found in re.finditer("@", rest)]
    has_port = re.fullmatch(r"[^:@]*[.\]][^:@]*:\d+|localhost:\d+|\[.*\](:\d+)?", authority)
    if ":" not in authority or has_port:  # A token alone, a user's name, or no login.
        return 0 if "ssh" in scheme else max(authority.rfind("@"), 0)
    before_hosts = [end for end in ends if _IS_HOST.match(rest, end + 1)]
    in_authority = [end for end in ends if end < len(authority)]
    if re.fullmatch(r"[^:@]*:\d+", authority):
        return max(before_hosts, default=0)
    if "ssh" in scheme and re.fullmatch(r"[^:@]*@[^@]*", authority) and len(before_hosts) < 2:
        return 0
    return max(before_hosts or ends, default=0) if not in_authority else max(before_hosts + in_authority)
