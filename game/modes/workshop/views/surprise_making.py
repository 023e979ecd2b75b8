"""The wait for a surprise: boards are pinned up as the solver tries them, until one will do."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.audio.cues import Cue
from game.engine.bag import Bag
from game.intents import Command, Intent
from game.language import _
from game.modes.workshop.routes import MakeSurprise
from game.modes.workshop.surprise import play_surprise
from game.modes.workshop.surprise_search import HARDNESS, MIXES, MOST_ATTEMPTS, Attempt, attempt
from game.modes.workshop.views.draft_board import draw_draft, thumbnail, thumbnail_pictures
from game.modes.workshop.views.verdict_sheet import draw_verdict
from game.playfield.board.pieces import token_art
from game.playfield.board.shaft import shaft_pictures
from game.playfield.messages import GRADES, SOLVER_FAILED
from game.playfield.scenery.themes import theme_of
from game.scenes.context import Context
from game.scenes.map_kind import Statement, Verdict
from game.scenes.routes import BACK, Transition, agreed, swap
from game.scenes.scene import Scene
from game.scenes.views.noticeboard import draw_noticeboard, draw_paper
from game.solver.jobs import Job
from game.storage.levels.draft import LevelDraft
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.palette import CORAL, CREAM, WHITE
from game.ui.pictures import Picture
from game.ui.text import BODY, LABEL, write
from game.ui.widgets import columns, draw_footer, rows

_ACROSS, _DOWN = 4, 2
_LANDING_TICKS, _SHOWN_TICKS = 14, 40  # of the board that is found


class MakeSurpriseScene(Scene):
    animating = True

    def __init__(self, context: Context, destination: MakeSurprise) -> None:
        super().__init__(context)
        self._mix, self._grade = destination.mix, context.settings.surprise_grade
        self._world = theme_of(MIXES[self._mix].world)
        self._rejected: dict[int, LevelDraft] = {}  # the latest, by their place in the grid
        self._found: LevelDraft | None = None
        self._queue: Bag = ()  # that was tried last
        self._attempts = self._boards = self._ticks_shown = 0
        self._job = self._ask()

    def _ask(self) -> Job[Attempt]:
        return self.context.worker.ask(attempt, self._mix, self._grade, self.context.random.getrandbits(64))

    def handle(self, intent: Intent) -> Transition | None:
        return agreed(_("Back?"), BACK) if intent.command in (Command.BACK, Command.ESCAPE) else None

    def leave(self) -> None:
        self.context.worker.drop(self._job)

    def update(self) -> Transition | None:
        if self._found:
            self._ticks_shown += 1
            return swap(play_surprise(self._found, self._mix)) if self._ticks_shown >= _SHOWN_TICKS else None
        if not self._job.done:
            return None
        if self._job.failed:
            return self._give_up(_(SOLVER_FAILED))
        if tried := self._job.answer:  # it has none if another job displaced it
            self._note(tried)
        if self._found:
            self.context.speaker.play(Cue.STAR)
        elif self._attempts >= MOST_ATTEMPTS:
            return self._give_up(_("No puzzle was found this time. Try again."))
        else:
            self._job = self._ask()
        return None

    def _note(self, tried: Attempt) -> None:
        if tried.found:
            self._found = tried.draft
        else:
            self._rejected[self._attempts % (_ACROSS * _DOWN)] = tried.draft
        self._queue = tried.draft.bag
        self._attempts += 1
        self._boards += tried.boards

    def _give_up(self, reason: str) -> Transition:
        self.context.toasts.add(reason)
        return BACK

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [
            Picture("menus/workbench"),
            *thumbnail_pictures(canvas, self._world),
            *shaft_pictures(canvas, self._world),
        ]

    def draw(self, canvas: Canvas) -> None:
        room = draw_noticeboard(canvas, "workbench", _("Surprise me"))
        grid, side = room.move_to(w=room.w - 560), room.move_to(x=room.right - 530, w=530)
        boxes = [box for line in rows(grid, _DOWN, grid.h, 18) for box in columns(line, _ACROSS, 18)]
        for vacant in boxes[len(self._rejected) :]:
            canvas.panel(vacant, CREAM, opacity=0.16)
        for box, draft in zip(boxes, self._rejected.values(), strict=False):
            self._draw_rejected(canvas, box, draft)
        if self._found:
            self._draw_find(canvas, grid, self._found)
        self._draw_requirements(canvas, side.move_to(h=400))
        self._draw_order(canvas, side.move_to(y=side.y + 430, h=side.h - 430))
        draw_footer(canvas, [(Command.BACK, _("Back"))], self.context.glyphs())

    def _draw_rejected(self, canvas: Canvas, box: FRect, draft: LevelDraft) -> None:
        draw_paper(canvas, box)
        picture = thumbnail(canvas, box.inflate(-44, -70), draft, self._world)
        canvas.put(picture, (box.centerx, box.centery + 12), 0.6)
        badge = FRect(0, 0, 64, 64).move_to(bottomright=(box.right - 8, box.bottom - 8))
        canvas.panel(badge, CORAL, radius=32, lip=4)
        canvas.icon("cross", badge.center, 38, WHITE)

    def _draw_find(self, canvas: Canvas, room: FRect, draft: LevelDraft) -> None:
        landed = 1 if canvas.look.reduced_motion else overshoot(self._ticks_shown / _LANDING_TICKS)
        paper = room.inflate(-room.w / 2.6, -10).move(0, 50 * (landed - 1))
        draw_paper(canvas, paper)
        draw_draft(canvas, paper.inflate(-70, -70), draft, self._world)

    def _draw_requirements(self, canvas: Canvas, box: FRect) -> None:
        requirements = [_("It can be won"), _("Every token is needed")]
        if HARDNESS[self._grade].preview_games:
            requirements.append(_("Following the preview is not enough"))
        lines = [Statement(each, "check" if self._found else "clock") for each in requirements]
        if self._found:
            draw_verdict(canvas, box, Verdict.WINNABLE, _("Found one!"), lines, busy=False)
        else:
            draw_verdict(canvas, box, Verdict.THINKING, _("Thinking…"), lines, busy=True)

    def _draw_order(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box)
        order = f"{_(MIXES[self._mix].name)} · {_(GRADES[self._grade])}"
        write(canvas, order, (box.centerx, box.y + 56), LABEL, "center", room=box.w - 50)
        for at, token in enumerate(self._queue):
            x = box.centerx + 108 * (at - (len(self._queue) - 1) / 2)
            canvas.put(token_art(canvas, token, 92), (x, box.centery))
        tried = _("Boards tried: {count}").format(count=self._boards)
        write(canvas, tried, (box.centerx, box.bottom - 54), BODY, "center", room=box.w - 50)
