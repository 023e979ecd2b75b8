"""The screens that are menus: a menu whose items lead to other screens, with its sounds."""

from typing import TYPE_CHECKING, TypeAlias

from game.audio.cues import Cue
from game.intents import Command
from game.language import _
from game.scenes.context import Context
from game.scenes.routes import BACK, Destination, Transition
from game.scenes.scene import Scene
from game.ui.canvas import Canvas
from game.ui.menu import Menu, MenuItem, Response
from game.ui.widgets import draw_footer

if TYPE_CHECKING:
    Item: TypeAlias = MenuItem[Transition]
else:  # a call through the subscripted class takes three times as long
    Item = MenuItem
_CUES = {
    Response.MOVED: Cue.MOVE,
    Response.CHOSEN: Cue.SELECT,
    Response.CHANGED: Cue.TOGGLE,
    Response.REFUSED: Cue.REFUSE,
    Response.WENT_BACK: Cue.BACK,
}


def link(key: str, label: str, icon: str, destination: Destination) -> Item:
    return Item(key=key, label=label, icon=icon, choose=Transition(destination))


class MenuScene(Menu[Transition], Scene):
    def __init__(self, context: Context) -> None:
        Menu.__init__(self)
        Scene.__init__(self, context)

    def back(self) -> Transition | None:
        return BACK

    def respond(self, response: Response) -> None:
        self.context.speaker.play(_CUES[response])

    @property
    def page_prompts(self) -> list[tuple[Command, str]]:
        """A mouse has the wheel and the scroll bar instead."""
        return [(Command.JUMP, _("Page up")), (Command.NEXT, _("Page down"))] * (not self.context.by_mouse)

    def draw_prompts(self, canvas: Canvas, *more: tuple[Command, str]) -> None:
        prompts = (Command.CONFIRM, _("Choose")), (Command.BACK, _("Back")), *more
        draw_footer(canvas, prompts, self.context.glyphs(self.context.menu_owner))
