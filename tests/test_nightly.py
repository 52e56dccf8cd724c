"""Nights, one after another, and the shipped workflows' own steps."""

import json
import shutil
import subprocess
from dataclasses import replace
from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest
import registries
import workflow
from project import TINY, TINY_TAG, Project, commit, edit, git

from stackproof.diagnosis import Diagnosis
from stackproof.nightly.verdicts import judge
from stackproof.results import Result

TODAY = str(datetime.now(UTC).date())
PASSED = Result("t", status="passed", report={"steps_per_second": 1000}, layers=[{"bytes": 10**9}])
CHECK = "python -c \"import importlib.metadata as m; assert m.version('probe') != '1.1'\""


def ended(kind, fault="image"):
    return PASSED.ended_by(Diagnosis(kind, fault, "", ""), "train")


def test_a_failure_is_new_once_and_a_hosts_fault_does_not_make_it_new_again():
    nights = [
        PASSED,
        ended("a"),
        ended("a"),
        ended("disk-full", "host"),
        ended("a"),
        ended("b"),
        PASSED,
        ended("b"),
    ]
    last, seen = None, []
    for number, result in enumerate(nights):
        last = judge(result, str(number), last, None)
        seen.append(f"{last.verdict} {last.since or ''}".strip())
    assert seen == ["passed", "new 1", "known 1", "host 1", "known 1", "new 5", "passed", "new 7"]


