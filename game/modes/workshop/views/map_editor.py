"""The editor of any kind of map: intents go to the board, or to the buttons round it."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Generic

from game.audio.cues import Cue
from game.engine.grid import LEFT, RIGHT, Direction
from game.input.targets import DIRECTIONS
from game.intents import Command, Device, Intent
from game.language import _, pgettext
from game.modes.workshop.brush import ERASER, Brush, Use
from game.modes.workshop.painting import is_on_map
from game.modes.workshop.session import EditSession
from game.modes.workshop.views.bench import draw_bench, draw_label
from game.modes.workshop.views.bench_layout import BOARD, Boxes, lay_out, neighbour
from game.modes.workshop.views.editor_board import AtPlace, EditorBoard
from game.modes.workshop.views.editor_buttons import editor_buttons
from game.modes.workshop.views.level_actions import naming, share
from game.modes.workshop.views.verdict_sheet import draw_verdict
from game.playfield.board.camera import STEPS
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.map_kind import D, MapKind
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, Transition
from game.storage.levels.draft import Place
from game.storage.levels.level_file import LevelFile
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


class MapEditorScene(MenuScene, Generic[D]):
    paints_scenery = True
    in_game = True

    def __init__(self, context: Context, file: LevelFile[D], kind: MapKind[D]) -> None:
        super().__init__(context)
        self.session = EditSession(file, kind, context.worker)
        self.brush = Brush(self.session)
        self.board = EditorBoard(self.session, self.brush)
        self.focus = BOARD
        self._last_button: Hashable = ("tool", self.brush.tool.key)
        self._drops_on_release = False  # whether a load has been dragged, and not carried between presses

    @property
    def boxes(self) -> Boxes:
        kind = self.session.kind
        return lay_out(kind.wide, self.brush.tools, kind.options(self.session.draft))

    def repeats(self, intent: Intent) -> bool:
        """A held Undo stops at the level as it was opened."""
        left = {Command.UNDO: self.session.earlier, Command.REDO: self.session.undone}
        return bool(left.get(intent.command))

    def admits(self, device: Device) -> bool:
        """Accept any device without seating it, as an author may switch between them."""
        return True

    def items(self) -> list[list[Item]]:
        return [[Item(key=BOARD, label=""), *self._bench_items()]]

    def _bench_items(self) -> list[Item]:
        return [
            Item(key="name", label=self.session.draft.name or "?", icon="pencil", choose=self._rename),
            *editor_buttons(self.session, self.brush),
            Item(key="try", label=_("Try it"), choose=self._try),
            Item(key="share", label=_("Copy code"), icon="copy", choose=self._share),
            Item(key="done", label=_("Done"), icon="check", choose=BACK),
        ]

    def handle(self, intent: Intent) -> Transition | None:
        self._drop_if_released()
        transition = None if self._use_brush(intent) else self._use_button(intent)
        self.brush.follow()
        if self.focus not in self.boxes:  # an undo may change which tools there are
            self.focus = BOARD
        return transition

    def _use_brush(self, intent: Intent) -> bool:
        """Return False to leave an intent to the buttons."""
        command, brush = intent.command, self.brush
        if isinstance(intent.target, AtPlace):
            self._use_mouse(command, intent.target.place)
        elif command is Command.DRAG:
            brush.leave_board()
        elif command in DIRECTIONS:
            self._walk(DIRECTIONS[command], intent.repeat)
        elif command in _TOOL_STEPS:
            brush.take(stepped(brush.tools, brush.tool, _TOOL_STEPS[command]))
            self.respond(Response.CHANGED)
        elif (command is Command.ESCAPE or (command is Command.UNDO and brush.load)) and brush.let_go():
            self.respond(Response.WENT_BACK)
        elif command is Command.COPY and brush.corners:
            self._report(brush.copy())
        elif command is Command.PASTE:
            self.focus = BOARD
            self._report(brush.take_copy())
        elif command is Command.ZOOM:
            brush.pick_up()
            self.respond(Response.CHANGED)
        elif command is Command.ROTATE:
            self._report(self._rotate())
        elif command is Command.AWAY and (self.focus == BOARD or brush.corners):
            self._sound(brush.erase(), Cue.DISCARD)
        elif command is Command.CONFIRM and self.focus == BOARD:
            self._press()
        else:
            return False
        return True

    def _use_button(self, intent: Intent) -> Transition | None:
        command = intent.command
        if command in _BUTTON_FOR:
            return self._choose(next(item for item in self.items()[0] if item.key == _BUTTON_FOR[command]), 1)
        if command is Command.GUIDE:
            return Transition(routes.Guide())
        if command is Command.HINT:
            self._go(self._last_button if self.focus == BOARD else BOARD)
        elif command is Command.CLICK:
            self.brush.release()
        transition = super().handle(intent)
        if command is Command.CONFIRM and self.focus in (("tool", self.brush.tool.key), *Use):
            self.focus, self._last_button = BOARD, self.focus  # a tool is picked in order to use it
        return transition

    def _use_mouse(self, command: Command, place: Place) -> None:
        self.focus = BOARD
        if command is Command.DRAG:
            self._drag(place)
            return
        self.brush.release()
        self.brush.cursor = place
        if command is Command.CLICK:
            self._press()

    @property
    def _held(self) -> bool:
        return any(map(self.context.devices.is_held, (Command.CONFIRM, Command.AWAY, Command.CLICK)))

    def _walk(self, way: Direction, repeat: bool) -> None:
        brush, keys = self.brush, [item.key for item in self.items()[0]]
        if self.focus != BOARD:
            self._go(neighbour(self.boxes, self.focus, way, keys))
            return
        if not self._held:
            brush.release()
        goal = brush.cursor[0] + STEPS[way][0], brush.cursor[1] - STEPS[way][1]
        if is_on_map(self.session.draft, goal):
            self._drag(goal)
            self.context.speaker.play(Cue.CURSOR)
        elif way in (LEFT, RIGHT) and not (repeat or brush.dragging):  # only a press of its own leaves
            beside = neighbour(self.boxes, BOARD, way, keys)
            self._go(("tool", brush.tool.key) if way is LEFT else "try" if beside == BOARD else beside)

    def _go(self, key: Hashable) -> None:
        self.brush.release()
        self._last_button = self._last_button if self.focus == BOARD else self.focus
        self.focus = key
        self.respond(Response.MOVED)

    def _press(self) -> None:
        self._drops_on_release = False
        cue = self._cue if self.brush.use in (Use.PAINT, Use.FILL) else Cue.TOGGLE
        self._sound(self.brush.press(), cue)

    @property
    def _cue(self) -> Cue:
        return Cue.DISCARD if self.brush.tool is ERASER else self.brush.tool.cue or Cue.BLANK

    def _sound(self, refusal: str, cue: Cue) -> None:
        self.board.refuse(refusal)
        self.context.speaker.play(Cue.REFUSE if refusal else cue)

    def _report(self, done: bool) -> None:
        self.context.speaker.play(Cue.ROTATE if done else Cue.REFUSE)

    def _drag(self, place: Place) -> None:
        before, load = self.session.draft, self.brush.load
        self._drops_on_release |= bool(load and load.moved_from not in (None, place)) and self._held
        self.brush.drag_to(place)
        if self.session.draft is not before:
            self.context.speaker.play(
                Cue.DISCARD if self.context.devices.is_held(Command.AWAY) else self._cue
            )

    def _drop_if_released(self) -> None:
        if self._drops_on_release and not self._held:
            self._drops_on_release = False
            if self.brush.load:
                self._press()

    def _rotate(self) -> bool:
        """While selecting, the same button copies, pastes and lets go."""
        brush = self.brush
        if brush.use is Use.SELECT:
            return brush.let_go() if brush.load else brush.copy() if brush.corners else brush.take_copy()
        return brush.rotate() if self.focus == BOARD else brush.rotate_tool()

    def _rename(self) -> Transition:
        def accept(name: str) -> Transition:
            self.session.change(replace(self.session.draft, name=name))
            return BACK

        return naming(self.session.draft.name, accept)

    def _is_playable(self) -> bool:
        """If it is not, take the cursor to the first flaw."""
        for flaw in self.session.check.flaws:
            self.brush.cursor = next(iter(flaw.places), self.brush.cursor)
            self.focus = BOARD
            self._sound(flaw.text, Cue.REFUSE)
            return False
        return True

    def _try(self) -> Transition | None:
        session = self.session
        if not self._is_playable():
            return None
        session.check.pause()
        return Transition(session.kind.trial(session.finished, session.check))

    def _share(self) -> None:
        if self._is_playable():
            share(self.context, self.session.finished, self.session.check)

    def update(self) -> Transition | None:
        self.brush.follow()
        self._drop_if_released()
        self.session.tick()
        self.board.update()
        return super().update()

    def leave(self) -> None:
        self.session.check.pause()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.session.kind.pictures(canvas, self.board.camera(canvas), self.board.theme)

    def draw(self, canvas: Canvas) -> None:
        session, glyphs = self.session, self.context.glyphs()
        boxes = {key: box.move(canvas.page.topleft) for key, box in self.boxes.items()}
        self._draw_map(canvas, boxes)
        verdict, headline, lines = session.check.report(session.finished)
        draw_verdict(canvas, boxes["verdict"], verdict, headline.text, lines, session.thinking)
        entries = [(item, self.glow(item)) for item in self._bench_items()]
        draw_bench(canvas, session, self.brush, boxes, entries, glyphs)
        if note := next((item.note for item in self.items()[0] if item.key == self.focus), ""):
            draw_label(canvas, boxes, self.focus, note)
        if self.focus == BOARD and not self.animating:
            self.board.draw_cursor(canvas)
        draw_footer(canvas, self._prompts(), glyphs)

    def _draw_map(self, canvas: Canvas, boxes: Boxes) -> None:
        self.board.draw(canvas)

    def _prompts(self) -> list[tuple[Command, str]]:
        by_mouse, brush = self.context.by_mouse, self.brush
        if self.focus != BOARD and not by_mouse:
            return [(Command.CONFIRM, _("Choose")), (Command.HINT, _("To the board"))]
        erase, buttons = (Command.AWAY, pgettext("a cell", "Erase")), (Command.HINT, _("Buttons"))
        if brush.load:
            put = _("Put down") if brush.load.moved_from else _("Paste")
            return [(Command.CONFIRM, put), (Command.ROTATE, _("Let go"))]
        if brush.use is Use.SELECT:
            inside = brush.cursor in brush.selection
            press = Command.CONFIRM, pgettext("pieces", "Move") if inside else _("Hold to select")
            more = [(Command.ROTATE, _("Paste"))] * bool(brush.copied)
            more = [(Command.ROTATE, _("Copy")), erase] if brush.corners else more
            return [press, *more] + [buttons] * (not by_mouse)
        rotate = [(Command.ROTATE, _("Rotate"))] * brush.can_rotate
        if by_mouse:
            return rotate
        verb = {Use.FILL: _("Fill"), Use.PICK: _("Pick up")}.get(brush.use, _("Paint"))
        undo = Command.UNDO, _("Undo edit")
        return [(Command.CONFIRM, verb), erase, (Command.NEXT, _("Tool")), undo, buttons, *rotate]
