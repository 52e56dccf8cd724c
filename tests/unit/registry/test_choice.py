"""Names, needs, and the choice among published images. None of it needs a registry."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stackproof.cell import AMD64, ARM64
from stackproof.matrix import reference
from stackproof.registry import tags
from stackproof.registry.choice import Host, choose
from stackproof.registry.records import Record
from stackproof.results import needs
from stackproof.results.needs import Gpu

TORCH = ["sm_70", "sm_75", "sm_80", "sm_86", "sm_90"]


def record(framework, cuda=None, architectures=(), **others):
    resolved = {"framework": framework, "cuda": cuda, "python": "3.12.3", "numpy": "2.3.5", "cudnn": None}
    known = {"matrix": "m", "variant": "gpu" if cuda else "cpu", "platform": AMD64, "packages": {}, "size": 1}
    known |= {
        "content": "sha256:" + "a" * 64,
        "test": None,
        "tested_at": None,
        "proof": "gpu" if cuda else "cpu",
    }
    wants = needs.of(resolved, {"needs": {"architectures": architectures}})
    tag = f"{framework.replace('==', '')}-{cuda or 'cpu'}"
    return Record(**resolved | known | {"needs": wants, "tag": tag} | others)


PUBLISHED = [
    record("torch==2.9.1"),
    record("torch==2.5.1", "12.4", ["sm_50", "sm_60", *TORCH]),
    record("torch==2.9.1", "12.8", [*TORCH, "sm_100", "sm_120"]),
    record("torch==2.11.0", "13.0", [*TORCH[1:], "sm_100", "sm_120"]),
]


@pytest.mark.parametrize(
    ("gpu", "tag", "why"),
    [
        (Gpu("580.65.06", "8.9"), "torch2.11.0-13.0", "driver 580.65.06 and compute capability 8.9"),
        (Gpu("580", "12.0"), "torch2.11.0-13.0", "driver 580"),
        (Gpu("580.10", "8.6"), "torch2.9.1-12.8", "needs driver 580.65.06"),
        (Gpu("535.104.05", None), "torch2.9.1-12.8", "compute capability is not known"),
        (Gpu("590.44", "7.0"), "torch2.9.1-12.8", "no kernels for compute capability 7.0"),
        (Gpu("580.95", "6.1"), "torch2.5.1-12.4", "no kernels for compute capability 6.1"),
        (Gpu("470.256", "8.0"), "torch2.9.1-cpu", "needs driver 525.60.13"),
        (Gpu("580.95", "3.7"), "torch2.9.1-cpu", "no kernels"),
        (None, "torch2.9.1-cpu", "no NVIDIA GPU"),
    ],
)
def test_the_newest_image_that_fits_is_chosen(gpu, tag, why):
    chosen = choose(PUBLISHED, Host(AMD64, gpu))
    assert chosen.record.tag == tag and why in chosen.reason


def test_an_image_with_no_framework_is_not_named_after_one():
    reasons = [choose([record(name)], Host(AMD64, None)).reason for name in ("none", "jax==0.10.2")]
    assert [reason.partition(",")[0] for reason in reasons] == [
        "It is the newest CPU image",
        "It is the newest jax CPU image",
    ]


@pytest.mark.parametrize(
    ("cuda", "architectures", "card", "fits"),
    [
        ("12.2", ["sm_75", "compute_80"], "9.0", True),
        ("12.4", ["sm_80", "sm_90"], "12.0", False),
        ("12.4", ["sm_86"], "8.0", False),
        ("12.8", ["sm_100a"], "10.3", False),
        ("12.8", ["sm_100", "sm_120"], "10.3", False),
        ("12.9", ["sm_100", "sm_120"], "10.3", True),
        ("12.8", ["sm_100", "sm_120"], "12.0", True),
        ("12.8", ["sm_100", "sm_120"], "12.1", False),
        ("12.9", [], "11.0", False),
        ("12.6", [], "12.0", False),
        ("12.9", [], "12.0", True),
        ("13.0", [], "7.0", False),
        ("14.0", [], "7.0", False),
    ],
)
def test_kernels_ptx_and_wheels_that_do_not_say(cuda, architectures, card, fits):
    wants = record("jax==0.10.2", cuda, architectures).needs
    assert (needs.unmet(wants, cuda, Gpu(None, card)) is None) == fits


def test_a_card_that_cudnn_has_dropped_gets_an_older_cudnn():
    images = [
        record("jax==0.10.2", "12.9", cudnn=cudnn, tag=f"cudnn{cudnn}")
        for cudnn in ("9.10.2.21", "9.19.0.56")
    ]
    volta = choose(images, Host(AMD64, Gpu("570", "7.0")))
    assert volta.record.tag == "cudnn9.10.2.21" and "needs compute capability 7.5" in volta.reason
    assert choose(images, Host(AMD64, Gpu("570", "7.5"))).record.tag == "cudnn9.19.0.56"


def test_an_apple_machine_gets_its_own_platform_or_else_an_emulated_cpu_image():
    native = record("torch==2.5.1", platform=ARM64, tag="native")
    assert choose([*PUBLISHED, native], Host(ARM64, None)).record == native
    assert "emulated" in choose(PUBLISHED, Host(ARM64, None)).reason
    assert choose([native, *PUBLISHED[1:]], Host(AMD64, None)).record is None


@given(st.permutations([*PUBLISHED, record("jax==0.10.2"), record("jax==0.9.0")]))
def test_channels_and_choice_do_not_depend_on_order(shuffled):
    named = {name: found.tag for name, found in tags.channels(shuffled, ["jax", "torch"]).items()}
    assert named == {"cpu": "jax0.10.2-cpu", "latest": "jax0.10.2-cpu", "gpu": "torch2.11.0-13.0"}
    assert choose(shuffled, Host(AMD64, None), "torch").record.tag == "torch2.9.1-cpu"


def test_latest_is_a_gpu_image_only_where_there_is_no_other():
    assert tags.channels(PUBLISHED[1:], ["torch"])["latest"].cuda == "13.0"


def test_an_alias_is_a_valid_tag():
    assert tags.alias(record("sb3==2.9.2", packages={"torch": "2.13.0+cpu"})).endswith("-cpu-torch2.13.0_cpu")


@pytest.mark.parametrize(
    ("text", "host", "path", "tag"),
    [
        ("nvidia/cuda:12.8.1-devel", None, "nvidia/cuda", "12.8.1-devel"),
        ("debian:13", None, "debian", "13"),
        ("localhost/a", "localhost", "a", None),
        (" http://127.0.0.1:5000/a/b/ ", "127.0.0.1:5000", "a/b", None),
        ("[::1]:5000/a:b", "[::1]:5000", "a", "b"),
    ],
)
def test_names_are_read_as_docker_reads_them(text, host, path, tag):
    found = reference.parse(text)
    assert (found.host, found.path, found.tag) == (host, path, tag)


@pytest.mark.parametrize(
    "text", ["localhost:5000", "registry.example", "Team/RL", "a b", "--x", "u:p@h/a", "a/../b"]
)
def test_a_wrong_name_gets_an_example(text):
    with pytest.raises(ValueError, match=r"registry\.example/team/rl"):
        reference.parse(text)


@given(st.text("ab.:/-_@ \n$1", max_size=16))
def test_a_name_that_is_accepted_is_one_word_and_reads_back(text):
    try:
        found = reference.parse(text)
    except ValueError:
        return
    assert re.fullmatch(r"\w[\w.:/@-]*", str(found)) and reference.parse(str(found)) == found
