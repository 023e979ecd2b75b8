"""Puzzles, as a kind of map for the editor."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pygame import FRect

from game.engine.bag import Token
from game.engine.grid import COLUMN_COUNTS, ROW_COUNTS, UP, cell_at
from game.engine.notation import parse_direction
from game.engine.preview import preview
from game.language import N_, _
from game.modes.turns.views.game import playing_as
from game.modes.workshop import level_edits
from game.modes.workshop.own_level import OwnLevel
from game.modes.workshop.trial import Trial
from game.modes.workshop.views.draft_board import draw_draft, draw_pieces
from game.modes.workshop.views.puzzle_check import PuzzleCheck
from game.modes.workshop.views.words import AIR_NAMES
from game.playfield.board.air import AirParticles
from game.playfield.board.bubble import Mood, bubble_art, draw_bubble
from game.playfield.board.camera import Camera
from game.playfield.board.miniatures import Demo
from game.playfield.board.path_lines import draw_coasting
from game.playfield.board.pieces import piece as piece_art
from game.playfield.board.pieces import token_art
from game.playfield.board.shaft import ledges
from game.playfield.scenery.backdrop import draw_backdrop
from game.playfield.scenery.themes import Theme
from game.playfield.scenery.tower import draw_tower
from game.playfield.surroundings import place_pictures
from game.scenes.map_kind import MapCheck, MapKind, Option
from game.scenes.map_pieces import PIECES, Tool, tray
from game.scenes.routes import Destination, SceneFactory
from game.solver.level_codes import level_code
from game.storage.levels.draft import LevelDraft, Place
from game.storage.levels.level_file import LevelFile
from game.storage.levels.maps import level_of
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.menu import stepped
from game.ui.palette import WHITE
from game.ui.pictures import Picture
from game.ui.sprite import Sprite

_LARGEST_CELL = 96
# A fan that blows up, with the air, is seldom wanted, so it comes last.
_TOOLS = tray(dict(sorted(PIECES.items(), key=lambda row: row[0] == "fan-up")))


class Puzzles(MapKind[LevelDraft]):
    draft_type, check_type = LevelDraft, PuzzleCheck
    new_card = N_("New level"), N_("From nothing"), N_("Level {number}")
    sizes = COLUMN_COUNTS, ROW_COUNTS
    pieces_at = staticmethod(level_edits.pieces_at)
    refusal = staticmethod(level_edits.refusal)
    with_pieces = staticmethod(level_edits.with_pieces)
    mirrored = staticmethod(level_edits.mirrored)
    resized = staticmethod(level_edits.resized)
    draw_small = staticmethod(draw_draft)

    def __init__(self) -> None:
        self._air = AirParticles(UP)

    def blank(self) -> LevelDraft:
        return level_edits.BLANK

    def tools(self, draft: LevelDraft) -> tuple[Tool, ...]:
        return _TOOLS

    def options(self, draft: LevelDraft) -> list[Option]:
        air = stepped(list(AIR_NAMES), draft.air, 1)
        hand = _("Team level") if draft.dealt else _("Shared hand")
        return [
            Option("air", _(AIR_NAMES[draft.air]), "wind", lambda: replace(draft, air=air)),
            Option("hand", hand, "players", lambda: replace(draft, dealt=not draft.dealt)),
        ]

    def code(self, draft: LevelDraft) -> str:
        return level_code(draft.setup, draft.name, draft.par)

    def play(self, file: LevelFile[LevelDraft], check: MapCheck[LevelDraft]) -> Destination:
        return OwnLevel.pick(file.level())

    def trial(self, draft: LevelDraft, check: MapCheck[LevelDraft]) -> SceneFactory:
        assert isinstance(check, PuzzleCheck)
        play = Trial.start(level := level_of(draft))
        return playing_as(Trial(play.record, level, check.won_by_hand), play)

    def art(self, canvas: Canvas, piece: str, size: float) -> Sprite:
        if piece == "bubble":
            return bubble_art(canvas, size)
        if not piece.startswith(("fan", "teleport")):
            return piece_art(canvas, PIECES[piece].picture.removeprefix("pieces/"), size)
        token, _dash, way = piece.partition("-")  # it has a part that spins
        return token_art(canvas, Token(token), size, parse_direction(way), canvas.ambient_time)

    def camera(self, canvas: Canvas, draft: LevelDraft, room: FRect) -> Camera:
        frame = draft.board.frame
        size = min(_LARGEST_CELL, room.w / frame.columns, room.h / frame.rows)
        foot = (frame.columns - 1) / 2, -0.5
        return Camera.looking_at(canvas, frame, canvas.area, size, foot, room.midbottom)

    def pictures(self, canvas: Canvas, camera: Camera, theme: Theme) -> list[Picture]:
        return place_pictures(canvas, camera, theme)

    def update(self, draft: LevelDraft) -> None:
        self._air.update(draft.air)

    def draw(
        self, canvas: Canvas, camera: Camera, draft: LevelDraft, theme: Theme, ages: Mapping[Place, float]
    ) -> None:
        draw_backdrop(canvas, theme, 0, self._air.angle, behind=camera)
        draw_tower(canvas, camera, theme)
        self._air.draw(canvas, camera, draft.board)
        draw_pieces(canvas, camera, draft, theme, {cell_at(*place): age for place, age in ages.items()})
        if draft.first_cell is None:
            return
        camera.keep_clear(canvas, Kept.BUBBLE, 1 << draft.first_cell)
        if not draft.findings:
            draw_coasting(canvas, camera, preview(draft.setup.start()), WHITE, labelled=True)
        mood = Mood.WORRIED if draft.findings else Mood.CALM
        draw_bubble(canvas, camera.centre(draft.first_cell), camera.size, mood)

    def draw_demo(self, canvas: Canvas, camera: Camera, theme: Theme, demo: Demo) -> None:
        draw_backdrop(canvas, theme, 0, self._air.angle, behind=camera)
        obstacles = demo.board_view.playback.board.obstacles
        draw_tower(canvas, camera, theme, ledges(canvas, camera, theme, obstacles))
        demo.board_view.draw(canvas, camera)
