"""Packages with no wheel, and files that a matrix names by their path or address."""

import hashlib
import sysconfig
import zipfile
from pathlib import Path

import pytest
from fake_index import Upload, closed_port, planned, versions, wheel
from hypothesis import given
from hypothesis import strategies as st
from packages import serving, tarball, with_own_backend
from packaging.requirements import Requirement
from project import commit, git, put

from stackproof.errors import BadInput
from stackproof.fetch import direct, sources
from stackproof.fetch import git as repositories
from stackproof.inside.tools.backend import mended
from stackproof.resolve import sync
from stackproof.workspace import CURRENT

pytestmark = pytest.mark.usefixtures("apt")
PYTHON = sysconfig.get_python_version()  # The stand-in for conda-forge has no Python that runs.
JAX = f'matrix: {{framework: jax==0.10.2, python: "{PYTHON}"}}\n'


@pytest.fixture(autouse=True)
def _stock(index):
    index.pythons[f"{PYTHON}.1"] = "2023-01-01"
    for name in ("wheel", "six", "extra", "swig"):
        index.add(name, "1.0")


def locked(text):
    return sync.sync(planned(JAX + text), (), "changed", lambda: None)


def lock(text):
    (found,) = locked(text).locks.values()
    return found


def archive(name, files):
    return Upload(name, f"{name}-1.0.tar.gz", tarball(f"{name}-1.0", files))


def test_a_package_is_compiled_by_a_toolchain_that_stays_out_of_the_image(index):
    index.add(archive("sim", with_own_backend("sim", "six (>=1.)") | {"sim.i": ""}))
    found = lock("packages: [sim]\nbuild_packages: [libfoo-dev]\nbuild_with: {sim: [extra]}")
    assert "six" in versions(found.wheels) and found.compiled == ("build-sim",)
    assert set(versions(found.pins["build-sim"])) == {"swig", "extra"}
    assert {"gcc", "libfoo-dev"} <= set(versions(found.pins["toolchain"])) - set(
        versions(found.pins["system"])
    )
    assert "toolchain" not in found.layers and "compiler" not in found.layers
    dockerfile = next(Path("images/m").glob("*/Dockerfile")).read_text()
    assert "FROM toolchain AS built-source-sim" in dockerfile and "--network=none" in dockerfile


def test_gpu_cells_have_a_compiler_unless_the_matrix_says_otherwise():
    def has_compiler(more):
        text = JAX.replace("}", ", variant: [cpu, gpu]}") + more
        locks = sync.sync(planned(text), (), "changed", lambda: None).locks
        return ["compiler" in found.layers[:2] for found in locks.values()]

    assert [has_compiler(more) for more in ("", "compiler: false")] == [[False, True], [False, False]]


@pytest.mark.parametrize(
    ("before", "said", "remedy"),
    [
        ("import socket; socket.getaddrinfo('files.invalid', 80)", "downloads something", "without: [sim]"),
        ("import helper", "No module named 'helper'", "build_with: {sim: [helper]}"),
    ],
)
def test_a_build_that_cannot_work_is_refused_at_lock_with_a_remedy_that_does(index, before, said, remedy):
    index.add(archive("sim", with_own_backend("sim", before=before)))
    helper = wheel("helper", "1.0")
    helper.save(Path("made"))
    with zipfile.ZipFile(Path("made", helper.filename), "a") as file:
        file.writestr("helper.py", "")
    index.add(Upload("helper", helper.filename, Path("made", helper.filename).read_bytes()))
    with pytest.raises(BadInput, match=said) as error:
        lock("packages: [sim]")
    assert remedy.replace("helper", "PACKAGE") in str(error.value)
    assert lock(f"packages: [sim]\n{remedy}")


def test_a_package_that_only_downloads_is_named_and_left_out(index):
    index.add("autorom", "0.6.1", "autorom-accept-rom-license; extra == 'accept-rom-license'")
    found = lock("packages: ['autorom[accept-rom-license]']")
    assert (
        found.without == ("autorom-accept-rom-license",) and "downloads while it installs" in found.notes[0]
    )


def test_the_backend_is_asked_for_the_projects_dependencies_once_they_change():
    own = with_own_backend("agent", "six", "agent[train]; extra == 'all'", "extra; extra == 'train'")
    put(Path(), own | {"setup.py": "from setuptools import setup\nsetup(install_requires=compute())"})
    assert {"six", "extra"} & set(versions(lock("project: .").wheels)) == {"six"}
    found = versions(lock("project: .[train]").wheels)
    assert "extra" in found and "agent" not in found
    put(Path(), {"setup.py": "from setuptools import setup\nsetup(install_requires=compute(2))"})
    assert "stale" in sync.check(planned(JAX + "project: .[train]"), ())[1][0]


def test_files_by_path_and_address_are_locked_by_hash_and_with_no_address(tmp_path):
    local = wheel("near", "1.0", "six")
    local.save(Path("wheels"))
    with serving(tmp_path / "served") as address:
        far = archive("far", with_own_backend("far"))
        far.save(tmp_path / "served")
        text = f"packages: [./wheels/{local.filename}, '{address}/{far.filename}']\n"
        text += f"downloads: [{{url: '{address}/{far.filename}', to: /opt/far, unpack: true}}]"
        found = lock(text)
        with pytest.raises(BadInput, match=r"m\.yaml:3: .* should have 0{64}"):
            lock(text.replace("unpack: true", f"sha256: '{'0' * 64}'"))
    pins = {pin.name: pin.sha256 for layer in found.stack for pin in layer.pins if pin.is_handed_in}
    assert pins == {"near": local.sha256, "far": far.sha256, "download-1": far.sha256}
    host = address.removeprefix("http://").encode()
    assert not any(host in path.read_bytes() for path in Path("images").rglob("*") if path.is_file())

    assert sync.check(planned(JAX + text), ())[1] == []
    wheel("near", "1.0").save(Path("wheels"))
    assert "stale" in sync.check(planned(JAX + text), ())[1][0]