@pytest.mark.parametrize(
    ("change", "flags"),
    [
        ({"report": {"steps_per_second": 600}, "layers": [{"bytes": 1.1e9}]}, []),
        ({"report": {"steps_per_second": 400}}, ["slower: 400 steps/s, from 1000"]),
        ({"report": {"steps_per_second": 400, "gpu": "another device"}}, []),
        ({"layers": [{"bytes": 1.5e9}]}, ["larger: 1.50 GB, from 1.00"]),
    ],
)
def test_only_a_large_drop_or_rise_is_flagged(change, flags):
    assert judge(replace(PASSED, **change), "", None, judge(PASSED, "", None, None)).flags == flags


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_workflows_pass_actionlint():
    done = subprocess.run(["actionlint", *workflow.FOLDER.glob("*.yml")], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.engine
def test_the_nightly_workflow_finds_the_culprit_and_keeps_what_passed(
    tiny, extra_index, repository, tmp_path
):
    """Each job has a checkout of its own. One cell holds the package that breaks, so its upgrade passes."""
    for name in ("probe", "harmless"):
        extra_index.add(name, "1.0")
    axes = TINY.replace("}", ', packages: {probe: ["1", "1.0"]}}')
    tiny.write(f"{axes}packages: [harmless]\nsmoke:\n  command: {CHECK}\n").run("lock")
    commit(tiny.root)
    extra_index.add("probe", "1.1", day=TODAY)
    extra_index.add("harmless", "2.0", day=TODAY)
    free, held = f"{TINY_TAG}-probe1", f"{TINY_TAG}-probe1.0"

    def checkout(name):
        git(tmp_path, "clone", tiny.root, name)
        return Project(tmp_path / name, tiny.name, tiny.env)

    temp, known = tmp_path / "temp", {"vars.STACKPROOF_REPOSITORY": repository}
    (job,) = json.loads(workflow.run_job(checkout("plan"), "nightly", "plan", temp)["jobs"])
    assert job["only"].split() == [free, held]
    for tag, status in {free: 1, held: 0}.items():
        shard = checkout(tag)
        given = known | {"matrix.job.matrix": job["matrix"], "matrix.job.only": tag}
        workflow.run_job(shard, "nightly", "test", temp, given, expect=status)
        assert git(shard.root, "status", "--porcelain") == ""
        shutil.copytree(shard.root / ".stackproof", temp / "shards" / f"shard-{tag}")
    last = checkout("report")
    workflow.run_job(last, "nightly", "report", temp, known)

    assert "probe 1.1" in (summary := (temp / "summary.md").read_text()) and "harmless 1.0 to 2.0" in summary
    suite = ElementTree.parse(last.root / f".stackproof/reports/{tiny.name}.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("4", "1")
    remote = registries.opened(repository)
    assert remote.digest("latest") == remote.digest(held) != remote.digest(free) is not None

    git(last.root, "apply", f".stackproof/nightly/{tiny.name}.patch")
    assert last.run("lock", "--check").json["drift"] == []
    versions = [
        (last.folder(tag) / "locks/wheels.txt").read_text().count("harmless==2.0") for tag in (free, held)
    ]
    assert versions == [0, 1]

    # The next night starts from what the last job kept.
    cell = last.run("nightly", "--only", free).cell
    assert (cell["upgrade"]["verdict"], cell["upgrade"]["since"]) == ("known", TODAY)
    assert [(c["package"], c["good"], c["bad"]) for c in cell["bisect"]["culprits"]] == [
        ("probe", "1.0", "1.1")
    ]


@pytest.mark.engine
@pytest.mark.slow
def test_a_patch_moves_as_of_with_the_locks(tiny, extra_index):
    extra_index.add("probe", "1.0")
    extra_index.add("probe", "1.2", day=TODAY)
    axes = TINY.replace("}", ', packages: {probe: ["1", "1.0"]}}')
    tiny.write(f"# as_of: 2020-01-01\r\nas_of: '2026-12-01' # frozen\r\n{axes.strip()}").run("lock")
    commit(tiny.root)
    run = tiny.run("nightly", "--only", "*probe1")
    assert "probe 1.0 to 1.2" in run.cell["moved"]
    git(tiny.root, "apply", run.json["patch"])
    assert f"as_of: '{TODAY}' # frozen" in (tiny.root / f"matrices/{tiny.name}.yaml").read_text()
    assert tiny.run("lock", "--check").json["drift"] == []


@pytest.mark.engine
@pytest.mark.slow
def test_a_flaky_test_and_a_hosts_fault_are_no_new_failures(tiny, extra_index, engine):
    tiny.write(TINY + "smoke: {command: 'test -s flake', files: [flake]}")
    (tiny.root / "flake").touch()
    tiny.run("build", expect=1)
    extra_index.answer = (503, "text/plain", b"down")
    process = tiny.start("nightly")
    for line in process.stderr:
        if "training again" in line:
            (tiny.root / "flake").write_text("mended")
    (cell,) = json.loads(process.stdout.read())["cells"]
    assert (cell["committed"]["verdict"], cell["upgrade"]["verdict"], process.wait()) == ("flaky", "host", 3)


@pytest.mark.engine
@pytest.mark.slow
def test_a_pull_request_builds_only_the_cells_that_it_changes(tiny, tmp_path):
    def jobs():
        known = {"github.event.pull_request.base.sha": base}
        return json.loads(workflow.run_job(tiny, "pull-request", "plan", tmp_path / "temp", known)["jobs"])

    base = commit(tiny.root)
    assert jobs() == []
    edit(tiny.root / f"matrices/{tiny.name}.yaml", '"2.3"', '["2.2", "2.3"]')
    tiny.run("lock")
    commit(tiny.root)
    (job,) = jobs()
    assert job["only"] == "tiny-py3.12-np2.2-cpu"
    known = {f"matrix.job.{key}": value for key, value in job.items()}
    workflow.run_job(tiny, "pull-request", "build", tmp_path / "temp", known)
    assert "1 passed" in (tmp_path / "temp/summary.md").read_text()
    edit(tiny.root / f"matrices/{tiny.name}.yaml", "matrix:", "smoke: {command: 'true'}\nmatrix:")
    assert len(jobs()[0]["only"].split()) == 2
    assert "fetch its history" in tiny.run("plan", "--since=no-such", expect=2).err
