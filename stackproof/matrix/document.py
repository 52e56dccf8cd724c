"""YAML read as text, lists and mappings, remembering the line of each value."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import yaml

from stackproof.errors import BadInput
from stackproof.project.text import MAX_BYTES, read_bytes

MAX_DEPTH = 20
MAX_VALUES = 20_000
_SURROGATE = re.compile(r"[\ud800-\udfff]")

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Document:
    """A YAML file's values, and the line of each."""

    path: Path
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def where(self, *place: str | int) -> str:
        """Return `file:line` of a value, or of the nearest thing around it that the file has."""
        while place and place not in self.lines:
            place = place[:-1]
        return f"{self.path}:{self.lines.get(place, 1)}"


def read(path: Path) -> Document:
    """Read a YAML file, as `parse` does."""
    return parse(path, read_bytes(path))


def parse(path: Path, data: bytes) -> Document:
    """Parse YAML with every scalar left as text, or raise `BadInput` with the line and a remedy."""
    reader = _Reader(path)
    try:
        return Document(path, reader.value(yaml.compose(data, _Loader), ()), reader.lines)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        problem = ", ".join(filter(None, [error.context, error.problem]))
        remedy = "Check the indentation, brackets and quotes on this line and the one before."
        if isinstance(error, _TooLarge):
            remedy = "Make the file smaller, or split it."
        elif "\\t" in problem:
            remedy = "Use spaces, not tabs."
        elif "\xa0".encode() in b"".join(data.splitlines()[max(line - 2, 0) : line]):
            remedy = "This line or the one before has a no-break space. Type a plain one."
        elif "'`'" in problem:
            remedy = "Remove the Markdown fence or backtick, or quote the value."
        elif "alias" in problem:
            remedy = "Quote a value that starts with '*', or define the anchor above this line."
        elif "single document" in problem:
            remedy = "Keep one matrix a file."
        raise BadInput(f"{path}:{line}: {problem}. {remedy}") from None
    except yaml.reader.ReaderError as error:
        raise BadInput(f"{path}: at byte {error.position}: {error.reason}. Save the file as UTF-8.") from None


class _TooLarge(yaml.MarkedYAMLError):
    pass


class _Loader(yaml.BaseLoader):
    """Leaves every scalar as text, and stops early on a file that would take long to parse."""

    depth = values = 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        self.depth += 1
        self.values += 1
        _check_size(self.depth, self.values, self.peek_event().start_mark)  # type: ignore[no-untyped-call]
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node

    def fetch_more_tokens(self) -> None:
        try:
            super().fetch_more_tokens()
        except (ValueError, OverflowError):  # PyYAML lets these through, for such as "\U99999999".
            mark = self.get_mark()
            raise yaml.MarkedYAMLError(
                problem="an escape or a number is out of range", problem_mark=mark
            ) from None


def _check_size(depth: int, values: int, mark: Any) -> None:
    if depth > MAX_DEPTH:
        raise _TooLarge(problem=f"values are nested over {MAX_DEPTH} deep", problem_mark=mark)
    if values > MAX_VALUES:
        raise _TooLarge(problem=f"there are over {MAX_VALUES:,} values, aliases included", problem_mark=mark)


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: dict[Place, int] = {}
        self.values = self.characters = 0

    def refuse(self, node: yaml.Node, problem: str) -> NoReturn:
        raise BadInput(f"{self.path}:{node.start_mark.line + 1}: {problem}")

    def count(self, node: yaml.Node, depth: int) -> None:
        self.values += 1
        _check_size(depth, self.values, node.start_mark)
        if isinstance(node, yaml.ScalarNode):
            self.characters += len(node.value)
            if self.characters > MAX_BYTES:
                self.refuse(node, f"aliases make the text over {MAX_BYTES:,} characters long. Use fewer.")
            if _SURROGATE.search(node.value):
                self.refuse(node, "this escape is half of a character. Type the character itself.")

    def value(self, node: yaml.Node | None, place: Place) -> Any:
        if node is None:
            return None
        self.count(node, len(place))
        self.lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            mapping = {}
            for name, (key, item) in dict(self.pairs(node, len(place), keep_case=place == ("env",))).items():
                self.lines[(*place, name)] = key.start_mark.line + 1
                mapping[name] = self.value(item, (*place, name))
            return mapping
        is_null = isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")
        return None if is_null else node.value

    def pairs(
        self, node: yaml.Node, depth: int, *, keep_case: bool
    ) -> Iterator[tuple[str, tuple[yaml.Node, yaml.Node]]]:
        """Yield a mapping's entries, those merged in with `<<` first, so that its own replace them."""
        self.count(node, depth)
        if not isinstance(node, yaml.MappingNode):
            self.refuse(node, "'<<' merges mappings only. Point it at a mapping's anchor.")
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, item in node.value:
            self.count(key, depth)
            if not isinstance(key, yaml.ScalarNode):
                self.refuse(key, "a key must be plain text. Remove the brackets around it.")
            name = key.value if keep_case else key.value.lower()
            if name in own:
                first = own[name][0].start_mark.line + 1
                self.refuse(key, f"'{name}' is already set on line {first}. Merge the two, or remove one.")
            own[name] = key, item
        if merge := own.pop("<<", None):
            for source in reversed(merge[1].value) if isinstance(merge[1], yaml.SequenceNode) else [merge[1]]:
                yield from self.pairs(source, depth + 1, keep_case=keep_case)
        yield from own.items()
