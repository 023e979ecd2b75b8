"""The characters that players pick from, and what the settings remember of each."""

import unicodedata
from collections.abc import Mapping

# These are stored, so they never change.
CHARACTERS = ("circle", "triangle", "square", "diamond", "star", "hexagon")
LONGEST_NAME = 10

Remembered = Mapping[str, Mapping[str, str]]  # character → "name" or "device" → its value


def short_name(text: str) -> str:
    letters = filter(str.isprintable, unicodedata.normalize("NFC", text))  # NFC joins accents to letters
    return " ".join("".join(letters).split())[:LONGEST_NAME].rstrip()


def names_in(remembered: Remembered) -> dict[int, str]:
    return {at: short_name(remembered.get(key, {}).get("name", "")) for at, key in enumerate(CHARACTERS)}


def last_played_with(remembered: Remembered, device_kind: str) -> list[int]:
    return [at for at, key in enumerate(CHARACTERS) if remembered.get(key, {}).get("device") == device_kind]


def updated_characters(
    remembered: Remembered, names: Mapping[int, str], device_kinds: Mapping[int, str]
) -> dict[str, dict[str, str]]:
    """Return the value to store. A kind of device that is in use is removed from its earlier characters."""
    entries = {}
    for at, key in enumerate(CHARACTERS):
        before = remembered.get(key, {}).get("device", "")
        kind = device_kinds.get(at, "" if before in device_kinds.values() else before)
        entries[key] = {field: text for field, text in (("name", names.get(at)), ("device", kind)) if text}
    return {key: entry for key, entry in entries.items() if entry}
