"""What `doctor` says of an engine that answers, and then cannot run its checks. The engine is a stand-in."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from docker.errors import APIError

from stackproof.commands import doctor
from stackproof.engine import storage
from stackproof.errors import HostError
from stackproof.workspace import Workspace


@pytest.fixture
def engine(tmp_path, monkeypatch):
    info = {"ServerVersion": "28.0", "DockerRootDir": "/absent"}
    found = Mock(info=info, is_local=False, workspace=Workspace(tmp_path, {}))
    found.client.api.inspect_container.return_value = {
        "State": {"Running": False, "ExitCode": 1, "OOMKilled": False}
    }
    sources = SimpleNamespace(workspace=found.workspace, on_loopback=lambda: False)
    monkeypatch.setattr(doctor.sources, "from_environment", lambda _: sources)
    monkeypatch.setattr(doctor, "_indexes", lambda _: [])
    monkeypatch.setattr(doctor, "connect", lambda **_: found)
    monkeypatch.setattr(doctor.seed, "ensure", lambda _: "alpine")
    return found


def test_a_container_that_does_not_start_is_the_hosts_fault(engine):
    engine.client.containers.create().start.side_effect = APIError("", explanation="cgroups are not mounted")
    outcome = doctor.doctor()
    last = outcome.document["findings"][-1]
    assert (outcome.exit_status, last["check"]) == (3, "containers") and "cgroups" in last["found"]
    with pytest.raises(HostError, match="cannot start the container: cgroups"):
        storage.free_bytes(engine, "alpine")


def test_a_seed_that_is_not_debian_is_named(engine):
    engine.client.containers.create().logs.return_value = b"df: unrecognized option: output=avail"
    outcome = doctor.doctor()
    last = outcome.document["findings"][-1]
    assert (outcome.exit_status, last["check"]) == (3, "seed image") and "STACKPROOF_SEED" in last["remedy"]
