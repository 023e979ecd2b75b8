"""The spinner spins and the cards flip, while the solver looks for a deal."""

from __future__ import annotations

import math

from pygame import FRect

from game.audio.cues import Cue
from game.engine.board import Frame
from game.engine.cards import DECK, FIRST_ROWS, widened
from game.engine.dealing import ROWS, entrances, exits
from game.engine.grid import Cell, cell_name, whole_row
from game.intents import Command, Intent
from game.language import _
from game.modes.classic import play_deal
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.routes import BACK, Transition, home
from game.scenes.common.scene import Scene
from game.session.jobs import Job
from game.solver.graded_deals import Deal, find_deal
from game.storage.settings import Hand
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import clamp, slowing, smooth
from game.ui.palette import GOLD, INK, WHITE
from game.ui.text import HEADING, LABEL, TAG, TITLE, write
from game.ui.widgets import draw_footer, rows
from game.view.board.pieces import draw_door
from game.view.board.shaft import draw_obstacles, draw_shaft
from game.view.hud.columns import around_board
from game.view.hud.sidebar import draw_third_card
from game.view.messages import GRADES, SOLVER_FAILED, with_par

# Seconds after the deal is known.
_SPIN, _REST = 0.9, 0.25
_SPINS = (0, _SPIN + _REST)
_FLIPS, _FLIP = (2.3, 2.8), 0.4
_DONE = 3.7


class SpinnerScene(Scene):
    def __init__(self, context: Context, destination: routes.Spinner) -> None:
        super().__init__(context)
        self._metadata, wanted = destination.metadata, destination.deal
        self._skipped = False
        self._time = 0.0
        self._job: Job[Deal | None]
        if isinstance(wanted, Deal):
            self._columns, self._job = wanted.setup.board.frame.columns, Job(done=True, answer=wanted)
            return
        seed = wanted.seed or f"{context.random.getrandbits(32):08X}"
        players = len(context.party)
        shared = players > 1 and wanted.hand is not Hand.DEALT
        self._columns = wanted.columns
        self._job = context.worker.ask(
            find_deal, seed, wanted.columns, wanted.bag, players, shared, wanted.grade, wanted.layout
        )

    @property
    def lively(self) -> bool:
        return True

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in (Command.BACK, Command.ESCAPE):
            return BACK
        self._skipped |= intent.pressed
        return None

    def leave(self) -> None:
        self.context.worker.drop(self._job)

    def update(self) -> Transition | None:
        if not self._job.done:
            return None
        if (deal := self._job.answer) is None:
            none_found = _("No way to win was found on this board. Try other cards, or Any deal.")
            self.context.toasts.add(_(SOLVER_FAILED) if self._job.failed else none_found)
            return BACK
        before, self._time = self._time, self._time + TICK * self.context.settings.animation_speed / 100
        if any(before < flip <= self._time for flip in _FLIPS):
            self.context.speaker.play(Cue.CARD_FLIP)
        elif int(self._wheel(deal, before)[1]) != int(self._wheel(deal, self._time)[1]):
            self.context.speaker.play(Cue.SPINNER_TICK)
        if self._skipped or self._time >= _DONE:
            return home(play_deal(deal, self._metadata))
        return None

    def _wheel(self, deal: Deal | None, time: float) -> tuple[list[Cell], float]:
        """Return the doors on the wheel, and how many of them the pointer has passed."""
        second = time >= _SPINS[1]
        doors = (exits if second else entrances)(self._columns)
        if deal is None:
            return doors, 0
        chosen = doors.index(deal.layout.exit if second else deal.layout.entrance)
        return doors, (2 * len(doors) + chosen) * slowing((time - _SPINS[second]) / _SPIN)

    def draw(self, canvas: Canvas) -> None:
        deal, time = self._job.answer, self._time
        frame = deal.setup.board.frame if deal else Frame(self._columns, ROWS, 1, 2)
        left, camera, right = around_board(canvas, frame)
        draw_shaft(canvas, camera, self.theme)
        self._draw_spinner(canvas, left, deal)
        write(canvas, _("Obstacle cards"), (right.centerx, right.y + 150), TITLE, "center", room=right.w)
        cards = rows(FRect(right.centerx - 220, right.y + 240, 440, 520), 3, 150, 30)[::-1]
        draw_third_card(canvas, cards[2], None)
        for at, (row, box) in enumerate(zip(FIRST_ROWS, cards, strict=False)):
            flipped = clamp((time - _FLIPS[at]) / _FLIP)
            face = widened(DECK[deal.layout.cards[at]], self._columns) if deal and flipped > 0.5 else None
            draw_third_card(canvas, box, face, abs(math.cos(math.pi * flipped)))
            if deal and face:
                laid = smooth((time - _FLIPS[at]) / _FLIP - 0.5)
                cells = deal.setup.board.obstacles & whole_row(row)
                draw_obstacles(canvas, camera, self.theme, cells, laid, (160 * (1 - laid), 0))
        for door, start in zip((frame.entrance, frame.exit), _SPINS, strict=True):
            if time >= start + _SPIN:
                draw_door(canvas, camera, door)
        caption = with_par(_(GRADES[deal.grade]), deal.par) if deal else _("Shuffling…")
        write(canvas, caption, (right.centerx, right.y + 830), HEADING, "center", room=right.w)
        draw_footer(canvas, [(Command.CONFIRM, _("Skip")), (Command.BACK, _("Back"))], self.context.glyphs())

    def _draw_spinner(self, canvas: Canvas, column: FRect, deal: Deal | None) -> None:
        doors, passed = self._wheel(deal, self._time)
        if deal is None:
            passed = canvas.sway * 20
        title = _("Exit") if self._time >= _SPINS[1] else _("Entrance")
        write(canvas, title, (column.centerx, column.y + 150), TITLE, "center")
        wheel = FRect(0, 0, 540, 540).move_to(center=(column.centerx, column.y + 500))
        canvas.panel(wheel, radius=wheel.w, edge="#6a86d8")
        for at, door in enumerate(doors):
            angle = math.tau * at / len(doors)
            spot = FRect(0, 0, 88, 88).move_to(
                center=(wheel.centerx + 214 * math.sin(angle), wheel.centery - 214 * math.cos(angle))
            )
            lit = round(passed) % len(doors) == at and not (canvas.look.reduced_motion and passed % 1)
            if lit:
                canvas.panel(spot, GOLD, opacity=1, radius=spot.w, edge=WHITE)
            write(canvas, cell_name(door), spot.center, LABEL.tinted(INK) if lit else TAG, "center", room=80)
        angle = round(360 * passed / len(doors) / 6) * 6 % 360
        canvas.put(canvas.art("spinner", 370, angle=angle), wheel.center)
