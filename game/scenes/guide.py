"""How to play: a page for each token and combination, each with a small live board."""

from __future__ import annotations

from pygame import FRect

from game.language import _
from game.scenes.kit import routes
from game.scenes.kit.context import Context
from game.scenes.kit.routes import Transition
from game.scenes.kit.scene import Item, Menu
from game.table.intents import Command, Intent
from game.table.lessons import LESSONS
from game.view.canvas import Canvas
from game.view.palette import GOLD, WHITE
from game.view.pictures import Demo
from game.view.text import BODY, HEADLINE, paragraph
from game.view.tokens import token_art
from game.view.widgets import draw_heading


class GuideScene(Menu):
    def __init__(self, context: Context, destination: routes.Guide) -> None:
        super().__init__(context)
        self.page = destination.page
        self._turn(0)

    @property
    def lively(self) -> bool:
        return True

    def _turn(self, by: int) -> None:
        self.page = (self.page + by) % len(LESSONS)
        self.demo = Demo(LESSONS[self.page].history(), self.theme, pause=0.4)

    def items(self) -> list[list[Item]]:
        return [
            [
                Item(
                    key="page",
                    label=_("Page"),
                    icon="book",
                    value=f"{self.page + 1} / {len(LESSONS)}",
                    step=self._turn,
                )
            ]
        ]

    def handle(self, intent: Intent) -> Transition | None:
        if intent.control == "wheel":
            self._turn(1 if intent.command is Command.ROTATE else -1)
            return None
        return self.back() if intent.command is Command.GUIDE else super().handle(intent)

    def update(self) -> Transition | None:
        self.demo.update()
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        room = draw_heading(canvas, _("How to play"), 900)
        lesson = LESSONS[self.page]
        card = room.move_to(w=900, h=660)
        canvas.panel(card)
        inside = card.inflate(-88, -64)
        arts = [token_art(canvas, token, 120, time=canvas.sway) for token in lesson.tokens] or [
            canvas.art("bubble", 120)
        ]
        for at, art in enumerate(arts):
            canvas.put(art, (inside.x + 60 + 136 * at, inside.y + 64))
        below = paragraph(
            canvas,
            _(lesson.title),
            FRect(inside.x, inside.y + 150, inside.w, 90),
            HEADLINE.tinted(GOLD)._replace(size=64),
        )
        paragraph(
            canvas,
            _(lesson.text),
            FRect(inside.x, below + 16, inside.w, inside.bottom - below - 16),
            BODY._replace(size=38, colour=WHITE),
        )
        self.draw_items(canvas, self.items()[0], [FRect(card.x, card.bottom + 24, card.w, 112)])
        self.demo.draw(canvas, FRect(room.x + 950, canvas.page.y + 60, room.w - 950, 960))
        self.draw_prompts(canvas)
