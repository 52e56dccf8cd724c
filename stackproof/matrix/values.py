"""Checks the single values of a matrix.

Each check takes a value as people type it, and returns the one form that is used everywhere else. It raises
`ValueError` with the remedy, which `schema.py` puts behind the file and the line.
"""

import re
import shlex
from collections.abc import Callable
from datetime import date
from pathlib import PurePosixPath

from packaging.utils import InvalidName, canonicalize_name

from stackproof.cell import AMD64, ARM64
from stackproof.errors import suggest
from stackproof.matrix import reference
from stackproof.recipes import recipes
from stackproof.workspace import CURRENT, Workspace

_NUMBERS = r"[0-9]{1,9}(?:\.[0-9]{1,9}){0,5}"
_RELEASE = _NUMBERS + r"(?:(?:a|b|rc)[0-9]{1,12})?(?:\.post[0-9]{1,12})?(?:\.dev[0-9]{1,12})?"


def _version(text: str, pattern: str, example: str) -> str:
    if found := re.fullmatch(rf"(?:==|v)?\s*({pattern})(?:\.[*x])?", text.strip().lower()):
        return found[1]
    if "," in text:
        raise ValueError(f"{text!r} is not one version. Use dots, and brackets for a list: [{example}, ...].")
    raise ValueError(f"{text!r} is not a version. Write one such as {example}; it means its newest release.")


def version(text: str) -> str:
    return _version(text, _RELEASE, "2.3")


def python(text: str) -> str:
    found = _version(re.sub(r"(?i)^py(thon)?", "", text), _NUMBERS, "3.12")
    if not re.fullmatch(r"[23](\.[0-9]+){0,2}", found):
        raise ValueError(f"{text!r} is not a version of Python. Write one such as 3.12.")
    return found


def cuda(text: str) -> str:
    dotted = re.sub(r"(?i)^(?:cu|cuda)?(1[0-9])([0-9])$", r"\1.\2", text.strip())
    return _version(re.sub(r"(?i)^cu(da)?", "", dotted), _NUMBERS, "12.8")


def cudnn(text: str) -> str:
    return _version(re.sub(r"(?i)^cudnn", "", text), _NUMBERS, "9.10")


def spellings(workspace: Workspace = CURRENT) -> dict[str, str]:
    """Map each name and alias of a recipe to the recipe's own name."""
    known = recipes(workspace).values()
    return {alias: recipe.name for recipe in known for alias in (recipe.name, *recipe.aliases)}


def framework(text: str, workspace: Workspace = CURRENT) -> str:
    """Return a framework as `recipe` or `recipe==version`."""
    name, equals, release = (part.strip() for part in text.lower().partition("=="))
    known = spellings(workspace)
    if name not in known:
        if (start := re.match(r"([a-z]+)[^a-z]", name)) and start[1] in known:
            raise ValueError(f"{text!r} is not recipe==version. Write it as {known[start[1]]}==VERSION.")
        raise ValueError(f"there is no recipe {name!r}. {suggest(name, set(known.values()))}")
    if "+" in release:
        raise ValueError(f"{text!r} names a build. Leave out the '+' part: variant and cuda choose it.")
    return f"{known[name]}=={version(release)}" if equals else known[name]


def _one_of(what: str, spellings: dict[str, str]) -> Callable[[str], str]:
    def check(text: str) -> str:
        if found := spellings.get(text.strip().lower()):
            return found
        raise ValueError(f"there is no {what} {text!r}. {suggest(text, set(spellings.values()))}")

    return check


variant = _one_of("variant", {"cpu": "cpu", "gpu": "gpu"})
platform = _one_of(
    "platform",
    dict.fromkeys([AMD64, "amd64", "x86_64", "linux/x86_64"], AMD64)
    | dict.fromkeys([ARM64, "arm64", "aarch64", "linux/aarch64", "linux/arm64/v8"], ARM64),
)


