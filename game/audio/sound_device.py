"""Whether it is worth trying to open the mixer."""

import os
import sys


def may_have_output() -> bool:
    """On Windows with no speakers, SDL waits 8 s for some to appear. Elsewhere it fails at once."""
    if sys.platform == "win32" and os.environ.get("SDL_AUDIODRIVER", "").lower() in ("", "wasapi"):
        import ctypes

        return bool(ctypes.WinDLL("winmm").waveOutGetNumDevs())
    return True
