"""Finds where the statements, pipes and commands of a POSIX shell script start and end. Pure.

It reads no more than `shell.py` needs, which is their places in the text.
"""

import re
from dataclasses import dataclass, field

_BLANK = re.compile(r"(?:[ \t]|\\\n)*(?:#[^\n]*)?")
_OPERATOR = re.compile(r"&&|\|\||;;|<<-?|[<>][&|>]?|[|&;()\n]")
_ENDS_COMMAND = ("&&", "||", ";;", "|", "&", ";", ")", "\n", "")
_CLOSERS = {"if": "fi", "while": "done", "until": "done", "for": "done", "{": "}", "(": ")"}
_DIVIDERS = ("then", "elif", "else", "do")
_ENDS_BLOCK = (*_CLOSERS.values(), *_DIVIDERS, "esac", ";;", "")


class NotUnderstood(Exception):
    """The script is not in POSIX's syntax."""


@dataclass(frozen=True)
class Command:
    """One stage of a pipe, by its place in the text."""

    start: int
    end: int
    name: str
    """Its first word."""


Pipe = list[Command]


@dataclass
class Statement:
    """Pipes that are joined by `&&` and `||`."""

    pipes: list[Pipe] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    """Where each pipe starts, with any `!` before it."""
    joints: list[str] = field(default_factory=list)
    ampersand_end: int | None = None
    """The place after the `&` that sends it to the background."""

    @property
    def end(self) -> int:
        return self.pipes[-1][-1].end


def statements(script: str) -> list[Statement]:
    """List the statements at every depth. Each comes after those that it holds."""
    parser = _Parser(script, 0, [])
    parser.block()
    parser.expect("")
    return parser.found


class _Parser:
    def __init__(self, text: str, start: int, found: list[Statement]) -> None:
        self._text, self.found = text, found
        self._documents: list[str] = []  # The words that will end the here-documents of this line.
        self.token, self.start, self.end, self._last_end = "", start, start, start
        self._advance()

    def block(self) -> None:
        while self._past_newlines() not in _ENDS_BLOCK:
            statement = self._statement()
            self.found.append(statement)
            if self.token == "&":
                statement.ampersand_end = self.end
            if self.token in ("&", ";"):
                self._advance()

    def expect(self, token: str) -> None:
        if self.token != token:
            raise NotUnderstood
        self._advance()

    def _statement(self) -> Statement:
        statement = Statement()
        while True:
            statement.starts.append(self.start)
            statement.pipes.append(self._pipe())
            if self.token not in ("&&", "||"):
                return statement
            statement.joints.append(self._advance())
            self._past_newlines()

    def _pipe(self) -> Pipe:
        if self.token == "!":
            self._advance()
        commands = [self._command()]
        while self.token == "|":
            self._advance()
            self._past_newlines()
            commands.append(self._command())
        return commands

    def _command(self) -> Command:
        start, name = self.start, self.token
        if name in _ENDS_COMMAND or name == "[[":
            raise NotUnderstood
        if name == "case":
            self._case()
        elif name in _CLOSERS:
            self._compound()
        while self.token not in _ENDS_COMMAND and not (self.start > start and self._follows_compound(name)):
            self._word_or_function()
        return Command(start, self._last_end, name)

    def _follows_compound(self, name: str) -> bool:
        """Say whether this is a word such as the second `fi` in `fi fi`, which needs no `;` before it."""
        return name in (*_CLOSERS, "case") and self.token in _ENDS_BLOCK

    def _word_or_function(self) -> None:
        word = self._advance()
        if word == "(":
            self.expect(")")
            self._past_newlines()
            self._command()
        elif word in ("<<", "<<-"):
            self._documents.append(re.sub(r"""["'\\]""", "", self.token))

    def _compound(self) -> None:
        opener = self._advance()
        if opener == "for":
            self._advance()
            if self._past_newlines() == "in":
                while self.token not in (";", "\n", ""):
                    self._advance()
            if self.token == ";":
                self._advance()
        self.block()
        while self.token in _DIVIDERS:
            self._advance()
            self.block()
        self.expect(_CLOSERS[opener])

    def _case(self) -> None:
        self._advance()
        self._advance()
        self._past_newlines()
        self.expect("in")
        while self._past_newlines() != "esac":
            while self.token not in (")", ""):
                self._advance()
            self.expect(")")
            self.block()
            if self.token != "esac":
                self.expect(";;")
        self._advance()

    def _past_newlines(self) -> str:
        while self.token == "\n":
            self._advance()
        return self.token

    def _advance(self) -> str:
        """Move to the next token, and give the one that was left."""
        left, self._last_end, place = self.token, self.end, self.end
        while left == "\n" and self._documents:
            last_line = re.compile(rf"^\t*{re.escape(self._documents.pop(0))}$\n?", re.MULTILINE)
            place = found.end() if (found := last_line.search(self._text, place)) else len(self._text)
        blank = _BLANK.match(self._text, place)
        self.start = blank.end() if blank else place
        operator = _OPERATOR.match(self._text, self.start)
        self.end = operator.end() if operator else self._scan(self.start, " \t\n|&;()<>")
        self.token = self._text[self.start : self.end]
        return left

    def _scan(self, place: int, stops: str, *, quoted: bool = False) -> int:
        """Find the first of `stops` that is not inside quotes or an expansion."""
        text = self._text
        while place < len(text) and text[place] not in stops:
            if text[place] == "\\":
                place += 1
            elif text[place] == "`" or (text[place] == "'" and not quoted):
                place = self._match(r"'[^']*'|`(?:\\.|[^`\\])*`", place)
            elif text[place] == '"':
                place = self._scan(place + 1, '"', quoted=True)
            elif text.startswith("${", place):
                place = self._scan(place + 2, "}", quoted=quoted)
            elif text.startswith("$((", place):
                place = self._arithmetic(place + 1)
            elif text.startswith("$(", place):
                place = self._substitution(place + 2)
            place += 1
        if place > len(text):
            raise NotUnderstood
        return place

    def _match(self, pattern: str, place: int) -> int:
        if not (found := re.compile(pattern, re.DOTALL).match(self._text, place)):
            raise NotUnderstood
        return found.end() - 1

    def _arithmetic(self, place: int) -> int:
        while self._text[(place := self._scan(place + 1, "()")) : place + 1] == "(":
            place = self._arithmetic(place)
        return place

    def _substitution(self, place: int) -> int:
        inner = _Parser(self._text, place, self.found)
        inner.block()
        if inner.token != ")":
            raise NotUnderstood
        return inner.start
