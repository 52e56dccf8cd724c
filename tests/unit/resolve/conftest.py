"""Indexes on loopback, and a stand-in for Debian's apt."""

import pytest
from fake_index import stocked

from stackproof.lock.model import Pin
from stackproof.resolve import debian


@pytest.fixture
def index(monkeypatch, tmp_path):
    with stocked().serving(monkeypatch, tmp_path) as served:
        yield served


@pytest.fixture
def apt(monkeypatch):
    """Each package depends on nothing, and has the version that the test puts in this dictionary."""
    now = {"version": "1"}

    def system(self, arch, names, where):
        version = now["version"]
        pins = tuple(Pin(n, version, "0" * 64, 1, f"pool/{n}_{arch}.deb") for n in sorted({"apt", *names}))
        toolbox = tuple(p for p in pins if p.name == "apt")
        return debian.System(f"2026010{version}T000000Z", toolbox, pins, now.get("notes", ()))

    monkeypatch.setattr(debian.Debian, "system", system)
    return now
