import re
import shutil
from string import Formatter

import pytest

from game.language import NC_, _, ngettext, pgettext, use_language
from game.paths import ASSETS
from tools.update_catalogues import SHARED, interface_catalogues, messages, missing, translations, update

CZECH = ASSETS / "locale" / "cs"
MESSAGES = messages()


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_has_a_translation():
    assert len(MESSAGES) > 200
    assert missing(CZECH, MESSAGES) == []


@pytest.mark.parametrize("path", interface_catalogues(CZECH), ids=lambda path: path.stem)
def test_no_translation_of_the_interface_is_left_over(path):
    if path.stem == SHARED:
        assert translations(path).keys() - MESSAGES.keys() == set()
    elif any((ASSETS.parent / "game" / "modes" / path.stem).glob("*.py")):  # the mode may have been deleted
        assert [key for key in translations(path) if MESSAGES.get(key) != path.stem] == []


def test_no_two_catalogues_translate_a_message_differently():
    seen = {}
    for path in CZECH.glob("*.po"):
        for key, entry in translations(path).items():
            assert seen.setdefault(key, entry.msgstr) == entry.msgstr, key


def test_the_tool_moves_drops_and_lists_messages(tmp_path):
    folder = shutil.copytree(CZECH, tmp_path / "cs")
    wanted = {"Settings": SHARED, "Main menu": "new_mode", "Never translated": SHARED}
    update(folder, wanted)
    kept = {path.stem: list(translations(path)) for path in interface_catalogues(folder)}
    assert kept == {SHARED: ["Settings"], "new_mode": ["Main menu"]}
    assert missing(folder, wanted) == ["Never translated"]
    assert (folder / "levels.po").read_bytes() == (CZECH / "levels.po").read_bytes()


def test_translations_keep_their_placeholders_and_have_three_plural_forms():
    for entry in translations(*CZECH.glob("*.po")).values():
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert len(forms) == (3 if entry.msgid_plural else 1)
        assert all(placeholders(form) == placeholders(entry.msgid) for form in forms), entry.msgid


@pytest.mark.parametrize(("count", "word"), [(0, "tahů"), (1, "tah"), (2, "tahy"), (4, "tahy"), (5, "tahů")])
def test_czech_plurals(count, word):
    use_language("cs")
    assert re.split(r"\s", ngettext("{count} move", "{count} moves", count))[-1] == word


def test_a_context_picks_the_translation_and_is_never_shown():
    use_language("cs")
    assert (_("Undo"), pgettext("a deletion", "Undo")) == ("Vrátit tah", "Obnovit")
    assert _(NC_("a deletion", "Undo")) == "Obnovit"
    use_language("en")
    assert _(NC_("a deletion", "Undo")) == pgettext("a deletion", "Undo") == "Undo"


def test_text_without_a_translation_stays_as_it_is():
    use_language("cs")
    assert _("A player's own words") == "A player's own words"
