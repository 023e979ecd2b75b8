"""The summaries on the disk, so that starting up reads one file instead of thousands.

It is only a cache: whatever is wrong or missing in it is put right from the records, so no trouble with it
is worth a word to the player. After the header, each line is a checksum and a row, and a game's last row
counts. A row with nothing but a time and an id says that the game is gone.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import time_ns
from zlib import crc32

from game.storage.errors import BadFile, TooNew, Unreadable
from game.storage.games.summaries import GameSummary
from game.storage.json_documents import BadValue, check_format, parse_document
from game.storage.safe_reading import read_bytes
from game.storage.safe_writing import locked, replace_file
from game.storage.writer import Writer

FORMAT = 1
_HEADER = b'{"format": %d}' % FORMAT
_MOST_BYTES = 200_000_000
_SPARE_LINES = 500  # that may be out of date before the file is written afresh
_WIDTH = len(GameSummary._fields)


def index_line(game_id: str, summary: GameSummary | None) -> bytes:
    row = json.dumps(summary or (0, game_id), separators=(",", ":")).encode()
    return b"%08x %s" % (crc32(row), row)


class IndexFile:
    def __init__(self, path: Path, writer: Writer) -> None:
        self._path = path
        self._writer = writer

    def read(self) -> list[GameSummary]:
        try:
            data = read_bytes(self._path, _MOST_BYTES)
            header, *lines = data.splitlines() or [b""]
            check_format(self._path, parse_document(self._path, header), FORMAT)
        except (TooNew, Unreadable):
            return []
        except (BadFile, BadValue):
            self._writer.submit((self._path, "rewrite"), partial(self._rewrite, [], _MOST_BYTES))
            return []
        whole = [line for line in lines if line[:9] == b"%08x " % crc32(line[9:]) and line[9:]]
        rows = json.loads(b"[%s]" % b",".join([line[9:] for line in whole]))
        last = {row[1]: at for at, row in enumerate(rows)}
        kept = [at for at in last.values() if len(rows[at]) == _WIDTH]
        if len(lines) > len(kept) + _SPARE_LINES:
            rewrite = partial(self._rewrite, [whole[at] for at in kept], len(data))
            self._writer.submit((self._path, "rewrite"), rewrite)
        return [GameSummary._make(rows[at]) for at in kept]

    def append(self, lines: Iterable[bytes]) -> None:
        """Call this on the writer. Each line begins with its break, so that a torn one spoils no other."""
        with suppress(OSError), self._path.open("a+b") as file:
            file.seek(0)
            start = file.read(len(_HEADER))
            if start in (b"", _HEADER):  # or it is a newer version's
                file.seek(0, os.SEEK_END)
                file.write(b"\n".join([b"" if start else _HEADER, *lines]))

    def _rewrite(self, lines: list[bytes], read_up_to: int) -> None:
        with suppress(OSError, BadFile), locked(self._path.parent):
            added_since = read_bytes(self._path, _MOST_BYTES)[read_up_to:]
            replace_file(self._path, b"\n".join([_HEADER, *lines]) + added_since, time_ns())
