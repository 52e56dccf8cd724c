"""Locks as files."""

import json
from pathlib import Path

import pytest
from fake_index import planned
from hypothesis import given, settings
from hypothesis import strategies as st

from stackproof import files
from stackproof.cell import Cell, Skipped
from stackproof.errors import BadInput
from stackproof.lock import generation, store
from stackproof.lock.model import Lock, Pin, inputs_of

HASH = "ab" * 32
CELL = Cell("torch", "2.9")
LOCK = Lock(
    inputs="sha256:1",
    as_of="2026-12-20",
    distribution="torch",
    system_packages=("xvfb",),
    system_time="20261220T010203Z",
    overrides=("numpy<2",),
    without=(),
    notes=("A note.",),
    pins={
        "toolbox": (Pin("apt", "3.0.3", HASH, 1, "pool/main/a/apt/apt_3.0.3_amd64.deb"),),
        "installers": (Pin("uv", "0.13.15", HASH, 2, "uv-0.13.15-py3-none-any.whl"),),
        "system": (
            Pin("libstdc++6", "1:14.2~b+1", HASH, 3, "pool/main/g/gcc/libstdc++6_14.2~b+1_amd64.deb"),
        ),
        "python": (Pin("python", "3.12.12", HASH, 4, "linux-64/python-3.12.12-0_cpython.conda"),),
        "wheel-torch": (Pin("torch", "2.9.1+cpu", HASH, 5, "torch-2.9.1+cpu-py3-none-any.whl", "pytorch"),),
    },
)
seeded = settings(derandomize=True, deadline=None, max_examples=100, database=None)


@pytest.fixture
def folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, text in store.dump(CELL, LOCK).items():
        files.write(Path("cell", name), text)
    return Path("cell")


def error_of(folder):
    with pytest.raises(BadInput) as error:
        store.read(folder)
    return str(error.value)


def test_a_lock_comes_back_as_it_was_written(folder):
    read = store.read(folder)
    assert read == LOCK and read.layers == ["system", "python", "wheel-torch"]
    record = json.loads((folder / "lock.json").read_text())
    assert (record["format"], record["resolved"]["framework"]) == (1, "torch==2.9.1")
    assert (folder / "locks/wheel-torch.txt").read_text().splitlines()[1:] == [
        f"torch==2.9.1+cpu sha256:{HASH} 5 torch-2.9.1+cpu-py3-none-any.whl pytorch"
    ]
    assert store.read(Path("elsewhere")) is None


def test_a_lock_survives_a_windows_editor(folder):
    for path in files.walk(folder):
        path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert store.read(folder) == LOCK


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, "Upgrade Stackproof"),
        ({"inputs": None}, "the field 'inputs' is missing or wrong"),
        ({"notes": "text"}, "the field 'notes'"),
        ({"distribution": "("}, "the field 'distribution'"),
        ({"system_time": "now\nRUN id"}, "the field 'system_time'"),
        ({"locks": [*LOCK.pins, "../../other"]}, "the field 'locks.5'"),
        ({"locks": list(LOCK.pins)[1:]}, "lacks 'toolbox'"),
        ({"locks": list(LOCK.pins)[:-1]}, "the framework is not pinned"),
        ({"locks": [*LOCK.pins, "numpy"]}, "locks/numpy.txt: this part of the lock cannot be read"),
    ],
)
def test_a_damaged_record_is_bad_input(folder, change, words):
    path = folder / "lock.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    message = error_of(folder)
    assert message.startswith("cell/") and words in message


@pytest.mark.parametrize(
    ("name", "text", "start"),
    [
        ("lock.json", "<<<<<<< HEAD", "cell/lock.json: this is not valid JSON"),
        ("locks/system.txt", "# a comment\n\n<<<<<<< HEAD", "cell/locks/system.txt:3: "),
        ("locks/system.txt", f"a==1 sha256:{HASH[1:]} 1 a.deb", "cell/locks/system.txt:1: "),
        ("locks/system.txt", f"a==1 sha256:{HASH} 1 pool/../../a.deb", "cell/locks/system.txt:1: "),
        ("locks/system.txt", "", "cell/locks/system.txt: this part of the lock is empty"),
    ],
)
def test_a_damaged_file_is_named_with_its_remedy(folder, name, text, start):
    (folder / name).write_text(text)
    message = error_of(folder)
    assert message.startswith(start) and "Restore the file from version control" in message


