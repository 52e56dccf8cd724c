"""Logs that several tests of the diagnosis share."""

from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
REPORTS = [
    report
    for path in sorted((ROOT / "tests" / "data").glob("*-logs.yaml"))
    for report in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
]
SOLVED = [report for report in REPORTS if "missed" not in report]

NO_LIBGL = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
PIP_RETRY = (
    "WARNING: Retrying (Retry(total=4, connect=None)) after connection broken by "
    "'NewConnectionError([Errno -3] Temporary failure in name resolution)': /simple/gym/"
)
NUMPY_BANNER = "A module that was compiled using NumPy 1.x cannot be run in\nNumPy 2.2.6 as it may crash."
CHAINED = "\nDuring handling of the above exception, another exception occurred:\n"


def traceback(error, file="/app/train.py", function="main", code="step()"):
    return (
        f'Traceback (most recent call last):\n  File "{file}", line 9, in {function}\n    {code}\n{error}\n'
    )


BUILD_FAILURES = [
    ("numpy-abi", "image", traceback("Error: Unknown NumPy dtype dtype('float32') char f kind f itemsize 0")),
    ("numpy-abi", "image", "module was compiled against NumPy C-API version 0x12\nSegmentation fault"),
    ("hash-mismatch", "image", "Failed to download `six==1.17.0`\n  ╰─▶ Hash mismatch for `six==1.17.0`"),
    ("hash-mismatch", "image", "ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE."),
    ("hash-mismatch", "image", "E: Failed to fetch http://apt.example.org/a.deb  Hash Sum mismatch"),
    ("hash-mismatch", "image", "stackproof: hash mismatch for libc6.deb"),
    ("file-gone", "image", "stackproof: libc6.deb has left the mirror and the snapshot archive"),
    ("index-unreachable", "host", "stackproof: cannot download libc6.deb"),
    ("index-unreachable", "host", "error: Failed to fetch: `https://example.org/six/`\nCaused by: dns error"),
    ("index-unreachable", "host", "Caused by: HTTP status server error (503 Service Unavailable) for url"),
    ("index-unreachable", "host", "Caused by: HTTP status client error (429 Too Many Requests) for url"),
    ("index-unreachable", "host", "E: Failed to fetch http://example.org/a.deb  503  Service Unavailable"),
    ("index-unreachable", "host", "Err:1 http://example.org\n  Temporary failure resolving 'example.org'"),
    ("index-unreachable", "host", traceback("urllib.error.HTTPError: HTTP Error 502: Bad Gateway")),
    ("index-unreachable", "host", traceback("URLError: <urlopen error [Errno 111] Connection refused>")),
    ("index-unreachable", "host", f"{PIP_RETRY}\nERROR: No matching distribution found for gym"),
    ("untrusted-certificate", "host", "Failed to fetch: error sending request\ninvalid peer certificate"),
    ("untrusted-certificate", "host", "stackproof: cannot download a.deb: [SSL: CERTIFICATE_VERIFY_FAILED]"),
    ("disk-full", "host", "Failed to download `torch`\nCaused by: No space left on device (os error 28)"),
    ("engine-unreachable", "host", "Cannot connect to the Docker daemon at unix:///var/run/docker.sock."),
    (
        "engine-unreachable",
        "host",
        "ERROR: failed to receive status: rpc error: code = Unavailable desc = EOF",
    ),
    ("platform-mismatch", "host", "exec /bin/sh: exec format error"),
    ("out-of-memory", "host", "compiling\nKilled"),
    ("out-of-memory", "host", 'process "/bin/sh -c make" did not complete successfully: exit code: 137'),
    ("out-of-memory", "host", traceback("MemoryError")),
    ("numpy-abi", "image", f"{NUMPY_BANNER}\n{traceback('RuntimeError: Numpy is not available')}"),
    ("dependency-conflict", "image", "No solution found when resolving dependencies:"),
    ("unknown", "unknown", "ERROR: No matching distribution found for gymm"),
    ("unknown", "unknown", traceback("urllib.error.HTTPError: HTTP Error 404: Not Found")),
]
