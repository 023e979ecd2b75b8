"""Shows a folder in the system's file manager."""

import ctypes
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame


def open_in_file_manager(folder: Path) -> bool:
    """Return whether a file manager could be started. None is tried without a display."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return False
    try:
        if sys.platform == "win32":
            with _system_dlls():
                os.startfile(folder)
        else:
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            process = subprocess.Popen(
                [opener, folder.absolute()],
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                env=_desktop_environment(),
            )
            threading.Thread(target=process.wait, daemon=True).start()
    except OSError:
        return False
    return True


@contextmanager
def _system_dlls() -> Iterator[None]:
    """On Windows a program that a packaged build starts would inherit the build's folder of libraries."""
    if sys.platform == "win32" and (own := getattr(sys, "_MEIPASS", None)):
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(own)
    else:
        yield


def _desktop_environment() -> dict[str, str]:
    """A packaged build puts its own libraries first, and the desktop's programs may not start with those."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if own := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = own
    return environment
