"""Which edits make `--since` choose a cell."""

import pytest
from project import FIRST, JAX, SECOND, commit, put

from stackproof import matrix
from stackproof.errors import BadInput
from stackproof.matrix import changes, plan

FILES = ("agent/__init__.py", "agent/envs.py", "checks/a.py", "checks/b.py", "conf/a.yaml", "conf/b.yaml")
KEYS = "project: .\nsource: [conf/]\nsmoke: {command: x, files: [checks/]}\n"


@pytest.fixture
def chosen(here):
    put(here.root, dict.fromkeys(FILES, "") | {"pyproject.toml": '[project]\nname = "agent"\nversion = "1"'})
    put(here.write(JAX + KEYS).folder(""), {f"{tag}/lock.json": "" for tag in (FIRST, SECOND)})
    commit(here.root)

    def chosen():
        loaded = matrix.load(here.name)
        return [cell.tag for cell in changes.since("HEAD", loaded, plan.make(loaded).cells)]

    return chosen


@pytest.mark.parametrize("name", ["agent/envs.py", "checks/b.py", "conf/b.yaml"])
def test_a_deleted_file_chooses_every_cell(chosen, here, name):
    (here.root / name).unlink()
    assert chosen() == [FIRST, SECOND]


def test_a_stray_file_chooses_none_and_a_folder_its_own_cell(chosen, here):
    put(here.root, {"junit.xml": "", "out/report.html": ""})
    assert chosen() == []
    put(here.folder(SECOND), {"Dockerfile": ""})
    assert chosen() == [SECOND]
    put(here.root, {"templates/cpu.Dockerfile.j2": ""})
    assert chosen() == [FIRST, SECOND]


def test_a_link_to_itself_counts_as_a_deleted_file(chosen, here):
    (here.root / "loop").symlink_to("loop")
    assert chosen() == [FIRST, SECOND]


def test_a_machine_without_git_is_told_so(chosen, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BadInput, match="git cannot be run"):
        chosen()
