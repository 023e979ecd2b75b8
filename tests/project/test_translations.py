import re
from string import Formatter

import polib
import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from game.language import _, ngettext, use_language
from game.paths import ASSETS
from tests.support.modes import needs

CZECH = {
    entry.msgid: entry for path in (ASSETS / "locale" / "cs").glob("*.po") for entry in polib.pofile(path)
}
MESSAGES = {
    found[2] if isinstance(found[2], str) else found[2][0]
    for found in extract_from_dir(ASSETS.parent / "game", keywords=DEFAULT_KEYWORDS)
}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_has_a_translation():
    assert len(MESSAGES) > 200
    assert sorted(text for text in MESSAGES if text not in CZECH or not CZECH[text].translated()) == []


@needs("rush", "workshop")
def test_no_translation_of_the_interface_is_left_over():
    assert {entry.msgid for entry in polib.pofile(ASSETS / "locale" / "cs" / "game.po")} - MESSAGES == set()


def test_translations_keep_their_placeholders_and_have_three_plural_forms():
    for text, entry in CZECH.items():
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert len(forms) == (3 if entry.msgid_plural else 1)
        assert all(placeholders(form) == placeholders(text) for form in forms), text


@pytest.mark.parametrize(("count", "word"), [(0, "tahů"), (1, "tah"), (2, "tahy"), (4, "tahy"), (5, "tahů")])
def test_czech_plurals(count, word):
    use_language("cs")
    assert re.split(r"\s", ngettext("{count} move", "{count} moves", count))[-1] == word


def test_text_without_a_translation_stays_as_it_is():
    use_language("cs")
    assert _("A player's own words") == "A player's own words"
