"""The title screen. Left alone, it plays little games by itself."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from datetime import date
from itertools import cycle

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.modes.classic.daily import Daily, medal_of
from game.modes.classic.variant import Classic
from game.modes.journey.variant import Campaign
from game.modes.rush.runs import waiting_run
from game.modes.rush.views.demo import RushDemo
from game.modes.turns.destinations import DealOrder, Destination
from game.modes.turns.registry import game_name
from game.modes.turns.views.results_view import MEDALS
from game.playfield.board.miniatures import Demo
from game.playfield.hud.badges import draw_badge
from game.playfield.messages import moves_text, players_text, stars_text
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.dialogs.code_entry import paste_code
from game.scenes.games_watch import GamesWatch
from game.scenes.joining import leave_party
from game.scenes.menu.guide_pages import GUIDE_PAGES
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import QUIT, Transition, agreed
from game.scenes.views.little_tower import draw_little_tower
from game.scenes.views.logo import draw_logo
from game.scenes.views.terrace import draw_big_bubble, draw_parapet, draw_valley
from game.scenes.views.title_cards import card_places, draw_cards
from game.storage.levels.shipped import first_level, journey_ids, read_ahead
from game.storage.saves.rows import BOARD_GAME
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import clamp, smooth
from game.ui.glyphs import draw_glyph
from game.ui.text import HEADING, LABEL, SIGN, SMALLEST, TAG, measure, write
from game.ui.widgets import draw_round_button, draw_tag

IDLE_SECONDS = 12
_READ_AT_ONCE = 3  # levels in a tick
_TAGS = {"new": "quick", "rush": "hall"}  # the key of a card, and of the tag that goes with it
_SHOWS = [page for page in reversed(GUIDE_PAGES) if len(page.tokens) > 1]


def _item(key: str, label: str, icon: str, way: Destination | Callable[[], Destination]) -> Item:
    """A function stands for a destination that takes time to work out."""
    return Item(
        key=key,
        label=label,
        icon=icon,
        choose=lambda: Transition(way if isinstance(way, Destination) else way()),
    )


class TitleScene(MenuScene):
    music = "menu"
    paints_scenery = True

    def __init__(self, context: Context, _destination: routes.Title) -> None:
        super().__init__(context)
        self._shows = cycle(_SHOWS)
        self.resume()

    @property
    def animating(self) -> bool:
        return self._away > 0

    def resume(self) -> None:
        self.context.party.take_seats_back()
        self.demo: Demo | RushDemo | None = None
        self._idle = 0.0
        self._away = 0.0  # how far the big bubble has given way to the demo
        self._find_game()
        self._stars: dict[Hashable, str] = {}
        self._last_card: Hashable = self._cards()[0].key
        self.focus = self._last_card

    def _find_game(self) -> None:
        profile = self.context.profile
        game = profile.games.to_continue()
        record = game and profile.games.record(game)
        self._unfinished = (game, record) if game and record else None
        self._run_waits = bool(waiting_run(profile))
        played = profile.progress.best or profile.games.newest(BOARD_GAME)
        self._newcomer = not (played or profile.settings.unlock_all)
        self._games = GamesWatch(profile.database)

    def _cards(self) -> list[Item]:
        cards = [
            _item("campaign", _("Journey"), "journey", self._journey),
            _item("new", _("Classic"), "classic", routes.NewGame()),
            _item("rush", _("Rush"), "rush", self._rush),
            _item("daily", _("Daily"), "daily", lambda: Daily.open_today(date.today(), self.context.profile)),
            _item("team", _("Team"), "team", routes.WorldMap(team=True)),
            _item("workshop", _("Workshop"), "workshop", routes.MyLevels()),
        ]
        if self._run_waits:
            cards[2].note = _("A run is waiting")
        if self._unfinished:
            game, record = self._unfinished
            cards.insert(0, _item("first", _("Continue"), "continue", routes.Play(record, game.id)))
            cards[0].note = f"{game_name(game)} · {moves_text(game.moves)}"
        for card in cards:
            card.value = self._stars.get(card.key, "")
        return cards

    def _journey(self) -> Destination:
        return Campaign.start(first_level()) if self._newcomer else routes.WorldMap()

    def _rush(self) -> Destination:
        """Straight into a run, unless there is one to carry on."""
        return routes.RushHall() if self._run_waits else routes.Rush()

    def items(self) -> list[list[Item]]:
        party = len(self.context.party)
        together = players_text(party) if party > 1 else _("Play together")
        return [
            self._cards(),
            [
                _item(
                    "quick", _("Quick play"), "speed", Classic.start(DealOrder(dew=self.context.settings.dew))
                ),
                _item("players", together, "plus", routes.Lobby()),
                _item("hall", _("Rush scores"), "peak", routes.RushHall()),
            ],
            [
                _item("options", _("Settings"), "gear", routes.SettingsMenu()),
                _item("looks", _("Looks"), "bubble", routes.Looks()),
                _item("guide", _("How to play"), "book", routes.Guide()),
                _item("past", _("Past games"), "clock", routes.PastGames()),
                Item(key="quit", label=_("Quit"), icon="power", choose=agreed(f"{_('Quit')}?", QUIT)),
            ],
        ]

    def enter(self, row: list[Item]) -> Item | None:
        """Each tag belongs to its card, and the row of cards remembers where it was left."""
        pairs = _TAGS | {tag: card for card, tag in _TAGS.items()}
        wanted = pairs.get(str(self.focus)), self._last_card, "players", "options"
        return next(item for key in wanted for item in row if item.key == key)

    def moved(self) -> None:
        if any(card.key == self.focus for card in self._cards()):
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
        if self._games.changed():
            first = self._cards()[0].key
            self._find_game()
            if self._last_card == first:
                self._last_card = self._cards()[0].key
            if self.focus == first:
                self.focus = self._last_card
        self._count_stars()
        self._idle += TICK
        showing = self._idle > IDLE_SECONDS
        eased = clamp(self._away + TICK * (0.6 if showing else -2))
        self._away = float(showing) if self.context.settings.reduced_motion else eased
        if not self._away:
            self.demo = None
        elif self.demo is None or self.demo.showings:
            self.demo = self._next_demo()
        else:
            self.demo.update()
        return super().update()

    def _count_stars(self) -> None:
        """The levels are read a few at a time, so that the title need not wait for them."""
        progress = self.context.profile.progress
        if not self._stars and read_ahead(_READ_AT_ONCE) and progress.best:
            journeys = {"campaign": journey_ids(team=False), "team": journey_ids(team=True)}
            self._stars = {key: stars_text(progress, ids) for key, ids in journeys.items()}

    def _next_demo(self) -> Demo | RushDemo:
        """A page of the guide and a shaft of Rush take turns."""
        if isinstance(self.demo, Demo):
            return RushDemo(f"demo-{round(self._idle)}")
        return Demo(next(self._shows).history(), self.theme, pause=0.45)

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        cards, (quick, players, hall), corner = self.items()
        draw_valley(canvas)
        gaze = (1, -1) if self.focus in [item.key for item in corner] else (-1, 1)
        draw_big_bubble(canvas, gaze, clamp(2 * self._away))
        if self.demo and self._away > 0.4:
            above = (1 - smooth((self._away - 0.4) / 0.6)) * (page.y + 700)
            # The winner flies two cells out of the door, which takes room above.
            draw_little_tower(canvas, self.demo, FRect(page.x + 1120, page.y + 124 - above, 380, 364))
        draw_logo(canvas, (page.x + 660, page.y + 262))
        draw_parapet(canvas)
        draw_cards(canvas, cards, [self.glow(card) for card in cards])
        for card, place in zip(cards, card_places(canvas, len(cards)), strict=True):
            self._draw_trimmings(canvas, card, place)
        draw_tag(canvas, (page.x + 360, page.bottom - 58), quick, self.glow(quick), HEADING)
        draw_tag(canvas, (page.right - 330, page.bottom - 58), hall, self.glow(hall), HEADING)
        self._draw_party(canvas, players)
        for at, item in enumerate(corner):
            draw_round_button(canvas, (page.x + 1432 + 104 * at, page.y + 68), item, self.glow(item))

    def _draw_trimmings(self, canvas: Canvas, card: Item, place: FRect) -> None:
        """Draw what is pinned to a card: the button that chooses it, its note or its medal."""
        if card.key == self.focus and not self.context.by_mouse:
            draw_glyph(canvas, self.context.glyphs()(Command.CONFIRM), (place.x - 14, place.y + 10))
        if card.key == "daily" and (medal := medal_of(date.today(), self.context.profile.progress)):
            canvas.put(
                canvas.picture(f"hud/medal-{MEDALS[medal - 1]}", 104), (place.right - 16, place.y + 40)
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
            draw_badge(canvas, player, (tag.left - 88 * (count - player) + 28, page.bottom - 54), 74)
