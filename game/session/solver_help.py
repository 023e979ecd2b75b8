"""The solver at the table: hints in three steps, and the computer teammate."""

from __future__ import annotations

from game.engine import Action, State
from game.engine.actions import PLACED
from game.engine.grid import Cell
from game.engine.preview import preview
from game.scenes.common.context import Job, Worker
from game.session.sitting import Sitting
from game.solver.advice import Advice, advise
from game.ui.easing import TICK

WHICH_TOKEN, WHERE, THE_PLAY = 1, 2, 3
_AIMS_AFTER, _PLAYS_AFTER = 0.4, 1.3  # seconds, so that people can follow the teammate


class Helper:
    def __init__(self, sitting: Sitting, worker: Worker) -> None:
        self._sitting = sitting
        self._session = sitting.session
        self._worker = worker
        self._job: Job[Advice] | None = None
        self._about: State | None = None
        self.asked = self.told = 0  # steps of the hint
        self._asker = 0
        self._waited = 0.0

    @property
    def _answer(self) -> Advice | None:
        return self._job.answer if self._job and self._about is self._session.state else None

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
        return not self._session.state.over and self._session.actor in self._session.party.computers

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
        if self.computers_turn or self._session.state.over:
            return False
        self._asker, self._session.doubted = player, None
        self.asked = min(THE_PLAY, self.asked + 1)
        self.told = min(self.told, self.asked - 1)  # asking once more aims the token again
        self._sitting.assists.add("hint")
        self._sitting.save()
        return True

    def stop(self) -> None:
        self._worker.drop(self._job)
        self._job, self.asked, self.told, self._waited = None, 0, 0, 0.0

    def _forget_stale(self) -> None:
        if self._about is not self._session.state:
            self.stop()
            self._about = self._session.state

    def update(self, settled: bool, speed: float) -> None:
        self._forget_stale()
        if not (self.thinking or self.computers_turn):
            return
        if self._job is None or (self._job.done and self._job.answer is None):
            self._job = self._worker.ask(advise, self._session.state)
        if (advice := self.advice) is None:
            return
        if not self.computers_turn:
            self._tell(advice)
        elif settled:
            self._play(advice, speed)

    def _tell(self, advice: Action) -> None:
        session = self._session
        session.latest_player = self._asker  # if anyone may act, the hint goes to whoever asked
        # A step that would say nothing is skipped: which of one kind, or where with nothing to place.
        least = (
            THE_PLAY
            if advice.verb not in PLACED
            else WHICH_TOKEN + (len(session.state.turns.playable()) == 1)
        )
        self.asked = self.told = max(self.asked, least)
        aim = session.aims[session.leader]
        if preview(session.state, aim.action).reason:  # or the reason would be shown in the hint's place
            aim.begin()
        if self.hopeless:
            return
        if self.told == THE_PLAY:
            session.show(session.leader, advice)
        elif advice.token:
            session.pick(session.leader, session.state.turns.playable()[advice.token])

    def _play(self, advice: Action, speed: float) -> None:
        before, self._waited = self._waited, self._waited + TICK * speed
        if before < _AIMS_AFTER <= self._waited:
            self._session.show(self._session.leader, advice)
        elif self._waited >= _PLAYS_AFTER:
            self._sitting.assists.add("teammate")
            self._session.play(advice, self._session.leader)
