"""Hints, which are given in three steps."""

from enum import IntEnum

from game.engine import Action
from game.engine.actions import PLACED
from game.engine.grid import Cell
from game.session.jobs import AdviceJob, Worker
from game.session.session_events import Objection, Refused, SolverFailed
from game.session.turn_session import TurnSession
from game.solver.advice import Advice
from game.storage.metadata import Assist


class HintStep(IntEnum):
    NONE = 0
    WHICH_TOKEN = 1
    WHERE = 2
    THE_PLAY = 3


class Hints:
    def __init__(self, session: TurnSession, worker: Worker) -> None:
        self._session = session
        self._worker = worker
        self._job = AdviceJob(worker, session.history)
        self._asked = self.told = HintStep.NONE
        self._asker = 0

    @property
    def _answer(self) -> Advice | None:
        return self._job.answer if self._job.state is self._session.state else None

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
        return self._asked > self.told

    @property
    def beacon(self) -> Cell | None:
        advice = self.advice
        shown = self.told >= HintStep.WHERE and not self.hopeless
        return advice.cell if shown and advice and advice.verb in PLACED else None

    def ask(self, player: int) -> bool:
        """Ask for the next step of the hint, if this is a time for one."""
        session = self._session
        self._forget_stale()
        if session.computers_turn or session.state.over or not session.permits(Assist.HINT, player):
            return False
        if not session.aims[player].acting:
            session.report(Refused(player, Objection.NOT_YOUR_HINT))
            return False
        self._asker = player
        self._asked = HintStep(min(HintStep.THE_PLAY, self._asked + 1))
        self.told = HintStep(min(self.told, self._asked - 1))  # asking once more aims the token again
        session.attend_to(player)
        return True

    def stop(self) -> None:
        self._job.drop()
        self._job = AdviceJob(self._worker, self._session.history)
        self._asked = self.told = HintStep.NONE

    def _forget_stale(self) -> None:
        if self._job.state is not self._session.state:
            self.stop()

    def tick(self) -> None:
        self._forget_stale()
        if not self.thinking:
            return
        self._job.want()
        if self._job.failed:
            self._session.report(SolverFailed())
            self.stop()
        elif advice := self.advice:
            self._tell(advice)

    def _tell(self, advice: Action) -> None:
        session = self._session
        playable = session.state.turns.playable()
        session.used(Assist.HINT)
        session.attend_to(self._asker)
        # A step that would say nothing is skipped: which of one kind, or where with nothing to place.
        least = HintStep.WHERE if len(playable) == 1 else HintStep.WHICH_TOKEN
        self._asked = self.told = max(self._asked, least if advice.verb in PLACED else HintStep.THE_PLAY)
        session.aims.make_legal(session.leader)  # or the reason would be shown in the hint's place
        if self.hopeless:
            return
        if self.told is HintStep.THE_PLAY:
            session.aims.show(session.leader, advice)
        elif advice.token:
            session.aims.pick(session.leader, playable[advice.token])
