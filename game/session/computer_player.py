"""The computer teammate, which plays the solver's fair hints at a pace that people can follow."""

from dataclasses import replace

from game.engine import Action
from game.session.jobs import AdviceJob, Worker
from game.session.session_events import SolverFailed
from game.session.turn_session import TurnSession
from game.storage.metadata import Assist
from game.timing import TICK

_AIMS_AFTER, _PLAYS_AFTER = 0.4, 1.3  # seconds


class ComputerPlayer:
    def __init__(self, session: TurnSession, worker: Worker) -> None:
        self._session = session
        self._worker = worker
        self._job = AdviceJob(worker, session.history)
        self._waited = 0.0
        self._told_of_failure = False

    def stop(self) -> None:
        self._job.drop()
        self._job, self._waited = AdviceJob(self._worker, self._session.history), 0.0

    def tick(self, settled: bool, speed: float) -> None:
        """It thinks at once, but waits to move until the picture has `settled`."""
        session = self._session
        if self._job.state is not session.state:
            self.stop()
        if not session.computers_turn or (action := self._decision()) is None or not settled:
            return
        before, self._waited = self._waited, self._waited + TICK * speed
        if before < _AIMS_AFTER <= self._waited:
            session.aims.show(session.leader, action)
        elif self._waited >= _PLAYS_AFTER:
            session.used(Assist.TEAMMATE)
            session.play(action, session.leader)

    def _decision(self) -> Action | None:
        self._job.want()
        if not self._job.failed:
            return self._job.answer.action if self._job.answer else None
        if not self._told_of_failure:
            self._told_of_failure = True
            self._session.report(SolverFailed())
        # The others must not wait for ever, and a smart aim starts on a play that does no harm.
        aim = replace(self._session.aims[self._session.leader], smart=True)
        aim.begin()
        return aim.action
