"""Runs of quick presses, so that a screen can ignore one that was meant for what came before it."""

from game.intents import MOUSE, Device, Intent

BURST_TICKS = 30  # presses closer together than this form one burst


class Bursts:
    """Any presses make up a burst, except those of a mouse, which aims at what it means."""

    def __init__(self) -> None:
        self.now = 0
        self._spans: dict[Device, tuple[int, int]] = {}  # the ticks of each one's first and last press

    def tick(self) -> None:
        self.now += 1

    def press(self, intent: Intent) -> None:
        if intent.device != MOUSE:
            goes_on = self.began_by(intent.device, self.now)
            self._spans[intent.device] = self._spans[intent.device][0] if goes_on else self.now, self.now

    def began_by(self, device: Device, tick: int) -> bool:
        """Return whether a device is still in a burst that had begun by this tick."""
        span = self._spans.get(device)
        return span is not None and span[0] <= tick and self.now - span[1] < BURST_TICKS
