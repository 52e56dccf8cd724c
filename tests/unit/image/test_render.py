"""A lock becomes a Dockerfile, through the shipped templates or the project's own."""

import json
import re
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from project import CHECKOUT, put

from stackproof.cell import Cell
from stackproof.errors import BadInput
from stackproof.image import render
from stackproof.image.spec import START
from stackproof.lock import store
from stackproof.workspace import CURRENT

CELL = Cell("jax", "0.10.2", python="3.12", numpy="2.3")
LOCK = store.read(CHECKOUT / "images/cpu" / CELL.tag)


@given(st.text(max_size=20).filter(str.isprintable), st.lists(st.text(max_size=9), min_size=1, max_size=3))
def test_no_setting_adds_a_line_to_a_dockerfile(value, words):
    plain = render.dockerfile("m", CELL, LOCK).splitlines()
    lines = render.dockerfile(
        "m", CELL, replace(LOCK, env={"A": value}, entrypoint=tuple(words))
    ).splitlines()
    env, entrypoint, cmd = (line for line in lines if line not in plain)
    assert re.fullmatch(r'ENV A="([^"$\\]|\\["$\\])*"', env) and cmd == "CMD []"
    assert json.loads(entrypoint.removeprefix("ENTRYPOINT ")) == [*START, *words]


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


@pytest.mark.parametrize(("extra", "expected"), [("", list(START)), ('ENTRYPOINT ["mine"]', ["mine"])])
def test_the_entry_point_is_stackproofs_unless_a_template_has_its_own(here, extra, expected):
    block = f"{{% block extra %}}\n{extra}\n{{% endblock %}}"
    put(here.root, {"templates/cpu.Dockerfile.j2": '{% extends "stackproof/cpu.Dockerfile.j2" %}' + block})
    last = re.findall(r"(?m)^ENTRYPOINT (.*)", render.dockerfile("m", CELL, LOCK))[-1]
    assert json.loads(last) == expected


@pytest.mark.parametrize("edited", ["a/part.j2", "b/part.j2"])
def test_an_edit_is_seen_in_either_of_two_templates_with_one_name(here, edited):
    put(here.root, {"templates/a/part.j2": "one", "templates/b/part.j2": "two"})
    before = render.templates_hash()
    put(here.root, {f"templates/{edited}": "three"})
    assert render.templates_hash() != before


def test_the_templates_of_another_checkout_are_the_shipped_ones_until_they_are_edited(here):
    shutil.copytree(CHECKOUT / "templates", here.root / "templates")
    assert render.has_own_templates(CURRENT)
    put(here.root, {"stackproof/__init__.py": ""})
    assert not render.has_own_templates(CURRENT)
    put(here.root, {"templates/cpu.Dockerfile.j2": "FROM scratch"})
    assert render.has_own_templates(CURRENT)
