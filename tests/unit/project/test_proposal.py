"""What `init` makes of small repositories. Each proposal is written as a matrix, which must load."""

import os
import subprocess
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from packaging.version import Version
from project import git, put

from stackproof import matrix
from stackproof.errors import BadInput
from stackproof.matrix import first_draft, plan
from stackproof.project.proposal import Proposal, Wishes, propose
from stackproof.workspace import Workspace

TODAY = date(2026, 12, 1)
AT_HAND = [(Version("2.13.0"), "3.11")]
HATCH = '[build-system]\nrequires = ["hatchling"]\nbuild-backend = "hatchling.build"\n'
PACKAGE = {
    "pyproject.toml": HATCH
    + """
[project]
name = "agent"
dependencies = ["gymnasium"]
scripts.agent = "agent.cli:main"
[project.optional-dependencies]
all = ["agent[jax,torch,video,box]"]
jax = ["flax"]
torch = ["torch"]
video = ["opencv-python-headless"]
box = ["gymnasium[box2d]"]
""",
    "agent/__init__.py": "",
    "agent/envs/__init__.py": "import gymnasium",
    "agent/cli.py": "from . import envs\nfrom .ppo import train",
    "agent/ppo.py": "import torch\ntry:\n    import cv2\nexcept ImportError:\n    pass",
    "agent/dqn.py": "import flax.linen\nimport cv2, numpy\nfrom agent.envs import make",
}


@pytest.fixture
def init(tmp_path):
    def proposed(files, command=None, committed=None, framework=None, **wishes):
        put(tmp_path, files)
        if committed:
            git(tmp_path, "init")
            git(tmp_path, "add", "--all")
            who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
            day = os.environ | {"GIT_COMMITTER_DATE": f"{committed}T12:00:00Z"}
            subprocess.run(["git", *who, "commit", "-qm", "work"], cwd=tmp_path, env=day, check=True)
        workspace = Workspace(tmp_path)
        found = propose(framework, workspace, Wishes(command=command, today=TODAY, **wishes))
        if not found.faults:
            found.loaded = matrix.load("quickstart", workspace, first_draft.text(found).encode())
        return found

    return proposed


@pytest.mark.parametrize(
    ("command", "framework", "project"),
    [
        ("agent --steps 5", "torch", ".[torch]"),
        ("python -m agent.dqn", "jax", ".[jax,video]"),
        ("uv run agent --env=LunarLander-v3", "torch", ".[box,torch]"),
        ("python -c 'import agent.envs'", "none", "."),
        (None, "none", "."),
    ],
)
def test_the_commands_imports_choose_the_framework_and_the_extras(init, command, framework, project):
    found = init(PACKAGE, command)
    assert (found.framework, found.project, found.source, found.undeclared) == (framework, project, [], [])
    assert found.read == ["pyproject.toml"] and "uv run" not in (found.command or "")


def test_the_users_wishes_win(init):
    found = init(
        PACKAGE, "agent", framework="jax==0.4.33", extras=("Video",), variant="gpu", as_of=date(2025, 1, 2)
    )
    assert (found.framework, found.project, found.variant) == ("jax==0.4.33", ".[video]", "gpu")
    assert (found.loaded.as_of, found.python) == (date(2025, 1, 2), "3.11")
    with pytest.raises(BadInput, match="Did you mean 'video'"):
        init({}, extras=("vidoe",))


@pytest.mark.parametrize(
    ("requirements", "code", "framework"),
    [
        (
            "torch\njax\ntensorflow",
            "import jax, optax\nfrom torch.utils.tensorboard import SummaryWriter",
            "jax",
        ),
        ("stable-baselines3\ntorch==2.4.1", "import torch", "torch==2.4.1"),
        ("stable-baselines3==2.3.2\ntorch", "import torch, stable_baselines3", "sb3==2.3.2"),
        ("stable-baselines3==1.8.0", "import stable_baselines3", "torch"),
        ("sb3-contrib<2", "import sb3_contrib", "torch"),
        ("ray[rllib]==2.9.0\ntorch", "from ray.rllib import algorithms", "torch"),
        ("ray[rllib]>2.50", "from ray.rllib import algorithms", "rllib"),
        ("ray\nflax", "import ray", "jax"),
        ("gymnasium", "def main():\n    import tensorflow as tf", "tensorflow"),
        ("gymnasium", "import gymnasium", "none"),
    ],
)
def test_the_framework_is_the_one_that_trains(init, requirements, code, framework):
    found = init({"requirements.txt": requirements, "train.py": code}, "python train.py")
    assert (found.framework, found.packages) == (framework, ["-r requirements.txt"])


