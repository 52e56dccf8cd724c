"""Keeping images/ in line with a matrix, against indexes on loopback and a stand-in for Debian's."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from fake_index import closed_port, planned, versions

from stackproof import files
from stackproof.errors import BadInput
from stackproof.image import programs
from stackproof.lock import generation
from stackproof.resolve import debian, sync

pytestmark = pytest.mark.usefixtures("index", "apt")
ONE = "matrix: {framework: jax, python: 3.12}\n"
TWO = "matrix: {framework: jax==0.10.2, python: 3.12, numpy: [2.0, 2.2]}\n"
IMAGES = Path("images/m")


def lock(text, mode="changed", only=()):
    return sync.sync(planned(text), only, mode, lambda: None)


def state(locked):
    (found,) = locked.locks.values()
    return versions(found.wheels) | {"python": found.python} | versions(found.pins["system"])


def on_disk():
    return {path: path.read_bytes() for path in files.walk(IMAGES)}


def folders():
    return sorted(path.name for path in IMAGES.iterdir() if path.is_dir())


def test_a_lock_names_no_address_and_is_not_redone(index):
    first, written = lock(TWO), on_disk()
    assert folders() == ["jax0.10.2-py3.12-np2.0-cpu", "jax0.10.2-py3.12-np2.2-cpu"]
    assert not any(b"127.0.0.1" in content for content in written.values())
    index.asked.clear()
    assert lock(TWO).locks == lock(TWO, "missing").locks == first.locks
    assert sync.check(planned(TWO), []) == (first, [])
    assert (on_disk(), index.asked) == (written, [])
    lock(TWO, "upgrade")
    assert on_disk() == written


def test_an_edit_keeps_the_other_pins_and_upgrade_moves_them(index, apt):
    before = state(lock(ONE))
    newer = {"jax": "0.11.0", "numpy": "2.3.5", "gymnasium": "1.2.0"}
    for name, version in (newer | {"scipy": "1.16.0"}).items():
        index.add(name, version)
    index.pythons["3.12.13"] = "2026-03-01"
    shutil.rmtree(Path.home() / ".cache")
    apt["version"] = "2"

    edited = lock(ONE + "packages: [scipy]")
    assert state(edited) == before | {"scipy": "1.16.0"}
    assert [found.notes for found in edited.locks.values()] == [()]
    assert state(lock(ONE + "packages: [gymnasium>=1.2]")) == before | {"gymnasium": "1.2.0"}
    assert state(lock(ONE + "packages: [gymnasium>=1.2]", "system")) == before | {
        "gymnasium": "1.2.0",
        "apt": "2",
    }
    assert state(lock(ONE, "upgrade")) == before | newer | {"python": "3.12.13", "apt": "2"}


def test_the_warning_of_no_security_fixes_stays_until_the_system_is_upgraded(apt):
    def notes(*arguments):
        return [note for found in lock(*arguments).locks.values() for note in found.notes]

    apt["notes"] = (debian.NO_SECURITY,)
    assert notes(ONE) == [debian.NO_SECURITY]
    apt["notes"] = ()
    assert notes(ONE + "packages: [gymnasium]") == [debian.NO_SECURITY]
    assert notes(ONE + "packages: [gymnasium]", "system") == []


def test_a_new_as_of_takes_that_days_releases():
    assert state(lock(ONE + "as_of: 2025-07-01"))["jax"] == "0.6.2"
    assert state(lock(ONE + "as_of: 2026-07-01"))["jax"] == "0.10.2"


def test_a_new_cell_shares_the_system_and_python_of_the_others(index, apt):
    lock(TWO, only=["*np2.0*"])
    assert folders() == ["jax0.10.2-py3.12-np2.0-cpu"]
    index.pythons["3.12.13"] = "2026-03-01"
    shutil.rmtree(Path.home() / ".cache")
    apt["version"] = "2"
    first, second = lock(TWO).locks.values()
    assert [name for name in first.pins if first.pins[name] != second.pins[name]] == ["numpy"]


def test_drift_is_found_offline_and_a_build_refuses_a_stale_lock():
    def drift(text):
        return [line.removeprefix(f"{IMAGES}/") for line in sync.check(planned(text), [])[1]]

    assert drift(ONE) == ["jax-py3.12-cpu: not locked"]
    lock(ONE)
    (IMAGES / "jax-py3.12-cpu/Dockerfile").write_text("FROM scratch\n")
    assert drift(ONE) == ["jax-py3.12-cpu/Dockerfile: not what the lock renders to"]
    lock(ONE)
    assert drift(ONE) == []
    edited = ONE + "system_packages: [xvfb]"
    assert drift(edited) == ["jax-py3.12-cpu: stale, since the matrix has changed"]
    with pytest.raises(
        BadInput, match=r"is stale: m\.yaml has changed since\. Run: stackproof lock --matrix m\.yaml"
    ):
        lock(edited, "missing")
    assert state(lock(edited))["xvfb"] == "1"
    assert drift("matrix: {framework: jax}")[-1] == "jax-py3.12-cpu: the matrix no longer has this cell"
    lock("matrix: {framework: jax}")
    assert folders() == ["jax-cpu"]


def test_an_impossible_cell_is_skipped_and_remembered(index):
    text = "matrix: {framework: [jax==0.6.2, jax==0.10.2], python: 3.12, numpy: [1.26, 2.2]}"
    locked = lock(text)
    assert [entry.reason for entry in locked.plan.skipped] == [
        "jax 0.10.2 needs numpy >=2.0, not 1.26. Nearest that works: numpy 2.0, or jax 0.6.2."
    ]
    assert len(folders()) == 3
    index.asked.clear()
    assert sync.check(planned(text), []) == (locked, [])
    assert lock(text, "missing") == locked and index.asked == []


def test_a_value_that_no_cell_can_have_is_bad_input_and_nothing_is_written():
    with pytest.raises(BadInput, match=r"m\.yaml:1: no cell can have numpy 1\.26: jax 0\.10\.2 needs numpy"):
        lock(TWO.replace("2.0", "1.26"))
    assert not IMAGES.exists()


def test_a_blocked_cell_stops_no_other_and_keeps_its_old_lock(monkeypatch):
    text = "matrix: {variant: [cpu, gpu], framework: torch==2.9.1, python: 3.12}\n"
    lock(text, only=["*cpu"])
    written = on_disk()
    with closed_port() as address:
        monkeypatch.setenv("STACKPROOF_PYTORCH_INDEX", address)
        locked = lock(text, "upgrade")
    assert [cell.tag for cell in locked.blocked] == ["torch2.9.1-py3.12-cpu"]
    assert [cell.tag for cell in locked.locks] == ["torch2.9.1-py3.12-gpu"]
    assert on_disk().items() >= written.items() and not (IMAGES / "skipped.json").exists()


def test_arm64_is_locked_for_arm64_whatever_the_host():
    (found,) = lock("matrix: {framework: torch==2.9.1, platform: linux/arm64}").locks.values()
    assert found.pins["python"][0].file == "linux-aarch64/python-3.12.12-0_cpython.conda"
    assert found.pins["system"][0].file == "pool/apt_arm64.deb"
    assert next(pin.file for pin in found.wheels if pin.name == "torch").endswith("_aarch64.whl")


def test_a_later_release_keeps_a_lock_until_it_is_renewed(monkeypatch):
    before, written = state(lock(ONE)), on_disk()
    monkeypatch.setattr(generation, "CURRENT", generation.CURRENT + 1)
    monkeypatch.setattr(programs, "smoke", lambda recipe: {"smoke/__main__.py": "# another program"})
    locked, drift = sync.check(planned(ONE), [])
    assert (drift, [job.edited for job in locked.jobs]) == ([], [[]])
    assert lock(ONE, "missing") == locked and on_disk() == written

    for path in (IMAGES / "jax-py3.12-cpu/tools/run", Path("templates/cpu.Dockerfile.j2")):
        files.write(path, "# changed")
        assert len(sync.check(planned(ONE), [])[1]) == 1
        path.write_bytes(written[path]) if path in written else path.unlink()

    renewed = lock(ONE)
    assert state(renewed) == before and [found.is_old for found in renewed.locks.values()] == [False]
    assert (IMAGES / "jax-py3.12-cpu/smoke/__main__.py").read_text() == "# another program"


def test_a_lock_of_a_later_release_is_refused(monkeypatch):
    lock(ONE)
    monkeypatch.setattr(generation, "CURRENT", generation.CURRENT - 1)
    with pytest.raises(BadInput, match=r"lock\.json: generation \d+ is newer.*Upgrade Stackproof"):
        sync.check(planned(ONE), [])


def test_a_layer_is_shared_until_a_tool_of_its_own_step_changes():
    (job,) = lock(ONE).jobs
    before = job.stages
    for tool, changed in {"debs.sh": [], "system.sh": ["system"], "wheels.py": ["wheels", "numpy"]}.items():
        with (job.folder / "tools" / tool).open("a") as file:
            file.write("# a comment\n")
        after = replace(job).stages
        assert [name for name in after if after[name] != before[name]] == changed
        before = after
