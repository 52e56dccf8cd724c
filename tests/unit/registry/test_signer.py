"""What `--sign` needs, before any registry is asked."""

import pytest
from project import put

from stackproof.errors import BadInput, HostError
from stackproof.registry.transfer import Signer
from stackproof.workspace import Workspace


def test_the_key_and_cosign_are_looked_for_in_the_workspace(tmp_path):
    workspace = Workspace(tmp_path, {"PATH": str(tmp_path / "bin")})
    with pytest.raises(BadInput, match="no such key"):
        Signer("cosign.key", workspace)
    put(tmp_path, {"cosign.key": "", "bin/cosign": ""})
    with pytest.raises(HostError, match="needs cosign"):
        Signer("cosign.key", workspace)
    (tmp_path / "bin/cosign").chmod(0o755)
    Signer("cosign.key", workspace)