def test_with_no_framework_the_cell_is_for_the_cpu(init):
    found = init({"requirements.txt": "gymnasium\nnvidia-cuda-runtime-cu12"}, variant="gpu")
    assert [cell.tag for cell in plan.make(found.loaded).cells] == [
        "cpu"
    ] and "--variant gpu" in found.left_out[0]


@pytest.mark.parametrize(
    ("line", "as_of", "variant"),
    [
        ("torch==1.11.0+cu113", None, "cpu"),
        ("torch\nnvidia-cudnn-cu11", date(2022, 3, 1), "cpu"),
        ("torch==1.13.1+cu117", None, "gpu"),
    ],
)
def test_a_torch_that_has_no_gpu_cell_stays_on_the_cpu(init, line, as_of, variant):
    found = init({"requirements.txt": line}, as_of=as_of)
    assert (found.variant, bool(found.cuda)) == (variant, variant == "gpu")


def test_a_library_is_not_its_own_framework(init):
    files = {"pyproject.toml": '[project]\nname = "stable_baselines3"\ndependencies = ["torch"]'}
    assert (
        init(files | {"stable_baselines3/__init__.py": "import torch, stable_baselines3"}).framework
        == "torch"
    )


@pytest.mark.parametrize(
    ("committed", "files", "as_of", "python"),
    [
        ("2024-09-09", {}, "2024-09-09", "3.10"),
        ("2022-03-21", {}, "2022-03-21", "3.8"),
        ("2018-01-01", {}, "2020-06-01", "3.8"),
        ("2024-09-09", {".python-version": "3.11.4"}, "2024-09-09", "3.11"),
        ("2025-06-01", {"requirements.txt": "jax\nnumpy==1.19.5"}, "2025-06-01", "3.9"),
        ("2026-06-01", {"requirements.txt": "jax\ngym==0.21.0"}, "None", "3.11"),
        ("2024-09-09", {"constraints.txt": "jax==0.4.30"}, "None", None),
        ("2026-06-01", {}, "None", None),
    ],
)
def test_an_old_repository_with_no_pins_gets_its_day_and_a_python_of_it(
    init, committed, files, as_of, python
):
    found = init({"requirements.txt": "jax"} | files, committed=committed)
    assert (str(found.loaded.as_of), found.python) == (as_of, python)
    assert any(committed in choice for choice in found.chose) == bool(found.as_of)


def test_a_lock_gives_the_frameworks_version_and_its_exports_are_left(init):
    package = '[[package]]\nname = "{}"\nversion = "{}"\nsource.registry = "x"\ndependencies = [{}]\n'
    files = {
        "pyproject.toml": '[project]\nname = "app"\ndependencies = ["torch>=2"]\n[tool.uv]\npackage = false',
        "uv.lock": "version = 1\n"
        + package.format("torch", "2.4.1", '{name = "tqdm"}')
        + package.format("tqdm", "4.66.0", ""),
        "requirements.txt": "torch==2.0.0\ntqdm\nscipy",
        "train.py": "import torch, tqdm, scipy, unheard_of",
    }
    found = init(files, "python train.py", "2023-01-01", cpu_torch=AT_HAND)
    assert (found.framework, found.as_of, found.pins) == ("torch==2.4.1", None, ["uv.lock"])
    assert (found.packages, found.project, found.undeclared) == (["-r pyproject.toml"], None, ["scipy"])
    assert found.read == ["pyproject.toml", "uv.lock"] and "requirements.txt" in found.left_out[-1]


