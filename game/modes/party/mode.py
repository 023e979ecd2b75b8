"""What Party and Versus add to the window."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import ClassVar

from game.language import _
from game.modes.party.active_game import seat_party
from game.modes.party.feats import feats
from game.modes.party.maps import is_hall, read_hall
from game.modes.party.records import KINDS, PARTY, VERSUS, parse_checked_record
from game.modes.party.routes import PartyMenu, ReadyCheck, ResumeGame, WatchGame
from game.modes.party.stages import STAGES, stars_of
from game.modes.party.views.game import PartyGame
from game.modes.party.views.ready_check import ReadyCheckScene
from game.modes.party.views.replay import PartyRecording
from game.modes.party.views.stage_picker import StagePickerScene
from game.modes.party.views.words import stars_text
from game.playfield.characters import Feeling, Motion, draw_character
from game.scenes.menu_scene import Item
from game.scenes.mode import Mode, Screens, TitleCard
from game.scenes.play.play import playing
from game.scenes.play.replay import watching
from game.scenes.routes import Destination, Transition
from game.scenes.views.title_cards import Figure
from game.storage.saves.rows import SavedGame
from game.ui.canvas import Canvas
from game.ui.easing import Point


def _dancer(player: int, canvas: Canvas, at: Point, width: float, lit: bool, zoom: float) -> None:
    feeling, motion = (Feeling.HAPPY, Motion.DANCING) if lit else (Feeling.CALM, Motion.STILL)
    draw_character(canvas, player, at, width, feeling, motion, zoom=(zoom, zoom))


_FIGURES = (
    Figure(partial(_dancer, 2), -46, -58, 100),
    Figure(partial(_dancer, 3), 50, -50, 100),
    Figure(partial(_dancer, 0), -56, 34, 108),
    Figure(partial(_dancer, 1), 58, 38, 108),
)


class PartyMode(Mode):
    kinds = KINDS
    feats = staticmethod(feats)
    screens: ClassVar[Screens] = {
        PartyMenu: StagePickerScene,
        ReadyCheck: ReadyCheckScene,
        ResumeGame: playing(PartyGame),
        WatchGame: watching(PartyRecording),
    }

    def title_cards(self) -> list[TitleCard]:
        card = Item(key="party", label=_("Party"), icon="party", choose=Transition(PartyMenu()))
        stars = sum(stars_of(self.context.profile.progress, number) for number in STAGES)
        card.value = f"{stars} / {3 * len(STAGES)}" if stars else ""
        return [TitleCard(15, card, _FIGURES)]

    def to_continue(self) -> SavedGame | None:
        """Only the latest stage or round counts, so one that was given up is not offered for ever."""
        latest = filter(None, map(self.context.profile.games.newest, KINDS))
        waiting = (game for game in latest if game.status == "playing")
        return max(waiting, key=lambda game: game.sequence, default=None)

    def describe(self, game: SavedGame) -> tuple[str, str]:
        if game.kind == VERSUS or game.status == "playing":
            return _("Party") if game.kind == PARTY else _("Versus"), _(game.name)
        return f"{_('Party')} · {_(game.name)}", ""

    def outcome(self, game: SavedGame) -> str:
        return _("Finished") if game.kind == VERSUS else stars_text(game.moves)

    def open_saved(self, game: SavedGame) -> Destination | None:
        if not (loaded := self.context.profile.games.load(game, parse_checked_record)):
            return None
        record, reached = loaded
        if reached.over or not game.id:
            return WatchGame(record)
        seat_party(self.context.party, record, reached)
        return ResumeGame(game.id, record, reached)

    def open_file(self, path: Path, *, keep: bool) -> Destination | None:
        return ReadyCheck(hall=read_hall(path)) if path.suffix.lower() == ".tmx" and is_hall(path) else None


MODE = PartyMode
