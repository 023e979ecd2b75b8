"""The ways into the editor, and what it adds for a puzzle: the queue, and the solution."""

from __future__ import annotations

from typing import Any

from game.intents import Command, Intent
from game.language import _
from game.modes.workshop.level_check import LevelCheck
from game.modes.workshop.views.bench_layout import Boxes
from game.modes.workshop.views.level_actions import kind_of
from game.modes.workshop.views.map_editor import MapEditorScene
from game.modes.workshop.views.puzzle_check import PuzzleCheck
from game.modes.workshop.views.puzzles import Puzzles
from game.modes.workshop.views.queue_panel import QueuePanel
from game.playfield.board.miniatures import Demo
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.routes import SceneFactory, Transition
from game.scenes.scene import Scene
from game.storage.history import History
from game.storage.levels.draft import Draft, LevelDraft
from game.storage.levels.level_file import LevelFile
from game.ui.canvas import Canvas


def editing(file: LevelFile[Any]) -> SceneFactory:
    def make(context: Context) -> Scene:
        kind = kind_of(context, file.draft)
        return (
            EditorScene(context, file, kind)
            if isinstance(kind, Puzzles)
            else MapEditorScene(context, file, kind)
        )

    return make


def edit_new(context: Context, draft: Draft) -> Transition:
    return Transition(editing(LevelFile(context.profile.levels, draft)))


class EditorScene(MapEditorScene[LevelDraft]):
    def __init__(self, context: Context, file: LevelFile[LevelDraft], kind: Puzzles) -> None:
        super().__init__(context, file, kind)
        self._puzzles, self._queue = kind, QueuePanel(self.session)
        self._demo: Demo | None = None

    @property
    def analysis(self) -> LevelCheck | None:
        assert isinstance(self.session.check, PuzzleCheck)
        return self.session.check.current

    @property
    def animating(self) -> bool:
        return self._demo is not None

    def items(self) -> list[list[Item]]:
        return [[*super().items()[0], *self._queue.items()]]

    def _bench_items(self) -> list[Item]:
        label, known = _("Stop") if self._demo else _("Solution"), bool(self.analysis and self.analysis.win)
        solution = Item(key="solution", label=label, icon="eye", choose=self._show, enabled=known)
        return [*super()._bench_items(), solution]

    def handle(self, intent: Intent) -> Transition | None:
        if self._demo and intent.pressed and intent.command is not Command.UNBOUND:
            self._demo = None
            return None
        transition = super().handle(intent)
        self.focus = self._queue.nearest(self.focus)
        return transition

    def _rotate(self) -> bool:
        """On a token of the queue, the same button brings it forward."""
        if self._queue.place_of(self.focus) is None:
            return super()._rotate()
        self.focus = self._queue.bring_forward(self.focus)
        return True

    def _show(self) -> None:
        if (check := self.analysis) and (line := check.best_line):
            self._demo = Demo(History(check.setup, undone=line.actions), self.theme)

    def update(self) -> Transition | None:
        if self._demo:
            self._demo.update()
            self._demo = None if self._demo.play_count else self._demo
        return super().update()

    def _draw_map(self, canvas: Canvas, boxes: Boxes) -> None:
        if self._demo:
            self._puzzles.draw_demo(canvas, self.board.camera(canvas), self.theme, self._demo)
        else:
            self.board.draw(canvas)
        spare = self.analysis.spare.places if self.analysis and self.analysis.spare else ()
        self._queue.draw(canvas, boxes, [(item, self.glow(item)) for item in self._queue.items()], spare)

    def _prompts(self) -> list[tuple[Command, str]]:
        if self._queue.place_of(self.focus) is None:
            return super()._prompts()
        prompts = [(Command.CONFIRM, _("Take out")), (Command.ROTATE, _("Bring forward"))]
        return prompts + [(Command.HINT, _("To the board"))] * (not self.context.by_mouse)
