"""What nobody may do to the others with one press: it takes a long hold, or a second player's yes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.intents import Command, Device

T = TypeVar("T")

HOLD_TICKS = 90
OPEN_TICKS = 180  # how long a second player has for a yes, once the hold is over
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
    """Each player has one at a time, so nobody can crowd out the others."""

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
                return self._carry(other)
        self._open[proposal.player] = proposal
        return None

    def say_yes(self, player: int) -> Proposal[T] | None:
        """Agree to what another has chosen in a menu, if there has been time to read it."""
        for other in self:
            if other.player != player and other.command is Command.CONFIRM and other.age >= READ_TICKS:
                return self._carry(other)
        return None

    def object(self, player: int) -> bool:
        """Stop everyone else's holds, and say whether there were any.

        A stopped proposal stays open to a yes, or one restless pad could overrule all the others.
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
                return self._carry(proposal)
            if proposal.let_go_at is not None and proposal.age - proposal.let_go_at > OPEN_TICKS:
                del self._open[proposal.player]
        return None

    def _carry(self, proposal: Proposal[T]) -> Proposal[T]:
        self.clear()  # the rest were about how things stood before
        return proposal
