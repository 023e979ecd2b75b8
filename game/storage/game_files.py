"""Detects which kind of game a file holds."""

from collections.abc import Sequence
from pathlib import Path

from game.storage.json_documents import MOST_BYTES, parse_document
from game.storage.misspelt_keys import Warn, misspelt_keys, print_warning
from game.storage.safe_reading import read_bytes
from game.storage.saves.codecs import BOARD_CODEC, Codec, ModeCodec


def read_game_file(
    path: Path | str, codecs: Sequence[ModeCodec], warn: Warn = print_warning
) -> tuple[Codec, bytes]:
    """Return a file's bytes and the codec that is to check them, or raise `BadFile`."""
    data = read_bytes(path, MOST_BYTES, pipes=True)
    document = parse_document(path, data)
    lowered = {key.strip().lower(): value for key, value in document.items()}
    codec: Codec = BOARD_CODEC
    # A record may have any extra key, so it is recognised by its board.
    if codecs and "board" not in lowered and lowered.keys() & {"kind", "orders"}:
        kind = str(lowered.get("kind")).strip().lower()
        codec = next((each for each in codecs if each.kind == kind), codecs[0])
    for cause in misspelt_keys(document, codec.keys):
        warn(path, cause)
    return codec, data
