"""Volumes move gradually, because the mixer applies a new one at once and a jump clicks."""

_SPEED = 0.8  # of full volume, a second
_LONGEST_FRAME = 1 / 30  # a slow frame makes the ramp slower, not its steps larger


def ramp(volume: float, target: float, seconds: float) -> float:
    reach = _SPEED * min(seconds, _LONGEST_FRAME)
    return target if abs(target - volume) <= reach else volume + (reach if target > volume else -reach)
