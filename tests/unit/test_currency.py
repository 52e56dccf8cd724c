"""After any edits and tasks, `passed` and `published` appear only for the files as they are now.

The engine is a stand-in: an image is the code that its build was handed, and a test passes if neither that
code nor the test's own file says `bad`. tests/engine/test_truth.py has the same story on a real one.
"""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
import released
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from project import TINY_TAG, put

import stackproof
from stackproof import api, files, pipeline, results
from stackproof.build import builder, verify
from stackproof.build.buildx import Options
from stackproof.engine import containers, images, storage
from stackproof.image import content
from stackproof.image.job import Job
from stackproof.lock import generation, store
from stackproof.lock.model import inputs_of
from stackproof.nightly import merge
from stackproof.registry.publisher import Publication, Publisher
from stackproof.report import ci, entries

INFO = {"ID": "one", "KernelVersion": "6", "MemTotal": 2**34, "NCPU": 2}
MATRIX = """matrix: {framework: tiny, python: "3.12", numpy: "2.3"}
project: .
smoke: {command: python check.py, files: [check.py]}
"""


class World(stackproof.Reporter):
    """A project, an engine and a registry."""

    def __init__(self, root, patch):
        self.root, self.images, self.pushed, self.said = root, {}, [], []
        self.while_building, self.flakes, self.system, self.tests = dict, 0, "system", 0
        self.engine = SimpleNamespace(info=INFO, has_containerd_store=False, is_local=True)
        patch.setattr(api, "connect", lambda workspace: self.engine)
        patch.setattr(builder, "Buildx", lambda *_: SimpleNamespace(run=self._build, seed=""))
        patch.setattr(images, "inspect", lambda _, name: self.images.get(name))
        patch.setattr(images, "layer_sizes", lambda _, image: [1] * len(image.content.layers))
        patch.setattr(containers, "run", self._run)
        patch.setattr(Publisher, "_publish", self._push)
        patch.setattr(storage, "free_bytes", lambda *_: 10**12)
        for name in ("remove_if_nameless", "remove_images", "drop_layers"):
            patch.setattr(storage, name, lambda *_: None)
        patch.setattr(containers, "remove_leftovers", lambda _: None)
        patch.setattr(verify.differences, "between", lambda *_: [])
        released.project(root)
        shutil.rmtree(root / ".stackproof")
        put(root, {"matrices/agent.yaml": MATRIX, "agent.py": "good", "check.py": "good"})
        self.stack = stackproof.load(folder=root, reporter=self)  # One for all tasks: it must not go stale.
        matrix, (cell,) = self.stack.matrix, self.stack.plan().cells
        self.engine.workspace, old = matrix.workspace, store.read(matrix.folder / TINY_TAG)
        self.lock = replace(old, generation=generation.CURRENT, inputs=inputs_of(matrix, cell))
        shutil.rmtree(matrix.folder / TINY_TAG)
        self.job().write()

    def say(self, message, level="info"):
        self.said.append(message)

    def job(self):
        return Job(self.stack.matrix, self.stack.plan().cells[0], self.lock)

    def code(self, root=None):
        return json.dumps(
            {path.name: path.read_text() for path in sorted((root or self.root).glob("agent*.py"))}
        )

    def entry(self):
        return entries.gather(self.stack.check()[0])[0]

    def _build(self, job, name, log, *, contexts, **_):
        self.while_building()
        if "unbuildable" in (code := self.code(Path(contexts["stackproof-project"]))):
            return False
        layers = [self.system, *job.layers[1:], code]
        image = images.Image(name, files.fingerprint(layers), content.of(layers, {}))
        self.images |= {name: image, image.id: image}
        return True

    def _run(self, engine, image, command, *, files, **_):
        if "check.py" not in command[-1]:
            versions = {key: self.job().versions.get(key) for key in ("python", "numpy")}
            versions["framework"] = self.lock.version_of(self.lock.distribution)
            return containers.Finished(
                0, f"stackproof-smoke: {json.dumps({'report': {'versions': versions}})}", False, False
            )
        self.tested = self.images[image].content.layers[-1], files[0][1].read_text()
        self.flakes, self.tests = self.flakes - 1, self.tests + 1
        return containers.Finished(int("bad" in "".join(self.tested) or self.flakes >= 0), "", False, False)

    def _push(self, job, result):
        self.pushed.append(self.images[result.image_id].content.layers[-1])
        return Publication(job.cell.tag, "published")


@pytest.fixture
def world(tmp_path, monkeypatch):
    return World(tmp_path / "project", monkeypatch)


EDITS = st.tuples(
    st.sampled_from(["agent.py", "check.py", "agent2.py"]), st.sampled_from(["fine", "finer", "bad"])
)


