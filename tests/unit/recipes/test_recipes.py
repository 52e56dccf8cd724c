"""A project's own recipes."""

import pytest
from fake_index import planned
from project import put

from stackproof.errors import BadInput


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("distributon: a", "Did you mean 'distribution'"),
        ("distribution: a\nbuilt_on: torh", "Did you mean 'torch'"),
        ("distribution: a", "no framework.py"),
        ("distribution: [", "line 1"),
        ("distribution: a\noldest: 2025-13-01", "month must be"),
        ("package: {name: for-conda}", "there is no recipe 'mine'"),
    ],
)
def test_a_broken_recipe_is_named(here, text, said):
    put(here.root, {"recipes/mine/recipe.yaml": text})
    with pytest.raises(BadInput, match=said):
        planned("matrix: {framework: mine}")