@pytest.mark.usefixtures("folder")
def test_inputs_follow_what_is_asked_of_the_cell_and_nothing_else():
    def inputs(text):
        whole = planned(text)
        return inputs_of(whole.matrix, whole.cells[0])

    base = "matrix: {framework: jax}\n"
    # Every committed lock would turn stale if this changed.
    asked = {"tag": "jax-cpu", "variant": "cpu", "framework": "jax", "platform": "linux/amd64"}
    assert inputs(base) == files.fingerprint(asked)
    assert inputs("# hello\nmatrix: {framework: [JAX, tf]}\nsmoke: {command: x}") == inputs(base)
    assert inputs(base + "packages: [a_a, b]") == inputs(base + "packages: [B, a-a]")
    edits = ["", "as_of: 2026-01-01", "packages: aa", "overrides: aa", "without: aa", "system_packages: aa"]
    assert len({inputs(base + edit) for edit in edits}) == len(edits)


@pytest.mark.usefixtures("folder")
def test_a_skip_is_remembered_until_the_matrix_asks_for_something_else():
    whole = planned("matrix: {framework: [jax, tf]}")
    skipped, path = Skipped(whole.cells[1], "no", ("python 3.11",)), whole.matrix.folder / "skipped.json"
    store.write_skipped(whole.matrix, [skipped])
    assert store.read_skipped(whole.matrix, path.parent, whole.cells) == [skipped]
    edited = planned("matrix: {framework: [jax, tf]}\npackages: [scipy]")
    assert store.read_skipped(edited.matrix, path.parent, edited.cells) == []
    path.write_text('{"format": 1, "skipped": [{"inputs": "x", "reason": 3}]}')
    with pytest.raises(BadInput, match=r"skipped\.json: the field 'skipped\.0\.reason'"):
        store.read_skipped(whole.matrix, path.parent, whole.cells)
    store.write_skipped(whole.matrix, [])
    assert not path.exists()


def words(alphabet):
    return st.text(alphabet, max_size=8).map("a{}".format)


PINS = st.builds(
    Pin,
    words("z09_.+-"),
    words("z09.+~:!-"),
    st.binary(min_size=32, max_size=32).map(bytes.hex),
    st.integers(0, 10**12),
    st.lists(words("z09_.+~%!-"), min_size=1, max_size=3).map("/".join),
    st.sampled_from(["", "pytorch"]),
)


@seeded
@given(st.lists(PINS, max_size=4))
def test_pins_survive_a_round_trip(pins):
    assert store.parse_pins(store.dump_pins(pins), Path("x")) == tuple(pins)


@seeded
@given(
    PINS, st.integers(0, 120), st.text(max_size=3) | st.sampled_from(["$(id)", " ", "/../", "\u0663", ";"])
)
def test_a_damaged_line_is_refused_or_still_safe_to_hand_to_a_shell(pin, place, inserted):
    line = store.dump_pins([pin]).splitlines()[1]
    try:
        read = store.parse_pins(line[:place] + inserted + line[place:], Path("x"))
    except BadInput as error:
        assert str(error).startswith("x:")
        return
    for found in read:
        assert all(
            c.isascii() and (c.isalnum() or c in "_.+~:!%/-") for c in found.name + found.version + found.file
        )
        assert ".." not in found.file.split("/")


@pytest.mark.parametrize("wrong", ["two", None])
def test_a_generation_that_is_no_number_is_refused(tmp_path, wrong):
    files.write(tmp_path / "lock.json", files.dump_record({"generation": wrong}))
    with pytest.raises(BadInput, match="'generation' is missing or wrong"):
        generation.of_folder(tmp_path)
