"""The `stackproof` command: the same tasks as `invoke` runs in a checkout."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from invoke.exceptions import Exit, ParseError
from invoke.program import Program

from stackproof.commands import console
from stackproof.commands.output import Outcome
from stackproof.errors import BadInput
from stackproof.tasks import namespace


@contextmanager
def _as_bad_input(argv: Sequence[str]) -> Iterator[None]:
    """End with a message and exit status 2 if Invoke cannot parse the command line."""
    try:
        yield
    except ParseError as error:
        problem = str(error)
        if {"run", "shell"} & set(argv[1:2]):  # A stray word may be a variable's value.
            problem = re.sub(r"=.*", "=***", problem, flags=re.DOTALL)
            problem += "\nThe command goes after two dashes, as in: stackproof run -- python train.py"
        message = f"{problem}\nSee `stackproof --help`, or `stackproof TASK --help`."
        console.say(message, "error")
        Outcome({"error": message, "diagnosis": None}).show(as_json="--json" in argv)
        raise Exit(code=BadInput.exit_status) from None


class _Program(Program):
    def parse_core(self, argv: list[str] | None) -> None:
        with _as_bad_input(argv or sys.argv):
            super().parse_core(argv)

    def parse_tasks(self) -> None:
        with _as_bad_input(self.argv):
            super().parse_tasks()

    def print_help(self) -> None:
        print(f"Usage: {self.binary} TASK [FLAGS]. `{self.binary} TASK --help` lists a task's flags.\n")
        self.list_tasks()


def main() -> None:
    from importlib.metadata import version

    program = _Program(
        version("stackproof"), namespace, "Stackproof", "stackproof", binary_names=["stackproof"]
    )
    with console.printing():  # This is for the help, which Invoke prints.
        program.run()
