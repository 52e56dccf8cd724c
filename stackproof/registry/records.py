"""What a registry is told of each image: its cell, what its test proved, and what it needs of a host."""

import json
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from stackproof import files
from stackproof.errors import BadInput
from stackproof.fetch.oci import Repository
from stackproof.redaction import redact_all
from stackproof.registry import attachments
from stackproof.registry.attachments import Attachment
from stackproof.results import Proof
from stackproof.results.needs import Needs

MEDIA_TYPE = "application/vnd.stackproof.result.v1+json"
_ANNOTATION = "stackproof.result"
# Anyone who can push wrote these, and they reach a command line and a terminal.
_WORD = r"^\w[\w.+!=/-]*$"


class Record(BaseModel):
    """The result that is attached to a published image."""

    model_config = ConfigDict(frozen=True)

    matrix: str = Field(pattern=_WORD)
    tag: str = Field(pattern=r"^\w[\w.-]*$")
    variant: str = Field(pattern="^(cpu|gpu)$")
    platform: str = Field(pattern=_WORD)
    framework: str = Field(pattern=_WORD)
    python: str = Field(pattern=_WORD)
    numpy: str | None = Field(pattern=_WORD)
    cuda: str | None = Field(pattern=_WORD)
    cudnn: str | None = Field(pattern=_WORD)
    packages: dict[str, str | None]
    content: str = Field(pattern="^sha256:[0-9a-f]{64}$")
    test: str | None
    """The hash of the matrix's own smoke test."""
    proof: Proof
    tested_at: str | None
    size: int
    needs: Needs
    judge: int = 1

    @property
    def recipe(self) -> str:
        return self.framework.partition("==")[0]

    @property
    def version(self) -> str:
        return self.framework.partition("==")[2]

    def says_the_same_as(self, other: "Record") -> bool:
        """Tell whether two records differ at most in what each run of one test measures anew."""
        measured: Any = {"tested_at": True, "needs": {"memory", "gpu_memory"}}
        return self.model_dump(exclude=measured) == other.model_dump(exclude=measured)


def attachment(record: Record, report: dict[str, Any] | None) -> Attachment:
    """Return the record with the test's report as a document, which has the record as an annotation too."""
    fields = record.model_dump(mode="json")
    summary = json.dumps({"format": files.FORMAT, **fields}, separators=(",", ":"))
    whole = files.dump_record(fields | {"report": redact_all(report)})
    return Attachment(MEDIA_TYPE, "result.json", whole, {_ANNOTATION: summary})


def read(repository: Repository, digest: str) -> Record | None:
    """Return an image's record, or None for an image that Stackproof did not publish."""
    for entry in attachments.listed(repository, digest):
        if text := (entry.get("annotations") or {}).get(_ANNOTATION):
            place, remedy = f"{repository.name}@{digest}", "Delete the image there, and publish it again."
            try:
                return Record.model_validate(files.parse_record(text, place, remedy))
            except ValidationError as error:
                key = ".".join(map(str, error.errors()[0]["loc"]))
                raise BadInput(f"{place}: the field '{key}' of its result is wrong. {remedy}") from None
    return None


def behind(repository: Repository, tags: list[str], *, strict: bool = True) -> dict[str, tuple[str, Record]]:
    """Give the digest and the record of each tag that has both. Unless `strict`, a wrong record is none."""

    def record_of(digest: str) -> Record | None:
        with suppress(*(() if strict else (BadInput,))):
            return read(repository, digest)
        return None

    digests = repository.for_each(repository.digest, tags)
    found = repository.for_each(record_of, filter(None, digests.values()))
    return {tag: (digest, record) for tag, digest in digests.items() if digest and (record := found[digest])}
