"""Packs notes into an XM module, which SDL_mixer plays in time on its own thread at any frame rate."""

import math
import struct
from collections.abc import Iterable

from game.audio.music_styles import MusicStyle
from game.audio.notes import Instrument, Note
from game.audio.sound_files import INSTRUMENT_RATE, instrument_file

_CHANNELS = 32  # the format's limit; the last one keeps the swing
_ROWS = 32  # to a pattern; a row is an eighth
_TICKS = 12  # to a row, which makes the format's tempo count quarter notes
_SWING = 2  # ticks that an off-beat comes late
_EMPTY = b"\x80"
_SET_PAN, _SET_TICKS = 0x08, 0x0F
_MIDDLE_NOTE, _MIDDLE_RATE = 49, 8363  # the format plays this note at this rate


class Module:
    """A module under construction. Notes are added in order of time."""

    def __init__(self, style: MusicStyle) -> None:
        self._style = style
        self._samples: dict[Instrument, bytes] = {}
        self._cells: list[bytes] = []
        self._free_from = [0] * (_CHANNELS - 1)

    def add(self, notes: Iterable[Note]) -> None:
        for time, instrument, pitch, volume, pan in notes:
            if instrument not in self._samples:
                self._samples[instrument] = instrument_file(instrument).read_bytes()
            shift = pitch - instrument.pitch
            seconds = len(self._samples[instrument]) / 2 / INSTRUMENT_RATE / 2 ** (shift / 12)
            # A channel plays one note, so take the one that has been silent for longest.
            channel = self._free_from.index(min(self._free_from))
            self._free_from[channel] = end = time + math.ceil(seconds * self._style.tempo / 30)
            self._extend(end + 1)
            number = list(self._samples).index(instrument) + 1
            self._cells[time * _CHANNELS + channel] = bytes(
                (_MIDDLE_NOTE + shift, number, 0x10 + round(volume * 64), _SET_PAN, round(128 + pan * 127))
            )

    def pack(self) -> bytes:
        size = _ROWS * _CHANNELS
        patterns = [_pattern(self._cells[start : start + size]) for start in range(0, len(self._cells), size)]
        header = struct.pack(
            "<17s20sB20sHI8H256s",
            *(b"Extended Module: ", b"", 0x1A, b"Bubble Travel", 0x0104, 276),
            *(len(patterns), 0, _CHANNELS, len(patterns), len(self._samples)),
            *(1, _TICKS, self._style.tempo),  # 1 asks for equal temperament
            bytes(range(len(patterns))),
        )
        instruments = (part for data in self._samples.values() for part in (_instrument_header(data), data))
        return b"".join((header, *patterns, *instruments))

    def _extend(self, rows: int) -> None:
        for row in range(len(self._cells) // _CHANNELS, rows):
            lean = 0 if not self._style.swing else -_SWING if row % 2 else _SWING
            self._cells += [_EMPTY] * (_CHANNELS - 1)
            self._cells.append(bytes((0, 0, 0, _SET_TICKS, _TICKS + lean)))


def _pattern(cells: list[bytes]) -> bytes:
    data = b"".join(cells)
    return struct.pack("<IBHH", 9, 0, len(cells) // _CHANNELS, len(data)) + data


def _instrument_header(data: bytes) -> bytes:
    """Describe one 16-bit sample with no loop and no envelope."""
    semitones = 12 * math.log2(INSTRUMENT_RATE / _MIDDLE_RATE)
    coarse = round(semitones)
    fine = round((semitones - coarse) * 128)
    instrument = struct.pack("<I22sBHI", 263, b"", 0, 1, 40).ljust(263, b"\0")
    return instrument + struct.pack("<3IBbBBbB22s", len(data), 0, 0, 64, fine, 0x10, 128, coarse, 0, b"")
