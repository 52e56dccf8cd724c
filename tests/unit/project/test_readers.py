"""Each way in which a project declares what it needs, as a matrix that names it sees it."""

import contextlib
import json
import re
import sys
from textwrap import dedent

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from project import put

from stackproof import matrix
from stackproof.errors import BadInput
from stackproof.matrix import Direct
from stackproof.project.readers import pip, poetry
from stackproof.project.readers.source_file import SourceFile
from stackproof.workspace import Workspace

COMMIT = "0123456789abcdef0123456789abcdef01234567"
SETUP = "from setuptools import setup\n"
NAMED = '[project]\nname = "agent"\n'


@pytest.fixture
def load(tmp_path):
    def loaded(keys, files=None):
        put(tmp_path, {name: dedent(text) for name, text in (files or {}).items()})
        put(tmp_path, {"matrices/m.yaml": "matrix: {framework: jax}\n" + keys})
        return matrix.load("m", Workspace(tmp_path))

    return loaded


WAYS = {
    "project": {
        "pyproject.toml": """
            [project]
            name = "Agent"
            requires-python = ">=3.10"
            dependencies = ["Gymnasium>=1,<2"]
            optional-dependencies = {train = ["optax"], plots = ["seaborn"]}
        """
    },
    "setuptools' files": {
        "pyproject.toml": """
            [project]
            name = "agent"
            requires-python = ">=3.10"
            dynamic = ["dependencies", "optional-dependencies"]
            [tool.setuptools.dynamic]
            dependencies = {file = "deps/base.txt"}
            optional-dependencies.train = {file = ["deps/train.txt"]}
        """,
        "deps/base.txt": "gymnasium>=1,<2  # environments",
        "deps/train.txt": "optax",
    },
    "hatch's files": {
        "pyproject.toml": """
            [project]
            name = "agent"
            requires-python = ">=3.10"
            dynamic = ["dependencies", "optional-dependencies"]
            [tool.hatch.metadata.hooks.requirements_txt]
            files = ["base.txt"]
            optional-dependencies.train = ["train.txt"]
        """,
        "base.txt": "gymnasium>=1,<2",
        "train.txt": "optax",
    },
    "dependency groups": {
        "pyproject.toml": """
            [project]
            name = "agent"
            requires-python = ">=3.10"
            [dependency-groups]
            Base_Group = ["gymnasium>=1,<2"]
            train = [{include-group = "base-group"}, "optax"]
        """
    },
    "setup.py": {
        "setup.py": """
            import setuptools
            with open("README.md") as file:
                about = file.read()
            base = ["gymnasium" + ">=1,<2"]
            extras = dict(train=[])
            extras["train"] += ["optax"]
            extras["all"] = [*extras["train"], "seaborn"]
            arguments = {"name": "agent", "long_description": about}
            if __name__ == "__main__":
                setuptools.setup(install_requires=base, extras_require=extras, python_requires=">=3.10.*",
                                 **arguments)
        """
    },
    "setup.py under a dynamic project": {
        "pyproject.toml": NAMED
        + 'requires-python = ">=3.10"\ndynamic = ["dependencies", "optional-dependencies"]',
        "setup.py": SETUP + "setup(install_requires='gymnasium>=1,<2', extras_require={'train': ['optax']})",
    },
    "setup.cfg": {
        "setup.py": SETUP + "setup()",
        "setup.cfg": """
            [metadata]
            name = agent
            description = 100% RL
            [options]
            python_requires = >=3.10
            install_requires =
                gymnasium>=1,<2  # environments
            [options.extras_require]
            train = file: train.txt
        """,
        "train.txt": "optax",
    },
    "poetry": {
        "pyproject.toml": """
            [tool.poetry]
            name = "agent"
            extras.train = ["optax"]
            [tool.poetry.dependencies]
            python = ">=3.10"
            gymnasium = "^1"
            optax = {version = "*", optional = true}
            seaborn = {version = "*", optional = true}
        """
    },
    "poetry's groups": {
        "pyproject.toml": """
            [tool.poetry]
            name = "agent"
            dependencies = {python = ">=3.10", gymnasium = "~1"}
            group.train.dependencies = {optax = "*"}
        """
    },
}


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_declaring_gives_the_same_packages(load, way):
    found = load("project: .[train]", WAYS[way])
    assert found.packages == ("gymnasium<2,>=1", "optax")
    assert (found.project.name, found.python_bound, found.project.needs_backend) == ("agent", ">=3.10", False)
    assert found.packages_as_released == (found.packages if way == "project" else ())
    file, _, number = found.origins["optax"].partition(":")
    assert "optax" in (found.workspace.root / file).read_text().splitlines()[int(number) - 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("way", ["setuptools' files", "setup.py", "setup.cfg", "poetry"])
def test_files_as_windows_saves_them(load, tmp_path, way, encoding):
    clean = load("project: .[train]", WAYS[way])
    digest = clean.project.declaration_hash
    for name, text in WAYS[way].items():
        (tmp_path / name).write_text(dedent(text), encoding=encoding, newline="\r\n")
    again = load("project: .[train]")
    assert (again.packages, again.origins) == (clean.packages, clean.origins)
    assert again.project.declaration_hash == digest


@pytest.mark.parametrize("name", ["pyproject.TOML", "Setup.py", "setup.CFG"])
def test_a_manifest_in_other_letter_case_is_not_taken_for_an_empty_one(load, name):
    with pytest.raises(BadInput, match=f"{name}: pip does not read .* Rename it to {name.lower()}"):
        load(f"packages: [-r {name}]", {name: ""})


def test_a_manifest_can_give_its_dependencies_and_not_be_installed(load):
    found = load("packages:\n- -r pyproject.toml[train]", WAYS["poetry"])
    assert (found.packages, found.project, found.python_bound) == (
        ("gymnasium<2,>=1", "optax"),
        None,
        ">=3.10",
    )


@pytest.mark.parametrize(
    "code",
    [
        "setup(install_requires=open('r.txt').read().split())",
        "r = ['a']\nif flag:\n    r.append('b')\nsetup(install_requires=r)",
        "r = ['a']\nother = r\nfor name in names:\n    other += [name]\nsetup(install_requires=r)",
        "r = ['a']\nmend(r)\nsetup(install_requires=r)",
        "def more():\n    r.append('b')\nr = ['a']\nmore()\nsetup(install_requires=r)",
        "r = ['a']\ntry:\n    import x\nexcept ImportError:\n    r = ['b']\nsetup(install_requires=r)",
        "k = {'install_requires': ['a']}\nif flag:\n    k['install_requires'].pop()\nsetup(**k)",
        "k = {}\nif flag:\n    k['install_requires'] = ['a']\nsetup(**k)",
        "r = ['a']\nr.remove('a')\nsetup(install_requires=r)",
        "r = ['a']\nfrom deps import r\nsetup(install_requires=r)",
        "r = ['a']\nexec(open('deps.py').read())\nsetup(install_requires=r)",
        "def main():\n    setup(install_requires=['a'])\nmain()",
        "setup(**arguments())",
        "setup(pbr=True)",
        "setup(install_requires=['a>=3.'])",
        "print 'python 2'",
    ],
)
def test_what_setup_py_computes_is_left_to_the_backend(load, code):
    found = load("project: .", {"setup.py": SETUP + code})
    assert (found.project.needs_backend, found.packages) == (True, ())


def test_a_computed_extra_needs_the_backend_only_if_it_is_wanted(load):
    files = {
        "setup.py": SETUP
        + "setup(install_requires=['a'], extras_require={'x': f(), 'y:os_name==\"nt\"': ['b']})"
    }
    assert not load("project: .[y]", files).project.needs_backend
    assert load("project: .[y]").packages == ("a", 'b; os_name == "nt"')
    assert (load("project: .[x]").project.needs_backend, load("project: .[x]").project.extras) == (
        True,
        ("x",),
    )


def test_the_declaration_hash_follows_what_a_backend_may_read(load):
    files = {"setup.py": SETUP + "import deps\nsetup(install_requires=f('lists/a.txt'))", "lists/a.txt": "a"}
    hashes = [load("project: .", files).project.declaration_hash]
    for name in ("lists/a.txt", "requirements-gpu.txt", "deps.py", "setup.cfg", "train.py", "version.txt"):
        hashes.append(load("project: .", {name: "# changed"}).project.declaration_hash)
    assert len(set(hashes)) == 5 and hashes[-1] == hashes[-3]


def test_extras_that_name_the_project_are_expanded_and_its_name_never_asked_for(load):
    files = {
        "pyproject.toml": """
            [project]
            name = "my_pkg"
            [project.optional-dependencies]
            all = ["My-Pkg[train,all]", "my.pkg[plots]; os_name == 'posix'"]
            train = ["optax"]
            plots = ["seaborn; python_version < '3.13'"]
            docs = ["sphinx"]
        """,
        "requirements.txt": "my-pkg[docs]==0.1",
    }
    found = load("project: .[all]\npackages: [-r requirements.txt]", files)
    assert found.packages == ("optax", 'seaborn; python_version < "3.13" and os_name == "posix"', "sphinx")
    assert found.packages_as_released == (
        "my-pkg[all,train]",
        "my-pkg[docs]==0.1",
        'my-pkg[plots]; os_name == "posix"',
    )


def test_requirements_files_nest_from_their_own_folder(load):
    files = {
        "requirements/train.txt": """
            --extra-index-url https://me:hunter2@wheels.invalid/cu121
            -ihttps://me:hunter2@wheels.invalid
            -r base.txt
            -c ../constraints.txt
            torch==2.4.1+cu121 --hash=sha256:00 \\
                --hash=sha256:11
            -e .[plots]
        """,
        "requirements/base.txt": "-r train.txt\nscipy\ncertifi @ file:///croot/certifi_1/work/certifi",
        "base.txt": "wrong",
        "constraints.txt": "-c constraints.txt\nscipy[x]==1.11.4\ntqdm<5\nunbounded",
        **WAYS["project"],
    }
    found = load("packages: [-r requirements/train.txt]", files)
    assert found.packages == ("certifi", "gymnasium<2,>=1", "scipy", "seaborn", "torch==2.4.1")
    assert (found.pins, found.project.extras) == (("scipy==1.11.4", "tqdm<5"), ("plots",))
    assert (found.origins["torch"], found.origins["tqdm"]) == (
        "requirements/train.txt:6",
        "constraints.txt:3",
    )
    assert len(found.notes) == 3 and "hunter2" not in str(found.notes) and "invalid" not in str(found.notes)
    assert "torch==2.4.1+cu121" in found.packages_as_released


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("git+https://h.invalid/sim.git@v1", Direct(None, "git+https://h.invalid/sim.git@v1")),
        ("-e git+git@h.invalid:team/sim.git", Direct(None, "git+ssh://git@h.invalid/team/sim.git")),
        ("git+git://github.com/team/sim", Direct(None, "git+https://github.com/team/sim")),
        ("git+https://${TOKEN}@h.invalid/sim", Direct(None, "git+https://h.invalid/sim")),
        ("-e ./sub[gl]", Direct(None, "sub", ("gl",))),
        ("-e sub", Direct(None, "sub")),
        ("sim @ {root:uri}/sub", Direct("sim", "sub")),
        ("wheels\\My_Sim-1.0-py3-none-any.whl", Direct("my-sim", "wheels/My_Sim-1.0-py3-none-any.whl")),
        ("https://h.invalid/sim-1.0.tar.gz", Direct(None, "https://h.invalid/sim-1.0.tar.gz")),
        (
            "Sim[gl] @ https://h.invalid/a.zip ; os_name == 'posix'",
            Direct("sim", "https://h.invalid/a.zip", ("gl",), 'os_name == "posix"'),
        ),
    ],
)
def test_a_package_from_no_index(load, line, wanted):
    files = {"r.txt": line, "sub/setup.py": "", "wheels/My_Sim-1.0-py3-none-any.whl": ""}
    found = load("packages: [-r r.txt]", files)
    assert (found.packages, found.direct) == ((), (Direct(**vars(wanted) | {"where": "r.txt:1"}),))


