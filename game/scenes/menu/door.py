"""The doors: which cards stand on the title and behind each of its doors, and the screen behind a door."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial

from game.intents import Command
from game.language import _
from game.playfield.characters import draw_character
from game.playfield.messages import players_text
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene, link
from game.scenes.mode import MORE_DOOR, PARTY_DOOR, TITLE
from game.scenes.routes import Transition
from game.scenes.views.title_cards import Card, Figure, bubble_figure, character_figure, draw_cards
from game.scenes.views.title_scenery import draw_big_bubble, draw_parapet, draw_valley, terrace_pictures
from game.ui.canvas import Canvas
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import LABEL
from game.ui.widgets import draw_footer, draw_heading, draw_tag

_PARTY_FIGURES = (
    Figure(partial(character_figure, 2), -46, -58, 100),
    Figure(partial(character_figure, 3), 50, -50, 100),
    Figure(partial(character_figure, 0), -56, 34, 108),
    Figure(partial(character_figure, 1), 58, 38, 108),
)
_LOOKS_FIGURES = (Figure(bubble_figure, 0, -22, 150, (0, -8)),)
_PAST_FIGURES = (Figure("menus/cup", -14, -34, 160, (0, 4), 4), Figure(bubble_figure, 70, 30, 76, (0, -9), 4))
_GUIDE_FIGURES = (Figure(bubble_figure, 0, -66, 96, (0, -9)),)


def cards_behind(context: Context, door: str) -> list[Card]:
    """A door shows the badge of any daily that is behind it."""
    cards = [
        Card(TITLE, 20, link(PARTY_DOOR, _("Party"), "party", routes.Door(PARTY_DOOR)), _PARTY_FIGURES),
        Card(MORE_DOOR, 10, link("looks", _("Looks"), "looks", routes.Looks()), _LOOKS_FIGURES),
        Card(MORE_DOOR, 20, link("past", _("Past games"), "past", routes.PastGames()), _PAST_FIGURES),
        Card(MORE_DOOR, 30, link("guide", _("How to play"), "guide", routes.Guide()), _GUIDE_FIGURES),
        *(card for mode in context.modes for card in mode.cards()),
    ]
    badged = {card.door for card in cards if card.unplayed_daily}
    return [
        card._replace(unplayed_daily=True) if card.item.key in badged else card
        for card in sorted(cards, key=lambda card: card.order)
        if card.door == door
    ]


class CardsScene(MenuScene):
    """A row of cards on the terrace, with other items above and below it."""

    music = "menu"
    paints_scenery = True

    def __init__(self, context: Context, door: str) -> None:
        super().__init__(context)
        self.door = door
        self._last_card: Hashable = None
        self.focus = self.cards()[0].item.key
        self.moved()

    def cards(self) -> list[Card]:
        return cards_behind(self.context, self.door)

    def resume(self) -> None:
        self.context.party.restore_seats()

    def enter(self, row: list[Item]) -> Item | None:
        """The row of cards remembers where it was left."""
        return next((item for item in row if item.key == self._last_card), row[0])

    def moved(self) -> None:
        if any(card.item.key == self.focus for card in self.cards()):
            self._last_card = self.focus

    def update(self) -> Transition | None:
        for mode in self.context.modes:
            mode.update_cards()
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        faces = (f"title/card-{card.item.icon}" for card in self.cards())
        return [*terrace_pictures(canvas), *pictures_matching("title/frame*", *faces)]

    def draw_row(self, canvas: Canvas, width: float) -> None:
        glyph = None if self.context.by_mouse else self.context.glyphs()(Command.CONFIRM)
        draw_parapet(canvas)
        draw_cards(canvas, [(card, self.glow(card.item)) for card in self.cards()], width, glyph)


class DoorScene(CardsScene):
    def __init__(self, context: Context, destination: routes.Door) -> None:
        super().__init__(context, destination.key)

    def resume(self) -> None:
        """After the lobby, the next choice is a game."""
        super().resume()
        self.focus = self._last_card

    def items(self) -> list[list[Item]]:
        party = len(self.context.party)
        label = players_text(party) if party > 1 else _("Add players")
        players = [[link("players", label, "plus", routes.Lobby())]] * (self.door != MORE_DOOR)
        return [[card.item for card in self.cards()], *players]

    def draw(self, canvas: Canvas) -> None:
        page, count = canvas.page, len(self.context.party)
        names = {card.item.key: card.item.label for card in cards_behind(self.context, TITLE)}
        draw_valley(canvas)
        draw_big_bubble(canvas, (-1, 1), 0)
        draw_heading(canvas, names.get(self.door, _("More")))
        self.draw_row(canvas, 330)
        for (item,) in self.items()[1:]:
            tag = draw_tag(
                canvas, (page.centerx + 44 * count, page.bottom - 54), item, self.glow(item), LABEL
            )
            for player in range(count):
                draw_character(canvas, player, (tag.left - 96 * (count - player) + 36, page.bottom - 56), 92)
        draw_footer(canvas, [(Command.BACK, _("Back"))], self.context.glyphs())
