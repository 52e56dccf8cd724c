"""One file of an image, locked by its hash."""

import re
from dataclasses import dataclass

CUDA_RUNTIME = re.compile(r"nvidia-cuda-runtime(-cu\d+)?")
CUBLAS = re.compile(r"nvidia-cublas(-cu\d+)?")
CUDNN = re.compile(r"nvidia-cudnn-cu\d+")
DIRECT = "direct"


@dataclass(frozen=True)
class Pin:
    """A wheel, a source archive, a Debian or conda package, or a download."""

    name: str
    version: str
    sha256: str
    size: int
    file: str
    """A wheel's or a source archive's name, or a package's path within its channel or mirror."""
    index: str = ""
    """`pytorch` for a build on PyTorch's own index, `direct` for a file that the matrix names by its path or
    address, or `git:` and the commit that it was packed from."""

    @property
    def commit(self) -> str | None:
        return self.index.removeprefix("git:") if self.index.startswith("git:") else None

    @property
    def is_handed_in(self) -> bool:
        """Return whether only the matrix knows where it is, so that a build cannot fetch it by itself."""
        return self.index == DIRECT or bool(self.commit)

    @property
    def is_wheel(self) -> bool:
        return self.file.endswith(".whl")

    @property
    def is_from_python_index(self) -> bool:
        return "/" not in self.file

    @property
    def is_nvidia_library(self) -> bool:
        return self.name.startswith("nvidia-") and bool(re.search(r"py3-none-(?!any)", self.file))