def test_uv_and_poetry_say_where_a_package_comes_from(load):
    by_uv = """
        [project]
        name = "agent"
        dependencies = ["envs>=1", "sim", "member", "torch", "jax"]
        [tool.uv]
        workspace.members = ["packages/*"]
        [tool.uv.sources]
        envs = {git = "https://h.invalid/envs", tag = "v1", subdirectory = "python"}
        sim = {path = "sub", editable = true}
        member = {workspace = true}
        torch = [{index = "cpu"}, {url = "https://h.invalid/torch.whl", marker = "sys_platform == 'darwin'"}]
        jax = {git = "https://h.invalid/jax"}
    """
    files = {
        "pyproject.toml": by_uv,
        "sub/setup.py": "",
        "packages/m/pyproject.toml": '[project]\nname="Member"',
    }
    found = load("project: .", files)
    envs = "envs @ git+https://h.invalid/envs@v1#subdirectory=python"
    assert found.packages == (envs, "jax", "torch") and "jax cannot come from git" in found.notes[0]
    assert [(d.name, d.location) for d in found.direct] == [("sim", "sub"), ("member", "packages/m")]
    by_poetry = """
        [tool.poetry.dependencies]
        envs = {git = "https://h.invalid/envs", rev = "v1", subdirectory = "python"}
        sim = {path = "sub"}
        scipy = [{version = "1.10", python = "<3.9"}, {version = "1.13.*", python="^3.9", platform="linux"}]
    """
    found = load("project: .", {"pyproject.toml": by_poetry})
    later = 'scipy==1.13.*; sys_platform == "linux" and (python_version >= "3.9" and python_version < "4")'
    assert found.packages == (envs, 'scipy==1.10; python_version < "3.9"', later)
    assert [d.location for d in found.direct] == ["sub"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("^1.2.3", ">=1.2.3,<2"),
        ("^0.2.3", ">=0.2.3,<0.3"),
        ("^0.0.3", ">=0.0.3,<0.0.4"),
        ("^0.0", ">=0.0,<0.1"),
        ("~1.2.3", ">=1.2.3,<1.3"),
        ("~1", ">=1,<2"),
        ("~=1.2", "~=1.2"),
        ("1.2.x", "==1.2.*"),
        (">= 1.2 < 1.5, != 1.3", ">=1.2,<1.5,!=1.3"),
        ("^1.1 || 3.2.*", ">=1.1,<3.3"),
        ("<2 || >3", ""),
    ],
)
def test_poetrys_constraints(written, meant):
    assert poetry.specifiers(written, "") == meant


