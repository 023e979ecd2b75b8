"""Frame pacing: when the next frame starts."""

from __future__ import annotations

import time

from game.timing import TICKS_A_SECOND


def frame_rate_on(refresh_rate: int) -> float:
    """Return the lowest rate that shows every tick, and each frame for the same number of refreshes."""
    if refresh_rate < 24:  # SDL does not know it
        return TICKS_A_SECOND
    # Windows reports 59.94 Hz as 59. Slightly too fast is fine: showing the frame then waits for vsync.
    hertz = refresh_rate + (refresh_rate % 12 == 11)
    return hertz / max(1, hertz // TICKS_A_SECOND)


class Pacer:
    """pygame's clock counts whole milliseconds, so its 60 frames a second are 62."""

    def __init__(self) -> None:
        self._began = self._due = time.perf_counter()

    def wait(self, frame_rate: float) -> float:
        """Sleep until the next frame is due, and return the seconds since the last one began."""
        now = time.perf_counter()
        self._due = max(self._due + 1 / frame_rate, now)  # do not catch up after a late frame
        time.sleep(self._due - now)
        before, self._began = self._began, time.perf_counter()
        return self._began - before
