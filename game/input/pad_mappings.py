"""Extra pad layouts from a `gamecontrollerdb.txt`.

We read the file ourselves. SDL would miss a folder like Tomáš on Windows, and the community's lines name a
Nintendo pad's buttons by their place on an Xbox pad, while SDL's own table and our prompts go by the label.
"""

from __future__ import annotations

import ctypes
import re
from pathlib import Path

from pygame._sdl2 import controller

from game.input.pad import family_of
from game.input.sdl_library import sdl_library
from game.storage.errors import BadFile
from game.storage.safe_reading import read_bytes

MAPPINGS_FILE = "gamecontrollerdb.txt"

_LARGEST = 8_000_000  # bytes
_GUID = re.compile("[0-9a-fA-F]{32}")
_BY_LABEL = "SDL_GAMECONTROLLER_USE_BUTTON_LABELS"  # named by a line that knows of both ways
_OPPOSITE = {"a": "b", "b": "a", "x": "y", "y": "x"}
_NO_DIAMOND = ("gamecube", "n64", "nintendo 64", "genesis", "mega drive")  # pads with nothing to swap


class _Guid(ctypes.Structure):
    _fields_ = (("data", ctypes.c_uint8 * 16),)


def load_mappings(path: Path) -> None:
    """Give SDL every good line that is for this system, and then raise `BadFile` for the first bad one."""
    controller.init()
    sdl = sdl_library()
    sdl.SDL_GetPlatform.restype = ctypes.c_char_p
    system = sdl.SDL_GetPlatform().decode().lower()
    text = read_bytes(path, _LARGEST).decode("utf-8-sig", "replace")
    bad = []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line[0] == "#" or _field(line, "platform").lower() not in ("", system):
            continue
        if not re.match(f"({_GUID.pattern}|xinput|default|hidapi),[^,]*,.*:", line):
            bad.append(number)
        else:
            sdl.SDL_GameControllerAddMapping(_by_label(line).encode())
    if bad:
        raise BadFile(path, "line {line} is not a pad's mapping", line=bad[0])


def known_mapping(guid: str) -> str:
    """Return the line that SDL would use for a pad, if it has one."""
    if not _GUID.fullmatch(guid):
        return ""
    sdl = sdl_library()
    sdl.SDL_GameControllerMappingForGUID.restype = ctypes.c_void_p
    address = sdl.SDL_GameControllerMappingForGUID(_Guid.from_buffer_copy(bytes.fromhex(guid)))
    line = ctypes.string_at(address).decode(errors="replace") if address else ""
    sdl.SDL_free(ctypes.c_void_p(address))
    return line


def _field(line: str, name: str) -> str:
    found = re.search(f",{name}:([^,]*)", line)
    return found[1].strip() if found else ""


def _by_label(line: str) -> str:
    guid, name, _controls = line.split(",", 2)
    known = known_mapping(guid)
    nintendo = family_of(guid, name) == "nintendo" and not any(word in name.lower() for word in _NO_DIAMOND)
    right_already = _BY_LABEL in line or _field(line, "a") == _field(known, "a")
    if right_already or not (nintendo or _BY_LABEL in known):
        return line
    return re.sub(r"(?<=,)[abxy](?=:)", lambda button: _OPPOSITE[button[0]], line)
