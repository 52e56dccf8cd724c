"""Publishes in an order that is safe to interrupt: the image, its attachments, then the tags that move."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from stackproof import results
from stackproof.diagnosis import Diagnosis
from stackproof.engine import Engine, images
from stackproof.errors import BadInput, HostError
from stackproof.fetch import oci
from stackproof.fetch.oci import RemoteImage, Repository
from stackproof.image import content
from stackproof.image.job import Job
from stackproof.matrix.plan import Plan
from stackproof.matrix.reference import Reference
from stackproof.registry import attachments, catalog, records, sbom, tags, transfer
from stackproof.registry.records import Record
from stackproof.results import PROOFS, Result, currency, needs

Status = Literal["published", "withheld", "refused", "blocked"]
_EXIT_STATUSES: dict[Status, int] = {"refused": 2, "withheld": 1, "blocked": 3}


@dataclass(frozen=True)
class Destination:
    """The repository to publish to, and on what terms."""

    repository: str | None
    require_proof: Sequence[str] = ()
    """Any proof will do if this names none."""
    overwrite: bool = False
    sign: str | None = None
    flag: str = "--repository"

    @property
    def name(self) -> Reference:
        """Check all of the flags, and return the repository's name."""
        name = oci.named(self.repository, self.flag)
        if name.tag or name.digest:
            raise BadInput(f"{self.flag} {name}: each cell brings its own tags. Give {name.repository}.")
        if unknown := set(self.require_proof) - set(PROOFS):
            raise BadInput(f"--require-proof {min(unknown)}: use one of {', '.join(PROOFS)}.")
        return name


@dataclass(frozen=True)
class Publication:
    """What became of one cell that was to be published."""

    tag: str
    status: Status
    digest: str | None = None
    tags: tuple[str, ...] = ()
    reason: str | None = None
    diagnosis: Diagnosis | None = None


def exit_status(publications: Sequence[Publication]) -> int:
    """Return the exit status of the gravest outcome, or 0 if every cell was published."""
    found = {publication.status for publication in publications}
    return next((number for status, number in _EXIT_STATUSES.items() if status in found), 0)


def _blocked(publication: Publication, error: HostError) -> Publication:
    diagnosis = replace(error.diagnosis, step="publish")
    return replace(publication, status="blocked", reason=diagnosis.cause, diagnosis=diagnosis)


class _NotPublished(Exception):
    def __init__(self, status: Status, reason: str) -> None:
        self.status, self.reason = status, reason


