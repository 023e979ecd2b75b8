"""Why input is refused: English for the command line, in parts that the window can translate."""

from __future__ import annotations

from collections.abc import Mapping


class ErrorMessage(str):
    """A line of English that remembers its template and values. A value may be another `ErrorMessage`.

    Write the template as a literal, in the call itself: that is how the tests find what to translate.
    """

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, /, **values: object) -> ErrorMessage:
        cause = super().__new__(cls, template.format(**values) if values else template)
        cause.template, cause.values = template, values
        return cause


class Explained(Exception):
    """An error that takes a `ErrorMessage`, or what makes one."""

    def __init__(self, cause: str = "", /, **values: object) -> None:
        self.cause = cause if isinstance(cause, ErrorMessage) else ErrorMessage(str(cause), **values)
        super().__init__(self.cause)
