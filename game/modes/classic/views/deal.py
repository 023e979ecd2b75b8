"""The spinner spins, the cards flip and the bag is shaken, while the solver looks for a deal."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.audio.cues import Cue
from game.engine.cards import DECK, FIRST_ROWS, widened
from game.engine.dealing import entrances, exits
from game.engine.grid import Cell, cell_at, whole_row
from game.intents import Command, Intent
from game.language import _, pgettext
from game.modes.classic.routes import DealScreen
from game.modes.classic.variant import are_rivals, play_deal
from game.modes.classic.views.spinner import draw_spinner, spinner_pictures
from game.modes.classic.views.table_places import PLACES
from game.modes.classic.views.toy_board import CELL, ToyBoard
from game.modes.turns.words import RIVALS
from game.playfield.hud.obstacle_cards import MARKED_SHARE, draw_obstacle_card
from game.playfield.messages import GRADES, SOLVER_FAILED, with_par
from game.scenes.context import Context
from game.scenes.routes import BACK, Transition, agreed, home
from game.scenes.scene import Scene
from game.scenes.views.garden import arrived, draw_garden, garden_pictures
from game.scenes.views.table_labels import CAPTION, draw_explanation, draw_focus_rays
from game.scenes.views.table_props import draw_ornament, draw_tossed
from game.solver.graded_deals import Deal, find_deal
from game.solver.jobs import Job
from game.solver.medals import DewyDeal, dewy_deal
from game.storage.settings import Hand
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, between, clamp, slowing, smooth
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import BANNER, write
from game.ui.widgets import draw_footer, draw_heading

_SPINNER_SIZE = 660
# Seconds after the deal is known.
_SPIN, _REST = 0.9, 0.25
_SPINS = (0, _SPIN + _REST)
_FLIPS, _FLIP, _SLIDE = (2.1, 2.5), 0.3, 0.35
_SHAKE, _SPILL = 2.9, 3.4
_DONE = 4.2
_CUES = {
    **dict.fromkeys(_FLIPS, Cue.CARD_FLIP),
    **{flip + _FLIP + _SLIDE: Cue.CARD_LAID for flip in _FLIPS},
    _SPILL: Cue.DRAW,
}


class DealScene(Scene):
    paints_scenery = True
    animating = True

    def __init__(self, context: Context, destination: DealScreen) -> None:
        super().__init__(context)
        self._metadata, wanted = destination.metadata, destination.deal
        self._skipped, self._dew = False, destination.dew
        self._medals: Job[DewyDeal] | None = None  # worked out while the spinner spins
        self._time = 0.0
        self._job: Job[Deal | None]
        if isinstance(wanted, Deal):
            self._columns, self._job = wanted.setup.board.frame.columns, Job(done=True, answer=wanted)
            return
        seed = wanted.seed or f"{context.random.getrandbits(32):08X}"
        players = len(context.party.present)
        shared = players > 1 and wanted.hand is not Hand.DEALT
        self._columns = wanted.columns
        self._job = context.worker.ask(
            find_deal, seed, wanted.columns, wanted.bag, players, shared, wanted.grade, wanted.layout
        )

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in (Command.BACK, Command.ESCAPE):
            return agreed(_("Back?"), BACK)
        self._skipped |= intent.pressed
        return None

    def leave(self) -> None:
        self.context.worker.drop(self._job)
        self.context.worker.drop(self._medals)

    def update(self) -> Transition | None:
        if not self._job.done:
            return None
        if (deal := self._job.answer) is None:
            none_found = _("No way to win was found on this board. Try other cards, or Any deal.")
            self.context.toasts.add(_(SOLVER_FAILED) if self._job.failed else none_found)
            return BACK
        if self._dew and self._medals is None:
            self._medals = self.context.worker.ask(dewy_deal, deal)
        before, self._time = self._time, self._time + TICK * self.context.settings.animation_speed / 100
        if cue := next((cue for moment, cue in _CUES.items() if before < moment <= self._time), None):
            self.context.speaker.play(cue)
        elif int(self._wheel(deal, before)[1]) != int(self._wheel(deal, self._time)[1]):
            self.context.speaker.play(Cue.SPINNER_TICK)
        return self._begin(deal) if self._skipped or self._time >= _DONE else None

    def _begin(self, deal: Deal) -> Transition | None:
        if self._medals is None:
            return home(play_deal(deal, self._metadata))
        if not self._medals.done:
            return None
        if (found := self._medals.answer) is None:
            self.context.toasts.add(_(SOLVER_FAILED))
            return BACK
        return home(play_deal(found.deal, replace(self._metadata, medals=tuple(found.medals or ()))))

    def _wheel(self, deal: Deal | None, time: float) -> tuple[list[Cell], float]:
        """Return the doors on the wheel, and how many of them the pointer has passed."""
        second = time >= _SPINS[1]
        doors = (exits if second else entrances)(self._columns)
        if deal is None:
            return doors, 0
        chosen = doors.index(deal.layout.exit if second else deal.layout.entrance)
        return doors, (2 * len(doors) + chosen) * slowing((time - _SPINS[second]) / _SPIN)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [
            *garden_pictures(canvas),
            *spinner_pictures(_SPINNER_SIZE),
            *pictures_matching("table/card-*", f"table/board-{self._columns}"),
        ]

    def draw(self, canvas: Canvas) -> None:
        deal, toy = self._job.answer, ToyBoard(canvas.on_page(PLACES["columns"]), self._columns)
        draw_garden(canvas)
        draw_heading(canvas, with_par(_(GRADES[deal.grade]), deal.par) if deal else _("Shuffling…"), 680)
        draw_ornament(canvas, "teapot", canvas.on_page((1720, 310)), 280)
        toy.draw(canvas)
        self._draw_spinner(canvas, deal)
        self._draw_bag(canvas, deal)
        x, y = canvas.on_page(PLACES["card2"])
        write(canvas, _("Obstacle cards"), (x, y - 92), CAPTION, "center", room=320)
        for at in (2, 1, 0):
            if at >= len(_FLIPS) or self._time < _FLIPS[at]:
                draw_obstacle_card(canvas, self._card_box(canvas.on_page(PLACES[f"card{at}"])), None)
        if deal:
            self._draw_doors(canvas, toy, deal)
            for at in range(len(FIRST_ROWS)):
                self._draw_dealt_card(canvas, toy, deal, at)
        if self._time >= _SPILL and self._medals and (dewy := self._medals.answer):
            toy.draw_dew(canvas, dewy.deal.setup, arrived(canvas, self._time - _SPILL))
        if deal and are_rivals(self.context.party, deal.setup.bag):
            draw_explanation(canvas, _(RIVALS))
        # Any press skips, but a mouse is shown no prompt for Confirm.
        skip = Command.NEXT if self.context.by_mouse else Command.CONFIRM
        draw_footer(canvas, [(skip, _("Skip")), (Command.BACK, _("Back"))], self.context.glyphs())

    def _draw_spinner(self, canvas: Canvas, deal: Deal | None) -> None:
        doors, passed = self._wheel(deal, self._time)
        if deal is None:
            passed = canvas.ambient_time * 20
        elif canvas.look.reduced_motion:
            passed = self._wheel(deal, _SPINS[self._time >= _SPINS[1]] + _SPIN)[1]
        x, y = canvas.on_page((390, 620))
        stopped = self._time >= _SPINS[self._time >= _SPINS[1]] + _SPIN
        draw_spinner(canvas, (x, y), _SPINNER_SIZE, doors, passed, lit=stopped)
        write(
            canvas,
            pgettext("door", "Exit") if self._time >= _SPINS[1] else _("Entrance"),
            (x, y - 346),
            BANNER,
            "center",
        )

    def _draw_doors(self, canvas: Canvas, toy: ToyBoard, deal: Deal) -> None:
        frame = deal.setup.board.frame
        for door, start in zip((frame.entrance, frame.exit), _SPINS, strict=True):
            if (since := self._time - start - _SPIN) >= 0:
                draw_focus_rays(canvas, toy.point(door), 220, clamp(2 - 2 * since))
                toy.draw_door(canvas, frame, door, arrived(canvas, since))
        if self._time >= _SPILL:
            toy.draw_bubble(canvas, frame, arrived(canvas, self._time - _SPILL))

    def _draw_dealt_card(self, canvas: Canvas, toy: ToyBoard, deal: Deal, at: int) -> None:
        """A card turns over, slides to its row, and leaves its obstacles there."""
        since, row = self._time - _FLIPS[at], FIRST_ROWS[at]
        if since < 0:
            return
        still = canvas.look.reduced_motion
        face = widened(DECK[deal.layout.cards[at]], self._columns)
        flipped = 1 if still else clamp(since / _FLIP)
        slid = 0 if still else smooth((since - _FLIP) / _SLIDE)
        left = 1 if still else 1 - smooth((since - _FLIP - _SLIDE) / 0.2)
        if left > 0:
            goal = toy.centre[0], toy.point(cell_at(0, row))[1]
            x, y = between(canvas.on_page(PLACES[f"card{at}"]), goal, slid)
            box = self._card_box((x, y - 30 * math.sin(math.pi * flipped)))
            turned = abs(math.cos(math.pi * flipped)) * left
            draw_obstacle_card(canvas, box, face if flipped > 0.5 else None, turned)
        if since >= _FLIP + _SLIDE:
            toy.draw_obstacles(canvas, deal.setup.board.obstacles & whole_row(row))

    def _card_box(self, centre: Point) -> FRect:
        """A card's marks are as large as the board's cells."""
        return FRect(0, 0, (self._columns - 2) * CELL / MARKED_SHARE, 88).move_to(center=centre)

    def _draw_bag(self, canvas: Canvas, deal: Deal | None) -> None:
        shaken = deal is None or _SHAKE <= self._time < _SPILL
        swing = round(2 * math.sin(canvas.ambient_time * 30)) if shaken else 0
        x, y = canvas.on_page((1720, 620))
        canvas.put(canvas.picture("hud/bag", 300, angle=6 * swing), (x + 8 * swing, y - 20 * shaken))
        if deal and self._time >= _SPILL:
            setup = deal.setup
            drawn = setup.bag[: len(setup.bag) - len(setup.start().bag)]
            for at, token in enumerate(drawn):
                spot = x - 40 + 104 * (at - (len(drawn) - 1) / 2), y + 240
                draw_tossed(canvas, token, (x, y - 100), spot, 100, self._time - _SPILL - 0.06 * at)
