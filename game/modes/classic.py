"""The board game: a dealt board and a closed bag."""

from __future__ import annotations

from dataclasses import replace

from game.engine import NotationError, State
from game.engine.bag import Token
from game.engine.dealing import WIDTHS, Layout, spin
from game.language import N_, _
from game.modes.destinations import DealOrder, Play, Spinner
from game.modes.mode import Mode, Offer, Result
from game.solver.deal_codes import Deal, Grade, deal_from_code
from game.storage.metadata import GameMetadata
from game.storage.records import Record
from game.storage.settings import Hand


class Classic(Mode):
    id = "classic"
    title = N_("Classic")

    @staticmethod
    def start(order: DealOrder) -> Spinner:
        return Spinner(order, GameMetadata(passed=order.hand is not Hand.SHARED))

    @staticmethod
    def start_code(code: str, hand: Hand) -> Spinner:
        """Raises `NotationError` for a code that names no deal."""
        return Spinner(deal_from_code(code), GameMetadata(passed=hand is not Hand.SHARED))

    def result(self, state: State) -> Result:
        return Result(onward=Offer("new", _("New deal"), "dice", Classic.start(self._order())))

    def _order(self) -> DealOrder:
        """Return what this game was dealt by, going only by its record."""
        setup, columns = self.setup, self.setup.board.frame.columns
        return DealOrder(
            columns=columns if columns in WIDTHS else DealOrder.columns,
            bag="spiky" if Token.SPIKES in setup.bag else "coop",
            grade=Grade(self.metadata.grade or DealOrder.grade),
            hand=self._hand(),
            layout=self._scenario(),
        )

    def _hand(self) -> Hand:
        if self.setup.players > 1 and not self.setup.shared:
            return Hand.DEALT
        if not self.metadata.passed:
            return Hand.SHARED
        return Hand.PASSED if self.setup.shared else Hand.DEALT

    def _scenario(self) -> Layout | None:
        """Return the layout, if it was chosen rather than spun."""
        try:
            dealt = deal_from_code(self.metadata.code)
        except NotationError:
            return None
        board = dealt.setup.board
        chosen = board == self.setup.board and dealt.layout != spin(dealt.seed, board.frame.columns)
        return dealt.layout if chosen else None


def play_deal(deal: Deal, metadata: GameMetadata) -> Play:
    metadata = replace(metadata, seed=deal.seed, code=deal.code, grade=str(deal.grade), par=deal.par)
    return Play(metadata.written_to(Record(deal.setup)), just_dealt=True)
