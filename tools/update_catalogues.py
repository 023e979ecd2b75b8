"""Move each translation to the catalogue where it belongs, drop unused ones, and list missing ones.

A message that only one mode uses belongs in that mode's catalogue, and any other in game.po.
"""

import sys
from collections import defaultdict
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from game.language import LANGUAGES, message_key
from game.paths import ASSETS

SHARED = "game"
_KEPT_BY_HAND = ("causes", "levels")  # their texts are not marked in the code


def messages() -> dict[str, str]:
    """Return the key of every message in the code, with the name of the catalogue where it belongs."""
    users: dict[str, set[str]] = defaultdict(set)
    keywords = {**DEFAULT_KEYWORDS, "NC_": DEFAULT_KEYWORDS["pgettext"]}
    for file, _line, text, _comments, context in extract_from_dir(ASSETS.parent / "game", keywords=keywords):
        parts = Path(file).parts
        key = message_key(context, text if isinstance(text, str) else text[0])
        users[key].add(parts[1] if parts[0] == "modes" and len(parts) > 2 else SHARED)
    return {key: names.pop() if len(names) == 1 else SHARED for key, names in users.items()}


def interface_catalogues(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("*.po")) if not path.stem.endswith(_KEPT_BY_HAND)]


def translations(*paths: Path) -> dict[str, polib.POEntry]:
    entries = (entry for path in paths for entry in polib.pofile(str(path)) if not entry.obsolete)
    return {message_key(entry.msgctxt, entry.msgid): entry for entry in entries}


def missing(folder: Path, wanted: dict[str, str]) -> list[str]:
    known = translations(*folder.glob("*.po"))
    return [key for key in wanted if key not in known or not known[key].translated()]


def update(folder: Path, wanted: dict[str, str]) -> None:
    shared, before = polib.pofile(str(folder / f"{SHARED}.po")), interface_catalogues(folder)
    catalogues: dict[str, polib.POFile] = defaultdict(lambda: polib.POFile(wrapwidth=0))
    for key, entry in translations(*before).items():
        if key in wanted:
            catalogues[wanted[key]].append(entry)
    for name, catalogue in catalogues.items():
        catalogue.header, catalogue.metadata = shared.header, shared.metadata
        catalogue.save(str(folder / f"{name}.po"), newline="\n")
    for path in before:
        if path.stem not in catalogues:
            path.unlink()


def main() -> int:
    wanted, status = messages(), 0
    for folder in (ASSETS / "locale" / code for code in LANGUAGES if code != "en"):
        update(folder, wanted)
        for key in missing(folder, wanted):
            print(f"{folder.name}/{wanted[key]}.po lacks {key!r}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
