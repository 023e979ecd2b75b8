"""The solver at the table: hints in three steps, and the computer teammate."""

from __future__ import annotations

from game.engine import Action, State
from game.engine.actions import PLACED
from game.engine.grid import Cell
from game.scenes.kit.context import Thinker, Thought
from game.solver.advice import Advice, advise
from game.table.preview import preview
from game.table.sitting import Sitting
from game.view.easing import TICK

WHICH_TOKEN, WHERE, THE_PLAY = 1, 2, 3
_AIMS_AFTER, _PLAYS_AFTER = 0.4, 1.3  # seconds, so that people can follow the teammate


class Helper:
    def __init__(self, sitting: Sitting, thinker: Thinker) -> None:
        self._sitting = sitting
        self._table = sitting.table
        self._thinker = thinker
        self._thought: Thought[Advice] | None = None
        self._about: State | None = None
        self.asked = self.told = 0  # steps of the hint
        self._asker = 0
        self._waited = 0.0

    @property
    def _answer(self) -> Advice | None:
        return self._thought.answer if self._thought and self._about is self._table.state else None

    @property
    def advice(self) -> Action | None:
        """The hint for this very position, once there is one."""
        return self._answer.action if self._answer else None

    @property
    def hopeless(self) -> bool:
        """Whether the players have been told that no hint can help."""
        return bool(self.told and self._answer and self._answer.hopeless)

    @property
    def thinking(self) -> bool:
        return self.asked > self.told

    @property
    def computers_turn(self) -> bool:
        return not self._table.state.over and self._table.actor in self._table.party.computers

    @property
    def beacon(self) -> Cell | None:
        advice = self.advice
        return (
            advice.cell
            if advice and advice.verb in PLACED and self.told >= WHERE and not self.hopeless
            else None
        )

    def ask(self, player: int) -> bool:
        """Ask for the next step of the hint, if this is a time for one."""
        self._forget_stale()
        if self.computers_turn or self._table.state.over:
            return False
        self._asker, self._table.doubted = player, None
        self.asked = min(THE_PLAY, self.asked + 1)
        self.told = min(self.told, self.asked - 1)  # asking once more aims the token again
        self._sitting.assists.add("hint")
        self._sitting.save()
        return True

    def stop(self) -> None:
        self._thinker.drop(self._thought)
        self._thought, self.asked, self.told, self._waited = None, 0, 0, 0.0

    def _forget_stale(self) -> None:
        if self._about is not self._table.state:
            self.stop()
            self._about = self._table.state

    def update(self, settled: bool, speed: float) -> None:
        self._forget_stale()
        if not (self.thinking or self.computers_turn):
            return
        if self._thought is None or (self._thought.done and self._thought.answer is None):
            self._thought = self._thinker.ask(advise, self._table.state)
        if (advice := self.advice) is None:
            return
        if not self.computers_turn:
            self._tell(advice)
        elif settled:
            self._play(advice, speed)

    def _tell(self, advice: Action) -> None:
        table = self._table
        table.latest_player = self._asker  # if anyone may act, the hint goes to whoever asked
        # A step that would say nothing is skipped: which of one kind, or where with nothing to place.
        least = (
            THE_PLAY if advice.verb not in PLACED else WHICH_TOKEN + (len(table.state.turns.playable()) == 1)
        )
        self.asked = self.told = max(self.asked, least)
        aim = table.aims[table.leader]
        if preview(table.state, aim.action).reason:  # or the reason would be shown in the hint's place
            aim.begin()
        if self.hopeless:
            return
        if self.told == THE_PLAY:
            table.show(table.leader, advice)
        elif advice.token:
            table.pick(table.leader, table.state.turns.playable()[advice.token])

    def _play(self, advice: Action, speed: float) -> None:
        before, self._waited = self._waited, self._waited + TICK * speed
        if before < _AIMS_AFTER <= self._waited:
            self._table.show(self._table.leader, advice)
        elif self._waited >= _PLAYS_AFTER:
            self._sitting.assists.add("teammate")
            self._table.play(advice, self._table.leader)
