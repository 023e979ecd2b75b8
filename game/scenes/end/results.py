"""The results of every mode: the mode's picture of how the game went, three buttons, and More."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.playfield.hud.layout import HudLayout
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.end import new_look
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.play.items import WITH_THE_GAME, shared_decision, ways_out
from game.scenes.routes import Transition, agreed
from game.scenes.views.code_ticket import COPIES, draw_ticket
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import overshoot, slowing
from game.ui.pictures import Picture
from game.ui.widgets import draw_footer, rows

_ANIMATION_SECONDS = 5
_HEIGHTS, _GAP = (116, 88, 88, 76), 8  # of going on, again, leaving and More
_TICKET = 128


def button_boxes(canvas: Canvas) -> list[FRect]:
    """Return the places of the three buttons and More, which are the same in every mode."""
    right, bottom = HudLayout.of(canvas).right.right - 4, canvas.page.bottom - 20
    boxes: list[FRect] = []
    for height in reversed(_HEIGHTS):
        boxes.insert(0, FRect(0, 0, 472, height).move_to(bottomright=(right, bottom)))
        bottom -= height + _GAP
    return boxes


def _room_above(canvas: Canvas, box: FRect) -> FRect:
    top = canvas.page.y + 20
    return box.move_to(y=top, h=box.y - 2 * _GAP - top)


class ResultsScene(MenuScene):
    def __init__(self, context: Context, _destination: routes.Results) -> None:
        super().__init__(context)
        self._game = context.games[-1]
        self.view = view = self._game.results()
        self.theme, self.music = view.theme, view.music
        self.paints_scenery, self.in_game = view.paints_scenery, view.undoes
        self._more_open = False
        self._shown_at = context.devices.bursts.now
        self._new_looks = new_look.take_new_looks(context)
        self.focus = view.first_focus or self.buttons()[0].key

    @property
    def animating(self) -> bool:
        return self.view.ticks * TICK < _ANIMATION_SECONDS

    @property
    def takes_text(self) -> bool:
        return not self._more_open and self.view.takes_text(self)

    def repeats(self, intent: Intent) -> bool:
        return self.view.repeats(intent, self)

    def _ways(self) -> list[Item]:
        """Return where to go from here, the nearest first. A game with no sequel goes on by a way out."""
        onward, ways = self.view.onward(), map(shared_decision, ways_out(self._game))
        return [onward, *(way for way in ways if way.key != onward.key)] if onward else list(ways)

    def buttons(self) -> list[Item]:
        """Return go on, again and leave."""
        ways = self._ways()
        return [ways[0], self.view.again(), ways[:2][-1]]

    def items(self) -> list[list[Item]]:
        label, icon = (_("Back"), "cross") if self._more_open else (_("More"), "more")
        more = Item(key="more", label=label, icon=icon, choose=self.toggle_more)
        looks = shared_decision(
            Item(key="looks", label=_("Looks"), icon="bubble", choose=Transition(routes.Looks()))
        )
        if self._more_open:
            return [[item] for item in (*self.view.more(), looks, *self._ways()[2:], more)]
        buttons = ([item] for item in (*self.buttons(), self.view.guarded(more)))
        return [*[[looks]] * bool(self._new_looks), *self.view.own_rows(), *buttons]

    def toggle_more(self) -> None:
        self._more_open = not self._more_open
        self.in_game = self.view.undoes and not self._more_open
        self.focus = self.items()[0][0].key if self._more_open else "more"

    def enter(self, row: list[Item]) -> Item | None:
        return row[0]

    def back(self) -> None:
        if self._more_open:
            self.toggle_more()
        else:
            self.focus = self.buttons()[-1].key

    def handle(self, intent: Intent) -> Transition | None:
        game, command = self._game, intent.command
        if command in (Command.PAUSE, Command.ESCAPE) and game.quick_exit and not self._more_open:
            return Transition(close=WITH_THE_GAME)
        if self.view.showing:
            self.view.handle(intent, self)
            return None
        chooses = command in (Command.CONFIRM, Command.CLICK) or (
            game.real_time and command is not Command.POINT
        )
        if chooses and self.view.ticks * TICK < self.view.input_delay:
            return None
        if game.real_time and self.context.devices.bursts.began_by(intent.device, self._shown_at):
            return None
        if handled := not (self._more_open and game.real_time) and self.view.handle(intent, self):
            return None if handled is True else handled
        if command in COPIES and game.code:
            self.context.copy(game.code)
        if command is Command.RESTART:
            question = f"{self.view.again().label}?"
            return agreed(question, lambda: Transition(game.again_route(), WITH_THE_GAME))
        return super().handle(intent)

    def update(self) -> Transition | None:
        self.view.ticks += not self.view.showing
        self.view.update()
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.view.pictures(canvas)

    def toast_margin(self, canvas: Canvas) -> FRect:
        """The top of the screen is where the exit is."""
        return _room_above(canvas, button_boxes(canvas)[0]).inflate(-24, -32)

    def draw(self, canvas: Canvas) -> None:
        view, boxes = self.view, button_boxes(canvas)
        view.draw(canvas, self)
        if self._more_open:
            self._draw_more(canvas, boxes[-1])
        elif view.showing:
            view.draw_side(canvas, _room_above(canvas, boxes[0]), self)
        else:
            self._draw_column(canvas, boxes)
        usual = (Command.CONFIRM, _("Choose")), (Command.BACK, _("Back"))
        prompts = usual if self._more_open else view.prompts() or usual
        # To a mouse, a prompt is one more button.
        shown = [row[0].label for row in self.items() if self.context.by_mouse and not view.showing]
        draw_footer(canvas, [prompt for prompt in prompts if prompt[1] not in shown], self.context.glyphs())

    def _draw_column(self, canvas: Canvas, boxes: list[FRect]) -> None:
        items, room = [row[0] for row in self.items()], _room_above(canvas, boxes[0])
        seconds = self.view.seconds(canvas)
        if self._new_looks:
            sign = room.move_to(h=new_look.HEIGHT).move(0, -160 * (1 - overshoot(seconds * 3)))
            new_look.draw_new_looks(canvas, sign, self._new_looks, self.glow(items[0]))
            room = room.move_to(y=room.y + sign.h + _GAP, h=room.h - sign.h - _GAP)
        self.view.draw_side(canvas, room, self)
        arriving = [box.move(box.w * (1 - slowing(seconds * 5 - at / 6)), 0) for at, box in enumerate(boxes)]
        begun = 1 + int(seconds * 30)  # one frame is too short to make all their plates
        self.draw_items(canvas, items[-len(boxes) :][:begun], arriving[:begun])

    def _draw_more(self, canvas: Canvas, last: FRect) -> None:
        """The list grows upwards from More, which becomes Back."""
        items, room, code = [item for (item,) in self.items()], _room_above(canvas, last), self._game.code
        boxes = rows(room.move_to(h=room.h - (_TICKET + _GAP) * bool(code)), len(items) - 1, 88, _GAP)
        boxes = [box.move(0, last.y - _GAP - boxes[-1].bottom) for box in boxes]
        self.draw_items(canvas, items, [*boxes, last])
        if code:
            ticket = last.move_to(y=boxes[0].y - 2 * _GAP - _TICKET, h=_TICKET)
            draw_ticket(canvas, ticket, code, self.context.glyphs())