@given(st.lists(st.sampled_from([*"^~=<>!|,*.xv01 ", "===", "||", "rc"]), max_size=8).map("".join))
@example("===1x || 2")
def test_any_poetry_constraint_is_read_or_refused(text):
    with contextlib.suppress(BadInput):
        assert isinstance(SpecifierSet(poetry.specifiers(text, "")), SpecifierSet)


@given(
    st.lists(
        st.tuples(st.sampled_from(["^", "~", "", ">=", "<", "~="]), st.integers(0, 3), st.integers(0, 3)),
        min_size=2,
        max_size=3,
    )
)
def test_the_range_around_alternatives_holds_each_of_them(alternatives):
    texts = [f"{operator}{major}.{minor}" for operator, major, minor in alternatives]
    around = SpecifierSet(poetry.specifiers(" || ".join(texts), ""))
    versions = [f"{major}.{minor}" for major in range(5) for minor in range(5)]
    for text in texts:
        assert set(SpecifierSet(poetry.specifiers(text, "")).filter(versions)) <= set(around.filter(versions))


def test_a_conda_environment(load):
    environment = """
        dependencies:
          - python=3.9.7=h12debd9_1
          - pip=21
          - pytorch::pytorch=1.12.1=py3.9_cuda11.3_cudnn8.3.2_0
          - nvidia::cudatoolkit=11.3
          - matplotlib-base >=3.4, <4
          - scipy 1.7.*
          - numpy=1.19
          - h5py==3.6.0
          - hdf5
          - some-c-library=1.2=h7b6447c_0
          - pip:
            - numpy==1.21.0
            - -r extra.txt
    """
    found = load("packages: [-r envs/train.yml]", {"envs/train.yml": environment, "envs/extra.txt": "tqdm"})
    wanted = ("h5py==3.6.0", "matplotlib<4,>=3.4", "numpy==1.21.0", "scipy==1.7.*", "torch==1.12.1.*", "tqdm")
    assert (found.packages, found.python_bound, found.origins["torch"]) == (
        wanted,
        "==3.9.*",
        "envs/train.yml:5",
    )
    assert "hdf5, some-c-library" in found.notes[0]
    assert load("include: {framework: jax, python: 3.12}\npackages: [-r envs/train.yml]").python_bound is None


