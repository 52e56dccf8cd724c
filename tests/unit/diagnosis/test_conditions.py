"""Failures that no message gives away: the place, the failing line or the message's subject does."""

import pytest
from sample_logs import traceback

from stackproof.diagnosis import diagnose

OWN, PACKAGES = "/app/train.py", "/opt/lib/python3.11/site-packages"


@pytest.mark.parametrize(
    ("kind", "error", "telling", "neutral"),
    [
        ("no-display", "ValueError: Invalid device ID (0)", "pyrender/platforms/egl.py", "pyrender/mesh.py"),
        ("no-display", "ValueError: NULL pointer access", "glfw/__init__.py", "engine/__init__.py"),
    ],
)
def test_the_place_where_it_was_raised_tells(kind, error, telling, neutral):
    kinds = [diagnose(traceback(error, f"{PACKAGES}/{file}")).kind for file in (telling, neutral)]
    assert kinds == [kind, "unknown"]


@pytest.mark.parametrize(
    ("kind", "file", "error", "telling", "neutral"),
    [
        (
            "gpu-not-exposed",
            OWN,
            "AssertionError",
            "assert torch.cuda.is_available()",
            "assert len(gpus) == 2",
        ),
        ("gpu-not-exposed", OWN, "IndexError: list index out of range", "use(gpus[0])", "use(runs[0])"),
        ("python-mismatch", OWN, "AssertionError", "assert sys.version_info < (3, 9)", "assert done"),
        ("dependency-drift", OWN, "AssertionError", "assert gym.__version__ == '0.21'", "assert n == 2"),
        ("missing-data", OWN, "AssertionError", "assert isdir(dataset_path)", "assert isdir(log_path)"),
        (
            "dependency-drift",
            OWN,
            "TypeError: init() got an unexpected keyword argument 'lru_evict'",
            "ray.init(lru_evict=True)",
            "ray.init(**options)",
        ),
        (
            "dependency-drift",
            OWN,
            "TypeError: __init__() got an unexpected keyword argument 'split'",
            "return habitat.Challenge(split=1)",
            "return agents.Challenge(split=1)",
        ),
        (
            "dependency-drift",
            OWN,
            "AttributeError: 'Physics' object has no attribute 'gravity'",
            "g = sapien.physics.gravity",
            "g = self.physics.gravity",
        ),
        (
            "missing-package",
            f"{PACKAGES}/ray/rllib/models.py",
            "AttributeError: 'NoneType' object has no attribute 'keras'",
            "layer = tf.keras.Layer()",
            "layer = config.keras.Layer()",
        ),
    ],
)
def test_the_failing_line_tells(kind, file, error, telling, neutral):
    assert [diagnose(traceback(error, file, code=code)).kind for code in (telling, neutral)] == [
        kind,
        "unknown",
    ]


@pytest.mark.parametrize(
    ("kind", "telling", "neutral"),
    [
        ("no-display", "Could not locate a Vulkan loader", "Could not locate a checkpoint"),
        ("missing-data", "No motion files in amass", "No rewards in the dataset"),
        ("dependency-drift", "This simulator's version is too old", "This sample is too old"),
        ("missing-system-library", "sndfile library not found", "Key 'library' is wrong"),
    ],
)
def test_the_subject_of_a_message_tells(kind, telling, neutral):
    kinds = [diagnose(traceback(f"RuntimeError: {words}")).kind for words in (telling, neutral)]
    assert kinds == [kind, "unknown"]


def test_a_name_that_another_checkout_lacks_is_drift_and_one_of_the_same_checkout_is_a_bug():
    error = "ImportError: cannot import name 'Tanh' from 'kit.nets' (/src/kit/kit/nets.py)"
    assert diagnose(traceback(error, "/src/paper/train.py")).kind == "dependency-drift"
    assert diagnose(traceback(error, "/src/kit/examples/train.py")).kind == "unknown"


def test_a_module_named_as_a_frameworks_extension_is_a_package_unless_it_is_the_project():
    error = "ModuleNotFoundError: No module named 'torch_truncnorm'"
    assert diagnose(traceback(error)).kind == "missing-package"
    assert diagnose(traceback(error, "/src/torch-truncnorm/demo.py")).kind == "unknown"


@pytest.mark.parametrize(
    ("kind", "telling", "neutral"),
    [
        ("no-display", "viewer: failed to set up GLX", "viewer: failed to set up the level"),
        ("missing-data", "cannot load robots/arm.urdf", "cannot load runs/arm.yaml"),
        ("gpu-out-of-memory", "PhysX could not allocate a heap", "The planner could not allocate a route"),
        ("missing-system-library", "Cannot start. Set SIM_HOME first", "Cannot start. Set a seed first"),
        ("untrusted-certificate", "Failed to verify the certificate", "Failed to verify the policy"),
        ("index-unreachable", "error: could not download the maps", "error: could not draw the maps"),
    ],
)
def test_the_last_complaint_of_a_program_with_no_traceback_tells(kind, telling, neutral):
    found = [diagnose(f"starting up\n{words}\nexiting\n") for words in (telling, neutral)]
    assert [each.kind for each in found] == [kind, "unknown"]
    assert found[0].evidence == (telling,)
    assert diagnose(f"{telling}\n" + traceback("KeyError: 'obs'")).kind == "unknown"


def test_a_package_that_unpacks_another_packages_result_has_drifted():
    error = "ValueError: too many values to unpack (expected 3)"
    calls = ("a, b, c = trimesh.proximity.nearest(mesh)", "a, b, c = self.env.observe(mesh)")
    found = [diagnose(traceback(error, f"{PACKAGES}/sim/geometry.py", code=code)) for code in calls]
    assert [each.kind for each in found] == ["dependency-drift", "unknown"]
    assert "trimesh" in found[0].cause
    assert diagnose(traceback(error, OWN, code=calls[0])).kind == "unknown"


def test_an_optional_space_in_a_pattern_leaves_the_words_before_it_required():
    kinds = [diagnose(f"{thing} creation failed").kind for thing in ("Window", "Container")]
    assert kinds == ["no-display", "unknown"]


def test_the_smoke_tests_own_record_is_not_read():
    error = "ImportError: cannot import name 'Arm' from 'sim'"
    log = traceback(error, f"{PACKAGES}/trainer/envs.py", code="from sim import Arm")
    record = f'stackproof-smoke: {{"failure": {{"cause": "{error}"}}}}\n'
    assert diagnose(log + record) == diagnose(log)
    assert diagnose(log).kind == "dependency-drift"
