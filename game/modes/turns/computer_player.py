"""The computer teammate. It shows each plan first, takes suggestions, and makes its own."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine import Action
from game.engine.actions import PLACED, STEER
from game.engine.preview import preview
from game.modes.turns.advice_job import AdviceJob
from game.modes.turns.events import Refused, SessionRefusal, SolverFailed
from game.modes.turns.harmless_plays import changes_nothing
from game.modes.turns.safe_plays import safe_play
from game.modes.turns.session import TurnSession
from game.modes.turns.suggestions import Suggestion
from game.scenes.play.session import Pinged
from game.solver.jobs import Job, Worker
from game.solver.winning_lines import Line
from game.storage.metadata import Assist
from game.timing import TICK

_AIMS_AFTER, _STEERS_AFTER, _PLAYS_AFTER = 0.4, 1.0, 1.9  # seconds
_LONGEST_WAIT = 8.0  # seconds
_SUGGESTS_AFTER = 3.0  # seconds that a person has to think for themselves


class ComputerPlayer:
    def __init__(self, session: TurnSession, worker: Worker, solutions: Sequence[Line]) -> None:
        self._session = session
        self._worker, self._solutions = worker, solutions
        self._told_of_failure = False
        self._begin()

    def _begin(self) -> None:
        session = self._session
        self._actor = session.actor
        gentle = session.computers_turn and session.party.players[session.leader].gentle
        self._job = AdviceJob(self._worker, session.history, self._solutions, gentle=gentle)
        self._check: Job[Action] | None = None
        self._candidates: tuple[Action, ...] = ()  # those that the check is about
        self._suggester: int | None = None  # of the first candidate, until they have been told no
        self._waited, self._wait_left = 0.0, _LONGEST_WAIT
        self._others_plans: list[Action | None] | None = None
        self.plan: Action | None = None  # what it is about to play
        self.suggestion: Suggestion | None = None  # only the token and the cell are shown

    def stop(self) -> None:
        self._job.drop()
        self._worker.drop(self._check)
        self._begin()

    def tick(self, settled: bool, speed: float, *, worker_busy: bool = False) -> None:
        """It thinks at once, but waits to move until the animation has `settled`."""
        session = self._session
        if self._job.state is not session.state or self._actor != session.actor:
            self.stop()
        if not session.computers_turn:
            if settled and not worker_busy and session.party.computers and self._waited >= 0:
                self._point()
            return
        if (own := self._decision()) is None:
            return
        self._wait_left -= TICK * settled
        if (action := self._choice(own)) is None or not settled:
            return
        self._waited += TICK * speed
        self._wait_for_advice()
        if self._waited >= _AIMS_AFTER and self.plan != action:
            self.plan = action
            session.aims.show(session.leader, action)
            if action.verb in PLACED:
                session.report(Pinged(session.leader, action.cell))
        elif self._waited >= (_STEERS_AFTER if action.verb is STEER else _PLAYS_AFTER):
            session.used(Assist.TEAMMATE)
            session.play(action, session.leader)

    def _choice(self, own: Action) -> Action | None:
        """Prefer a suggestion to its own play. A teammate first has both checked, and waits for that."""
        session, idea = self._session, self._session.offered_plan
        candidates = (
            (idea.action, own) if idea and not preview(session.state, idea.action).must_pop else (own,)
        )
        if session.rivals:  # a rival must not look into the bag
            return candidates[0]
        check = self._check
        displaced = check and check.done and not (check.answer or check.failed)
        if check is None or displaced or (candidates != self._candidates and self._wait_left > 0):
            self._candidates, self._suggester = (
                candidates,
                idea.player if idea and len(candidates) > 1 else None,
            )
            check = self._check = self._worker.ask(
                safe_play, session.history.start, self._solutions, session.state, candidates
            )
        if self._suggester is not None and check.answer not in (None, self._candidates[0]):
            session.report(Refused(self._suggester, SessionRefusal.LOSES_THE_GAME))
            self._suggester = None
        return self._candidates[0] if check.failed else check.answer

    def _wait_for_advice(self) -> None:
        """Somebody who is busy aiming one of its tokens gets a little time to suggest it."""
        session = self._session
        plans = [
            session.aims[person].action for person in session.party.humans if session.aims[person].planned
        ]
        plans = [plan for plan in plans if plan and plan.token in session.state.turns.playable()]
        if self._others_plans not in (None, plans) and self._wait_left > 0:
            self._waited = min(self._waited, _AIMS_AFTER)
        self._others_plans = plans

    def _point(self) -> None:
        """Suggest a play to a person: only with a token that matters, and only once in a turn."""
        session = self._session
        self._waited += TICK
        if self._waited < _SUGGESTS_AFTER or not {Assist.HINT, Assist.TEAMMATE} <= session.allowed:
            return
        self._job.want()
        if not (self._job.answer or self._job.failed):
            return
        self._waited, advice = -1, self._job.answer
        if (
            advice
            and advice.action.verb in PLACED
            and not (advice.hopeless or changes_nothing(session.state, advice.action))
        ):
            self.suggestion = Suggestion(session.party.computers[0], advice.action)
            session.used(Assist.TEAMMATE)
            session.report(Pinged(self.suggestion.player, advice.action.cell))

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
