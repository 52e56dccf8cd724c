"""The hand-written Dockerfiles, fed with the same locks and built through `docker buildx bake`."""

import json
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks import bench
from stackproof import files
from stackproof.engine import Engine, seed
from stackproof.fetch import sources
from stackproof.image.job import Job
from stackproof.lock.model import CUDNN, Pin

HERE = Path(__file__).parent
CONTEXT = Path("rivals")
_OUTPUTS = {
    "pip": "type=image",
    "uv": "type=image,compression=zstd,oci-mediatypes=true",
    "layered": "type=image,compression=zstd,compression-level=1,oci-mediatypes=true",
}


def image(rival: str, job: Job) -> str:
    return f"bench-{rival}:{job.cell.tag}"


def prepare(engine: Engine, jobs: Sequence[Job]) -> None:
    """Write the requirements files, and builds the base images."""
    shutil.copytree(HERE, CONTEXT, ignore=shutil.ignore_patterns("*.py", "__pycache__"), dirs_exist_ok=True)
    for job in jobs:
        wheels = list(job.lock.wheels)
        cudnn = [pin for pin in wheels if CUDNN.fullmatch(pin.name)]
        _list(f"{job.cell.tag}/all.txt", wheels)
        _list(f"{job.cell.tag}/numpy.txt", job.lock.pins["numpy"])
        _list("cudnn.txt", cudnn)
        _list("cuda.txt", (pin for pin in wheels if pin.is_nvidia_library and pin not in cudnn))
        _list(
            f"py{job.cell.python}.txt", (p for p in wheels if not p.is_nvidia_library and p.name != "numpy")
        )
    for python, job in {job.cell.python: job for job in jobs}.items():
        dockerfile = CONTEXT / "with-base.Dockerfile"
        files.write(
            dockerfile, (job.folder / "Dockerfile").read_text() + (HERE / "base.Dockerfile").read_text()
        )
        for target, tag in {"rival-debian": "latest", "rival-python": python, "rival-uv": "latest"}.items():
            bench.docker(
                engine,
                *("buildx", "build", "--network=host", "--provenance=false", f"--secret={_ca()}"),
                f"--build-arg=SEED={seed.ensure(engine)}",
                *(f"--file={dockerfile}", f"--target={target}", f"--tag={target}:{tag}", str(job.folder)),
            )


def bake(engine: Engine, rival: str, jobs: Sequence[Job], first: Job) -> None:
    """Build these cells with one rival's Dockerfile."""
    targets = {
        f"cell{place}": {
            "context": ".",
            "dockerfile": f"{rival}.Dockerfile",
            "args": {"PYTHON": job.cell.python, "FIRST_PYTHON": first.cell.python, "CELL": job.cell.tag},
            "tags": [image(rival, job)],
            "secret": [_ca()],
            "output": [_OUTPUTS[rival]],
            "attest": ["type=provenance,disabled=true"],
        }
        for place, job in enumerate(jobs)
    }
    # Only bake's Compose format can name a network, which an engine with no bridge needs.
    services = {name: {"build": {"context": ".", "network": "host"}} for name in targets}
    files.write(CONTEXT / "compose.yaml", json.dumps({"services": services}))
    files.write(CONTEXT / "docker-bake.json", json.dumps({"target": targets}))
    bench.docker(engine, "buildx", "bake", "--progress=plain", *targets, cwd=CONTEXT)


def _ca() -> str:
    return f"id=ca,src={sources.from_environment().ca_bundle}"


def _list(name: str, pins: Iterable[Pin]) -> None:
    files.write(CONTEXT / name, "".join(f"{p.name}=={p.version} --hash=sha256:{p.sha256}\n" for p in pins))
