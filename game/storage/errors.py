"""The error raised for an unusable file, and its two subclasses for files that are not corrupt."""

from pathlib import Path

from game.error_messages import ErrorMessage


class BadFile(Exception):
    """A file that cannot be used. `cause` is one line that says where in it and why."""

    def __init__(self, path: Path | str, cause: str, /, **values: object) -> None:
        self.path = path
        self.cause = cause if isinstance(cause, ErrorMessage) else ErrorMessage(cause, **values)
        super().__init__(path, self.cause)

    def __str__(self) -> str:
        return one_line(f"{self.path}: {self.cause}")


class Unreadable(BadFile):
    """The operating system could not read the file, so its content is unknown."""


class TooNew(BadFile):
    """A later release wrote the file."""


def one_line(text: str) -> str:
    """Escape line breaks and control characters, which a file name may contain."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
