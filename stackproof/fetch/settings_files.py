"""The user's own files of settings: pip.conf, uv.toml, .condarc and .netrc."""

import configparser
import netrc
import os
import tomllib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import yaml
from platformdirs import site_config_dir, user_config_path
from pydantic import BaseModel, ValidationError

from stackproof.errors import BadInput
from stackproof.project.readers.uv_indexes import IndexSettings
from stackproof.workspace import Workspace

Settings = TypeVar("Settings", bound=BaseModel)


def is_on(value: str) -> bool:
    return value.lower() in ("1", "true", "yes", "on")


def of_pip(workspace: Workspace, system: Path) -> dict[str, str]:
    """Join the `global` and `install` sections of pip's files."""
    chosen = workspace.environment.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return {}
    paths = [
        *(Path(folder) / "pip.conf" for folder in site_config_dir("pip", multipath=True).split(os.pathsep)),
        system / "pip.conf",
        workspace.home / ".pip/pip.conf",
        workspace.home / ".config/pip/pip.conf",
        user_config_path("pip") / "pip.conf",
        *([Path(chosen)] if chosen else []),
    ]
    parser = configparser.RawConfigParser()
    for path in paths:
        try:
            parser.read(path, encoding="utf-8-sig")
        except (configparser.Error, ValueError) as error:
            raise BadInput(f"{path}{_mistake(error)}. Correct that file.") from None
    sections = (parser[name] for name in ("global", "install") if name in parser)
    return {key.replace("_", "-"): value for section in sections for key, value in section.items()}


class _CondaSettings(BaseModel):
    channel_alias: str | None = None
    custom_channels: dict[str, str] | None = None


def _settings(path: Path, model: type[Settings], parse: Callable[[bytes], object]) -> Settings:
    try:
        return model.model_validate((parse(path.read_bytes()) if path.is_file() else None) or {})
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the top level"
        raise BadInput(f"{path}: {place}: {first['msg']}. Correct that file.") from None
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise BadInput(f"{path}{_mistake(error)}. Correct that file.") from None


def _mistake(error: Exception) -> str:
    """Say where a file of settings is wrong and how. Parsers quote the line, which may hold a password."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return f":{error.problem_mark.line + 1}: this is not valid YAML"
    if isinstance(error, configparser.MissingSectionHeaderError):
        return f":{error.lineno}: a line such as [global] must come first"
    if isinstance(error, configparser.ParsingError):
        return f":{error.errors[0][0]}: this is not NAME = VALUE, nor an indented value"
    if isinstance(error, configparser.DuplicateOptionError | configparser.DuplicateSectionError):
        return f":{error.lineno}: this is given twice"
    return f": {error}"


def of_uv(workspace: Workspace, system: Path, project: Iterable[IndexSettings]) -> IndexSettings:
    """Join uv's files with the project's settings, which come nearest first."""

    def read(path: Path) -> IndexSettings:
        return _settings(path, IndexSettings, lambda data: tomllib.loads(data.decode("utf-8-sig")))

    user = Path(workspace.environment.get("XDG_CONFIG_HOME") or workspace.home / ".config") / "uv/uv.toml"
    if chosen := workspace.environment.get("UV_CONFIG_FILE"):
        files = [read(Path(chosen))]
    elif is_on(workspace.environment.get("UV_NO_CONFIG", "")):
        files = []
    else:
        files = [read(workspace.root / "uv.toml"), *project, read(user), read(system / "uv/uv.toml")]
    merged = IndexSettings()
    for file in reversed(files):
        for section in filter(None, (file, file.pip)):
            for key in section.model_fields_set:
                value = getattr(section, key)  # uv joins lists, with those of the nearer file first.
                setattr(merged, key, value + getattr(merged, key) if isinstance(value, list) else value)
            if section.index_url and not any(entry.default for entry in section.index):
                merged.index = [entry for entry in merged.index if not entry.default]
    return merged


def conda_alias(workspace: Workspace) -> str | None:
    """Give the mirror under which .condarc puts conda-forge, if it names one."""
    settings = _settings(workspace.home / ".condarc", _CondaSettings, yaml.safe_load)
    return (settings.custom_channels or {}).get("conda-forge") or settings.channel_alias


def netrc_login(workspace: Workspace, host: str) -> tuple[str, str] | None:
    """Give the user and password for a host. As with pip, a file that cannot be read has none."""
    path = workspace.environment.get("NETRC") or workspace.home / ".netrc"
    with suppress(OSError, ValueError, netrc.NetrcParseError):
        if found := netrc.netrc(Path(path).expanduser()).authenticators(host):
            return found[0] or found[1], found[2]
    return None
