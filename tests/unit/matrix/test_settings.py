"""The keys that describe a project and its image."""

import pytest
from fake_index import planned

from stackproof.errors import BadInput

JAX = "matrix: {framework: jax}\n"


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
        ("user: trainer2", "has no user 'trainer2'"),
        ('entrypoint: "sh -c \'x"', "quote is not closed"),
        ("base: debian AS x", "not an image's name"),
        ("base: debian:13\nheadless: true", "base replaces"),
        ("project: ..", "outside the project"),
        ("project: .", "no pyproject.toml or setup.py"),
        ("packages: [-e .]", "no pyproject.toml or setup.py"),
        ("packages: ['a @ git+https://me:hunter2@h.invalid/a']", "holds a login"),
        ("packages: ['a @ git+ssh://-oProxyCommand=x/a']", "cannot be locked"),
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
