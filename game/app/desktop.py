"""Information about the window and the screen that pygame does not expose."""

from __future__ import annotations

import ctypes
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

import pygame
from pygame import Rect

from game.app.x11_state import states_of
from game.input.sdl_library import sdl_library
from game.ui.card import CardRenderer

# Variables that the player has set override these.
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # or Windows stretches a small picture
    "SDL_RENDER_VSYNC": "1",  # also where SDL shows a surface through the graphics card
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_RENDER_BATCHING": "1",  # even if the player has named a driver
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # a Steam Deck's would cover our own letters
    "SDL_IME_SHOW_UI": "1",  # we draw no list of an input method's candidates
}
_NO_SCREEN = Rect(0, 0, 7680, 4320)  # the work area when there is no real screen
_USUAL_FRAME = (40, 8, 8, 8)
_FULLSCREEN, _MAXIMISED = 0x1, 0x80  # SDL's window flags
_GL_RENDERER = 0x1F01
# Drivers that draw with the processor, more slowly than Surfaces do. Microsoft's are named in many languages.
_STAND_INS = re.compile(
    r"llvmpipe|softpipe|swrast|\bswr\b|swiftshader|software|gdi generic|microsoft", re.IGNORECASE
)


class WindowState(NamedTuple):
    maximised: bool
    fullscreen: bool


def start_display() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()


def is_headless() -> bool:
    """Return whether SDL is drawing to no real screen."""
    return pygame.display.get_driver() in ("dummy", "offscreen")


def is_steam_deck() -> bool:
    return os.environ.get("SteamDeck") == "1"  # noqa: SIM112 - Steam spells it so


def is_stand_in(card_name: str) -> bool:
    return bool(_STAND_INS.search(card_name))


def find_screen() -> bool:
    """Start the display, and return whether there is a screen or running headless was requested."""
    try:
        with _stderr_silenced():  # each driver that SDL tries prints its own error
            start_display()
    except pygame.error:
        return False
    return not is_headless() or bool(os.environ.get("SDL_VIDEODRIVER"))


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    with ExitStack() as undo:
        with suppress(OSError):  # it is closed already
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            with open(os.devnull, "wb") as sink:  # noqa: PTH123
                os.dup2(sink.fileno(), 2)
        yield


def work_area(screen: int) -> Rect:
    """Return the part of a screen that its panels and task bars leave free."""
    area = (ctypes.c_int * 4)()
    if is_headless() or sdl_library().SDL_GetDisplayUsableBounds(screen, area) or min(area[2:]) <= 0:
        return _NO_SCREEN
    return Rect(*area)


def inside_frame(area: Rect, frame: tuple[int, ...] = _USUAL_FRAME) -> Rect:
    """`frame` is the title bar and the borders: top, left, bottom and right."""
    top, left, bottom, right = frame
    return Rect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)


class Desktop:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._sdl = sdl_library()
        self._sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(self._sdl.SDL_GetWindowFromID(window.id))

    @property
    def _screen(self) -> int:
        return max(0, int(self._sdl.SDL_GetWindowDisplayIndex(self._handle)))

    def room(self) -> Rect:
        """Return the area that the window's content may occupy on its current screen."""
        frame = [ctypes.c_int() for _side in range(4)]
        self._sdl.SDL_GetWindowBordersSize(self._handle, *map(ctypes.byref, frame))
        sides = tuple(side.value for side in frame)
        return inside_frame(work_area(self._screen), sides if any(sides) else _USUAL_FRAME)

    def refresh_rate(self) -> int:
        rates = pygame.display.get_desktop_refresh_rates()
        return rates[self._screen] if self._screen < len(rates) else 0

    def state(self) -> WindowState:
        # On X11, SDL misses a full screen that it did not request, and loses track of maximising.
        if pygame.display.get_driver() == "x11" and (states := states_of(self._handle)) is not None:
            return WindowState(states >= {"MAXIMIZED_VERT", "MAXIMIZED_HORZ"}, "FULLSCREEN" in states)
        flags = self._sdl.SDL_GetWindowFlags(self._handle)
        return WindowState(bool(flags & _MAXIMISED), bool(flags & _FULLSCREEN))

    def open_card(self) -> CardRenderer:
        return CardRenderer(self._window, self._sdl, self._handle)

    def card_name(self) -> str:
        """Return what the open card calls itself. Metal has no stand-in, and is not asked."""
        self._sdl.SDL_GL_GetCurrentContext.restype = self._sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p
        if self._sdl.SDL_GL_GetCurrentContext():
            get_string = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)
            name = get_string(self._sdl.SDL_GL_GetProcAddress(b"glGetString"))(_GL_RENDERER)
            return bytes(name or b"").decode(errors="replace")
        if sys.platform == "win32":
            device = (ctypes.c_uint32 * 210)(840)  # a DISPLAY_DEVICEW, which begins with its size
            ctypes.windll.user32.EnumDisplayDevicesW(None, 0, device, 0)
            return ctypes.wstring_at(ctypes.addressof(device) + 68)
        return ""

    def show_surface(self) -> None:
        self._window.flip()
        if sys.platform == "win32" and not is_headless():
            # There SDL copies the surface with no regard for the display, so wait for the compositor.
            ctypes.windll.dwmapi.DwmFlush()
