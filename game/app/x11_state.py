"""Reads a window's state from the X11 window manager."""

from __future__ import annotations

import ctypes
from ctypes import POINTER, byref, c_int, c_long, c_uint8, c_ulong, c_void_p
from functools import cache

import pygame

from game.input.sdl_library import sdl_library

_STATES = ("MAXIMIZED_VERT", "MAXIMIZED_HORZ", "FULLSCREEN")
_ATOM = 4  # the type of the property
_MOST_STATES = 64


class _SystemInfo(ctypes.Structure):
    """SDL_SysWMinfo, as X11 fills it in."""

    _fields_ = (
        ("version", c_uint8 * 3),
        ("subsystem", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("rest", c_uint8 * 64),
    )


@cache
def _xlib() -> ctypes.CDLL:
    xlib = ctypes.CDLL("libX11.so.6")  # SDL has loaded it already
    xlib.XInternAtom.restype = c_ulong
    return xlib


def states_of(sdl_window: c_void_p) -> set[str] | None:
    """Return which of `_STATES` a window is in, or None if no window manager says."""
    info = _SystemInfo(version=tuple(pygame.get_sdl_version()))
    if not sdl_library().SDL_GetWindowWMInfo(sdl_window, byref(info)):
        return None
    try:
        xlib, display = _xlib(), c_void_p(info.display)
    except OSError:
        return None

    def atom(name: str) -> int:
        return int(xlib.XInternAtom(display, name.encode(), False))

    kind, count, atoms = c_ulong(), c_ulong(), POINTER(c_ulong)()
    question = c_ulong(info.window), c_ulong(atom("_NET_WM_STATE")), c_long(0), c_long(_MOST_STATES)
    answer = byref(kind), byref(c_int()), byref(count), byref(c_ulong()), byref(atoms)
    if xlib.XGetWindowProperty(display, *question, False, c_ulong(_ATOM), *answer) or kind.value != _ATOM:
        return None
    present = atoms[: count.value]
    xlib.XFree(atoms)
    return {state for state in _STATES if atom(f"_NET_WM_STATE_{state}") in present}
