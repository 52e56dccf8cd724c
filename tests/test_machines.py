"""Beyond one machine: shards, a registry cache and another builder, with two real engines."""

import re
import socket
import socketserver
import subprocess
import threading
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from project import FIRST, SECOND, docker, on

from stackproof.build import content
from stackproof.cell import Cell
from stackproof.engine import seed
from stackproof.errors import BadInput
from stackproof.shards import shard

cells = st.builds(
    Cell,
    recipe=st.sampled_from(["jax", "torch"]),
    variant=st.just("gpu"),
    cuda=st.sampled_from([None, "12.8", "13.0"]),
    python=st.sampled_from([None, "3.11", "3.12"]),
    numpy=st.sampled_from(["2.2", "2.3"]),
)


@given(st.lists(cells, unique=True), st.integers(1, 12))
def test_shards_hold_every_cell_once_in_any_order(every, count):
    parts = [shard(every, f"{index}/{count}") for index in range(1, count + 1)]
    assert sorted(cell.tag for part in parts for cell in part) == sorted(cell.tag for cell in every)
    assert sum(map(bool, parts)) == min(count, len(every))
    assert shard(reversed(every), f"1/{count}") == parts[0]


def test_shards_part_cells_at_their_heaviest_difference():
    base = Cell("jax", "0.10.2", "gpu")
    every = [
        replace(base, numpy=numpy, python=python, cuda=cuda)
        for numpy in ("2.2", "2.3")
        for python in ("3.11", "3.12")
        for cuda in ("12.9", "13.0")
    ]
    assert [{cell.cuda for cell in shard(every, f"{i}/2")} for i in (1, 2)] == [{"12.9"}, {"13.0"}]
    assert all(len({(cell.cuda, cell.python) for cell in shard(every, f"{i}/4")}) == 1 for i in (1, 2, 3, 4))


@pytest.mark.parametrize("text", ["0/2", "3/2", "1", "1/0", "a/b", ""])
def test_a_bad_shard_is_refused(text):
    with pytest.raises(BadInput, match="I/N"):
        shard([], text)


@pytest.mark.engine
@pytest.mark.slow
def test_a_shard_on_another_engine_builds_only_what_the_cache_lacks(project, built, other_engine, registry):
    cache = ["--cache", f"{registry}/cache"]
    assert project.run("build", "--shard", "1/2", *cache).cell["tag"] == FIRST

    cell = project.run("build", "--shard", "2/2", *cache, **on(other_engine)).cell
    assert (cell["tag"], cell["content"]) == (SECOND, built.first_run.cells[SECOND]["content"])
    installed = re.findall(r"^#\d+ [\d.]+ +\+ ([\w-]+)==", project.log(SECOND), re.MULTILINE)
    assert installed == ["numpy"]


@pytest.fixture
def remote_builder(engine, other_engine, tmp_path_factory):
    """A buildx builder with the `remote` driver. Behind its socket is the other engine's BuildKit."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            ends = {"stdin": self.request, "stdout": self.request}
            subprocess.run(["docker", "buildx", "dial-stdio"], env=other_engine.environment, **ends)
            self.request.shutdown(socket.SHUT_RD)

    path = tmp_path_factory.mktemp("relay") / "buildkit.sock"
    with socketserver.ThreadingUnixStreamServer(str(path), Relay) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        name = docker(engine, "buildx", "create", "--driver=remote", f"unix://{path}").strip()
        yield name
        docker(engine, "buildx", "rm", name)
        server.shutdown()


@pytest.mark.engine
@pytest.mark.slow
def test_another_builder_makes_the_image(project, built, engine, other_engine, remote_builder, saved):
    flags = ["--only", SECOND, "--builder", remote_builder, "--files", saved]
    cell = project.run("build", *flags, STACKPROOF_SEED=seed.BOOTSTRAPPED).cell
    assert (cell["status"], cell["content"]) == ("passed", built.first_run.cells[SECOND]["content"])
    assert f'"{remote_builder}" instance using remote driver' in project.log(SECOND)
    assert content.inspect(engine, cell["image"]) and not content.inspect(other_engine, cell["image"])


@pytest.mark.engine
def test_an_unknown_builder_is_bad_input(project):
    assert "docker buildx ls" in project.run("build", "--builder", "no-such", expect=2).json["error"]