def command(text: str) -> str:
    if not text.strip():
        raise ValueError("this is empty. Give it a value, or remove the key.")
    if "\0" in text:
        raise ValueError("a command cannot hold a NUL character. Remove it.")
    return text


def package_name(text: str) -> str:
    try:
        return canonicalize_name(text.strip(), validate=True)
    except InvalidName:
        raise ValueError(f"{text!r} is not a package's name. Give the name alone, with no version.") from None


def debian_package(text: str) -> str:
    name = text.strip().lower()
    # apt reads a trailing "-" as "remove this package".
    if not re.fullmatch(r"[a-z0-9][a-z0-9+.-]*[a-z0-9+]", name):
        raise ValueError(f"{text!r} is not a Debian package's name. Give one name an item, with no version.")
    return name


def day(text: object) -> date:
    year_first = re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", str(text).strip())
    try:
        if year_first:
            return date(*map(int, year_first.groups()))
    except ValueError:
        pass
    raise ValueError(f"{text!r} is not a day. Write it as YYYY-MM-DD.")


def one_line(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", text):
        raise ValueError("this holds a line break or another control character. Write it on one line.")
    if "\xa0" in text:
        raise ValueError("this holds a no-break space, as text from a web page can. Type a plain one.")
    return text


def variable(text: str) -> str:
    if found := re.fullmatch(r"([A-Za-z_][A-Za-z0-9_]*)\s*[=:].*", text):
        raise ValueError(f"this has no value. Write it with a colon and a space, as in {found[1]}: VALUE")
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", text):
        raise ValueError(f"{text!r} is not a variable's name. Use letters, digits and '_'.")
    return text


def environment(settings: dict[str, str]) -> dict[str, str]:
    """Refuse a variable that names itself, as in `PATH: $PATH:/x`, since nothing is expanded."""
    for name, value in settings.items():
        if re.search(rf"\$\{{?{name}\b", value):
            raise ValueError(
                f"${name} would stay plain text here. Write the value out, or set it in a template."
            )
    return settings


def user(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*(:\w[\w.-]*)?", text.strip(), re.ASCII):
        raise ValueError(f"{text!r} is not a user. Write trainer, root, or a number such as 1000:1000.")
    return text.strip()


def words(value: object) -> object:
    """Split a command line as a shell would. A list stays as it is."""
    try:
        return shlex.split(value) if isinstance(value, str) else value
    except ValueError:
        raise ValueError("a quote is not closed. Close it, or give a list of words.") from None


def image(text: str) -> str:
    found = reference.parse(text)
    return f"http://{found}" if found.scheme == "http" else str(found)


def pattern(text: str) -> str:
    """Check that a metric's regular expression compiles, and has exactly one group."""
    try:
        groups = re.compile(text).groups
    except (re.error, RecursionError, OverflowError) as error:
        raise ValueError(
            f"this is not a regular expression ({error}). Correct it, in single quotes."
        ) from None
    if groups != 1:
        raise ValueError(
            f"this has {groups} groups. Put (...) round the number alone, and (?:...) round the rest."
        )
    return text


def address(text: str) -> str:
    if re.match(r"\s*\w+://[^/]*@", text):
        raise ValueError("this address holds a login. Remove it, and keep the login in ~/.netrc.")
    if not re.fullmatch(r"https?://\w[!-~]*", text.strip(), re.ASCII):
        raise ValueError("this is not an address. Write one that starts with https://, with %20 for a space.")
    return text.strip()


def place_in_image(text: str) -> str:
    """Return a download's whole path in the image, in normal form."""
    path = PurePosixPath("/", text.strip().lstrip("/"))
    if not text.strip().startswith("/") or ".." in path.parts or not path.name:
        raise ValueError(f"{text!r} is not a place in the image. Write a whole path, such as /opt/sim.")
    return str(path)


def sha256(text: str) -> str:
    if not (found := re.fullmatch(r"(?:sha256[:=])?([0-9a-f]{64})", text.strip().lower())):
        raise ValueError("this is not a SHA-256 hash. Give the 64 digits that `sha256sum FILE` prints.")
    return found[1]
