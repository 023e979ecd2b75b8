"""The stall between shafts. In a party every trade is a vote."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.expedition.actions import BUY, REMOVE, RESTOCK, SELL, Denial, Trade
from game.engine.expedition.resolution import refusal
from game.engine.expedition.stall import cost
from game.engine.expedition.state import Piece, Run, Ware
from game.intents import Intent
from game.language import N_, _
from game.modes.expedition.session import ExpeditionSession
from game.modes.expedition.views import stall_view
from game.modes.expedition.views.stall_view import ShelfItem, StallContents
from game.modes.expedition.views.topics import Topic
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import CROSS_FADE, Transition, agreed
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.menu import Response

_DENIALS = {
    Denial.TOO_DEAR: N_("You do not have enough coins."),
    Denial.CHARMS_FULL: N_("You have no room for another charm. Sell one first."),
    Denial.BAG_FULL: N_("Your bag is full."),
    Denial.BAG_TOO_SMALL: N_("Your bag cannot get any smaller."),
    Denial.DOES_NOT_FIT: N_("That upgrade does not fit this token."),
    Denial.NO_SUCH_THING: N_("Sold, and thank you!"),
}


class Offer(NamedTuple):
    """What choosing a thing would do."""

    topic: Topic
    trade: Trade
    question: str
    copies: int = 1


def ware_topic(ware: Ware) -> Topic:
    return Topic(Piece(ware.token, ware.upgrade) if ware.token else ware.charm or ware.upgrade)


class StallPage(MenuScene):
    def __init__(self, context: Context, session: ExpeditionSession, trade: Callable[[Trade], None]) -> None:
        super().__init__(context)
        self._session, self._trade = session, trade
        self.leaving = False  # for the choice of shaft
        self._upgrading: int | None = None  # the ware for which a token is being picked
        self._asked: Hashable = None  # what a second press would sell or remove
        self._news: tuple[Topic | None, float] = None, 9.0  # what was last gained, and how long ago
        self._pointed: Topic | None = None  # a readout under the mouse
        self.focus = BUY, 0

    @property
    def _run(self) -> Run:
        return self._session.run

    def _offers(self) -> dict[Hashable, Offer]:
        run, offers = self._run, dict[Hashable, Offer]()
        for at, ware in enumerate(run.stall.wares):
            topic, trade = ware_topic(ware), Trade(BUY, at)
            if ware.needs_piece:  # it is judged by a token that it fits, if there is one
                trades = [Trade(BUY, at, piece) for piece in range(len(run.bag))]
                trade = min(trades, key=lambda each: refusal(run, each) is Denial.DOES_NOT_FIT)
            offers[BUY, at] = Offer(topic, trade, _("Buy: {thing}?").format(thing=topic.name))
        for at, topic in enumerate(map(Topic, run.charms)):
            offers[SELL, at] = Offer(topic, Trade(SELL, at), _("Sell: {thing}?").format(thing=topic.name))
        offers[RESTOCK, 0] = Offer(Topic("restock"), Trade(RESTOCK), _("Restock the stall?"))
        for piece, count in sorted(Counter(run.bag).items()):
            topic, at = Topic(piece), run.bag.index(piece)
            trade, question = Trade(REMOVE, at), _("Remove: {thing}?").format(thing=topic.name)
            if self._upgrading is not None:
                upgraded = Topic(piece._replace(upgrade=run.stall.wares[self._upgrading].upgrade))
                trade, question = (
                    Trade(BUY, self._upgrading, at),
                    _("Buy: {thing}?").format(thing=upgraded.name),
                )
            offers[REMOVE, piece] = Offer(topic, trade, question, count)
        return offers

    def _shelves(self) -> list[list[Hashable]]:
        """Return the keys of the charms on sale, the other wares, the charms held, and the bag."""
        run = self._run
        wares = list(enumerate(run.stall.wares))
        return [
            [(BUY, at) for at, ware in wares if ware.charm],
            [(BUY, at) for at, ware in wares if not ware.charm],
            [(SELL, at) for at in range(len(run.charms))],
            [(REMOVE, piece) for piece in sorted(set(run.bag))],
        ]

    def _button(self) -> Item:
        if self._upgrading is not None:
            return Item(key="onward", label=_("Cancel"), icon="cross", choose=self.back)
        return Item(key="onward", label=_("Onward"), icon="up", choose=self._leave)

    def items(self) -> list[list[Item]]:
        charms, wares, held, bag = self._shelves()
        rows: Sequence[list[Hashable]] = (
            [charms, wares, [*held, (RESTOCK, 0)], bag] if self._upgrading is None else [bag]
        )
        return [
            *(
                [Item(key=key, label="", choose=partial(self._pick, key)) for key in row]
                for row in rows
                if row
            ),
            [self._button()],
        ]

    def _leave(self) -> Transition:
        self.leaving = True
        return CROSS_FADE

    def back(self) -> None:
        self.focus = "onward" if self._upgrading is None else (BUY, self._upgrading)
        self._upgrading = self._asked = None

    def moved(self) -> None:
        self._asked = None

    def _pick(self, key: Hashable) -> Transition | None:
        run, offer = self._run, self._offers()[key]
        trade = offer.trade
        if refusal(run, trade):
            self.respond(Response.REFUSED)
        elif trade.piece is not None and self._upgrading is None:
            self._upgrading, self.focus = trade.which, (REMOVE, run.bag[trade.piece])
        elif trade.errand in (SELL, REMOVE) and self._asked != key and len(self.context.party.humans) == 1:
            self._asked = key
        else:
            return agreed(offer.question, partial(self._make, trade))
        return None

    def _make(self, trade: Trade) -> None:
        before = self._run
        if refusal(before, trade):  # the vote came too late
            return
        self._trade(trade)
        run = self._run
        gained: list[str | Piece] = [
            *(Counter(run.charms) - Counter(before.charms)),
            *(Counter(run.bag) - Counter(before.bag)),
        ]
        self._news = Topic(gained[0]) if gained else None, 0.0
        if self._upgrading is not None or self.focus not in self._offers():
            self.focus = BUY, self._upgrading or 0
        self._upgrading = self._asked = None

    def handle(self, intent: Intent) -> Transition | None:
        self._pointed = intent.target if isinstance(intent.target, Topic) else None
        return super().handle(intent)

    def update(self) -> Transition | None:
        self._news = self._news[0], self._news[1] + TICK
        return super().update()

    def _advice(self, offer: Offer | None) -> str:
        """Return what the stallholder says about the thing that has the focus."""
        run = self._run
        teaches = run.deal.lesson and len(run.results) == 1
        if teaches and (offer is None or offer.trade.errand is BUY):
            if run.charms:
                return _("A good choice! Keep the rest of your coins for the next stall, and go onward.")
            return _("Tolls rise steeply, and charms are how you keep up. Buy one with {confirm}.")
        if offer is None:
            return _("Coins that you keep are good at the next stall too.")
        if isinstance(denial := refusal(run, offer.trade), Denial):
            return _(_DENIALS[denial])
        if self._upgrading is not None:
            replaces = isinstance(offer.topic.about, Piece) and offer.topic.about.upgrade
            return (
                _("It would replace this token's upgrade.") if replaces else _("Pick the token to upgrade.")
            )
        coins, again = abs(cost(run, offer.trade)), self._asked is not None
        if offer.trade.errand is SELL:
            text = _("Press again to sell it for {coins}.") if again else _("I would buy that for {coins}.")
        elif offer.trade.errand is REMOVE:
            text = (
                _("Press again to remove it for {coins}.")
                if again
                else _("I can take one out of your bag for {coins}.")
            )
        elif len(self.context.party.humans) > 1:
            text = _("It takes two votes, or one long press.")
        elif offer.trade.piece is not None:
            text = _("An upgrade stays on one token of your bag.")
        elif offer.trade.errand is RESTOCK:
            text = _("Nothing that you like?")
        else:
            text = (
                _("One more token for your bag.")
                if isinstance(offer.topic.about, Piece)
                else _("A charm works for the rest of the run.")
            )
        return text.replace("{coins}", stall_view.coins_text(coins))

    def draw(self, canvas: Canvas) -> None:
        run, offers = self._run, self._offers()

        def shelf_item(key: Hashable) -> ShelfItem:
            topic, trade, _question, count = offers[key]
            denial = refusal(run, trade)
            sold = trade.errand is BUY and run.stall.wares[trade.which].sold
            glow = self.glow(Item(key=key, label="")) + (key == (BUY, self._upgrading))
            return ShelfItem(key, topic, cost(run, trade), count, min(1, glow), sold, denial)

        focused = explained = offers.get(self.focus)
        charms, wares, held, bag = ([shelf_item(key) for key in shelf] for shelf in self._shelves())
        contents = StallContents(
            charms, wares, held, bag, shelf_item((RESTOCK, 0)), self._upgrading is not None, *self._news
        )
        if self._upgrading is not None:  # the card keeps saying what the upgrade does
            explained = offers[BUY, self._upgrading]
        glyphs = self.context.glyphs()
        button = stall_view.draw_stall(
            canvas,
            run,
            contents,
            self._pointed or (explained.topic if explained else None),
            self._advice(focused),
            glyphs,
        )
        self.draw_items(canvas, [self._button()], [button])