def test_an_address_out_of_reach_is_named():
    with closed_port() as address:
        (error,) = locked(f"downloads: [{{url: '{address}/placer', to: /bin/placer}}]").blocked.values()
    assert error.diagnosis.cause.startswith(f"m.yaml:2: cannot download {address}/placer")


def test_a_git_line_needs_no_name_and_brings_its_submodules_and_links(tmp_path):
    commit(put(tmp_path / "inner", {"world.h": "round"}))
    outer = put(tmp_path / "outer", with_own_backend("envs", "six"))
    (outer / "linked.py").symlink_to("backend.py")
    commit(outer)
    git(outer, "-c", "protocol.file.allow=always", "submodule", "add", "../inner", "vendor/inner")
    at = commit(outer)
    (pin,) = lock(f"packages: ['git+{outer.as_uri()}']").pins["source-envs"]
    packed = repositories.parse("package", f"git+{outer.as_uri()}", "", CURRENT).archive(at)
    assert (pin.commit, pin.sha256) == (at, hashlib.sha256(packed.read_bytes()).hexdigest())
    with zipfile.ZipFile(packed) as zipped:
        assert zipped.read("package/vendor/inner/world.h") == b"round"
        assert zipped.read("package/linked.py") == zipped.read("package/backend.py")


def handed_in(text):
    """Locks a matrix, and gives the hash of each file that its build would be handed, by package."""
    (job,) = locked(text).jobs
    pins = [pin for pin in job.lock.wheels if pin.is_handed_in]
    found = {p.name: direct.locked_file(job.matrix, job.lock, p, sources.from_environment()) for p in pins}
    assert all(hashlib.sha256(found[p.name].read_bytes()).hexdigest() == p.sha256 for p in pins)
    return {pin.name: pin.commit or pin.sha256 for pin in pins}


def test_of_two_git_lines_for_one_package_the_one_whose_marker_holds_is_taken(tmp_path):
    envs = put(tmp_path / "envs", with_own_backend("envs"))
    first, second = sorted([commit(envs), commit(put(envs, {"more.py": ""}))])
    lines = [
        f"envs @ git+{envs.as_uri()}@{first} ; python_version >= '3'",
        f"envs @ git+{envs.as_uri()}@{second} ; python_version < '3'",
    ]
    assert handed_in(f"packages: {lines}") == {"envs": first}


@pytest.mark.parametrize("kind", ["git", "wheel"])
def test_an_address_that_only_the_backend_knows_must_be_in_the_matrix_for_a_build_to_find(tmp_path, kind):
    at, upload = commit(put(tmp_path / "envs", with_own_backend("envs"))), wheel("envs", "1.0")
    upload.save(tmp_path / "served")
    with serving(tmp_path / "served") as served:
        address = f"git+{(tmp_path / 'envs').as_uri()}" if kind == "git" else f"{served}/{upload.filename}"
        own = with_own_backend("agent", f"envs @ {address}")
        put(
            Path("own"), own | {"setup.py": "from setuptools import setup\nsetup(install_requires=compute())"}
        )
        with pytest.raises(BadInput, match=r"m\.yaml:2: agent takes envs from an address.* under packages"):
            handed_in("project: own")
        found = handed_in(f"project: own\npackages: ['envs @ {address}']")
    assert found == {"envs": at if kind == "git" else upload.sha256}


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"PKG-INFO": "Metadata-Version: 2.2\nVersion: 1.0\n"}, "gives no name"),
        ({"PKG-INFO": "Metadata-Version: 2.2\nName: sim\n"}, "gives no version"),
        ({"PKG-INFO": "Metadata-Version: 2.2\nName: sim\nVersion: latest\n"}, "'latest'"),
        ({"pyproject.toml": '[build-system]\nrequires = ["numpy=1.26"]'}, "numpy=1.26"),
        ({"pyproject.toml": "[build-system]\nrequires = [3]"}, "build-system"),
    ],
)
def test_an_archive_that_describes_itself_wrongly_is_refused(files, said):
    archive("sim", {"pyproject.toml": "[build-system]\nrequires = []"} | files).save(Path("made"))
    with pytest.raises(BadInput, match=said):
        lock("packages: ['sim @ ./made/sim-1.0.tar.gz']")


@given(
    st.sampled_from(["<", "<=", ">", ">="]),
    st.lists(st.integers(0, 99), min_size=1, max_size=3).map(lambda parts: ".".join(map(str, parts))),
    st.sampled_from(["", ".", ".*"]),
    st.sampled_from(["a{}", "a ({}) ; extra == 'b'", "a{},!=1.*"]),
)
def test_a_malformed_bound_is_mended_to_what_it_meant(operator, version, flaw, form):
    line = mended(f"Requires-Dist: {form.format(operator + version + flaw)}\n".encode()).decode()
    assert Requirement(line.partition(": ")[2].strip()) == Requirement(form.format(operator + version))
