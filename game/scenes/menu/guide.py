"""How to play: a page for each token and combination, each with a small live board."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.playfield.board.miniatures import Demo
from game.playfield.board.shaft import shaft_pictures
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu.guide_pages import GUIDE_CHAPTERS, GUIDE_PAGES, chapter_of
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.scenes.views.picture_book import draw_book, draw_index, draw_turning_leaf, draw_vignette
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.menu import Response
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import BANNER, BODY, paragraph
from game.ui.widgets import draw_ribbon

_TURN_SECONDS = 0.3


class GuideScene(MenuScene):
    animating = True

    def __init__(self, context: Context, destination: routes.Guide) -> None:
        super().__init__(context)
        self.page = destination.page
        self._turn(0)

    def _turn(self, by: int) -> None:
        self.page = (self.page + by) % len(GUIDE_PAGES)
        self._way, self._turned = (1 if by > 0 else -1), (0.0 if by else 1.0)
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
        if intent.command in (Command.JUMP, Command.NEXT):  # a pad's shoulder buttons
            chapter = chapter_of(self.page) + (1 if intent.command is Command.NEXT else -1)
            self._turn(GUIDE_CHAPTERS[chapter % len(GUIDE_CHAPTERS)][0] - self.page)
            self.respond(Response.CHANGED)
            return None
        return self.back() if intent.command is Command.GUIDE else super().handle(intent)

    def update(self) -> Transition | None:
        self.demo.update()
        self._turned += TICK / _TURN_SECONDS
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*pictures_matching("menus/book"), *shaft_pictures(canvas, self.theme)]

    def draw(self, canvas: Canvas) -> None:
        words, picture, ink = draw_book(canvas)
        lesson, page = GUIDE_PAGES[self.page], canvas.page
        title = words.move_to(w=words.w - 90, h=90)
        paragraph(
            canvas,
            _(lesson.title),
            title,
            BANNER._replace(size=62, colour="#ffe98a", foot="#ffab3a"),
            middle=True,
        )
        text = FRect(words.x, title.bottom + 24, words.w, 430)
        below = paragraph(canvas, _(lesson.text), text, BODY._replace(size=42, colour=ink))
        draw_vignette(canvas, FRect(text.x, below, text.w, text.bottom + 10 - below), lesson)
        draw_index(canvas, FRect(words.x, words.bottom - 156, words.w, 160), self.page, ink)
        self.demo.draw(canvas, picture.inflate(-130, -70).move(0, 10))
        draw_turning_leaf(canvas, self._turned, self._way)
        draw_ribbon(canvas, _("How to play"), (page.centerx, page.y + 72))
        self.draw_items(canvas, self.items()[0], [FRect(page.centerx + 130, page.bottom - 128, 600, 100)])
        self.draw_prompts(canvas, (Command.NEXT, _("Next chapter")))
