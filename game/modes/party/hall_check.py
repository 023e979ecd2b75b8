"""The check of a hall that is being edited: what is missing, its streams, and its star scores."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from game.engine.notation import NotationError
from game.engine.party.clock import start_game
from game.engine.party.hall import Hall
from game.engine.party.rules import MOST_PLAYERS
from game.language import _, error_text, points_text
from game.modes.party.bots import QUICK, Bot
from game.modes.party.bots.playing import play_out
from game.modes.party.checking import BadStream, bad_streams
from game.modes.party.hall_draft import HallDraft
from game.modes.party.stages import stage_setup
from game.scenes.map_kind import MapCheck, Problem, Report, Statement, Verdict
from game.solver.jobs import Job, Worker

_RESULTS_KEPT = 200


def star_targets(hall: Hall, players: int) -> str:
    """Return a quarter, a half and three quarters of what a quick team of computers scores."""
    game = start_game(stage_setup(hall, "stars", players))
    score = play_out(game, [Bot(game, seat, QUICK) for seat in game.crew], [])[0].score
    return " ".join(str(stars * 100 * max(1, round(score / 400))) for stars in (1, 2, 3))


@dataclass
class _Results:
    streams: list[BadStream] | None = None
    targets: list[str] = field(default_factory=list)  # for one player, then two, and so on
    failed: bool = False


class HallCheck(MapCheck[HallDraft]):
    def __init__(self, worker: Worker, on_better: Callable[[], None] = lambda: None) -> None:
        super().__init__(worker, on_better)
        self._results_of = lru_cache(_RESULTS_KEPT)(lambda _draft: _Results())
        self._job: Job[Any] | None = None

    def follow(self, draft: HallDraft) -> None:
        self.pause()
        self._draft, self._results = draft, self._results_of(replace(draft.unsolved, name=""))

    @property
    def flaws(self) -> list[Problem]:
        if not isinstance(parsed := self._draft.parsed, NotationError):
            return []
        text = error_text(parsed.cause)
        return [Problem(text[0].upper() + text[1:])]

    @property
    def warnings(self) -> list[Problem]:
        texts = {True: _("A stream needs no fan"), False: _("A stream cannot be brought home")}
        wands = {free: tuple(s.wand for s in self._results.streams or () if s.free == free) for free in texts}
        return [Problem(text, wands[free]) for free, text in texts.items() if wands[free]]

    @property
    def done(self) -> bool:
        results = self._results
        return (
            bool(self.flaws) or self._draft.versus or results.failed or len(results.targets) == MOST_PLAYERS
        )

    @property
    def answered(self) -> bool:
        return self.done or self._draft != self._draft.unsolved

    def tick(self) -> None:
        job, results = self._job, self._results
        if self.done or (job and not job.done):
            return
        self._job = None
        if job and job.failed:
            results.failed = True
        elif job and job.answer is not None and results.streams is None:
            results.streams = job.answer
        elif job and job.answer is not None:
            results.targets.append(job.answer)
        elif results.streams is None:
            self._job = self.worker.ask(bad_streams, self._draft.hall)
        else:
            self._job = self.worker.ask(star_targets, self._draft.hall, len(results.targets) + 1)

    def pause(self) -> None:
        self.worker.drop(self._job)
        self._job = None

    def filled_in(self, draft: HallDraft) -> HallDraft:
        targets = self._results.targets
        return (
            draft.with_texts({"stars": ", ".join(targets)})
            if len(targets) == MOST_PLAYERS
            else draft.unsolved
        )

    def report(self, draft: HallDraft) -> Report:
        if flaws := self.flaws:
            lines = [Statement(flaw.text, "warning") for flaw in flaws]
            return Report(Verdict.UNFINISHED, Statement(_("Not finished"), "pencil"), lines)
        if draft.versus:
            line = Statement(_("The players share out the ceiling"), "flag")
            return Report(Verdict.WINNABLE, Statement(_("Versus"), "players"), [line])
        streams, rated = self._results.streams, self.settled(draft)
        lines = [Statement(warning.text, "warning") for warning in self.warnings]
        lines += [Statement(_("Every stream can be brought home"), "check")] * (streams == [])
        if rated != rated.unsolved:
            one, four = (points_text(rated.hall.stars[at][-1]) for at in (0, -1))
            lines.append(
                Statement(_("Three stars: {one} alone, {four} for four").format(one=one, four=four), "peak")
            )
        elif not self.done:
            lines.append(Statement(_("Computers are playing it, to set the stars"), "robot"))
        verdict = Verdict.THINKING if streams is None else Verdict.NOT_FOUND if streams else Verdict.WINNABLE
        return Report(verdict, Statement(_("Party"), "players"), lines)