@pytest.mark.parametrize(
    ("requirements", "variant", "wanted"),
    [
        ("torch>=2", None, ("torch==2.13.0", "3.11", {})),
        ("stable-baselines3", None, ("sb3", "3.11", {"torch": "2.13.0"})),
        ("torch<2.10", None, ("torch", None, {})),
        ("torch>=2", "gpu", ("torch", None, {})),
    ],
)
def test_a_cpu_build_of_torch_on_this_machine_is_taken_if_it_fits(init, requirements, variant, wanted):
    found = init({"requirements.txt": requirements}, "true", variant=variant, cpu_torch=AT_HAND)
    assert (found.framework, found.python, found.package_axes) == wanted


CONDA = "dependencies:\n- python=3.9\n- pytorch=1.13\n"


@pytest.mark.parametrize(
    ("files", "taken"),
    [
        (
            {"requirements/base.txt": "torch", "requirements/dev.txt": "torch\ntqdm"},
            ["requirements/base.txt"],
        ),
        (
            {"requirements.txt": "torch", "requirements-video.txt": "imageio"},
            ["requirements.txt", "requirements-video.txt"],
        ),
        ({"docker/environment.yaml": CONDA, "configs/env.yaml": "name: maze"}, ["docker/environment.yaml"]),
        ({"requirements.txt": "torch", "environment.yml": CONDA}, ["requirements.txt"]),
        (
            {"requirements.txt": "tqdm", "environment.yml": CONDA + "- pip: [-r requirements.txt]"},
            ["environment.yml"],
        ),
        ({"algos/requirements.txt": "torch", "other/requirements.txt": "jax"}, ["algos/requirements.txt"]),
        ({"docs/requirements.txt": "sphinx"}, []),
    ],
)
def test_the_files_that_declare_are_found(init, files, taken):
    found = init(files | {"algos/ppo.py": "import torch, imageio"}, "python algos/ppo.py")
    assert found.packages == [f"-r {name}" for name in taken] and set(taken) <= set(found.read)
    assert found.framework.startswith("torch") and "imageio" in found.loaded.packages


def test_from_names_the_one_file_to_take(init):
    found = init({"requirements.txt": "jax", "deps/gpu.yml": CONDA + "- cudatoolkit"}, file="deps/gpu.yml")
    assert (found.framework, found.variant, found.python, found.read) == (
        "torch==1.13",
        "gpu",
        "3.9",
        ["deps/gpu.yml"],
    )
    with pytest.raises(BadInput, match="no such file"):
        init({}, file="deps/cpu.yml")


def test_a_line_that_cannot_be_locked_is_named_and_the_rest_is_read(init):
    found = init({"requirements.txt": "jax\na @ git+https://me:hunter2@h.invalid/a"})
    assert found.framework == "jax" and found.faults[0].startswith("requirements.txt:2: ")
    assert "hunter2" not in str(found)


def test_a_repository_of_scripts_goes_in_without_data_outputs_docs_and_secrets(init):
    kept = ["algos/ppo.py", "assets/robot.xml", "configs/runs/a.yaml", "data/maze.txt", "utils.py"]
    left = [
        "README.md",
        "data/big.npz",
        "docs/conf.py",
        "figures/a.png",
        "outputs/1/log.txt",
        "model.pt",
        ".env",
    ]
    left += ["credentials.json", "sim/checkpoints/a.pt", "ignored/a.py", "tests/test_a.py"]
    files = dict.fromkeys([*kept, *left, "sim/world.py"], "") | {".gitignore": "ignored"}
    files["algos/ppo.py"] = "import jax, utils\nfrom dm_control import suite\nopen('data/maze.txt')"
    found = init(files, "MUJOCO_GL=egl python algos/ppo.py --out outputs", TODAY)
    assert found.source == ["algos/", "assets/", "configs/", "data/maze.txt", "sim/world.py", "utils.py"]
    assert (found.loaded.env, found.headless) == ({"PYTHONPATH": "/workspace", "MUJOCO_GL": "egl"}, True)


