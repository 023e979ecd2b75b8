"""The title screen. When idle, it plays demos."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle

from pygame import FRect

from game.input.party import MOST_PLAYERS
from game.intents import Command, Intent
from game.language import _
from game.playfield.board.miniatures import Demo
from game.playfield.board.shaft import shaft_pictures
from game.playfield.characters import Motion, draw_character
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.dialogs.code_entry import paste_code
from game.scenes.joining import leave_party
from game.scenes.menu.door import CardsScene
from game.scenes.menu.guide_pages import GUIDE_PAGES
from game.scenes.menu_scene import Item, link
from game.scenes.mode import MORE_DOOR, PARTY_DOOR, TITLE
from game.scenes.play.items import continue_item, settings_item, shared_decision
from game.scenes.routes import QUIT, Transition, agreed
from game.scenes.views.little_tower import TowerDemo, draw_little_tower
from game.scenes.views.logo import draw_logo
from game.scenes.views.title_scenery import draw_big_bubble, draw_valley
from game.storage.saves.rows import SavedGame
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import clamp, smooth
from game.ui.glyphs import draw_glyph
from game.ui.pictures import Picture, pictures_matching
from game.ui.widgets import draw_round_button

IDLE_SECONDS = 12
_SHOWS = [page for page in reversed(GUIDE_PAGES) if len(page.tokens) > 1]


class TitleScene(CardsScene):
    def __init__(self, context: Context, _destination: routes.Title) -> None:
        super().__init__(context, TITLE)
        self._shows, self._demo_modes = cycle(_SHOWS), cycle(context.modes)
        self._offered: SavedGame | None = None
        self.resume()

    @property
    def animating(self) -> bool:
        return self._away > 0

    def resume(self) -> None:
        """The focus stays where it was, unless there is something new to continue."""
        super().resume()
        self.context.said_ready = False
        self.demo: TowerDemo | None = None
        self._shown_at = self.context.devices.bursts.now
        self._idle = 0.0
        self._away = 0.0  # how far the big bubble has given way to the demo
        before, self._offered = self._offered, self._to_continue()
        if self._offered not in (None, before):
            self.focus = "continue"

    def welcome(self, player: int) -> str:
        """A sofa that is joining presses once too often, which should not open one person's game."""
        if self.focus in (self.cards()[0].item.key, "continue") and not self.context.game:
            self.focus = PARTY_DOOR
            self.moved()
        return ""

    def _to_continue(self) -> SavedGame | None:
        waiting = filter(None, (mode.to_continue() for mode in self.context.modes))
        return max(waiting, key=lambda game: game.sequence, default=None)

    def items(self) -> list[list[Item]]:
        doors = [card.item for card in self.cards()]
        corner = [
            shared_decision(settings_item()),
            link(MORE_DOOR, _("More"), "more", routes.Door(MORE_DOOR)),
            Item(key="quit", label=_("Quit"), icon="power", choose=agreed(_("Quit?"), QUIT)),
        ]
        if not (game := self._to_continue()):
            return [doors, corner]
        note = " · ".join(filter(None, self.context.describe(game)))
        return [doors, [continue_item(self.context, game, note)], corner]

    def back(self) -> None:
        self.focus = "quit"

    def handle(self, intent: Intent) -> Transition | None:
        self._idle = 0
        party = self.context.party
        holder = party.holder(intent.device)
        if intent.command is Command.BACK and holder is not None and len(party.holders) > 1:
            if not self.context.devices.bursts.began_by(intent.device, self._shown_at):
                leave_party(self.context, holder)
                party.close_gaps()
            return None
        return paste_code(self.context) if intent.command is Command.PASTE else super().handle(intent)

    def update(self) -> Transition | None:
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
        return [*super().pictures(canvas), *pictures_matching("title/logo")]

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*shaft_pictures(canvas, self.theme), Picture("menus/island")] if self.demo else ()

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        _doors, *resume, corner = self.items()
        draw_valley(canvas)
        gaze = (1, -1) if self.focus in [item.key for item in corner] else (-1, 1)
        draw_big_bubble(canvas, gaze, clamp(2 * self._away))
        if self.demo and self._away > 0.4:
            above = (1 - smooth((self._away - 0.4) / 0.6)) * (page.y + 700)
            # The winner flies two cells out of the door, which takes room above.
            draw_little_tower(canvas, self.demo, FRect(page.x + 1120, page.y + 176 - above, 380, 304))
        logo = FRect(page.x + 170, page.y + 30, 980, 464)
        draw_logo(canvas, logo.center)
        canvas.clearance.keep(Kept.SIGN, logo)
        self.draw_row(canvas, 290)
        for row in resume:
            self.draw_items(canvas, row, [FRect(page.centerx - 340, page.y + 940, 680, 116)])
        for at, item in enumerate(corner):
            draw_round_button(canvas, (page.x + 1640 + 104 * at, page.y + 68), item, self.glow(item))
        self._draw_seats(canvas)

    def _draw_seats(self, canvas: Canvas) -> None:
        """A pad that has not joined is a faint character with the button that joins."""
        party, devices = self.context.party, self.context.devices
        places = [canvas.on_page((210 + 100 * seat, 998)) for seat in range(MOST_PLAYERS)]
        seated = len(party) if party.holders else 0
        for player in range(seated):
            draw_character(canvas, player, places[player], 100)
        for seat, device in zip(range(seated, MOST_PLAYERS), devices.free_pads, strict=False):
            x, y = places[seat]
            draw_character(canvas, seat, (x, y), 100, motion=Motion.STILL, alpha=0.35)
            draw_glyph(canvas, devices.glyph(device, Command.CONFIRM), (x - 6, y + 36))
