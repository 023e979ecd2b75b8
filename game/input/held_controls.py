"""Which keys and buttons are down, and their repeats."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.intents import ARROWS, Device, Intent

# Ticks until the first repeat, and between the others. A slow press of Undo must not take back two moves.
ARROW_REPEAT, BUTTON_REPEAT = (16, 5), (30, 6)


@dataclass(slots=True)
class _Hold:
    intent: Intent
    repeats: bool
    latest: bool = True  # of its device
    ticks: int = 0


class HeldControls:
    """A device repeats its latest direction and its latest other control. A screen picks what it wants."""

    def __init__(self) -> None:
        self._holds: dict[tuple[Device, str], _Hold] = {}

    @property
    def intents(self) -> list[Intent]:
        return [hold.intent for hold in self._holds.values()]

    def press(self, intent: Intent, *, repeats: bool = True) -> None:
        for hold in self._of(intent.device):
            hold.latest = False
            hold.repeats &= (hold.intent.command in ARROWS) != (intent.command in ARROWS)
        self._holds[intent.device, intent.control] = _Hold(intent, repeats)

    def release(self, device: Device, control: str) -> None:
        self._holds.pop((device, control), None)
        self._holds.pop((device, ""), None)  # a shortcut, which ends with any of its keys

    def release_all(self, device: Device | None = None) -> None:
        self._holds = {key: hold for key, hold in self._holds.items() if device not in (None, key[0])}

    def holds_latest(self, device: Device) -> bool:
        return any(hold.latest for hold in self._of(device))

    def tick(self) -> list[Intent]:
        """Return the repeats that are due."""
        due = []
        for hold in self._holds.values():
            after, every = ARROW_REPEAT if hold.intent.command in ARROWS else BUTTON_REPEAT
            if hold.repeats and hold.ticks >= after and (hold.ticks - after) % every == 0:
                due.append(replace(hold.intent, repeat=True))
            hold.ticks += 1
        return due

    def _of(self, device: Device) -> list[_Hold]:
        return [hold for hold in self._holds.values() if hold.intent.device == device]
