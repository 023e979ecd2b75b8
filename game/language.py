"""Translations, read straight from the gettext sources in assets/locale."""

import gettext
import re
from collections.abc import Callable
from datetime import date
from functools import cache
from string import Formatter

import polib

from game.error_messages import ErrorMessage
from game.paths import ASSETS

LANGUAGES = {"en": "English", "cs": "Čeština"}
_CONTEXT_END = "\x04"  # as in gettext


def message_key(context: str | None, message: str) -> str:
    return f"{context}{_CONTEXT_END}{message}" if context else message


class _Catalogue:
    def __init__(self, code: str) -> None:
        self.forms: dict[str, list[str]] = {}
        self.plural: Callable[[int], int] = lambda count: int(count != 1)
        # A language is a folder, so that each mode and the levels can have a catalogue of their own.
        for path in sorted((ASSETS / "locale" / code).glob("*.po")):
            source = polib.pofile(str(path), encoding="utf-8")
            if rule := re.search(r"plural=([^;]+)", source.metadata.get("Plural-Forms", "")):
                self.plural = gettext.c2py(rule[1])
            for entry in source.translated_entries():
                plurals = [form for _, form in sorted(entry.msgstr_plural.items())]
                self.forms[message_key(entry.msgctxt, entry.msgid)] = plurals or [entry.msgstr]


_catalogue = cache(_Catalogue)
_current = _catalogue("en")


def use_language(code: str) -> None:
    global _current
    _current = _catalogue(code if code in LANGUAGES else "en")


def _(message: str) -> str:
    """Translate a message. One that has no translation, such as a player's own text, stays as it is."""
    forms = _current.forms.get(message)
    return forms[0] if forms else message.rpartition(_CONTEXT_END)[2]


def pgettext(context: str, message: str) -> str:
    """Translate a message that is ambiguous by itself. Only translators see the context."""
    return _(message_key(context, message))


def ngettext(singular: str, plural: str, count: int) -> str:
    forms = _current.forms.get(singular)
    if forms:
        return forms[_current.plural(count)]
    return singular if count == 1 else plural


def error_text(cause: object) -> str:
    """Translate why a file was refused. Whatever is quoted from the file stays as it is."""
    if not isinstance(cause, ErrorMessage) or cause.template not in _current.forms:
        return str(cause)
    return _MessageFormatter().vformat(_(cause.template), (), cause.values)


class _MessageFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return points_text(value) if isinstance(value, int) and format_spec == "," else error_text(value)


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be translated where it is shown."""
    return message


def NC_(context: str, message: str) -> str:
    """Mark a message and its context for the catalogue, to be translated by `_` where it is shown."""
    return message_key(context, message)


def points_text(points: int) -> str:
    """Write a large number in groups of three digits, the way that the language does."""
    return _("{thousands},{units}").format(thousands="", units="").join(f"{points:,}".split(","))


def date_text(day: date) -> str:
    return _("{year}-{month:02}-{day:02}").format(year=day.year, month=day.month, day=day.day)
