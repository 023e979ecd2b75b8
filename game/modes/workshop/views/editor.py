"""The level editor: intents go to the board, or to the buttons on either side of it."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import replace

from game.audio.cues import PLACING_CUES, Cue
from game.engine.grid import LEFT, RIGHT, Cell, Direction, cell_at, column_of, each_cell, row_of
from game.input.targets import DIRECTIONS, AtCell
from game.intents import MOUSE, Command, Device, Intent
from game.language import _, pgettext
from game.modes.turns.views.game import playing_as
from game.modes.workshop.level_edits import DOORS, Tool
from game.modes.workshop.session import EditSession
from game.modes.workshop.trial import Trial
from game.modes.workshop.views.bench import draw_bench
from game.modes.workshop.views.bench_layout import BOARD, BOARD_ROOM, BOXES, VERDICT, neighbour
from game.modes.workshop.views.editor_board import EditorBoard
from game.modes.workshop.views.editor_buttons import EditorButtons
from game.modes.workshop.views.level_actions import naming, share_level
from game.modes.workshop.views.level_cards import draw_verdict
from game.modes.workshop.views.words import details, flaw_text, verdict_line
from game.playfield.board.miniatures import Demo
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, SceneFactory, Transition
from game.storage.history import History
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level_file import LevelFile
from game.storage.levels.maps import level_of
from game.ui.canvas import Canvas
from game.ui.menu import Response, stepped
from game.ui.pictures import Picture
from game.ui.widgets import draw_footer

_TOOL_STEPS = {Command.NEXT: 1, Command.JUMP: -1, Command.WHEEL_DOWN: 1, Command.WHEEL_UP: -1}
_BUTTON_FOR = {
    Command.UNDO: "undo",
    Command.REDO: "redo",
    Command.PAUSE: "try",
    Command.RESTART: "try",
    Command.COPY: "share",
    Command.PING: "mirror",
}
_PAINT_CUES = {
    **{Tool(token): cue for token, cue in PLACING_CUES.items()},
    Tool.DEW: Cue.DEW,
    Tool.GOLD: Cue.GOLD_DEW,
    Tool.ERASER: Cue.DISCARD,
}


def editing(file: LevelFile) -> SceneFactory:
    return lambda context: EditorScene(context, file)


def edit_new(context: Context, draft: LevelDraft) -> Transition:
    return Transition(editing(LevelFile(context.profile.levels, draft)))


class EditorScene(MenuScene):
    paints_scenery = True
    in_game = True

    def __init__(self, context: Context, file: LevelFile) -> None:
        super().__init__(context)
        self.session = EditSession(file, context.worker)
        self.board = EditorBoard(self.session, self.theme)
        self.focus = BOARD
        self._buttons = EditorButtons(self.session)
        self._last_button: Hashable = ("tool", self.session.tool)
        self._demo: Demo | None = None

    @property
    def animating(self) -> bool:
        return self._demo is not None

    def repeats(self, intent: Intent) -> bool:
        """A held Undo stops at the level as it was opened."""
        left = {Command.UNDO: self.session.earlier, Command.REDO: self.session.undone}
        return bool(left.get(intent.command))

    def admits(self, device: Device) -> bool:
        """Accept any device without seating it, as an author may switch between them."""
        return True

    def items(self) -> list[list[Item]]:
        check = self.session.check
        shown = _("Stop") if self._demo else _("Solution")
        items = [
            Item(key=BOARD, label=""),
            Item(key="name", label=self.session.draft.name, icon="pencil", choose=self._rename),
            *self._buttons.items(),
            Item(key="try", label=_("Try it"), choose=self._try),
            Item(
                key="solution", label=shown, icon="eye", choose=self._show, enabled=bool(check and check.win)
            ),
            Item(key="share", label=_("Copy code"), icon="copy", choose=self._share),
            Item(key="done", label=_("Done"), icon="check", choose=BACK),
        ]
        return [items]

    def handle(self, intent: Intent) -> Transition | None:
        command, target = intent.command, intent.target
        if self._demo and intent.pressed and command is not Command.UNBOUND:
            self._demo = None
        elif isinstance(target, AtCell):
            self._use_mouse(command, target)
        elif command in DIRECTIONS:
            self._walk(DIRECTIONS[command], intent.repeat)
        elif command in _TOOL_STEPS:
            self.session.tool = stepped(list(Tool), self.session.tool, _TOOL_STEPS[command])
            self.respond(Response.CHANGED)
        elif command in _BUTTON_FOR:
            return self._choose(next(item for item in self.items()[0] if item.key == _BUTTON_FOR[command]), 1)
        elif command is Command.HINT:
            self._go(self._last_button if self.focus == BOARD else BOARD)
        elif command is Command.GUIDE:
            return Transition(routes.Guide())
        elif command is Command.ROTATE:
            self._rotate()
        elif self.focus == BOARD and command in (Command.CONFIRM, Command.AWAY):
            self._begin_stroke(Tool.ERASER if command is Command.AWAY else self.session.tool)
        else:
            return self._use_button(intent)
        return None

    def _use_button(self, intent: Intent) -> Transition | None:
        if intent.command is Command.CLICK:
            self.session.end_stroke()
        transition = super().handle(intent)
        if intent.command is Command.CONFIRM and self.focus == ("tool", self.session.tool):
            self.focus, self._last_button = BOARD, self.focus  # a tool is picked in order to use it
        self.focus = self._buttons.nearest(self.focus)
        return transition

    def _use_mouse(self, command: Command, target: AtCell) -> None:
        self.focus = BOARD
        if command is Command.DRAG:
            self._drag(target.cell, self.session.tool)
            return
        self.session.end_stroke()
        self.session.cursor = target.cell
        if command is Command.CLICK:
            self._begin_stroke(self.session.tool)

    def _walk(self, way: Direction, repeat: bool) -> None:
        session, held = self.session, self.context.devices.is_held
        (columns, rows), keys = session.draft.size, [item.key for item in self.items()[0]]
        if self.focus != BOARD:
            self._go(neighbour(BOXES[self.focus].center, self.focus, way, keys))
            return
        column = column_of(session.cursor) + (way is RIGHT) - (way is LEFT)
        row = row_of(session.cursor) + (0 if way in (LEFT, RIGHT) else 1 if way > 0 else -1)
        if not (held(Command.CONFIRM) or held(Command.AWAY)):
            session.end_stroke()
        if 0 <= column < columns and 0 <= row < rows:
            self._drag(cell_at(column, row), Tool.ERASER if held(Command.AWAY) else session.tool)
            self.context.speaker.play(Cue.CURSOR)
        elif way in (LEFT, RIGHT) and not (repeat or session.painting):  # only a press of its own leaves
            self._go(
                ("tool", session.tool) if way is LEFT else neighbour(BOARD_ROOM.center, BOARD, way, keys)
            )

    def _go(self, key: Hashable) -> None:
        self.session.end_stroke()
        self._last_button = self._last_button if self.focus == BOARD else self.focus
        self.focus = self._buttons.nearest(key)
        self.respond(Response.MOVED)

    def _begin_stroke(self, tool: Tool) -> None:
        if self.session.begin_stroke(tool):
            self.context.speaker.play(_PAINT_CUES.get(tool, Cue.BLANK))
            return
        if tool in DOORS:
            self.board.refuse(_("A door goes in the wall, not in a corner"))
        elif tool in (Tool.ERASER, Tool.OBSTACLE):
            self.board.refuse(_("To move a door, paint it somewhere else"))
        else:
            self.board.refuse(_("Only doors go in the wall"))
        self.respond(Response.REFUSED)

    def _drag(self, cell: Cell, tool: Tool) -> None:
        before = self.session.draft
        self.session.drag_to(cell, tool)
        if self.session.draft is not before:
            self.context.speaker.play(_PAINT_CUES.get(tool, Cue.BLANK))

    def _rotate(self) -> None:
        """On a token of the queue, the same button brings it forward."""
        if self._buttons.place_of(self.focus) is not None:
            self.focus, done = self._buttons.bring_forward(self.focus), True
        else:
            done = self.session.rotate() if self.focus == BOARD else self.session.rotate_tool()
        self.context.speaker.play(Cue.ROTATE if done else Cue.REFUSE)

    def _rename(self) -> Transition:
        def accept(name: str) -> Transition:
            self.session.change(replace(self.session.draft, name=name))
            return BACK

        return naming(self.session.draft.name, accept)

    def _is_playable(self) -> bool:
        """If it is not, take the cursor to the first flaw."""
        for finding in self.session.draft.findings:
            self.session.cursor = next(each_cell(finding.cells), self.session.cursor)
            self.focus = BOARD
            self.board.refuse(flaw_text(finding))
            self.respond(Response.REFUSED)
            return False
        return True

    def _try(self) -> Transition | None:
        if not self._is_playable():
            return None
        self.session.pause()
        level = level_of(self.session.finished)
        play = Trial.start(level)
        return Transition(playing_as(Trial(play.record, level, self.session.won_by_hand), play))

    def _share(self) -> None:
        if self._is_playable():
            share_level(self.context, self.session.finished, self.session.check)

    def _show(self) -> None:
        if (check := self.session.check) and (line := check.best_line):
            self._demo = Demo(History(check.setup, undone=line.actions), self.theme)

    def update(self) -> Transition | None:
        self.session.tick()
        self.board.update()
        if self._demo:
            self._demo.update()
            self._demo = None if self._demo.play_count else self._demo
        self.focus = self._buttons.nearest(self.focus)
        return super().update()

    def leave(self) -> None:
        self.session.pause()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.board.pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        session, glyphs = self.session, self.context.glyphs()
        self.board.draw(canvas, self._demo)
        draft = session.finished
        headline, busy = verdict_line(session.verdict, draft, session.check).text, session.thinking
        sheet = VERDICT.move(canvas.page.topleft)
        draw_verdict(canvas, sheet, session.verdict, headline, details(draft, session.check), busy)
        entries = [(item, self.glow(item)) for item in self.items()[0] if item.key != BOARD]
        draw_bench(canvas, session, entries, self._buttons.first, glyphs)
        if self.focus == BOARD and not self._demo:
            self.board.draw_cursor(canvas)
        draw_footer(canvas, self._prompts(), glyphs)

    def _prompts(self) -> list[tuple[Command, str]]:
        by_mouse, session = self.context.devices.latest == MOUSE, self.session
        if self._buttons.place_of(self.focus) is not None:
            prompts = [(Command.CONFIRM, _("Take out")), (Command.ROTATE, _("Bring forward"))]
            return prompts + [(Command.HINT, _("To the board"))] * (not by_mouse)
        rotate = [(Command.ROTATE, _("Rotate"))] * session.can_rotate
        if by_mouse:
            return rotate
        if self.focus != BOARD:
            return [(Command.CONFIRM, _("Choose")), (Command.HINT, _("To the board"))]
        return [
            (Command.CONFIRM, _("Paint")),
            (Command.AWAY, pgettext("a cell", "Erase")),
            (Command.NEXT, _("Tool")),
            (Command.UNDO, _("Undo edit")),
            (Command.HINT, _("Buttons")),
            *rotate,
        ]
