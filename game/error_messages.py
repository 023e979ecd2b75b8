"""Error messages: English for the command line, with a template that the window can translate."""

from __future__ import annotations

from collections.abc import Mapping


class ErrorMessage(str):
    """An English message that keeps its template and values. A value may be another `ErrorMessage`.

    Write the template as a literal, in the call itself: that is how the tests find what to translate.
    """

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, /, **values: object) -> ErrorMessage:
        cause = super().__new__(cls, template.format(**values) if values else template)
        cause.template, cause.values = template, values
        return cause


class MessageError(Exception):
    """An exception that takes an `ErrorMessage`, or a template and its values."""

    def __init__(self, cause: str = "", /, **values: object) -> None:
        self.cause = cause if isinstance(cause, ErrorMessage) else ErrorMessage(str(cause), **values)
        super().__init__(self.cause)