class Publisher:
    """Publishes the cells of one matrix. Call `publish` for each, and then `finish`."""

    def __init__(self, whole: Plan, destination: Destination, engine: Callable[[], Engine]) -> None:
        """Prepare to publish. `engine` is called only for an image that the registry does not have yet."""
        self.repository = Repository(destination.name, whole.matrix.workspace, will_push=True)
        self._whole, self._destination, self._engine = whole, destination, engine
        self._signer = transfer.Signer(destination.sign, whole.matrix.workspace) if destination.sign else None
        self._done: dict[str, Publication] = {}
        self._catalogued: set[str] | None = None

    def publish(self, job: Job, result: Result | None) -> Publication:
        """Publish a cell if its pass still holds, and say what became of it."""
        tag = job.cell.tag
        try:
            publication = self._publish(job, self._passed(job, result))
        except _NotPublished as refusal:
            publication = Publication(tag, refusal.status, reason=refusal.reason)
        except HostError as error:
            publication = _blocked(Publication(tag, "blocked"), error)
        self._done[tag] = publication
        return publication

    def finish(self, chosen: Sequence[str]) -> list[Publication]:
        """Move `cpu`, `gpu` and `latest`, and return what became of each chosen cell."""
        published = {tag: publication for tag, publication in self._done.items() if publication.digest}
        try:
            if published:
                self._renew_catalog(self._move_channels())
        except HostError as error:
            self._done |= {tag: _blocked(publication, error) for tag, publication in published.items()}
        untested = f"It has not passed as the matrix is now. Run: {self._whole.matrix.command('build')}"
        return [self._done.get(tag) or Publication(tag, "withheld", reason=untested) for tag in chosen]

    def _passed(self, job: Job, result: Result | None) -> Result:
        """Return the result if it may be published, or raise `_NotPublished` with the reason."""
        build = f"Run: {job.matrix.command('build')}"
        if not result:
            problem = f"It has not been tested. {build}"
        elif result.status != "passed":
            kind = f" ({result.diagnosis.kind})" if result.diagnosis else ""
            problem = f"Its last result is {result.status}{kind}."
        elif reason := currency.change_since(job, result) or currency.distrust(result):
            problem = f"{reason} {build}"
        elif (required := self._destination.require_proof) and result.proof not in required:
            problem = f"Its proof is {result.proof}, and --require-proof asks for {' or '.join(required)}."
        elif len(job.cell.tag) > tags.LONGEST:
            raise _NotPublished(
                "refused", f"Its tag is over {tags.LONGEST} characters. Use fewer package axes."
            )
        else:
            return result
        raise _NotPublished("withheld", problem)

    def _publish(self, job: Job, result: Result) -> Publication:
        assert result.content
        tag, fixed = job.cell.tag, tags.fixed(job.cell.tag, result.content)
        self._load_catalog()
        if owner := self._owner(tag, there := self.repository.digest(fixed)):
            remedy = "Publish to another repository, or pass --overwrite."
            raise _NotPublished("refused", f"{self.repository.name}:{tag} belongs to {owner}. {remedy}")
        # A record is attached only to an image whose content was checked, so that need not be read again.
        record = records.read(self.repository, there) if there else None
        if there and record and self._stands(record, self._record(job, result, record.size)):
            digest = there
        else:
            image = self._pushed(job, result, fixed, is_there=bool(there))
            digest, record = image.manifest.digest, self._describe(job, result, image)
        if self._signer:
            self._signer.sign(self.repository, digest)
        moving = dict.fromkeys(filter(None, [tags.alias(record), tag]))
        moved = [name for name in moving if self._move(name, digest)]
        results.write(
            job.matrix, replace(result, versions=job.versions, published=f"{self.repository.name}:{fixed}")
        )
        return Publication(tag, "published", digest, (*reversed(moved), fixed))

    def _pushed(self, job: Job, result: Result, fixed: str, *, is_there: bool) -> RemoteImage:
        """Push the image unless the registry has it, and check that what is there is what passed."""
        if not (image := self.repository.image(fixed, job.cell.platform) if is_there else None):
            local = images.inspect(self._engine(), job.image)
            if not local or local.content.hash != result.content:
                problem = "is not the image that passed" if local else "is not on this engine"
                raise _NotPublished("withheld", f"{job.image} {problem}. Run: {job.matrix.command('build')}")
            transfer.push(self._engine(), local.id, self.repository, fixed)
            if not (image := self.repository.image(fixed, job.cell.platform)):
                raise self.repository.unreachable(f"it does not serve {fixed}, which it has just accepted")
        if content.of(image.config["rootfs"]["diff_ids"], image.config["config"]).hash != result.content:
            problem = f"{self.repository.name}:{fixed} holds another image than its name says."
            raise _NotPublished("refused", f"{problem} Delete that tag in the registry.")
        return image

    def _record(self, job: Job, result: Result, size: int) -> Record:
        resolved = job.lock.describe(job.cell)
        tested = {key: getattr(result, key) for key in ("content", "test", "proof", "tested_at", "judge")}
        known = {"matrix": job.matrix.name, "size": size, "needs": needs.of(resolved, result.report or {})}
        return Record.model_validate(resolved | tested | known)

    def _stands(self, earlier: Record, record: Record) -> bool:
        """Tell whether the record that an image has in the registry should stay as it is."""
        if earlier.content != record.content:
            return False
        if earlier.matrix != record.matrix and not self._destination.overwrite:
            return True
        if (earlier.proof, record.proof) == ("gpu", "gpu-libraries") and earlier.test == record.test:
            return True  # A host with no GPU does not undo what one with a GPU proved.
        return earlier.says_the_same_as(record)

    def _describe(self, job: Job, result: Result, image: RemoteImage) -> Record:
        """Attach the record and the bill of materials, unless an earlier record stands. Return the record."""
        record = self._record(job, result, image.size)
        if (earlier := records.read(self.repository, image.manifest.digest)) and self._stands(
            earlier, record
        ):
            return earlier
        bill = sbom.attachment(self.repository.name, record.tag, record.content, job.lock)
        attachments.attach(self.repository, image.manifest, [records.attachment(record, result.report), bill])
        return record

    def _owner(self, tag: str, digest: str | None) -> str | None:
        """Say who would lose this tag if it moved to `digest`, or return None if it is ours to move."""
        if self._destination.overwrite or (now := self.repository.digest(tag)) in (None, digest):
            return None
        if not (record := records.read(self.repository, str(now))):
            return "an image that Stackproof did not publish"
        return None if record.matrix == self._whole.matrix.name else f"the matrix {record.matrix}"

    def _move(self, tag: str, digest: str) -> bool:
        """Point a tag at an image unless it has another owner, and say whether it points there now."""
        if owner := self._owner(tag, digest):
            self.repository.workspace.reporter.say(
                f"{self.repository.name}:{tag} stays with {owner}; --overwrite would move it.", "warning"
            )
            return False
        if self.repository.digest(tag) != digest:
            if not (manifest := self.repository.manifest(digest)):
                raise self.repository.unreachable(f"it no longer has {digest}")
            self.repository.put_manifest(tag, manifest)
        return True

    def _load_catalog(self) -> None:
        if self._catalogued is None:
            self._catalogued = set()
            with suppress(HostError):  # A login that may push need not be allowed to list tags.
                self._catalogued = catalog.load(self.repository, self.repository.tags())

    def _renew_catalog(self, digests: Sequence[str]) -> None:
        try:
            catalog.renew(self.repository, digests, self._catalogued or set())
        except HostError as error:
            self.repository.workspace.reporter.say(
                f"The catalog was not written, so `pick` makes a request for each new image. {error}",
                "warning",
            )

    def _move_channels(self) -> list[str]:
        """Choose among all that the registry has of the matrix, and give the digests of those images.

        That way, shards and --only agree with a whole run.
        """
        cells, required = self._whole.cells, self._destination.require_proof
        found = records.behind(self.repository, [cell.tag for cell in cells])
        usable = (
            r for tag, (_, r) in found.items() if r.tag == tag and (not required or r.proof in required)
        )
        for name, record in tags.channels(usable, [cell.recipe for cell in cells]).items():
            if name in {cell.tag for cell in cells}:
                continue  # A cell with no framework may be called `cpu`, and keeps its name.
            digest, ours = found[record.tag][0], self._done.get(record.tag)
            if self._move(name, digest) and ours and ours.digest == digest:
                self._done[record.tag] = replace(ours, tags=(*ours.tags, name))
        return [digest for digest, _ in found.values()]