def test_a_pipfile(load):
    pipfile = '[packages]\ngym = "*"\nscipy = {version = ">=1", extras = ["a"]}\n[dev-packages]\npytest = "*"'
    files = {"Pipfile": pipfile, "Pipfile.lock": json.dumps({"default": {"gym": {"version": "==0.26.2"}}})}
    found = load("packages: [-r Pipfile]\npins: Pipfile.lock", files)
    assert (found.packages, found.pins) == (("gym", "scipy[a]>=1"), ("gym==0.26.2",))


def test_a_version_with_no_operator_in_a_pipfile_lock_is_refused(load):
    with pytest.raises(BadInput, match=r"Pipfile\.lock"):
        load("pins: Pipfile.lock", {"Pipfile.lock": json.dumps({"default": {"gym": {"version": "0.26.2"}}})})


LOCKS = {
    "uv.lock": f"""
        version = 1
        [[package]]
        name = "agent"
        version = "0.1"
        source = {{editable = "."}}
        [[package]]
        name = "envs"
        version = "1.0"
        source = {{git = "https://h.invalid/envs.git?rev=main#{COMMIT}"}}
        [[package]]
        name = "scipy"
        version = "1.10.1"
        source = {{registry = "https://index.invalid"}}
        resolution-markers = ["python_version < '3.9'", "python_version < '3.9' and sys_platform == 'win32'"]
        [[package]]
        name = "scipy"
        version = "1.13.1"
        source = {{registry = "https://index.invalid"}}
        resolution-markers = ["python_version >= '3.9'"]
        [[package]]
        name = "torch"
        version = "2.2.2"
        source = {{registry = "https://index.invalid"}}
        resolution-markers = ["sys_platform == 'darwin'"]
        [[package]]
        name = "torch"
        version = "2.4.1+cu121"
        source = {{registry = "https://index.invalid"}}
        resolution-markers = ["sys_platform != 'darwin'"]
    """,
    "poetry.lock": f"""
        [[package]]
        name = "envs"
        version = "1.0"
        [package.source]
        type = "git"
        url = "https://h.invalid/envs"
        reference = "main"
        resolved_reference = "{COMMIT}"
        [[package]]
        name = "scipy"
        version = "1.10.1"
        markers = "python_version < '3.9'"
        [[package]]
        name = "scipy"
        version = "1.13.1"
        markers = {{main = "python_version >= '3.9'"}}
        [[package]]
        name = "torch"
        version = "2.4.1+cpu"
        markers = "extra == 'train'"
        [metadata]
        python-versions = "^3.8"
    """,
    "pylock.toml": f"""
        lock-version = "1.0"
        [[packages]]
        name = "envs"
        vcs = {{url = "https://h.invalid/envs", requested-revision = "main", commit-id = "{COMMIT}"}}
        [[packages]]
        name = "scipy"
        version = "1.10.1"
        marker = "python_version < '3.9'"
        [[packages]]
        name = "scipy"
        version = "1.13.1"
        marker = "python_version >= '3.9'"
        [[packages]]
        name = "torch"
        version = "2.4.1"
        marker = "'train' in dependency_groups"
    """,
}


