"""A log in a form that does not depend on how it was wrapped, prefixed or coloured."""

import math
import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from stackproof.diagnosis.thinning import cut, thin

_COLOUR = re.compile(r"(?:\x1b|\\x1b|\\033|\\u001b|\^\[|[␛←\ufffd])\[[0-9;?]*[A-Za-z]|\[[0-9;]{1,12}m(?!s\b)")
_LINK = re.compile(r"\[([^][\n]{1,300})\]\((?:https?|vscode[\w-]*):[^()\s]{1,900}\)")
"""A notebook's traceback is copied with each file and line number as a Markdown link."""
_WINDOWS_PATH = re.compile(r"""(?:\b[A-Za-z]:|~|-packages)\\[^"':\r\n]{0,300}?\.py""")
_FOR_THE_JUDGE = re.compile(r"^stackproof-smoke: \{.*", re.MULTILINE)
"""The smoke test's own record repeats an error without its traceback."""
_LINE_BREAK = re.compile(r"[\r\n]+|(?:\\r)?\\n")
_PREFIXES = (
    r"\#\d+\ (?:\d+\.\d+(?:\ |$))?",  # BuildKit
    r"\d+\.\d{1,3}\ (?![KMGT](?:i|B|$)|$)",  # BuildKit's closing summary
    r"[\w.-]+[-_]\d+\ *\|",  # compose
    r"[\w.-]+\ +\|(?=\ |$)",
    r"\[?\d{4}-\d\d-\d\d[T\ ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?:?(?:\ std(?:out|err)\ [FP])?",
    r"\[\d\d:\d\d:\d\d(?:\.\d+)?\]",
    r"\((?:[\w.:<>-]+\ )?pid=[^)]{1,60}\)",  # Ray
    r"\[(?!(?i:err|warn|fatal))[\w./ -]{1,80}\]:?",  # torchrun, kubectl
    r"(?:[^\t]{1,80}\t){2}(?=\d{4}-)",  # gh run view
    r"\#\#\[\w+\]",  # GitHub Actions
    r"E\ {3}",  # pytest
    r"[>|│]",
)
_PREFIX = re.compile(rf"(?:\s*(?:{'|'.join(_PREFIXES)}))*", re.VERBOSE)
_QUOTES = str.maketrans(dict.fromkeys('"`\u2018\u2019\u201c\u201d', "'"))
_IGNORED = bytes(range(33)) + b"\\|"
_QUOTE_WIDTH = 400
_NEW_MESSAGE = re.compile(r"[A-Z[/]|\d{4}-|wandb:")
_MESSAGE_LINES = 40
_BLOCK = 1024
_INDENT = 8
"""How much shorter than the longest line a wrapped one may be, since its indentation is gone."""


@dataclass(frozen=True)
class Text:
    lines: tuple[str, ...]
    """Without colours and prefixes."""
    packed: str
    """All lines joined with no white space at all, so that a wrap in mid-word leaves no trace."""
    folded: str
    """`packed` in lower case."""
    starts: tuple[int, ...]
    """Where each line starts in `packed`."""

    def line_start(self, at: int) -> int:
        """Return where the line that holds `packed[at]` starts."""
        return self.starts[bisect_right(self.starts, at) - 1]

    def message_end(self, at: int) -> int:
        """Return where the message at `packed[at]` ends: before the next line that starts like a new one."""
        first = bisect_right(self.starts, at)
        for number in range(first, min(len(self.lines), first + _MESSAGE_LINES)):
            before, line = self.lines[number - 1 : number + 1]
            was_wrapped = len(before) + len(line[:_BLOCK].split()[0]) + _INDENT > self._wrapped_at
            if _NEW_MESSAGE.match(line) and not before.endswith(":") and not was_wrapped:
                return self.starts[number]
        return len(self.packed)

    @cached_property
    def _wrapped_at(self) -> float:
        """The width of a log that was wrapped, which shows in many lines of nearly that length."""
        width = max(map(len, self.lines))
        full = sum(len(line) > 0.8 * width - _INDENT for line in self.lines)
        return width if full >= 0.4 * len(self.lines) else math.inf

    def is_mid_word(self, at: int) -> bool:
        """Whether `packed[at]` is a small letter that follows another letter with no space between."""
        pair = self.packed[max(0, at - 1) : at + 1]
        if not (pair.isalpha() and pair[-1].islower()) or self.line_start(at) == at:
            return False
        return self.words(at - 1, at + 1).startswith(pair)

    def words(self, start: int, end: int) -> str:
        """Return `packed[start:end]` with its white space. It may run on a little."""
        first = bisect_right(self.starts, start) - 1
        lines = self.lines[first : bisect_right(self.starts, end)]
        joined = " ".join(lines)
        offset = _offset(lines[0], start - self.starts[first]) if lines else 0
        return joined[offset : offset + 2 * (end - start)]


def read(log: str) -> Text:
    """Return a log without its colours, its prefixes and what is not meant for people."""
    printed = _FOR_THE_JUDGE.sub("", thin(log))
    plain = _WINDOWS_PATH.sub(_with_slashes, _LINK.sub(r"\1", _COLOUR.sub("", printed)))
    bare = (_without_prefix(line) for line in _LINE_BREAK.split(plain))
    lines = tuple(line for line in bare if line)
    pieces = [_pack(line) for line in lines]
    packed = "".join(pieces)
    return Text(lines, packed, packed.lower(), tuple(accumulate(map(len, pieces[:-1]), initial=0)))


def quote(text: Text, start: int, end: int) -> list[str]:
    """The lines that hold `packed[start:end]`, long ones cut to the part that matters."""
    first, last = (bisect_right(text.starts, at) - 1 for at in (start, end - 1))
    return [shorten(text.lines[at], start - text.starts[at]) for at in range(first, last + 1)]


def shorten(line: str, packed_offset: int = 0) -> str:
    if len(line) > _QUOTE_WIDTH:
        offset = _offset(line, packed_offset)
        start = max(0, min(offset - 60, len(line) - _QUOTE_WIDTH))
        end = start + _QUOTE_WIDTH
        line = ("..." if start else "") + cut(line, start, end) + ("..." if end < len(line) else "")
    return "".join(char if char.isprintable() else " " for char in line)


def _offset(line: str, packed_offset: int) -> int:
    """Return the place in a line of the character that packing puts at `packed_offset`."""
    before = _packed_before_blocks(line)
    block = max(0, bisect_right(before, packed_offset) - 1)
    rest, part = packed_offset - before[block], line[block * _BLOCK : (block + 1) * _BLOCK]
    return block * _BLOCK + bisect_right(range(len(part)), rest, key=lambda end: len(_pack(part[: end + 1])))


@lru_cache(maxsize=4)
def _packed_before_blocks(line: str) -> tuple[int, ...]:
    """A whole log can be one line, which must not be packed again for each match."""
    blocks = (line[at : at + _BLOCK] for at in range(0, len(line), _BLOCK))
    return tuple(accumulate((len(_pack(block)) for block in blocks), initial=0))


def _with_slashes(path: re.Match[str]) -> str:
    """Write a Windows path with slashes, lest a folder such as numpy be taken for an escaped line break."""
    return re.sub(r"\\+", "/", path[0])


def _without_prefix(line: str) -> str:
    return _PREFIX.sub("", line, count=1).strip()


def _pack(line: str) -> str:
    return line.translate(_QUOTES).encode("ascii", "ignore").translate(None, _IGNORED).decode()
