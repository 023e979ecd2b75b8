"""What Party and Versus add to the window."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import ClassVar

from game.engine.party.hall import Hall
from game.language import _
from game.modes.party.active_game import seat_party
from game.modes.party.feats import feats
from game.modes.party.hall_codes import hall_from_code
from game.modes.party.hall_draft import HallDraft, read_draft
from game.modes.party.maps import is_hall, read_hall
from game.modes.party.records import KINDS, PARTY, VERSUS, parse_checked_record
from game.modes.party.routes import PartyMenu, ReadyCheck, ResumeGame, WatchGame
from game.modes.party.stages import STAGES, stage, star_count
from game.modes.party.views.game import PartyGame
from game.modes.party.views.halls import Halls
from game.modes.party.views.ready_check import ReadyCheckScene
from game.modes.party.views.replay import PartyRecording
from game.modes.party.views.stage_picker import StagePickerScene
from game.modes.party.views.words import stars_text
from game.scenes.context import Context
from game.scenes.menu_scene import link
from game.scenes.mode import PARTY_DOOR, Mode, Screens
from game.scenes.play.play import playing
from game.scenes.play.replay import watching
from game.scenes.routes import Destination
from game.scenes.views.title_cards import Card, Figure, character_figure
from game.storage.saves.rows import SavedGame

_STAGES_FIGURES = (
    Figure("party/bubble-sun", 8, -92, 72, (0, 6), 2.4),
    Figure("party/bubble-heart", 66, -44, 72, (0, -6), 2.8),
    Figure("party/bubble-leaf", -62, -56, 72, (0, -6), 2.1),
    Figure(partial(character_figure, 0), 0, 20, 130),
)
_VERSUS_FIGURES = (
    Figure("menus/cup", 0, -72, 116, (0, 4), 4),
    Figure(partial(character_figure, 0), -62, 30, 112),
    Figure(partial(character_figure, 1), 62, 30, 112),
)


class PartyMode(Mode):
    kinds = KINDS
    map_kinds = (Halls,)
    feats = staticmethod(feats)
    screens: ClassVar[Screens] = {
        PartyMenu: StagePickerScene,
        ReadyCheck: ReadyCheckScene,
        ResumeGame: playing(PartyGame),
        WatchGame: watching(PartyRecording),
    }

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._unread = iter(STAGES)
        context.profile.levels.readers.append(read_draft)

    def cards(self) -> list[Card]:
        """Until a star is won only the first stage is open, so there is nothing to pick."""
        stars = star_count(self.context.profile.progress)
        picks = stars or self.context.settings.unlock_all
        stages = link("stages", _("Stages"), "party", PartyMenu() if picks else ReadyCheck())
        stages.value = f"{stars} / {3 * len(STAGES)}" if stars else ""
        versus = link("versus", _("Versus"), "versus", ReadyCheck(versus=True))
        return [Card(PARTY_DOOR, 10, stages, _STAGES_FIGURES), Card(PARTY_DOOR, 20, versus, _VERSUS_FIGURES)]

    def update_cards(self) -> None:
        """The stages are read one at a time, since their picker needs them all."""
        stage(next(self._unread, STAGES[0]))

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
        if path.suffix.lower() != ".tmx" or not is_hall(path):
            return None
        return self._kept(read_hall(path)) if keep else ReadyCheck(hall=read_hall(path))

    def open_own_code(self, code: str) -> Destination | None:
        return self._kept(hall) if (hall := hall_from_code(code)) else None

    def _kept(self, hall: Hall) -> ReadyCheck:
        """Add a friend's hall to the player's own levels."""
        self.context.profile.levels.add(HallDraft.of(hall.rows, dict(hall.properties)))
        return ReadyCheck(hall=hall)


MODE = PartyMode