class Tasks(RuleBasedStateMachine):
    """It starts from a pass, and each task may follow an edit, so that few steps reach much."""

    def __init__(self, world):
        super().__init__()
        self.world = world
        self.world.stack.build()

    def now(self):
        return self.world.code(), (self.world.root / "check.py").read_text()

    def edit(self, edit):
        put(self.world.root, dict([edit] if edit else []))

    def assert_tested_as_it_is(self):
        assert self.world.tested == self.now() and "bad" not in "".join(self.now())

    @rule(name=st.sampled_from(["verify.json", "junit.xml", "out/report.html", "logs/run.txt"]))
    def leave_a_stray_file_and_delete_a_module(self, name):
        before = self.world.entry().status
        self.edit((name, "stray"))
        assert self.world.entry().status == before
        (self.world.root / "agent2.py").unlink(missing_ok=True)

    @rule(before=EDITS, meanwhile=EDITS | st.none())
    def build(self, before, meanwhile):
        self.edit(before)
        at_start, self.world.while_building = self.now(), lambda: self.edit(meanwhile)
        assert self.world.stack.build().passed == ("bad" not in "".join(at_start))
        assert self.world.tested == at_start

    @rule(before=EDITS | st.none())
    def smoke(self, before):
        self.edit(before)
        if self.world.stack.test().passed:
            self.assert_tested_as_it_is()

    @rule(before=EDITS | st.none())
    def publish(self, before):
        self.edit(before)
        if self.world.stack.publish("registry.example/rl")[0].status == "published":
            self.assert_tested_as_it_is()
            assert self.world.pushed[-1] == self.world.code()

    @invariant()
    def a_reported_pass_is_of_the_files_as_they_are(self):
        if self.world.entry().status == "passed":
            self.assert_tested_as_it_is()


def test_passed_and_published_appear_only_for_the_current_inputs(tmp_path_factory, monkeypatch):
    def tasks():
        return Tasks(World(tmp_path_factory.mktemp("tasks") / "project", monkeypatch))

    run_state_machine_as_test(tasks, settings=settings(max_examples=10, stateful_step_count=6))


def test_a_flaky_pass_is_shown_as_such_and_is_neither_published_nor_reused(world):
    world.flakes = 1
    with results.alone(world.engine.workspace):
        pipeline.build(world.engine, [world.job()], [], Options(), doubt=lambda _, r: r.status == "failed")
    assert (entry := world.entry()).status == "flaky"
    assert '<skipped message="flaky' in ci.junit(world.stack.plan(), [entry])
    assert "flaky" in world.stack.publish("registry.example/rl")[0].reason
    assert world.stack.build().passed and (world.tests, world.entry().status) == (3, "passed")


@pytest.mark.parametrize(("code", "status"), [("bad", "failed"), ("fine", "blocked")])
def test_an_image_from_elsewhere_can_fail_and_cannot_pass(world, code, status):
    job = world.job()
    image = images.Image(job.image, "sha256:1", content.of([code], {"Labels": job.spec.labels}))
    world.images |= {image.name: image, image.id: image}
    assert world.stack.test().results[0].status == status


def test_an_edited_template_makes_a_pass_stale(world):
    world.stack.build()
    with (world.root / "templates/cpu.Dockerfile.j2").open("a") as file:
        file.write("{# edited #}")
    assert world.entry().status == "stale"


def test_merge_takes_a_failed_build_over_an_older_pass(world, tmp_path):
    world.stack.build()
    shutil.copytree(world.root / ".stackproof", tmp_path / "older")
    put(world.root, {"agent.py": "unbuildable"})
    world.stack.build()
    shutil.move(world.root / ".stackproof", tmp_path / "newer")
    shutil.copytree(tmp_path / "older", world.root / ".stackproof")
    assert merge.take_newest(world.stack.matrix, TINY_TAG, [tmp_path / "newer", tmp_path / "older"])
    assert world.entry().status == "failed"


def test_the_record_is_neither_ignored_nor_replaced_in_silence(world):
    def verified():
        return verify.rebuild_all(world.engine, [world.job()], Options())[0]

    world.stack.build()
    put(world.root, {"agent.py": "fine"})
    assert verified().reproducible and "project's files have changed" in verified().notes[0]

    world.system, record = "another system", content.recorded(world.job().folder)
    assert (verified().reproducible, verified().differs) == (False, ("layer system",))
    world.stack.build()
    assert content.recorded(world.job().folder) == record
    assert world.said[-1].endswith("is not the image that content.json records: layer system.")

    world.system = "system"
    put(world.root, {"agent.py": "finer"})
    world.stack.build()
    assert "content.json now records a new layer project" in world.said[-1]
