"""The title screen. When idle, it plays demos."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import cycle

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.playfield.board.miniatures import Demo
from game.playfield.board.shaft import shaft_pictures
from game.playfield.characters import draw_character
from game.playfield.messages import players_text
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.dialogs.code_entry import paste_code
from game.scenes.joining import leave_party
from game.scenes.menu.guide_pages import GUIDE_PAGES
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.mode import TitleCard
from game.scenes.play.items import settings_item, shared_decision
from game.scenes.routes import QUIT, Transition, agreed
from game.scenes.views.little_tower import TowerDemo, draw_little_tower
from game.scenes.views.logo import draw_logo
from game.scenes.views.title_cards import Figure, bubble_figure, card_places, draw_cards
from game.scenes.views.title_scenery import draw_big_bubble, draw_parapet, draw_valley, terrace_pictures
from game.scenes.views.trophies import MEDALS
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import clamp, smooth
from game.ui.glyphs import draw_glyph
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import HEADING, LABEL, SIGN, SMALLEST, TAG, measure, write
from game.ui.widgets import draw_round_button, draw_tag

IDLE_SECONDS = 12
_SHOWS = [page for page in reversed(GUIDE_PAGES) if len(page.tokens) > 1]


_CONTINUE_FIGURES = (
    Figure("title/play", 14, -46, 170, (7, 0), 5),
    Figure(bubble_figure, -66, 30, 76, (0, 9), 4),
)


def _item(key: str, label: str, icon: str, destination: routes.Destination) -> Item:
    return Item(key=key, label=label, icon=icon, choose=Transition(destination))


class TitleScene(MenuScene):
    music = "menu"
    paints_scenery = True

    def __init__(self, context: Context, _destination: routes.Title) -> None:
        super().__init__(context)
        self._shows, self._demo_modes = cycle(_SHOWS), cycle(context.modes)
        self.resume()

    @property
    def animating(self) -> bool:
        return self._away > 0

    def resume(self) -> None:
        self.context.party.restore_seats()
        self.demo: TowerDemo | None = None
        self._idle = 0.0
        self._away = 0.0  # how far the big bubble has given way to the demo
        self._first_card: Hashable = self._title_cards()[0].item.key
        self.focus = self._last_card = self._first_card

    def _title_cards(self) -> list[TitleCard]:
        modes = self.context.modes
        title_cards = [title_card for mode in modes for title_card in mode.title_cards()]
        waiting = filter(None, (mode.to_continue() for mode in modes))
        if game := max(waiting, key=lambda game: game.sequence, default=None):
            card = Item(key="first", label=_("Continue"), icon="continue")
            card.choose, card.note = (
                partial(self.context.open_saved, game),
                " · ".join(self.context.mode_of(game).describe(game)),
            )
            title_cards.append(TitleCard(0, card, _CONTINUE_FIGURES))
        return sorted(title_cards, key=lambda title_card: title_card.order)

    def items(self) -> list[list[Item]]:
        party, title_cards = len(self.context.party), self._title_cards()
        together = players_text(party) if party > 1 else _("Play together")
        tags = [title_card.tag for title_card in title_cards if title_card.tag]
        return [
            [title_card.item for title_card in title_cards],
            [*tags[:1], _item("players", together, "plus", routes.Lobby()), *tags[1:2]],
            [
                shared_decision(settings_item()),
                *(item for mode in self.context.modes for item in mode.corner_items()),
                _item("guide", _("How to play"), "book", routes.Guide()),
                _item("past", _("Past games"), "clock", routes.PastGames()),
                Item(key="quit", label=_("Quit"), icon="power", choose=agreed(_("Quit?"), QUIT)),
            ],
        ]

    def enter(self, row: list[Item]) -> Item | None:
        """Each tag belongs to its card, and the row of cards remembers where it was left."""
        tags = {
            title_card.item.key: title_card.tag.key for title_card in self._title_cards() if title_card.tag
        }
        pairs = tags | {tag: card for card, tag in tags.items()}
        wanted = pairs.get(self.focus), self._last_card, "players", "options"
        return next((item for key in wanted for item in row if item.key == key), None)

    def moved(self) -> None:
        if any(title_card.item.key == self.focus for title_card in self._title_cards()):
            self._last_card = self.focus

    def back(self) -> None:
        self.focus = "quit"

    def handle(self, intent: Intent) -> Transition | None:
        self._idle = 0
        party = self.context.party
        holder = party.holder(intent.device)
        if intent.command is Command.BACK and holder is not None and len(party.holders) > 1:
            leave_party(self.context, holder)
            party.close_gaps()
            return None
        return paste_code(self.context) if intent.command is Command.PASTE else super().handle(intent)

    def update(self) -> Transition | None:
        for mode in self.context.modes:
            mode.update_title()
        # Continue may come or go, and the focus stays on the first card.
        before, self._first_card = self._first_card, self._title_cards()[0].item.key
        if self._last_card == before:
            self._last_card = self._first_card
        if self.focus == before:
            self.focus = self._first_card
        self._idle += TICK
        showing = self._idle > IDLE_SECONDS
        eased = clamp(self._away + TICK * (0.6 if showing else -2))
        self._away = float(showing) if self.context.settings.reduced_motion else eased
        if not self._away:
            self.demo = None
        elif self.demo is None or self.demo.play_count:
            self.demo = self._next_demo()
        else:
            self.demo.update()
        return super().update()

    def _next_demo(self) -> TowerDemo:
        """A page of the guide and a mode's demo take turns."""
        for _mode in self.context.modes if isinstance(self.demo, Demo) else ():
            if demo := next(self._demo_modes).demo(f"demo-{round(self._idle)}"):
                return demo
        return Demo(next(self._shows).history(), self.theme, pause=0.45)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*terrace_pictures(canvas), *pictures_matching("title/logo", "title/frame*", "title/card-*")]

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*shaft_pictures(canvas, self.theme), Picture("menus/island")] if self.demo else ()

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        title_cards, (_cards, tags, corner) = self._title_cards(), self.items()
        draw_valley(canvas)
        gaze = (1, -1) if self.focus in [item.key for item in corner] else (-1, 1)
        draw_big_bubble(canvas, gaze, clamp(2 * self._away))
        if self.demo and self._away > 0.4:
            above = (1 - smooth((self._away - 0.4) / 0.6)) * (page.y + 700)
            # The winner flies two cells out of the door, which takes room above.
            draw_little_tower(canvas, self.demo, FRect(page.x + 1120, page.y + 124 - above, 380, 364))
        draw_logo(canvas, (page.x + 660, page.y + 262))
        draw_parapet(canvas)
        draw_cards(
            canvas,
            [(title_card.item, title_card.figures, self.glow(title_card.item)) for title_card in title_cards],
        )
        for title_card, place in zip(title_cards, card_places(canvas, len(title_cards)), strict=True):
            self._draw_labels(canvas, title_card, place)
        places = iter((page.x + 360, page.right - 330))
        for tag in tags:
            if tag.key == "players":
                self._draw_party(canvas, tag)
            else:
                draw_tag(canvas, (next(places), page.bottom - 58), tag, self.glow(tag), HEADING)
        for at, item in enumerate(corner):
            draw_round_button(canvas, (page.x + 1432 + 104 * at, page.y + 68), item, self.glow(item))

    def _draw_labels(self, canvas: Canvas, title_card: TitleCard, place: FRect) -> None:
        """Draw what is pinned to a card: the button that chooses it, its note or its medal."""
        card = title_card.item
        if card.key == self.focus and not self.context.by_mouse:
            draw_glyph(canvas, self.context.glyphs()(Command.CONFIRM), (place.x - 14, place.y + 10))
        if title_card.medal:
            canvas.put(
                canvas.picture(f"hud/medal-{MEDALS[title_card.medal - 1]}", 104),
                (place.right - 16, place.y + 40),
            )
            write(
                canvas,
                _("Done today"),
                (place.centerx, place.bottom + 34),
                SIGN._replace(size=SMALLEST),
                "center",
            )
        if card.note:
            box = FRect(0, 0, min(1.9 * place.w, measure(canvas, card.note, TAG) + 48), 58)
            box.midleft = max(place.x - 30, place.centerx - box.w / 2), place.bottom + 36
            canvas.panel(box, radius=29)
            write(canvas, card.note, box.center, TAG, "center", room=box.w - 40)

    def _draw_party(self, canvas: Canvas, item: Item) -> None:
        count, page = len(self.context.party), canvas.page
        tag = draw_tag(canvas, (page.centerx + 44 * count, page.bottom - 54), item, self.glow(item), LABEL)
        for player in range(count):
            draw_character(canvas, player, (tag.left - 96 * (count - player) + 36, page.bottom - 56), 92)
