"""The camp: the bag and the tier for a new run, the run of the day, a code, and the collection."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from pygame import FRect

from game.engine.expedition.keepers import TIERS
from game.engine.expedition.rules import BAGS, TOKENS
from game.engine.expedition.state import Piece
from game.intents import Command, Intent
from game.language import _, date_text, pgettext, points_text
from game.modes.expedition.active_run import daily_is_unplayed, deal_of_the_day
from game.modes.expedition.records import KIND, parse_run, subject_of
from game.modes.expedition.routes import Collection, Expedition, ExpeditionMenu
from game.modes.expedition.unlocks import feat, how_to_open, is_open
from game.modes.expedition.views.stall_view import draw_copies
from game.modes.expedition.views.topics import Topic, draw_card
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.scenery.themes import theme_of
from game.scenes.context import Context
from game.scenes.dialogs.code_entry import code_entry, paste_code
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.play.items import continue_item
from game.scenes.routes import Transition, swap
from game.scenes.views.title_cards import draw_daily_badge
from game.ui.canvas import Canvas
from game.ui.menu import stepped
from game.ui.palette import CREAM, INK
from game.ui.pictures import Picture
from game.ui.text import SIGN, write
from game.ui.widgets import columns, draw_hanging_sign, draw_ribbon, rows


class CampScene(MenuScene):
    music = "menu"
    theme = theme_of("turns")

    def __init__(self, context: Context, _destination: ExpeditionMenu) -> None:
        super().__init__(context)
        context.party.restore_seats()
        games = context.profile.games
        self._bag, self._tier = next(iter(BAGS)), next(iter(TIERS))
        last = games.newest(KIND)
        if (record := last and games.load(last, parse_run)) and not (record.day or record.to_beat):
            self._bag, self._tier = record.deal.bag, list(TIERS)[record.deal.tier - 1]
        self._bests: dict[date, int] = {}

    def _best_on(self, day: date) -> int:
        if day not in self._bests:
            games = self.context.profile.games.select("subject = ? AND NOT deleted", subject_of(day, 0))
            self._bests[day] = max((game.points for game in games), default=0)
        return self._bests[day]

    def _is_open(self, thing: str) -> bool:
        return is_open(self.context.profile.progress.feats, thing)

    def items(self) -> list[list[Item]]:
        context, tier, today = self.context, list(TIERS).index(self._tier) + 1, date.today()
        start = Item(
            key="start", label=_("Set out"), icon="flag", choose=swap(Expedition("", self._bag, tier))
        )
        start.enabled = self._is_open(self._bag) and self._is_open(self._tier)
        best = _("Best today: {points}").format(points=points_text(self._best_on(today)))
        items = [
            start,
            Item(key="bag", label=_("Bag"), value=Topic(self._bag).name, step=self._step_bag),
            Item(key="tier", label=_("Tier"), value=str(tier), step=self._step_tier),
            Item(
                key="day",
                label=pgettext("expedition", "Run of the day"),
                note=best if self._best_on(today) else date_text(today),
                icon="calendar",
                choose=swap(Expedition(day=today)),
            ),
            Item(key="code", label=_("Enter a code"), icon="paste", choose=Transition(code_entry(context))),
            Item(key="collection", label=_("Collection"), icon="book", choose=Transition(Collection())),
        ]
        if run := context.profile.games.newest_unfinished(KIND):
            note = _("Shaft {number}").format(number=run.moves + 1)
            items.insert(0, continue_item(context, run, note))
        return [[item] for item in items]

    def _step_bag(self, by: int) -> None:
        self._bag = stepped(list(BAGS), self._bag, by)

    def _step_tier(self, by: int) -> None:
        self._tier = stepped(list(TIERS), self._tier, by)

    def handle(self, intent: Intent) -> Transition | None:
        return paste_code(self.context) if intent.command is Command.PASTE else super().handle(intent)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [Picture("expedition/camp")]

    def draw(self, canvas: Canvas) -> None:
        page, items = canvas.page, [item for (item,) in self.items()]
        sign = FRect(page.x + 90, page.y + 100, 760, 870)
        draw_hanging_sign(canvas, sign)
        draw_ribbon(canvas, _("Expedition"), (sign.centerx, sign.y + 4))
        boxes = rows(sign.inflate(-76, -110).move(0, 24), len(items), 120, 8)
        self.draw_items(canvas, items, boxes)
        if daily_is_unplayed(self.context.profile):
            draw_daily_badge(canvas, boxes[[item.key for item in items].index("day")].move(-64, -4).midright)
        bag, tier = self._bag, self._tier
        if self.focus == "day":
            bag, tier = deal_of_the_day(date.today()).bag, next(iter(TIERS))
        x = page.x + 1390
        canvas.put(canvas.picture("expedition/camp"), (x, page.y + 300))
        Topic(bag).draw(
            canvas, (x - 220, page.y + 330), 200, 1 if self._is_open(bag) or self.focus == "day" else 0.4
        )
        draw_bubble(
            canvas, (x - 110, page.y + 190), 110, Mood.THRILLED if self.focus == "start" else Mood.CALM
        )
        self._draw_mix(canvas, (x, page.y + 620), bag)
        for box, thing in zip(columns(FRect(x - 490, page.y + 690, 980, 280), 2), (bag, tier), strict=True):
            locked = not self._is_open(thing) and self.focus != "day"
            draw_card(
                canvas,
                box,
                Topic(thing),
                how_to_open(thing) if locked else Topic(thing).sentence(),
                _("Locked") * locked,
            )
        if best := feat(self.context.profile.progress.feats, "score"):
            write(
                canvas,
                _("Best run: {points}").format(points=points_text(best)),
                (page.right - 50, page.bottom - 54),
                SIGN,
                "midright",
            )
        self.draw_prompts(canvas)

    def _draw_mix(self, canvas: Canvas, centre: tuple[float, float], bag: str) -> None:
        mix = [(token, count) for token, count in zip(TOKENS, BAGS[bag].mix, strict=True) if count]
        shelf = FRect(0, 0, 120 * len(mix) + 30, 112).move_to(center=centre)
        canvas.panel(shelf, INK, opacity=0.9, radius=56, edge=CREAM)
        for at, (token, count) in enumerate(mix):
            box = FRect(shelf.x + 22 + 120 * at, shelf.y + 10, 92, 92)
            Topic(Piece(token)).draw(canvas, box.center, box.w)
            draw_copies(canvas, box, count)
