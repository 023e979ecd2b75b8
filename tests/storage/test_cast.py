import unicodedata

from game.storage.characters import names_in


def test_an_accent_stored_apart_from_its_letter_takes_no_room_in_a_name():
    stored = {"circle": {"name": unicodedata.normalize("NFD", "Příšerňáček")}}
    assert names_in(stored)[0] == "Příšerňáče"
