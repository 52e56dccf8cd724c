"""`fix` on real stacks that broke for their users."""

import os

import pytest
from project import CHECKOUT, Project

pytestmark = pytest.mark.slow

STACKS = [
    # The matrix, the start of an edit that it needs, and the user's pin that must move, if any.
    ("dm-control", "mujoco<3.2.5", None),
    ("distrax", "jax==0.6.2", "jax==0.7.1"),
    ("typing-extensions", "typing-extensions<4.6", None),
    ("stray-tensorflow", "numpy==1.26", "numpy==1.21.2"),
    ("onnx-export", "torch==2.8", "torch==2.9.1"),
    ("torchcodec", "torchcodec<0.", None),
    ("swimmer", "mujoco<3", None),
    ("zarr", "numcodecs<0.16", None),
    ("gym-monitor", "gym<0.2", None),
    ("pusht", "pymunk<7", None),
]


@pytest.mark.parametrize(("stack", "edit", "pin"), STACKS, ids=[stack for stack, _, _ in STACKS])
def test_it_is_mended(engine, tmp_path, name, stack, edit, pin):
    project = Project(tmp_path, name, {"PIP_CONFIG_FILE": os.devnull})
    project.write((CHECKOUT / f"tests/matrices/{stack}.yaml").read_text())
    cell = project.run("fix", "--apply").cell
    assert cell["status"] == "fixed"
    assert any(str(made["value"]).startswith(edit) for made in cell["edits"]), cell["edits"]
    assert [made["overrules"] for made in cell["edits"] if made["overrules"]] == [pin] * bool(pin)
    project.run("lock", "--check")
