"""The one error that reading a file can raise."""

from pathlib import Path


class BadFile(Exception):
    """A file that cannot be used. `cause` is one line that says where in it and why."""

    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"
