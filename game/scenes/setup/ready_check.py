"""What the screens before a game in real time share: who is ready, and the pause before the start."""

from __future__ import annotations

import math

from pygame import FRect

from game.input.party import Player
from game.intents import Command
from game.language import _
from game.playfield.characters import Feeling, Motion
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.menu import Response
from game.ui.palette import GOLD, INK

SIDEWAYS = {Command.LEFT: -1, Command.RIGHT: 1}
START_TICKS = 30  # from the last "ready" to the game
HOLD_TICKS = 180  # the same, when somebody may want to object or to join


def manner_of(player: Player, ready: bool) -> tuple[Feeling, Motion]:
    if player.unplugged:
        return Feeling.DIZZY, Motion.FLYING
    return (Feeling.HAPPY, Motion.DANCING) if ready else (Feeling.CALM, Motion.FLYING)


def draw_step_arrow(canvas: Canvas, centre: Point, by: int) -> None:
    canvas.panel(FRect(0, 0, 44, 44).move_to(center=centre), INK, radius=22)
    canvas.icon("chevron", centre, 28, GOLD, 90 - 90 * by)


class ReadyCheckBase(MenuScene):
    """A party that has just said Ready in the lobby is not asked again, but has a moment to object."""

    music = "menu"
    animating = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = "ready"
        self.presser = context.party.steering[0]  # whose press is being handled
        self.ready = set(context.party.steering if context.said_ready else ())
        self._wait = HOLD_TICKS if self.ready else START_TICKS
        context.said_ready = False

    @property
    def all_ready(self) -> bool:
        party = self.context.party
        waited_for = {player for player in party.steering if not party.players[player].unplugged}
        return bool(waited_for) and waited_for <= self.ready

    def begin(self) -> Transition:
        raise NotImplementedError

    def ready_item(self) -> Item:
        item = Item(key="ready", label=_("Ready"), icon="check", choose=self.say_ready)
        if self.all_ready:
            item.label = _("Starting in {seconds}").format(seconds=math.ceil(self._wait * TICK))
        return item

    def say_ready(self) -> None:
        self.ready.add(self.presser)

    def hold(self) -> None:
        self._wait = HOLD_TICKS

    def take_back_ready(self) -> None:
        self.ready.remove(self.presser)
        self.respond(Response.WENT_BACK)

    def update(self) -> Transition | None:
        self._wait = self._wait - 1 if self.all_ready else max(self._wait - 1, START_TICKS)
        return self.begin() if self._wait <= 0 else super().update()
