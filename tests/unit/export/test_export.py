"""What `export` refuses, and what a user of Podman is told."""

import pytest
from project import put

from stackproof.engine import podman
from stackproof.errors import BadInput, HostError
from stackproof.export import ownership
from stackproof.workspace import Workspace


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("", 2, "--to agent.sif"),
        ("--to a.zip", 2, "end the name"),
        ("--to absent/a.sif", 2, "no folder"),
        ("--to ~no-such-user/a.sif", 2, "no folder"),
        ("--to thesis.tar", 2, "there already"),
        ("--to a.sif", 2, "--only"),
        ("--to a.sif --only *3.12*", 1, "stackproof build"),
    ],
)
def test_what_cannot_be_exported_is_refused(here, flags, status, said):
    here.write('matrix: {framework: none, python: ["3.11", "3.12"]}')
    put(here.root, {"thesis.tar": "mine"})
    assert said in here.call("export", *flags.split(), expect=status).json["error"]
    assert (here.root / "thesis.tar").read_text() == "mine" and not (here.root / "a.sif").exists()


def test_only_an_unchanged_export_may_be_replaced(tmp_path):
    workspace, file, link = Workspace(tmp_path), tmp_path / "a.sif", tmp_path / "link.sif"
    file.write_text("exported")
    ownership.claim(workspace, file)
    ownership.check(workspace, file, "a.sif")
    link.symlink_to(file)
    with pytest.raises(BadInput):
        ownership.check(workspace, link, "link.sif")
    file.write_text("exported, and then signed")
    with pytest.raises(BadInput):
        ownership.check(workspace, file, "a.sif")


@pytest.mark.parametrize(
    ("program", "prints", "kind"),
    [
        ("docker", "podman version 5", "engine-is-podman"),
        ("podman", "", "engine-is-podman"),
        ("docker", "Docker", "engine-missing"),
    ],
)
def test_podman_is_named_where_docker_seems_missing(tmp_path, program, prints, kind):
    put(tmp_path, {program: f"#!/bin/sh\necho {prints}"})
    (tmp_path / program).chmod(0o755)
    error = podman.explained(
        HostError("engine-missing", "", ""), Workspace(tmp_path, {"PATH": str(tmp_path)})
    )
    assert error.diagnosis.kind == kind
