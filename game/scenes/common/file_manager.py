"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pygame


def open_in_file_manager(folder: Path) -> bool:
    """Say whether one could be asked. With no screen there is nobody to show it to."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return False
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            process = subprocess.Popen([opener, folder.absolute()], stdin=quiet, stdout=quiet, stderr=quiet)
            threading.Thread(target=process.wait, daemon=True).start()
    except OSError:
        return False
    return True
