"""`pick` chooses the published tag that fits a host."""

import platform
import re
import shlex
from collections.abc import Callable
from dataclasses import asdict, dataclass
from difflib import get_close_matches

from stackproof.commands.flags import parsed
from stackproof.commands.output import Outcome
from stackproof.engine import connect, gpus
from stackproof.errors import BadInput, HostError, suggest
from stackproof.fetch import oci
from stackproof.fetch.oci import Repository
from stackproof.matrix import values
from stackproof.registry import catalog, choice, records, tags, transfer
from stackproof.registry.choice import Host
from stackproof.registry.records import Record
from stackproof.results.needs import Gpu
from stackproof.smoke.container import SHARED_MEMORY
from stackproof.smoke.tester import RECIPE_TEST
from stackproof.versions import matches
from stackproof.workspace import CURRENT, Workspace

_SHOWN = 10
Published = dict[str, tuple[str, Record]]


@dataclass(frozen=True)
class Wanted:
    """The flags that narrow the choice or describe another host, as they were written."""

    tag: str | None = None
    framework: str | None = None
    python: str | None = None
    driver: str | None = None
    compute_capability: str | None = None


def pick(
    repository_name: str | None, wanted: Wanted, *, pull: bool, workspace: Workspace = CURRENT
) -> Outcome:
    """Choose among a repository's images, pull the chosen one if asked, and say how to run it."""
    name, host = oci.named(repository_name), _host(wanted, workspace)
    repository, asked = Repository(name, workspace), wanted.tag or name.tag
    found = _published(repository, asked)
    default = found.get("gpu" if host.gpu else "cpu") or found.get("latest")
    # An alias may still name a cell's earlier image. Its own tag names the current one.
    current = {tag: entry for tag, entry in found.items() if tag == (asked or entry[1].tag)}
    chosen = choice.choose(
        _narrowed([r for _, r in current.values()], wanted, workspace), host, default and default[1].recipe
    )
    if not (record := chosen.record):
        remedy = "Ask for less, publish a CPU image there, or use another host."
        raise HostError("no-image-fits", chosen.reason, remedy)
    tag = asked or record.tag
    digest, image = current[tag][0], f"{repository.name}:{tag}"
    if pull:
        workspace.reporter.say(f"Pulling {image}, {record.size / 1e9:.1f} GB.")
        transfer.pull(connect(workspace=workspace), repository, digest, tag, record.platform)
    flags = ["--gpus", "all"] * (record.variant == "gpu")
    flags += [f"--shm-size={RECIPE_TEST.memory_gb * SHARED_MEMORY:g}g"]
    flags += [f"--platform={record.platform}"] * (record.platform != host.platform)
    command = shlex.join(["docker", "run", "--rm", "-it", *flags, image])
    document = record.model_dump(mode="json", exclude={"test"}) | {
        "tag": tag,
        "reason": chosen.reason,
        "image": image,
        "digest": digest,
        "command": command,
        "passed_over": [{"tag": other, "reason": why} for other, why in chosen.passed_over],
        "host": asdict(host),
        "pulled": pull,
    }
    others = [f"  not {other}: {why}" for other, why in chosen.passed_over] if host.gpu else []
    others[_SHOWN:] = [f"  and {len(others) - _SHOWN} more, which --json lists"] * (len(others) > _SHOWN)
    memory = (
        f", and its test used {record.needs.memory / 2**30:.1f} GiB of memory" if record.needs.memory else ""
    )
    size = f"It is {record.size / 1e9:.1f} GB to pull{memory}."
    return Outcome(document, [tag, chosen.reason, *others, size, "", f"    {command}"])


def _published(repository: Repository, asked: str | None) -> Published:
    every = repository.tags()
    names, moving = [tag for tag in every if not tag.startswith("sha256-")], tags.moving(every)
    if not asked:
        catalog.load(repository, every)
    if asked and names and asked not in names:
        nearest = get_close_matches(asked.lower(), names if tags.is_fixed(asked) else moving, n=3, cutoff=0)
        raise BadInput(f"{repository.name} has no tag {asked}. The nearest are: {', '.join(nearest)}.")
    if not names or not (found := records.behind(repository, [asked] if asked else moving)):
        what = f"{repository.name}:{asked}" if asked else repository.name
        raise BadInput(f"{what} has no image that Stackproof published. Check the name, or run `publish`.")
    return found


def _narrowed(found: list[Record], wanted: Wanted, workspace: Workspace) -> list[Record]:
    """Keep the images of the wanted framework and Python, or raise `BadInput` if there is none."""

    def keep(flag: str, text: str, version: str, of: Callable[[Record], str]) -> list[Record]:
        if kept := [record for record in found if matches(version, of(record))]:
            return kept
        raise BadInput(f"{flag} {text}: no image has it. There is {', '.join(sorted(set(map(of, found))))}.")

    if text := wanted.framework:
        name, _, version = (part.strip() for part in text.lower().partition("=="))
        name, known = values.spellings(workspace).get(name, name), {record.recipe for record in found}
        if not (found := [record for record in found if record.recipe == name]):
            raise BadInput(f"--framework {text}: no image has it. {suggest(name, known)}")
        if version:
            found = keep(
                "--framework", text, parsed("--framework", version, values.version), lambda r: r.version
            )
    if text := wanted.python:
        found = keep("--python", text, parsed("--python", text, values.python), lambda r: r.python)
    return found


def _host(wanted: Wanted, workspace: Workspace) -> Host:
    """Describe the host. With --driver or --compute-capability, this machine's GPU is not looked at."""
    here = choice.platform_of(platform.machine())
    if wanted.driver is None and wanted.compute_capability is None:
        return Host(here, gpus.oldest(workspace))
    driver, card = ((text or "").strip().lower() for text in (wanted.driver, wanted.compute_capability))
    if driver == "none" or not (driver or card):
        return Host(here, None)
    if driver and not re.fullmatch(r"[0-9]{3,4}(\.[0-9]{1,4}){0,2}", driver):
        raise BadInput(f"--driver {driver}: give the driver's version, such as 570.124.06, or `none`.")
    card = re.sub(
        r"^(?:sm_?)?([0-9]{1,2})([0-9])a?$", r"\1.\2", card if card not in ("10", "11", "12") else f"{card}.0"
    )
    if card and not re.fullmatch(r"[0-9]{1,2}(\.[0-9])?", card):
        raise BadInput(f"--compute-capability {card}: write one such as 8.6 or sm_86.")
    return Host(here, Gpu(driver or None, (card if "." in card else f"{card}.0") if card else None))
