"""`run` hands this process over to `docker run`, so signals and the exit status need no passing on."""

import os
import shlex
import signal
import sys
from collections.abc import Sequence
from dataclasses import replace

from stackproof.api import RunOptions, Stack
from stackproof.commands import console
from stackproof.commands.output import Outcome
from stackproof.errors import BadInput
from stackproof.matrix.selection import Selection


def words_after_dashes() -> list[str]:
    """Give the words after `--`. Invoke offers them only as one text, which has lost their quoting."""
    return sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []


def _is_in_background() -> bool:
    try:
        return os.tcgetpgrp(0) != os.getpgrp()
    except OSError:
        return False  # Standard input is no terminal.


def run(selection: Selection, words: Sequence[str], options: RunOptions, *, only_print: bool) -> Outcome:
    """Replace this process with `docker run`. With `only_print`, return that command instead."""
    if not words:
        raise BadInput("Say what to run after two dashes, as in: stackproof run -- python train.py")
    in_background = _is_in_background()
    # With a terminal, Docker joins the two output streams. So there is none if either is sent elsewhere.
    options = replace(options, terminal=all(map(os.isatty, (0, 1, 2))) and not in_background)
    container = Stack(selection).container(words, options)
    if only_print:
        own = selection.workspace.environment
        passed = (
            word[6:] for word in container.command if word.startswith("--env=") and word.count("=") == 1
        )
        if unset := [name for name in passed if own.get(name) != container.environment.get(name)]:
            console.say(f"Values are not printed. Before you run this, export {', '.join(unset)}.")
        if container.environment.get("PATH") != own.get("PATH"):
            console.say('To point docker at the private engine, first run: eval "$(stackproof engine)"')
        return Outcome({}, [shlex.join(container.command)])
    if in_background:  # `docker` would read the terminal at once, and the shell would stop it for that.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout.flush()
    sys.stderr.flush()
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    return os.execvpe(container.command[0], container.command, container.environment)
