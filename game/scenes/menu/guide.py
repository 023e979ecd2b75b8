"""How to play: a page for each token and combination, each with a small live board."""

from __future__ import annotations

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import Transition
from game.session.guide_pages import GUIDE_PAGES
from game.ui.canvas import Canvas
from game.ui.palette import GOLD, PANEL, RAISED, WHITE
from game.ui.text import BODY, HEADLINE, paragraph
from game.ui.widgets import AtItem, columns, draw_heading, rows
from game.view.board.miniatures import Demo
from game.view.board.pieces import token_art


class GuideScene(MenuScene):
    def __init__(self, context: Context, destination: routes.Guide) -> None:
        super().__init__(context)
        self.page = destination.page
        self._turn(0)

    @property
    def lively(self) -> bool:
        return True

    def _turn(self, by: int) -> None:
        self.page = (self.page + by) % len(GUIDE_PAGES)
        self.demo = Demo(GUIDE_PAGES[self.page].history(), self.theme, pause=0.4)

    def items(self) -> list[list[Item]]:
        return [
            [
                Item(
                    key="page",
                    label=_("Page"),
                    icon="book",
                    value=f"{self.page + 1} / {len(GUIDE_PAGES)}",
                    step=self._turn,
                )
            ]
        ]

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in (Command.WHEEL_UP, Command.WHEEL_DOWN):
            self._turn(1 if intent.command is Command.WHEEL_DOWN else -1)
            return None
        return self.back() if intent.command is Command.GUIDE else super().handle(intent)

    def update(self) -> Transition | None:
        self.demo.update()
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        room = draw_heading(canvas, _("How to play"), 900)
        lesson = GUIDE_PAGES[self.page]
        card = room.move_to(w=900, h=660)
        canvas.panel(card)
        inside = card.inflate(-88, -64)
        title = FRect(inside.x, inside.y, inside.w, 80)
        paragraph(canvas, _(lesson.title), title, HEADLINE.tinted(GOLD)._replace(size=62), middle=True)
        words = FRect(inside.x, title.bottom + 16, inside.w, 320)
        paragraph(canvas, _(lesson.text), words, BODY._replace(size=42, colour=WHITE))
        self._draw_index(canvas, FRect(inside.x, inside.bottom - 170, inside.w, 170))
        self.draw_items(canvas, self.items()[0], [FRect(card.x, card.bottom + 24, card.w, 112)])
        self.demo.draw(canvas, FRect(room.x + 950, canvas.page.y + 60, room.w - 950, 960))
        self.draw_prompts(canvas)

    def _draw_index(self, canvas: Canvas, box: FRect) -> None:
        places = [
            place for line in rows(box, 2, 82, 6) for place in columns(line, (len(GUIDE_PAGES) + 1) // 2, 6)
        ]
        for page, (lesson, place) in enumerate(zip(GUIDE_PAGES, places, strict=False)):
            canvas.panel(
                place,
                RAISED if page == self.page else PANEL,
                radius=16,
                edge=GOLD if page == self.page else "",
            )
            canvas.hotspot(place, AtItem("page", page - self.page))
            size = 60 if len(lesson.tokens) < 2 else 44
            arts = [token_art(canvas, token, size) for token in lesson.tokens]
            for at, art in enumerate(arts or [canvas.art("card" if lesson.card else "bubble", size)]):
                off = 28 * (at / (len(arts) - 1) - 0.5) if len(arts) > 1 else 0
                canvas.put(art, (place.centerx + off, place.centery + off))
