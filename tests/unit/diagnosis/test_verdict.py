import pytest
from sample_logs import BUILD_FAILURES, CHAINED, NO_LIBGL, NUMPY_BANNER, PIP_RETRY, REPORTS, traceback

from stackproof.diagnosis import diagnose


@pytest.fixture(scope="module")
def diagnosed():
    return [(report, diagnose(report["log"])) for report in REPORTS]


def test_public_reports(diagnosed):
    kinds = [(report["source"], found.kind) for report, found in diagnosed]
    assert kinds == [(report["source"], report.get("missed", report["kind"])) for report in REPORTS]
    for report, found in diagnosed:
        assert found.evidence and found.cause and found.fix, report["source"]
        if "missed" not in report:
            assert found.fault == report.get("fault", found.fault), report["source"]


@pytest.mark.parametrize(("kind", "fault", "log"), BUILD_FAILURES)
def test_build_failure(kind, fault, log):
    found = diagnose(f"{log}\n")
    assert (found.kind, found.fault) == (kind, fault)


NOISE = [
    "I tensorflow/tsl/cuda/cudart_stub.cc:28] Could not find cuda drivers on your machine",
    "E cuda_dnn.cc:8310] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN",
    "W dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: "
    "cannot open shared object file: No such file or directory",
    "W dso_loader.cc:64] dlerror: libnvinfer.so.7: cannot open shared object file",
    "E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected",
    "WARNING: An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed.",
    "WARNING: The object store is using /tmp/ray instead of /dev/shm because /dev/shm has only 64 bytes",
    traceback("ImportError: cannot import name 'notf' from 'tensorboard.compat'") + CHAINED,
    PIP_RETRY,
    NUMPY_BANNER,
]
USER_BUGS = [
    "KeyError: 'obs'",
    "RuntimeError: the reward is not finite",
    "AssertionError",
    "ModuleNotFoundError: No module named 'my_env'",
    "ImportError: cannot import name 'Agent' from 'agents' (/app/agents.py)",
    "AttributeError: module 'numpy' has no attribute 'arrray'",
    "AttributeError: module 'torch' has no attribute 'tesnor'",
    "TypeError: __init__() got an unexpected keyword argument 'gama'",
    "FileNotFoundError: [Errno 2] No such file or directory: 'config.yaml'",
]


@pytest.mark.parametrize("noise", NOISE)
def test_routine_warnings_are_not_blamed_for_another_failure(noise):
    for bug in USER_BUGS:
        for log in (f"{noise}\n{traceback(bug)}", f"{traceback(bug)}{noise}"):
            found = diagnose(log)
            assert (found.kind, found.fault, found.evidence[0]) == ("unknown", "unknown", bug)
    assert diagnose(f"{noise}\nSegmentation fault (core dumped)").kind == "unknown"
    assert diagnose(f"{noise}\n{traceback(NO_LIBGL)}").kind == "missing-system-library"


@pytest.mark.parametrize(
    ("kind", "log"),
    [
        ("missing-system-library", traceback(NO_LIBGL) + CHAINED + traceback("ValueError: no backend")),
        ("missing-system-library", traceback(NO_LIBGL) + traceback("BrokenPipeError: [Errno 32]")),
        ("unknown", traceback(NO_LIBGL) + "rendering is off\n" + traceback("KeyError: 'obs'")),
        ("unknown", "CUDA out of memory, retrying with batch 32\n" + traceback("RuntimeError: diverged")),
        ("unknown", traceback("RuntimeError: CUDA_ERROR_NO_DEVICE") + traceback("RuntimeError: diverged")),
        ("unknown", traceback("UnknownError: Failed to get convolution algorithm.")),
        (
            "gpu-out-of-memory",
            "failed to allocate 2.2G: CUDA_ERROR_OUT_OF_MEMORY\n"
            + traceback("UnknownError: Failed to get convolution algorithm."),
        ),
        (
            "driver-too-old",
            "UserWarning: CUDA initialization: The NVIDIA driver on your system is too old\n"
            + traceback("RuntimeError: No GPU was found"),
        ),
        (
            "dependency-drift",
            traceback("TypeError: not a class", "/usr/lib/site-packages/mlagents/settings.py", "<module>"),
        ),
    ],
)
def test_root_cause_among_several_errors(kind, log):
    assert diagnose(log).kind == kind


def test_an_import_that_dies_after_a_numpy_error_is_put_down_to_numpy():
    died = traceback(
        "TypeError: Unable to convert function return value to a Python type!",
        "/opt/python/lib/python3.9/site-packages/tensorflow/python/framework/dtypes.py",
        "<module>",
    )
    earlier = "RuntimeError: module compiled against API version 0xf but this version of numpy is 0xe\n"
    assert diagnose(died).kind == "dependency-drift"
    assert diagnose(earlier + died).kind == "numpy-abi"


def test_only_one_stored_report_of_an_ordinary_bug_is_blamed_on_the_environment(diagnosed):
    bugs = [(report, found) for report, found in diagnosed if report["kind"] == "unknown"]
    assert len(bugs) > 30
    # A wrong name of a ROM gives the very words that an absent ROM does.
    blamed = [bug["source"] for bug, found in bugs if found.fault != "unknown"]
    assert blamed == ["https://github.com/Kaixhin/Rainbow/issues/29"]


HEAD = 'failed to do request: Head "https://cache.example:5000/v2/cache/blobs/sha256:ab"'


@pytest.mark.parametrize(
    ("kind", "reason"),
    [
        ("untrusted-certificate", f"{HEAD}: x509: certificate signed by unknown authority"),
        (
            "untrusted-certificate",
            f"{HEAD}: tls: failed to verify certificate: x509: certificate has expired",
        ),
        ("untrusted-certificate", f"{HEAD}: x509: certificate is valid for other.example, not cache.example"),
        ("registry-unreachable", f"{HEAD}: http: server gave HTTP response to HTTPS client"),
        ("registry-unreachable", f"{HEAD}: tls: first record does not look like a TLS handshake"),
        ("registry-unreachable", f"{HEAD}: remote error: tls: certificate required"),
        ("registry-unreachable", f"{HEAD}: dial tcp 192.0.2.7:5000: connect: connection refused"),
        ("registry-unreachable", f"{HEAD}: EOF"),
        ("registry-denied", "unexpected status from HEAD request to https://cache.example: 401 Unauthorized"),
    ],
)
def test_a_cache_registry_that_fails_is_the_hosts_fault(kind, reason):
    importing = f"#4 ERROR: failed to configure registry cache importer: {reason}\n#5 [wheels 1/1] RUN sh\n"
    found = diagnose(f"{importing}ERROR: failed to solve: error writing layer blob: {reason}\n")
    assert (found.kind, found.fault) == (kind, "host")
    own_step = (
        'ERROR: failed to solve: process "/bin/sh -c false" did not complete successfully: exit code: 1'
    )
    assert diagnose(importing + own_step).kind == "unknown"
