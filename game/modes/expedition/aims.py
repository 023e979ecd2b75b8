"""The turn-based aims, for a hand in which two tokens of one kind may differ."""

from __future__ import annotations

from collections.abc import Callable

from game.engine import Action
from game.engine.actions import KEEP, REDRAW
from game.engine.expedition.climb import state_for
from game.engine.expedition.state import Shaft
from game.modes.turns.aim import Aim
from game.modes.turns.events import TurnEvent
from game.modes.turns.party_aims import Aims, Position, Seats


class PieceAim(Aim):
    @property
    def choices(self) -> list[Action]:
        return [choice for choice in super().choices if choice.verb not in (KEEP, REDRAW)]


class PieceAims(Aims):
    """An upgrade or a charm may give a token more places, so each aim has a position of its own."""

    aim_type = PieceAim

    def __init__(
        self,
        position: Position,
        seats: Seats,
        report: Callable[[TurnEvent], None],
        shaft: Callable[[], Shaft],
    ) -> None:
        self._shaft = shaft
        super().__init__(position, seats, report)

    def refit(self, *, keep_plans: bool = True) -> None:
        super().refit(keep_plans=keep_plans)
        for aim in self:
            aim.state = state_for(self._shaft(), aim.slot)

    def _begin(self, player: int, slot: int | None) -> None:
        self[player].state = state_for(self._shaft(), slot)
        super()._begin(player, slot)

    def pick(self, player: int, slot: int) -> None:
        if self._shaft().hand[slot] and slot != self[player].slot:
            self._begin(player, slot)
