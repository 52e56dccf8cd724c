"""Reads just enough of a Dockerfile to tell the instructions that write files from those that do not."""

import re
from collections.abc import Iterator

_HEREDOC = re.compile(r"""(?<!\S)\d*<<-?["']?([A-Za-z_]\w*)""")
_WRITING = ("RUN", "COPY", "ADD")


def split(text: str) -> Iterator[tuple[str, str]]:
    """Yield each instruction's keyword and its whole text, with its continued lines and here-documents."""
    lines = iter(text.splitlines(keepends=True))
    for line in lines:
        if _is_blank(line):
            continue
        whole, keyword = line, line.split()[0].upper()
        while (line.rstrip().endswith("\\") or _is_blank(line)) and (line := next(lines, "")):
            whole += line
        for end in _HEREDOC.findall(whole) if keyword in _WRITING else ():
            while (line := next(lines, "")) and (whole := whole + line) and line.strip() != end:
                pass
        yield keyword, whole if whole.endswith("\n") else f"{whole}\n"


def writes_files(text: str) -> bool:
    """Return whether any of these instructions can add a layer to an image."""
    return any(keyword in (*_WRITING, "WORKDIR") for keyword, _ in split(text))


def settings(text: str) -> str:
    """Give the instructions that only set the image's config."""
    return "".join(whole for keyword, whole in split(text) if keyword not in _WRITING)


def reads_own_folder(text: str) -> bool:
    """Return whether a Dockerfile may read files of its folder other than those that Stackproof wrote."""
    for keyword, whole in split(text):
        if keyword in ("COPY", "ADD") and "--from=" not in whole:
            return True
        for mount in re.findall(r"--mount=(\S+)", whole) if keyword == "RUN" else ():
            if not re.search(r"(^|,)(from=|type=(?!bind)|source=(tools|locks|smoke)\b)", mount):
                return True
    return False


def _is_blank(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith("#")
