"""setuptools' setup.cfg."""

import configparser
import re

from stackproof.errors import BadInput
from stackproof.project.declaration import Declaration, deferring
from stackproof.project.readers.pyproject import as_extras, from_files
from stackproof.project.readers.source_file import SourceFile, package_name


def read(file: SourceFile) -> Declaration:
    """Read the name, the requirements, the extras and the commands of a setup.cfg."""
    sections = _sections(file)
    metadata, options = sections.get("metadata", {}), sections.get("options", {})
    extras = {
        name: deferring(_requirements, file, text, "options.extras_require", name)
        for name, text in sections.get("options.extras_require", {}).items()
    }
    name = metadata.get("name", "").partition("#")[0].strip()
    own = Declaration(
        name=package_name(name),
        python_bound=file.python_bound(options.get("python_requires"), "python_requires"),
        scripts=scripts(sections.get("options.entry_points", {}).get("console_scripts", "")),
        files=(file.path,) if metadata or options or extras else (),
    )
    return own + _requirements(file, options.get("install_requires", ""), "options") + as_extras(extras)


def scripts(text: str) -> dict[str, str]:
    """Return the module behind each of setuptools' `command = module:function` lines."""
    return dict(re.findall(r"([\w.-]+)\s*=\s*([\w.]+)", text))


def _sections(file: SourceFile) -> dict[str, dict[str, str]]:
    parser = configparser.ConfigParser(strict=False)
    try:
        parser.read_string(file.text)
        return {
            name: {key.replace("-", "_"): value for key, value in parser.items(name, raw=name == "metadata")}
            for name in parser.sections()
            if name in ("metadata", "options", "options.extras_require", "options.entry_points")
        }
    except configparser.Error as error:
        # The error's own text repeats the line, which may hold a password.
        number = getattr(error, "lineno", None) or next(iter(getattr(error, "errors", ())), (1,))[0]
        raise BadInput(
            f"{file}:{number}: setuptools cannot read this. Write [section] and key = value lines, indent "
            "the lines that continue a value, and write a percent sign as %%."
        ) from None


def _requirements(file: SourceFile, text: str, *keys: str) -> Declaration:
    if text.strip().startswith("file:"):
        return from_files(file, [name.strip() for name in text.strip().removeprefix("file:").split(",")])
    # On one line a semicolon parts requirements, unless a marker follows it.
    parts = text.splitlines() if "\n" in text else re.split(r";(?!\s*\w+\s*\S+\s*['\"])", text)
    return file.requirements((re.sub(r"(^|\s)#.*", "", part).strip() for part in parts), *keys)
