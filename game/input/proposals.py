"""Actions that affect every player. Each needs a long hold, or a second player's agreement."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.intents import Command, Device

T = TypeVar("T")

HOLD_TICKS = 90
OPEN_TICKS = 180  # how long a second player has to agree, once the hold is over
READ_TICKS = 30  # a press that comes sooner was meant for something else


@dataclass(slots=True)
class Proposal(Generic[T]):
    question: str  # two players who ask the same one agree
    outcome: Callable[[], T]
    player: int
    device: Device
    command: Command
    age: int = 0
    let_go_at: int | None = None
    stopped_by: int | None = None

    @property
    def progress(self) -> float:
        return min(1, self.age / HOLD_TICKS) if self.let_go_at is None else 0


class Proposals(Generic[T]):
    """The open proposals. Each player has at most one, so nobody can displace the others'."""

    def __init__(self) -> None:
        self._open: dict[int, Proposal[T]] = {}

    def __iter__(self) -> Iterator[Proposal[T]]:
        return iter(self._open.values())

    def __len__(self) -> int:
        return len(self._open)

    def clear(self) -> None:
        self._open = {}

    def propose(self, proposal: Proposal[T]) -> Proposal[T] | None:
        """Return the proposal that this one agrees with, or else open it."""
        for other in self:
            if other.question == proposal.question and other.player != proposal.player:
                return self._accept(other)
        self._open[proposal.player] = proposal
        return None

    def agree_in_menu(self, player: int) -> Proposal[T] | None:
        """Agree to what another has chosen in a menu, if there has been time to read it."""
        for other in self:
            if other.player != player and other.command is Command.CONFIRM and other.age >= READ_TICKS:
                return self._accept(other)
        return None

    def object(self, player: int) -> bool:
        """Stop everyone else's holds, and say whether there were any.

        A stopped proposal can still be agreed to, or else one player's presses could block all the others.
        """
        held = [other for other in self if other.player != player and other.let_go_at is None]
        for other in held:
            other.let_go_at, other.stopped_by = other.age, player
        return bool(held)

    def tick(self, holds: Callable[[Device], bool]) -> Proposal[T] | None:
        """Return a proposal that has been held to the end."""
        for proposal in list(self):
            proposal.age += 1
            if proposal.let_go_at is None and not holds(proposal.device):
                proposal.let_go_at = proposal.age
            if proposal.progress == 1:
                return self._accept(proposal)
            if proposal.let_go_at is not None and proposal.age - proposal.let_go_at > OPEN_TICKS:
                del self._open[proposal.player]
        return None

    def _accept(self, proposal: Proposal[T]) -> Proposal[T]:
        self.clear()  # the others are now out of date
        return proposal
