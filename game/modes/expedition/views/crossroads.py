"""The choice of the next shaft, safe or rich, or else the meeting with a keeper."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.engine.expedition.actions import CHOOSE, Trade
from game.engine.expedition.keepers import ACTS
from game.engine.expedition.rules import SHAFTS
from game.engine.expedition.state import Layout, Run, Stage
from game.engine.scoring import Score
from game.engine.state import Phase
from game.intents import Command
from game.language import _, points_text
from game.modes.expedition.views.acts import act_theme, next_keeper
from game.modes.expedition.views.stall_view import coins_text
from game.modes.expedition.views.topics import Topic
from game.modes.expedition.words import name_of
from game.playfield.board.miniatures import draw_still
from game.playfield.hud.badges import draw_sunburst
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import CROSS_FADE, Transition, agreed
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.palette import CREAM, GOLD, WHITE
from game.ui.text import BANNER, BODY, HEADING, LABEL, SIGN, paragraph, write
from game.ui.widgets import AtItem, draw_glow, draw_ribbon


def _name(layout: Layout) -> str:
    if layout.keeper:
        return _("Keeper's shaft")
    return _("Rich shaft") if layout.rich else _("Safe shaft")


class CrossroadsPage(MenuScene):
    def __init__(self, context: Context, run: Run, trade: Callable[[Trade], None]) -> None:
        super().__init__(context)
        self._run, self._trade = run, trade
        self.leaving = False  # back to the stall
        if run.offers[0].keeper:
            context.speaker.play(Cue.KEEPER)

    def items(self) -> list[list[Item]]:
        def door(at: int, layout: Layout) -> Item:
            question = _("Enter: {shaft}?").format(shaft=_name(layout))
            return Item(key=at, label=_name(layout), choose=agreed(question, partial(self._enter, at)))

        return [[door(at, layout) for at, layout in enumerate(self._run.offers)]]

    def _enter(self, at: int) -> Transition:
        self._trade(Trade(CHOOSE, at))
        return CROSS_FADE

    def back(self) -> Transition | None:
        self.leaving = self._run.stage is Stage.STALL
        return CROSS_FADE if self.leaving else None

    def draw(self, canvas: Canvas) -> None:
        page, run = canvas.page, self._run
        act = name_of(list(ACTS)[run.act])
        title = _("{act}: shaft {number} of {count}").format(act=act, number=run.cleared + 1, count=SHAFTS)
        draw_ribbon(canvas, title, (page.centerx, page.y + 76), room=1400)
        boxes = FRect(page.x + 60, page.y + 166, 880, 800), FRect(page.x + 980, page.y + 166, 880, 800)
        for item, layout, box in zip(self.items()[0], run.offers, boxes, strict=False):
            self._draw_door(canvas, box, layout, item)
        if len(run.offers) == 1:
            self._draw_keeper(canvas, boxes[1])
        last = _("Your last shaft scored {points}.").format(points=points_text(run.results[-1].points))
        write(canvas, last, (page.right - 60, page.bottom - 54), SIGN._replace(size=36), "midright", room=860)
        self.draw_prompts(canvas, (Command.PAUSE, _("Pause")))

    def _draw_door(self, canvas: Canvas, box: FRect, layout: Layout, item: Item) -> None:
        glow, frame = self.glow(item), layout.board.frame
        canvas.hotspot(box, AtItem(item.key))
        box = box.move(0, -8 * glow)
        draw_glow(canvas, box, glow)
        canvas.panel(box, edge=GOLD if glow > 0.5 else CREAM)
        state = self._run.shaft.state._replace(
            board=layout.board, bubble=frame.doorstep(frame.entrance), phase=Phase.TOKEN
        )
        room = FRect(box.x + 24, box.y + 24, 520, box.h - 48)
        draw_still(canvas, room, state, act_theme(layout.depth), Score(layout.drops, layout.gold))
        side = FRect(room.right + 20, box.y + 40, box.right - room.right - 44, 110)
        paragraph(canvas, item.label, side, HEADING._replace(size=44, colour=GOLD), middle=True)
        facts = [
            ("toll", _("Toll"), points_text(layout.toll)),
            ("coins", _("Reward"), coins_text(layout.reward)),
            ("drops", Topic("drops").name, str((layout.drops & ~layout.gold).bit_count())),
            ("gold", Topic("gold").name, str(layout.gold.bit_count())),
        ]
        for at, (about, label, figure) in enumerate(facts):
            y = side.bottom + 90 + 140 * at
            Topic(about).draw(canvas, (side.x + 32, y), 84)
            write(canvas, label, (side.x + 76, y - 24), BODY, room=side.w - 70)
            write(canvas, figure, (side.x + 76, y + 22), HEADING._replace(size=40), room=side.w - 70)

    def _draw_keeper(self, canvas: Canvas, box: FRect) -> None:
        keeper, where = next_keeper(self._run, self._run.cleared)
        time, centre = canvas.ambient_time, (box.centerx, box.y + 250)
        if self._run.offers[0].depth == SHAFTS - 1 and not canvas.look.high_contrast:
            draw_sunburst(canvas, centre, 460, zoom=2)
        zoom = max(0.05, overshoot(self.age * 2)) if time else 1
        keeper.draw(canvas, (centre[0], centre[1] + 10 * math.sin(time * 1.6)), 480, zoom=zoom)
        write(canvas, where, (box.centerx, box.y + 520), SIGN._replace(size=36), "center", room=box.w)
        write(canvas, keeper.name, (box.centerx, box.y + 590), BANNER, "center", room=box.w)
        sign = FRect(box.x + 40, box.y + 650, box.w - 80, 150)
        canvas.panel(sign)
        paragraph(
            canvas,
            keeper.sentence(self._run.rules),
            sign.inflate(-50, -24),
            LABEL.tinted(WHITE),
            centred=True,
            middle=True,
        )