@pytest.mark.parametrize(
    ("more", "source"),
    [
        ({}, []),
        ({"src/agent/config.yaml": ""}, ["src/"]),
        ({"src/agent/config.yaml": "", "MANIFEST.in": "recursive-include src/agent *.yaml"}, []),
        (
            {"configs/a.yaml": "", "src/agent/__main__.py": "import jax\nopen('configs/a.yaml')"},
            ["configs/", "src/"],
        ),
    ],
)
def test_a_package_needs_source_only_where_its_wheel_lacks_something(init, more, source):
    files = {"pyproject.toml": '[project]\nname = "agent"', "src/agent/__init__.py": ""}
    found = init(files | {"src/agent/__main__.py": "import jax"} | more, "python -m agent")
    assert (found.framework, found.project, found.source) == ("jax", ".", source)
    assert found.env == ({"PYTHONPATH": "/workspace/src"} if source == ["src/"] else {})


def test_source_never_hides_a_compiled_package(init):
    setup = "from setuptools import setup\nsetup(name='sim', ext_modules=[x])"
    found = init({"setup.py": setup, "sim/__init__.py": "", "train.py": "import sim, jax"}, "python train.py")
    assert (found.project, found.source, found.env) == (".", ["train.py"], {})


@pytest.mark.parametrize(
    "manifest",
    [
        '[project]\nname = "app"\ndependencies = ["jax"]',
        '[tool.poetry]\nname = "app"\ndependencies.jax = "*"',
    ],
)
def test_a_pyproject_that_cannot_be_built_only_gives_dependencies(init, manifest):
    found = init({"pyproject.toml": manifest, "agents/a.py": "", "envs/b.py": ""})
    assert (found.project, found.loaded.packages, found.source) == (None, ("jax",), ["agents/", "envs/"])


def test_a_setup_py_that_computes_its_lists_still_guides_the_choice(init):
    setup = """from setuptools import setup
def listed(name):
    return open(name).read().split()
extras = {"envs": listed("deps/envs.txt"), "tf": ["tensorflow"]}
extras["jax"] = ["jax==0.4.33"] + listed("deps/more.txt")
setup(name="agent", install_requires=listed("deps/base.txt"), extras_require=extras)
"""
    files = {"setup.py": setup, "deps/envs.txt": "brax", "deps/base.txt": "tqdm", "deps/more.txt": "rlax"}
    found = init(
        files | {"agent/__init__.py": "", "agent/ppo.py": "import tqdm, rlax"}, "python -m agent.ppo"
    )
    assert (found.framework, found.project, found.packages) == ("jax==0.4.33", ".[jax]", [])
    assert (found.loaded.project.needs_backend, found.loaded.packages) == (True, ())


def test_a_file_that_git_ignores_goes_to_the_test_alone_and_a_missing_script_is_named(init):
    files = {".gitignore": "*.npz\n.env", "demos.npz": "", ".env": "", "train.py": "import jax"}
    found = init(files, "python train.py --demos=demos.npz --env .env && python evaluate.py", TODAY)
    assert (found.source, [name for name, _ in found.loaded.smoke.files]) == (["train.py"], ["demos.npz"])
    assert "evaluate.py, which the command names: there is no such file" in found.left_out


def test_with_no_command_a_package_of_another_name_still_keeps_its_configuration(init):
    setup = "import setuptools\nsetuptools.setup(name='paper', packages=setuptools.find_packages())"
    found = init({"setup.py": setup, "agent/__init__.py": "import jax", "agent/configs.yaml": ""})
    assert (found.project, found.source) == (".", ["agent/"])


def test_a_shell_script_is_followed(init):
    files = {"run/go.sh": "# python other.py\npython ../main.py \\\n --render", "main.py": "import torch"}
    found = init(files | {"run/other.py": "import jax, flax"}, "cd run && bash go.sh")
    assert (found.framework, found.headless) == ("torch", True)


@given(
    st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), min_size=1).filter(str.strip)
)
def test_any_command_is_written_so_that_it_reads_back_the_same(command):
    text = first_draft.text(Proposal("jax", command=command))
    assert matrix.load("quickstart", data=text.encode()).smoke.line == command


def test_a_name_that_only_looks_like_a_day_is_quoted():
    assert '  - "2025-13-01"\n' in first_draft.text(Proposal(source=["2025-13-01"]))
