"""The .python-version file of pyenv and uv."""

import re

from stackproof.project.declaration import Declaration
from stackproof.project.readers.source_file import SourceFile


def read(file: SourceFile) -> Declaration:
    """Read the Python that the file names. It may name an environment instead, which gives no version."""
    named = re.search(r"(?m)^\s*(?:c?python[-@]?)?(3\.\d+)", file.text)
    return Declaration(python_bound=f"=={named[1]}.*", files=(file.path,)) if named else Declaration()
