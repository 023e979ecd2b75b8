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

    @property
    def is_arrow(self) -> bool:
        return self.intent.command in ARROWS


class HeldControls:
    """A device repeats the latest of its held directions, and the other control that it pressed last."""

    def __init__(self) -> None:
        self._holds: dict[tuple[Device, str], _Hold] = {}

    @property
    def intents(self) -> list[Intent]:
        return [hold.intent for hold in self._holds.values()]

    def press(self, intent: Intent, *, repeats: bool = True) -> None:
        for hold in self._of(intent.device):
            hold.latest = False
            hold.repeats &= hold.is_arrow or intent.command in ARROWS
        self._holds.pop((intent.device, intent.control), None)  # they are kept in the order of pressing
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
        steering = {hold.intent.device: hold for hold in self._holds.values() if hold.is_arrow}
        for hold in self._holds.values():
            if hold.is_arrow and hold is not steering[hold.intent.device]:
                hold.ticks = 0  # so that letting go of both, one just after the other, adds no step
                continue
            after, every = ARROW_REPEAT if hold.is_arrow else BUTTON_REPEAT
            if hold.repeats and hold.ticks >= after and (hold.ticks - after) % every == 0:
                due.append(replace(hold.intent, repeat=True))
            hold.ticks += 1
        return due

    def _of(self, device: Device) -> list[_Hold]:
        return [hold for hold in self._holds.values() if hold.intent.device == device]
