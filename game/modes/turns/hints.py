"""The one button for help, a step with each press: the idea, the token, its cell, and last the way back."""

from collections.abc import Sequence
from enum import IntEnum

from game.engine import Action, State
from game.engine.actions import PLACED
from game.engine.events import Hop
from game.engine.grid import Cell
from game.modes.turns.advice_job import AdviceJob
from game.modes.turns.events import Refused, SessionRefusal, SolverFailed
from game.modes.turns.session import TurnSession
from game.solver.advice import Advice
from game.solver.jobs import Worker
from game.solver.winning_lines import Line
from game.storage.metadata import Assist


class HintStep(IntEnum):
    NONE = 0
    THE_IDEA = 1  # a level's sentence, or else a stretch of the route
    WHICH_TOKEN = 2
    WHERE = 3
    THE_PLAY = 4


class Hints:
    def __init__(
        self, session: TurnSession, worker: Worker, solutions: Sequence[Line], *, has_sentence: bool
    ) -> None:
        self._session = session
        self._worker = worker
        self._solutions, self._has_sentence = solutions, has_sentence
        self._idea_given_in: State | None = None
        self._job = AdviceJob(worker, session.history, solutions)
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
    def offers_rescue(self) -> bool:
        """Whether the next step is to go back: no win is left, or the last step was only a guess."""
        guessed = self.told is HintStep.THE_PLAY and bool(self._answer and self._answer.guess)
        may = bool(self._session.history.steps) and Assist.RESCUE in self._session.allowed
        return may and (self.hopeless or guessed)

    @property
    def thinking(self) -> bool:
        return self._asked > self.told

    @property
    def in_words(self) -> bool:
        """Whether the idea is the level's sentence: until play has moved on, and again at a new start."""
        session = self._session
        due = self._idea_given_in in (None, session.state) or not session.history.steps
        return self._has_sentence and due

    @property
    def route(self) -> Sequence[Hop]:
        """The stretch to show. It stays while the token is named, since that is what the token is for."""
        shown = HintStep.THE_IDEA <= self.told <= HintStep.WHICH_TOKEN and not self.in_words
        return self._answer.route if shown and self._answer else ()

    @property
    def misses_dew(self) -> bool:
        return bool(self._answer and self._answer.misses_dew)

    @property
    def focus(self) -> Cell | None:
        """What the camera should keep in view."""
        return self.route[-1].end if self.route else self.beacon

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
            session.report(Refused(player, SessionRefusal.NOT_YOUR_HINT))
            return False
        self._asker = player
        self._asked = HintStep(min(HintStep.THE_PLAY, self._asked + 1))
        self.told = HintStep(min(self.told, self._asked - 1))  # asking once more aims the token again
        session.make_leader(player)
        return True

    def stop(self) -> None:
        self._job.drop()
        self._job = AdviceJob(self._worker, self._session.history, self._solutions)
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
        elif self._answer:
            self._tell(self._answer)

    def _has_an_idea(self, answer: Advice) -> bool:
        return bool(self.in_words or answer.route or answer.guess)

    def _tell(self, answer: Advice) -> None:
        session, advice = self._session, answer.action
        playable = session.state.turns.playable()
        session.used(Assist.HINT)
        session.make_leader(self._asker)
        # A step that would say nothing is skipped: which of one kind, or where with nothing to place.
        least = HintStep.WHERE if len(playable) == 1 else HintStep.WHICH_TOKEN
        if self._asked > HintStep.THE_IDEA or not self._has_an_idea(answer):
            self._asked = max(self._asked, least if advice.verb in PLACED else HintStep.THE_PLAY)
        self.told = self._asked
        session.aims.make_legal(session.leader)  # or the reason would be shown in the hint's place
        if self.hopeless:
            return
        if self.told is HintStep.THE_IDEA:
            if self.in_words:
                self._idea_given_in = session.state
        elif self.told is HintStep.THE_PLAY:
            session.aims.show(session.leader, advice)
        elif advice.token:
            session.aims.pick(session.leader, playable[advice.token])