@pytest.mark.parametrize("name", LOCKS)
def test_a_lock_gives_versions_and_asks_for_nothing(load, name):
    padded = LOCKS[name] + "#" * 1_100_000
    found = load(f"pins: [{name}]\npackages: ['envs @ git+https://h.invalid/envs@main']", {name: padded})
    assert found.packages == (f"envs @ git+https://h.invalid/envs@{COMMIT}",)
    forks = ('scipy==1.10.1; python_version < "3.9"', 'scipy==1.13.1; python_version >= "3.9"')
    assert found.pins == (*forks, "torch==2.4.1") and found.origins["torch"].startswith(name)


def test_a_lock_does_not_hold_back_a_revision_that_was_changed_since(load):
    asked = "envs @ git+https://h.invalid/envs@v2"
    assert load(f"pins: [uv.lock]\npackages: ['{asked}']", LOCKS).packages == (asked,)


@pytest.mark.parametrize(
    ("keys", "name", "text", "said"),
    [
        ("project: .", "pyproject.toml", "[project]\nname =\xa0'a'", "no-break space"),
        ("packages: [-r e.yml]", "e.yml", "```yaml\ndependencies: []", "Markdown fence"),
        ("project: .", "pyproject.toml", "project = 3", ":1: project: this must be a table"),
        (
            "project: .",
            "pyproject.toml",
            NAMED + 'dependencies = "a"',
            ":3: project.dependencies: this must be a list",
        ),
        ("project: .", "pyproject.toml", "tool.uv = 1", ":1: tool.uv: this must be a table"),
        (
            "project: .",
            "pyproject.toml",
            "tool.poetry.dependencies.a = 1.2",
            "dependencies.a: this must be a table",
        ),
        ("project: .", "pyproject.toml", "tool.poetry.dependencies.a = 'new'", "not a version constraint"),
        (
            "project: .",
            "pyproject.toml",
            "[dependency-groups]\na = [{include-group = 'a'}]",
            "includes itself",
        ),
        ("project: .", "pyproject.toml", NAMED + "requires-python = '3.11'", ":3: requires-python is '3.11'"),
        ("project: .[trian]", "pyproject.toml", WAYS["project"]["pyproject.toml"], "Did you mean 'train'"),
        (
            "packages: [-r setup.cfg]",
            "setup.cfg",
            "[options]\nhttps//me hunter2",
            ":2: setuptools cannot read",
        ),
        ("packages: [-r setup.py]", "setup.py", "", "Name its folder under `project`"),
        ("packages: [-r e.yml]", "e.yml", "dependencies: numpy", ":1: this must be a list"),
        (
            "packages: [-r e.yml]",
            "e.yml",
            "dependencies:\n- pip:\n  - a: b",
            ":3: this must be one piece of text",
        ),
        ("packages: [-r e.yml]", "e.yml", "name: a", "has `dependencies:`"),
        ("packages: [-r uv.lock]", "uv.lock", LOCKS["uv.lock"], "Name it under `pins`"),
        ("pins: uv.lock", "uv.lock", "version = 2", "Upgrade Stackproof"),
        ("pins: uv.lock", "uv.lock", "version = 1\n[[package]]\nname = 3", "package.name: this must be text"),
        (
            "packages: [-r r.txt]",
            "r.txt",
            "-r https://me:hunter2@h.invalid/r.txt",
            ":1: a file cannot be read",
        ),
        ("packages: [-r r.txt]", "r.txt", "a @ https://me:hunter2@h.invalid/a.zip", "holds a login"),
        ("packages: [-r r.txt]", "r.txt", "hg+https://h.invalid/a", "cannot be locked"),
        ("packages: [-r r.txt]", "r.txt", "-e ../../elsewhere", "outside the project"),
        ("packages: [-r r.txt]", "r.txt", "-e third_party/sim", "git submodule"),
        ("packages: [-r r.txt]", "r.txt", "a=1\n\nb=2", ":3: 'b=2' is not a requirement"),
    ],
)
def test_a_fault_is_named_with_its_place(load, keys, name, text, said):
    with pytest.raises(BadInput) as error:
        load(keys, {name: text})
    assert said in str(error.value) and "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    "table",
    [
        "[dependency-groups]\ndev = ['-e file:///${PROJECT_ROOT}/../../a']",
        "[project.optional-dependencies]\ndev = ['a @ file:///a']",
        "[tool.poetry.group.dev.dependencies]\na = {path = '../../a'}",
    ],
)
def test_a_fault_in_an_extra_matters_only_if_it_is_wanted(load, table):
    assert load("project: .", {"pyproject.toml": f"{NAMED}dependencies = ['b']\n{table}"}).packages == ("b",)
    with pytest.raises(BadInput, match=r"^pyproject\.toml:5: .*outside the project"):
        load("project: .[dev]")


