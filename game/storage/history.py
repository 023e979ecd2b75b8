"""Undo and redo. Undoing never changes a draw, since the bag was shuffled once, at the start."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from game.engine import Action, Refusal, State, play
from game.engine.events import Blanked, Event, Hop
from game.engine.grid import Cell
from game.engine.scoring import Score, StepPoints, score_step
from game.engine.setup import Setup
from game.storage.metadata import GameMetadata
from game.storage.records import Record


@dataclass(frozen=True, slots=True)
class Step:
    before: State
    action: Action
    after: State
    events: tuple[Event, ...]
    score: Score  # after it
    haul: StepPoints
    player: int | None = None  # optional in a record
    follows: bool = False  # made by the same press as the step before


def hops_of(steps: Iterable[Step]) -> list[Hop]:
    return [event for step in steps for event in step.events if isinstance(event, Hop)]


class History:
    def __init__(self, setup: Setup, actions: Iterable[Action] = (), undone: Iterable[Action] = ()) -> None:
        """`undone` is in the order that redo would play it; it is kept as far as it is legal."""
        self.setup = setup
        self.start = setup.start()
        self.steps: list[Step] = []
        self._undone: list[Step] = []
        self._restarted: list[list[Step]] = []  # the game as it stood before each restart
        for action in actions:
            self.play(action)
        played = len(self.steps)
        for action in undone:
            try:
                self.play(action)
            except Refusal:
                break
        self.seek(played)

    @staticmethod
    def of(record: Record) -> History:
        """Return a saved game's history, with its redo chain and who played what."""
        metadata, history = GameMetadata.of(record.extras), History(record.setup)
        players = dict(enumerate(metadata.played_by))
        with suppress(Refusal):  # only the redo chain is unchecked
            for at, action in enumerate((*record.actions, *metadata.redo)):
                history.play(action, players.get(at), at in metadata.follows)
        if not record.actions and (restarted := history.steps[: metadata.restarted]):
            history._restarted.append(restarted)
        history.seek(len(record.actions))
        return history

    def written_to(self, record: Record) -> Record:
        """Return the record with this history in place of its own."""
        players = tuple(step.player for step in self._chain)
        metadata = replace(
            GameMetadata.of(record.extras),
            redo=self.undone,
            restarted=len(self._restarted[-1]) if self._restarted and not self.steps else 0,
            played_by=() if set(players) == {None} else players,
            follows=tuple(at for at, step in enumerate(self._chain) if step.follows),
        )
        return metadata.written_to(replace(record, actions=self.actions))

    @property
    def _chain(self) -> list[Step]:
        return [*self.steps, *reversed(self._undone)]

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    @property
    def score(self) -> Score:
        return self.steps[-1].score if self.steps else Score.at_start(self.setup)

    @property
    def states(self) -> list[State]:
        return [self.start, *(step.after for step in self.steps)]

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(step.action for step in self.steps)

    @property
    def undone(self) -> tuple[Action, ...]:
        return tuple(step.action for step in reversed(self._undone))

    @property
    def next_redo(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    @property
    def more_follows(self) -> bool:
        """Whether the next step to redo belongs with the last one played."""
        return bool(self._undone) and self._undone[-1].follows

    @property
    def blanks(self) -> set[Cell]:
        return {event.cell for step in self.steps for event in step.events if isinstance(event, Blanked)}

    def play(self, action: Action, player: int | None = None, follows: bool = False) -> Step:
        before = self.state
        after, events = play(before, action)
        step = Step(
            before,
            action,
            after,
            events,
            *score_step(self.score, before, action, events, player),
            player,
            follows,
        )
        # Repeating the undone action keeps what was undone after it.
        if self._undone and self._undone.pop().action != action:
            self._undone.clear()
        self.steps.append(step)
        return step

    def restart(self) -> None:
        self._restarted.append(self.steps[:])
        self.seek(0)

    @property
    def restart_reversible(self) -> bool:
        """Whether Redo should bring back the game from before a restart: at once, or as a last resort."""
        return bool(self._restarted) and not (self.steps and self._undone)

    def reverse_restart(self) -> None:
        """Undo a restart. The steps played since are queued too, so that they are not lost."""
        restored = self._restarted.pop()
        if self.steps != restored[: len(self.steps)]:
            self._restarted.insert(0, self.steps)
        chain = self._chain
        self._undone = chain[len(restored) :][::-1] if chain[: len(restored)] == restored else []
        self.steps = restored

    def redo(self) -> Step | None:
        if not self._undone:
            return None
        self.steps.append(self._undone.pop())
        return self.steps[-1]

    def seek(self, length: int) -> None:
        """Undo or redo until this many steps are played, or as near as the chain goes."""
        while len(self.steps) > length:
            self._undone.append(self.steps.pop())
        while len(self.steps) < length and self._undone:
            self.redo()
