"""The Workshop's hooks into the shell."""

from __future__ import annotations

from pathlib import Path
from typing import ClassVar

from game.language import _
from game.modes.turns.mode import TurnMode
from game.modes.turns.views.game import TurnGame
from game.modes.workshop.feats import feats
from game.modes.workshop.own_level import OwnLevel
from game.modes.workshop.routes import EditCopy, MakeSurprise, MyLevels, StartingPoints
from game.modes.workshop.surprise import Surprise
from game.modes.workshop.views.editor import editing
from game.modes.workshop.views.my_levels import MyLevelsScene
from game.modes.workshop.views.puzzles import Puzzles
from game.modes.workshop.views.starting_points import StartingPointsScene
from game.modes.workshop.views.surprise_making import MakeSurpriseScene
from game.scenes.context import Context
from game.scenes.file_opening import opening
from game.scenes.menu_scene import link
from game.scenes.mode import TITLE, Screens
from game.scenes.routes import Destination, Transition
from game.scenes.views.title_cards import Card, Figure
from game.solver.deal_codes import Deal
from game.solver.level_codes import CodedLevel
from game.storage.levels import read_level
from game.storage.levels.disk import file_content, file_stem
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level_file import LevelFile
from game.storage.levels.maps import level_of
from game.storage.levels.properties import plain_text

_LOOK_EVERY = 20  # ticks
_FIGURES = (
    Figure("pieces/obstacle", -62, 44, 80),
    Figure("pieces/obstacle", 0, 44, 80),
    Figure("pieces/fan-right", -60, -22, 92),
    Figure("pieces/fan-blades", -60, -22, 92, spins=True),
    Figure("title/pencil", 64, -36, 104, (11, 5), 9),
)


class WorkshopMode(TurnMode):
    map_kinds = (Puzzles,)
    variants = (OwnLevel, Surprise)
    feats = staticmethod(feats)
    screens: ClassVar[Screens] = {
        **TurnMode.screens,
        MyLevels: MyLevelsScene,
        StartingPoints: StartingPointsScene,
        MakeSurprise: MakeSurpriseScene,
        EditCopy: lambda context, copy: editing(LevelFile(context.profile.levels, copy.draft))(context),
    }

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ticks = 0
        self._seen: tuple[Path, bytes] | None = None

    def cards(self) -> list[Card]:
        return [Card(TITLE, 50, link("workshop", _("Workshop"), "workshop", MyLevels()), _FIGURES)]

    def open_file(self, path: Path, *, keep: bool) -> Destination | None:
        if path.suffix.lower() != ".tmx":
            return None
        return OwnLevel.start(self.context.profile.levels.import_file(path) if keep else read_level(path))

    def open_code(self, code: Deal | CodedLevel) -> Destination | None:
        """The level is kept among the player's own."""
        if not isinstance(code, CodedLevel):
            return None
        draft = LevelDraft.of(code.setup, plain_text(code.name) or _("A friend's level"), code.par)
        self.context.profile.levels.add(draft)
        return OwnLevel.pick(level_of(draft))

    def own_maps(self, name: str) -> Destination:
        return MyLevels(f"{file_stem(name)}.tmx")

    def update(self) -> Transition | None:
        """Start the open level again when its file's content has changed."""
        self._ticks += 1
        game = self.context.game
        if not isinstance(game, TurnGame) or (path := game.variant.watched_file) is None:
            self._seen = None
            return None
        if self._seen and self._ticks % _LOOK_EVERY:
            return None
        if (data := file_content(path)) is None:
            return None  # an editor may briefly remove the file while it saves
        before, self._seen = self._seen, (path, data)
        if before is None or before[0] != path or before == self._seen:
            return None
        if transition := opening(self.context, path):
            self.context.toasts.add(_("The level was saved, and has started again."))
        return transition


MODE = WorkshopMode
