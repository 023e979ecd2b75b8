"""The errors raised for an unusable file, and their texts."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.error_messages import ErrorMessage, MessageError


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


@contextmanager
def as_bad_file(path: Path | str) -> Iterator[None]:
    """Add the file's path to an error in its content."""
    try:
        yield
    except MessageError as error:
        raise BadFile(path, error.cause) from None


def unreadable_folder(path: Path | str, error: OSError) -> Unreadable:
    return Unreadable(path, "the folder cannot be read ({cause})", cause=os_error_text(error))


def os_error_text(error: OSError) -> str:
    """Return the system's message for an error, without its number or the file's name."""
    return error.strerror or str(error)


def one_line(text: str) -> str:
    """Escape line breaks and control characters, which a file name may contain."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