@pytest.mark.parametrize(
    ("text", "packages"),
    [
        ("tool.poetry.dependencies.a = {path = '../../a'}", ()),
        (NAMED + "dependencies = ['a']\n[tool.uv.sources]\na.path = '../../a'", ("a",)),
    ],
)
def test_a_project_that_the_first_release_loaded_still_loads(load, text, packages):
    found = load("project: .", {"pyproject.toml": text})
    assert (found.packages, found.project.needs_backend) == (packages, not packages)
    assert "outside the project" in found.notes[0]


PIECES = [
    "a",
    "-e ",
    "-r ",
    "-c",
    " @ ",
    "git+",
    "https://",
    "me:hunter2@",
    "h.invalid/",
    "[",
    "x]",
    "==",
    "1.0",
]
PIECES += [
    "+cpu",
    ";",
    " os_name=='a'",
    "#egg=b",
    "..",
    "/",
    "\\",
    " ",
    "--hash=",
    "file:",
    "%",
    "\0",
    ".whl",
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_any_line_is_read_or_refused_and_no_login_is_shown(tmp_path_factory, line):
    root = tmp_path_factory.getbasetemp() / "none"
    found = pip.Reading().line(line, "r.txt:1", SourceFile(root / "r.txt", root))
    for dependency in (d for d in found.dependencies if not d.is_direct):
        assert str(Requirement(dependency.line)) == dependency.line
    assert "://me:hunter2" not in str(found)
    assert all(fault.startswith("r.txt:1: ") for fault in found.faults)


KEYS = ["project.dependencies", "project.dynamic", "project.name", "project.optional-dependencies", "tool"]
KEYS += ["tool.poetry", "tool.poetry.dependencies", "tool.poetry.dependencies.python", "tool.uv.sources.a"]
KEYS += ["tool.hatch.metadata", "tool.setuptools.dynamic", "dependency-groups", "dependency-groups.a"]
KEYS += ["build-system", "build-system.requires", "tool.uv.workspace.members", "tool.poetry.extras"]
VALUES = [
    "1",
    "true",
    "''",
    "'a'",
    "[]",
    "[1]",
    "['a']",
    "[[]]",
    "{}",
    "{a = 1}",
    "{a = 'b'}",
    "{a = []}",
    "[{}]",
]


@pytest.mark.parametrize("key", KEYS)
def test_no_value_of_the_wrong_type_ends_in_a_traceback(load, key):
    refused, dynamic = 0, "project.dynamic = ['dependencies']" if re.search("hatch|setuptools", key) else ""
    for value in VALUES:
        refused += 1
        with contextlib.suppress(BadInput):
            load("project: .", {"pyproject.toml": f"{key} = {value}\n{dynamic}"})
            refused -= 1
    assert refused


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("packages: 'sim[train-] @ git+https://git.example/sim'", "'train-' is not an extra's name"),
        ("packages: 'file:sim%00'", "NUL character"),
        ("packages: ./loop", "there is no './loop'"),
        ("packages: -r requirements.txt", "there is no 'loop'"),
        ("project: loop", "there is no 'loop'"),
    ],
)
def test_a_place_that_cannot_exist_is_refused(load, tmp_path, keys, said):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(BadInput, match=said):
        load(keys, {"requirements.txt": "-r loop"})


@pytest.mark.skipif(sys.version_info >= (3, 13), reason="Later Pythons take any pattern.")
def test_a_wrong_pattern_for_workspace_members_is_named(load):
    uv = '[tool.uv]\nsources.sim.workspace = true\nworkspace.members = ["libs/**x"]'
    with pytest.raises(BadInput, match=r"pyproject\.toml:6: "):
        load("project: .", {"pyproject.toml": f'{NAMED}dependencies = ["sim"]\n{uv}'})


def test_a_broken_address_in_uvs_lock_pins_nothing(load):
    lock = 'version = 1\n[[package]]\nname = "sim"\nsource.git = "https://[git.example/sim#abc"'
    assert load("pins: uv.lock", {"uv.lock": lock}).pins == ()
