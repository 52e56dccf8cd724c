"""`init`, the keys that describe a project, and what a project can add."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
import yaml
from fake_index import planned
from hypothesis import given
from hypothesis import strategies as st
from project import STACKPROOF, Project, put

from stackproof import matrix, metric, render
from stackproof.cell import Cell
from stackproof.errors import BadInput
from stackproof.lock import base, store
from stackproof.lock.model import Base
from stackproof.matrix.json_schema import json_schema

ROOT = Path(__file__).parents[1]
JAX = "matrix: {framework: jax}\n"
CELL = Cell("jax", "0.10.2", python="3.12", numpy="2.3")
LOCK = store.read(ROOT / "images/cpu" / CELL.tag)


@pytest.fixture
def here(tmp_path, monkeypatch):
    (tmp_path / "My Agent").mkdir()
    monkeypatch.chdir(tmp_path / "My Agent")
    return Project(Path.cwd(), "my-agent")


@pytest.mark.parametrize(
    ("files", "tag", "packages"),
    [
        ({"requirements.txt": "numpy\nTorch==2.9.1  # ours\n"}, "torch2.9.1-cpu", ["numpy", "torch==2.9.1"]),
        (
            {"requirements.txt": "torch\nstable_baselines3[extra]>=2"},
            "sb3-cpu",
            ["stable-baselines3[extra]>=2", "torch"],
        ),
        ({"requirements.txt": "ray\nflax", ".python-version": "3.11.4\n"}, "jax-py3.11-cpu", ["flax", "ray"]),
        ({"requirements.txt": "jax[cuda12]"}, "jax-gpu", ["jax[cuda12]"]),
        (
            {"requirements.txt": "-i https://a.invalid\ntorch==2.9.1+cu128\nsix; os_name == 'nt'"},
            "torch2.9.1-cu12.8",
            ['six; os_name == "nt"', "torch==2.9.1"],
        ),
        (
            {
                "pyproject.toml": '[project]\nname="a"\nrequires-python="<3.11"\n'
                'optional-dependencies.tf=["tensorflow"]'
            },
            "tensorflow-py3.10-cpu",
            ["tensorflow"],
        ),
    ],
)
def test_init_writes_a_matrix_that_plans(here, files, tag, packages):
    put(here.root, files)
    assert len(here.run("init").json["written"]) == 5
    assert here.run("plan").cell["tag"] == tag
    loaded = matrix.load("my-agent")
    assert (list(loaded.packages), bool(loaded.project)) == (packages, "pyproject.toml" in files)
    jsonschema.validate(yaml.safe_load(loaded.document.path.read_text()), json_schema())


def test_init_overwrites_nothing_and_its_files_work(here):
    (here.root / "requirements.txt").write_text("jax==0.10.2\r\n", encoding="utf-16")
    first = here.run("init").json
    done = subprocess.run([sys.executable, "-m", "invoke", "plan"], capture_output=True, text=True)
    assert "jax0.10.2-cpu" in done.stdout
    settings = yaml.safe_load(Path(".github/workflows/stackproof-nightly.yml").read_text())["env"]
    assert settings["MATRICES"] == "my-agent" and "vars.STACKPROOF_INSTALL" in settings["INSTALL"]
    path = Path(first["written"][0])
    path.write_text(re.sub(r"(?m)^# (smoke:|  \w+:)", r"\1", path.read_text()))
    Path("train.py").touch()
    assert matrix.load(path).smoke.metric.at_least == 100

    put(here.root, dict.fromkeys(first["written"], "mine"))
    assert here.run("init").json["kept"] == first["written"]
    assert {Path(name).read_text() for name in first["written"]} == {"mine"}


def test_init_with_no_framework_writes_nothing_until_told(here):
    put(here.root, {"requirements.txt": "gymnasium"})
    assert "--framework" in here.run("init", expect=2).json["error"] and not Path("matrices").exists()
    assert here.run("init", "--framework", "PyTorch").json["framework"] == "torch"


def test_the_published_schema_is_current_and_tells_right_from_wrong():
    published = json.loads((ROOT / "matrices/schema.json").read_text())
    assert published == json.loads(subprocess.check_output([STACKPROOF, "schema"]))
    for path in (ROOT / "matrices").glob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_text()), published)
    for wrong in ("matrix: {python: 3.12}", JAX + "smok: {}", "matrix: {framework: jax, numpy: [[2]]}"):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(yaml.safe_load(wrong), published)


def test_the_shell_completes_tasks_and_flags():
    script = """eval "$(stackproof --print-completion-script bash)"
    COMP_WORDS=(stackproof "$@") COMP_CWORD=$#; _complete_stackproof _ "${@: -1}"; echo "${COMPREPLY[@]}" """
    for words, offered in {("pu",): "publish", ("pick", "--co"): "--compute-capability"}.items():
        command = ["bash", "-c", f"PATH={STACKPROOF.parent}:$PATH; {script}", "bash", *words]
        assert subprocess.check_output(command, text=True).strip() == offered


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('env: {A: "b\\nRUN x"}', "line break"),
        ('env: {"A B": c}', "not a variable's name"),
        ("entrypoint: python\xa0-m a", "no-break space"),
        ("user:\xa0root\nenv: {}", "no-break space"),
        (f"packages: [{'a,' * 20_000}]", "Make the file smaller"),
        ("```", "Markdown fence"),
        ("env: {PATH: /x:$PATH}", "would stay plain text"),
        ('user: "root\\nRUN x"', "is not a user"),
        ("user: alice", "has no user 'alice'"),
        ('entrypoint: "sh -c \'x"', "quote is not closed"),
        ("base: debian AS x", "not an image's name"),
        ("base: debian:13\nheadless: true", "base replaces"),
        ("project: ..", "outside the project"),
        ("project: .", "no pyproject.toml or setup.py"),
        ("packages: [-e .]", "project: ."),
        ("packages: ['a @ git+https://me:hunter2@h.invalid/a']", "holds a login"),
        ("packages: ['a @ git+ssh://-oProxyCommand=x/a']", "cannot be locked"),
        ("packages: ['git+https://h.invalid/a']", "NAME @ git+ADDRESS"),
        ("packages: ['jax @ git+https://h.invalid/jax']", "cannot come from git"),
        ("smoke: {command: x, metric: {name: r}}", "no threshold"),
        ("smoke: {command: x, metric: {name: r, at_lest: 1}}", "Did you mean 'at_least'"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_value_is_refused_with_its_line(here, text, said):
    with pytest.raises(BadInput, match=r"^m\.yaml:[23]: ") as error:
        planned(JAX + text)
    assert said in str(error.value) and "hunter2" not in str(error.value)


@given(st.text(max_size=20).filter(str.isprintable), st.lists(st.text(max_size=9), min_size=1, max_size=3))
def test_no_setting_adds_a_line_to_a_dockerfile(value, words):
    plain = render.dockerfile("m", CELL, LOCK).splitlines()
    lines = render.dockerfile(
        "m", CELL, replace(LOCK, env={"A": value}, entrypoint=tuple(words))
    ).splitlines()
    env, entrypoint, cmd = (line for line in lines if line not in plain)
    assert re.fullmatch(r'ENV A="([^"$\\]|\\["$\\])*"', env) and cmd == "CMD []"
    assert json.loads(entrypoint.removeprefix("ENTRYPOINT ")) == words


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n{{ nothing.here }}", "cpu.Dockerfile.j2:2: 'nothing' is undefined"),
        ("\n\n{% block %}", "cpu.Dockerfile.j2:3: "),
        ('{% extends "cpu.Dockerfile.j2" %}', "extends itself"),
    ],
)
def test_a_broken_template_is_named_with_its_line_and_image(here, text, said):
    put(here.root, {"templates/cpu.Dockerfile.j2": text})
    with pytest.raises(BadInput, match=f"while rendering {CELL.tag}") as error:
        render.dockerfile("m", CELL, LOCK)
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("distributon: a", "Did you mean 'distribution'"),
        ("distribution: a\nbuilt_on: torh", "Did you mean 'torch'"),
        ("distribution: a", "no framework.py"),
        ("distribution: [", "line 1"),
        ("package: {name: for-conda}", "there is no recipe 'mine'"),
    ],
)
def test_a_broken_recipe_is_named(here, text, said):
    put(here.root, {"recipes/mine/recipe.yaml": text})
    with pytest.raises(BadInput, match=said):
        planned("matrix: {framework: mine}")


