"""Halls, as a kind of map for the editor."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from pygame import FRect

from game.engine.party.clock import start_game
from game.engine.party.hall import COLUMN_COUNTS, ROW_COUNTS, Hall
from game.engine.party.rules import MOST_PLAYERS
from game.language import N_, _
from game.modes.party import hall_edits
from game.modes.party.hall_check import HallCheck
from game.modes.party.hall_codes import hall_code
from game.modes.party.hall_draft import HallDraft
from game.modes.party.pieces import HALL_PIECES
from game.modes.party.routes import ReadyCheck
from game.modes.party.stages import HALLS, STAGES, stage, stage_setup, versus_hall
from game.modes.party.views.draft_hall import draw_doors, draw_pieces, piece_art
from game.modes.party.views.hall_trial import HallTrial
from game.modes.party.views.looks import theme_by_name
from game.modes.party.views.scenery import hall_camera, hall_ledges, ring, scenery_pictures
from game.modes.party.views.streams import Streams
from game.playfield.board.camera import Camera
from game.playfield.board.shaft import draw_ledges, draw_shaft
from game.playfield.scenery.backdrop import draw_backdrop
from game.playfield.scenery.themes import Theme
from game.playfield.scenery.tower import draw_tower
from game.scenes.map_kind import MapCheck, MapKind, Option
from game.scenes.map_pieces import Tool, tray
from game.scenes.play.play import PlayScene
from game.scenes.routes import SceneFactory
from game.storage.levels.draft import Place
from game.storage.levels.level_file import LevelFile
from game.ui.canvas import Canvas
from game.ui.pictures import Picture, pictures_matching

_PAINTED = {name: row for name, row in HALL_PIECES.items() if name not in ("wand-1", "door-shared")}
_NOT_IN_VERSUS = "wand", "weight", "crew", "door", "ring", "lantern"  # but for a plain wand
_STAGE_TOOLS = tray(_PAINTED)
_VERSUS_TOOLS = tray(
    {
        name: row
        for name, row in _PAINTED.items()
        if row.tool.key not in _NOT_IN_VERSUS or name == "blow-plain"
    }
)
# The property of each toy that comes or moves by itself, with its name, its picture and its usual beats.
_VISITORS = (
    ("dew", N_("Dew"), "pieces/dew", "12"),
    ("thistles", N_("Thistles"), "party/bubble-thistle", "20"),
    ("wasps", N_("Wasps"), "party/wasp-0", "30"),
    ("queen", N_("The queen"), "party/queen", "70"),
    ("gusts", N_("Gusts"), "party/gust", "50"),
)
_MOVING_DOORS = (
    ("doors", N_("Sliding doors"), "pieces/exit-right", "30"),
    ("swaps", N_("Swapping doors"), "party/sign-sun", "50"),
)


@lru_cache(maxsize=1)
def _streams(hall: Hall) -> Streams:
    return Streams(start_game(stage_setup(hall, "", MOST_PLAYERS)))


def _copy_of(read: Callable[[int], Hall], number: int) -> HallDraft:
    """Its advice is left out, since the editor cannot change that."""
    hall = read(number)
    return HallDraft.of(hall.rows, {**dict(hall.properties), "name": _(hall.name), "idea": ""})


class Halls(MapKind[HallDraft]):
    draft_type, check_type = HallDraft, HallCheck
    sizes = COLUMN_COUNTS, ROW_COUNTS
    wide = True
    new_card = N_("New hall"), N_("Party or Versus"), N_("Hall {number}")
    pieces_at = staticmethod(hall_edits.pieces_at)
    refusal = staticmethod(hall_edits.refusal)
    with_pieces = staticmethod(hall_edits.with_pieces)
    mirrored = staticmethod(hall_edits.mirrored)
    resized = staticmethod(hall_edits.resized)
    art = staticmethod(piece_art)

    def blank(self) -> HallDraft:
        return hall_edits.BLANK

    def shipped(self) -> list[Callable[[], HallDraft]]:
        halls = (stage, STAGES), (versus_hall, HALLS)
        return [partial(_copy_of, read, number) for read, numbers in halls for number in numbers]

    def theme(self, draft: HallDraft) -> Theme:
        return theme_by_name(draft.name)

    def tools(self, draft: HallDraft) -> tuple[Tool, ...]:
        return _VERSUS_TOOLS if draft.versus else _STAGE_TOOLS

    def options(self, draft: HallDraft) -> list[Option]:
        game = _("Change to Party") if draft.versus else _("Change to Versus")
        options = [Option("versus", game, "restart", partial(hall_edits.switched, draft))]
        for key, name, picture, beats in _VISITORS if draft.versus else (*_VISITORS, *_MOVING_DOORS):
            on = key in draft.texts
            options.append(
                Option(key, _(name), picture, partial(draft.with_texts, {key: "" if on else beats}), on)
            )
        return options

    def code(self, draft: HallDraft) -> str:
        return hall_code(draft.hall)

    def play(self, file: LevelFile[HallDraft], check: MapCheck[HallDraft]) -> ReadyCheck:
        return ReadyCheck(hall=check.settled(file.draft).hall)

    def trial(self, draft: HallDraft, check: MapCheck[HallDraft]) -> SceneFactory:
        return lambda context: PlayScene(context, HallTrial(context, check.settled(draft).hall))

    def camera(self, canvas: Canvas, draft: HallDraft, room: FRect) -> Camera:
        return replace(hall_camera(canvas, draft.rows, room), viewport=canvas.area)

    def pictures(self, canvas: Canvas, camera: Camera, theme: Theme) -> list[Picture]:
        return [*scenery_pictures(canvas, camera, theme), *pictures_matching("party/wand-*", "party/crowd-*")]

    def draw(
        self, canvas: Canvas, camera: Camera, draft: HallDraft, theme: Theme, ages: Mapping[Place, float]
    ) -> None:
        draw_backdrop(canvas, theme, 0.3, behind=camera)
        draw_tower(canvas, camera, theme, labelled=False)
        draw_ledges(canvas, camera, theme, hall_ledges(draft.rows))
        draw_doors(canvas, camera, draft)
        if isinstance(draft.parsed, Hall) and not draft.versus:
            _streams(draft.parsed).draw_courses(canvas, camera)
        draw_pieces(canvas, camera, draft, ages)

    def draw_small(self, canvas: Canvas, room: FRect, draft: HallDraft, theme: Theme) -> None:
        camera = Camera.fitted(canvas, ring(*draft.size), room)
        draw_shaft(canvas, camera, theme, labelled=False)
        draw_ledges(canvas, camera, theme, hall_ledges(draft.rows))
        draw_doors(canvas, camera, draft, low=True)
        draw_pieces(canvas, camera, draft, {})
