"""What a task ends with: a table for people, or one JSON document for programs."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from stackproof import files
from stackproof.commands import console
from stackproof.redaction import redact, redact_all


@dataclass(frozen=True)
class Outcome:
    """A task's JSON document, its lines for people, and its exit status."""

    document: Mapping[str, Any]
    text: Sequence[str] = field(default_factory=list)
    exit_status: int = 0

    def show(self, *, as_json: bool) -> None:
        """Print the text, or else the document with the text on standard error. Secrets are taken out."""
        text = "\n".join(self.text)
        with console.printing():
            if as_json:
                print(json.dumps({"format": files.FORMAT, **redact_all(self.document)}, indent=2))
            elif text:
                print(redact(text))
        if as_json and text:
            console.say(text)