@pytest.mark.parametrize(
    ("output", "value"),
    [
        ("reward=1\nreward = -2.5e1 done", -25),
        ('{"step": 3, "reward": 7}', 7),
        ("|    reward     | 1.2e+03 |", 1200),
        ("reward: tensor(3.5)", 3.5),
        ("reward: 1,234.5, loss: 1", 1234.5),
        ("reward=4\nmax_reward=9\neval/reward=8", 4),
        ("no such number", None),
    ],
)
def test_a_metric_is_read_as_programs_print_it(output, value):
    assert metric.last_value("reward", output) == value


def test_a_metric_that_is_not_a_number_fails(here):
    wanted = planned(JAX + "smoke: {command: x, metric: {name: loss, at_most: 1}}").matrix.smoke.metric
    found = [
        metric.problem(wanted, metric.last_value("loss", text)) for text in ("loss=0\nloss=NaN", "", "loss=1")
    ]
    assert [problem and problem.kind for problem in found] == ["metric-threshold", "metric-missing", None]


def test_a_base_with_another_cuda_is_warned_of():
    assert "CUDA 12.4, and the wheels have 12.8" in base.notes(Base("b", 1, "12.4"), "12.8")[0]
    assert base.notes(Base("b", 1, "12.8"), "12.8") == base.notes(Base("b", 1, None), "12.8") == ()
