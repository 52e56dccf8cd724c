"""The keys with which Poetry and uv alike take a dependency from git, a path or an address."""

from pydantic import BaseModel

from stackproof.project import lines


class Origin(BaseModel):
    """The part of a dependency's table that says where it comes from."""

    git: str | None = None
    rev: str | None = None
    tag: str | None = None
    branch: str | None = None
    subdirectory: str | None = None
    path: str | None = None
    url: str | None = None

    @property
    def place(self) -> str | None:
        """Return the repository, path or address as pip writes it, or None for a package of the index."""
        git = self.git and lines.git_address(self.git, self.rev or self.tag or self.branch, self.subdirectory)
        return git or self.path or self.url
