"""The board game: a dealt board and a closed bag, with dew and medals unless it is played plain."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from game.engine import NotationError
from game.engine.bag import Token
from game.engine.dealing import WIDTHS, Layout, spin
from game.engine.notation import board_rows
from game.engine.scoring import Score, ranking
from game.input.party import Party
from game.language import N_, _, points_text
from game.modes.classic.routes import DealOrder, DealScreen
from game.modes.turns.routes import Play
from game.modes.turns.session import TurnSession
from game.modes.turns.variant import Finish, Offer, Result, Variant
from game.solver.deal_codes import Deal, Grade, deal_from_code
from game.solver.medals import MedalKind, medal_for
from game.storage.metadata import GameMetadata
from game.storage.profile import Profile
from game.storage.records import Record
from game.storage.settings import Hand


def are_rivals(party: Party, bag: Collection[Token]) -> bool:
    return len(party) > 1 and Token.SPIKES in bag


class Classic(Variant):
    id = "classic"
    title = N_("Board game")

    @staticmethod
    def start(order: DealOrder) -> DealScreen:
        return DealScreen(order, GameMetadata(passed=order.hand is not Hand.SHARED), order.dew)

    @staticmethod
    def start_code(code: str, hand: Hand, dew: bool) -> DealScreen:
        """Raises `NotationError` for a code that names no deal."""
        return DealScreen(deal_from_code(code), GameMetadata(passed=hand is not Hand.SHARED), dew)

    @cached_property
    def key(self) -> str:
        """Name the deal in the player's progress, however many play it. This must never change."""
        setup = self.setup
        deal = " ".join(
            [
                *board_rows(setup.board),
                *setup.bag,
                str(setup.card and setup.card.face),
                str(setup.dew),
                str(setup.gold),
            ]
        )
        return f"deal:{hashlib.sha256(deal.encode()).hexdigest()[:12]}"

    def has_rivals(self, party: Party) -> bool:
        return are_rivals(party, self.setup.bag)

    def keep_results(self, profile: Profile, session: TurnSession) -> None:
        state, score, party = session.state, session.history.score, session.party
        won = state.status == "won"
        if won and self.has_dew:
            profile.deal_played(self.key, score.points, self._medal(score), unaided=not session.assists)
        if state.over and self.has_rivals(party):  # nobody wins unless the bubble gets home
            winners = [each.player for each in ranking(score, len(party)) if each.place == 1 and won]
            party.contest_ended(session, winners)

    def result(self, finish: Finish) -> Result:
        result = Result(
            onward=Offer("new", _("New deal"), "dice", Classic.start(self._order())),
            standings=ranking(finish.score, len(finish.party)) if self.has_rivals(finish.party) else (),
        )
        if finish.state.status != "won" or not self.has_dew:
            return result
        points, medal, before = finish.score.points, self._medal(finish.score), finish.before.scores
        praise, notes = [], []
        if points > max(before.values(), default=0) > 0:
            praise.append(_("Your best score ever!"))
        elif points > before.get(self.key, 0) > 0:
            praise.append(_("Your best on this deal!"))
        elif best := before.get(self.key):
            notes.append(_("Best here: {points}").format(points=points_text(best)))
        elif best := max(before.values(), default=0):
            notes.append(_("Best ever: {points}").format(points=points_text(best)))
        if not self.metadata.medals:
            notes.append(_("No silver or gold on this deal"))
        return result._replace(medal=medal, praise=praise, notes=notes)

    def _medal(self, score: Score) -> int:
        """Any win is bronze if no scores are set: no fair game won, or the record is from elsewhere."""
        medals = self.metadata.medals
        return int(medal_for(score.points, (medals[0], medals[1])) if medals else MedalKind.BRONZE)

    def _order(self) -> DealOrder:
        """Reconstruct the options that this game was dealt with from its record."""
        setup, columns = self.setup, self.setup.board.frame.columns
        return DealOrder(
            columns=columns if columns in WIDTHS else DealOrder.columns,
            bag="spiky" if Token.SPIKES in setup.bag else "coop",
            grade=Grade(self.metadata.grade or DealOrder.grade),
            hand=self._hand(),
            layout=self._scenario(),
            dew=self.has_dew,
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
