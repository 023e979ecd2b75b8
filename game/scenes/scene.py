"""A screen, and the hooks that a game shares with it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.intents import Device, Intent
from game.playfield.scenery.themes import CLASSIC
from game.scenes.routes import Transition
from game.ui.canvas import Canvas
from game.ui.pictures import Picture

if TYPE_CHECKING:
    from game.scenes.context import Context


class Drawable:
    """Whatever fills the window: a scene, a game or a recording."""

    theme = CLASSIC
    music = ""  # none: whatever was playing goes on
    tempo = 0  # of that music, if not its own

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        """Return the slow pictures that `draw` needs. It is not called until they are loaded."""
        return ()

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        """Return pictures to load in the background, because they will be needed soon."""
        return ()


class Interactive(Drawable):
    """A scene or a game. The play screen is a scene that hands these on to its game."""

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def acting(self) -> int | None:
        """Whose turn it is, for a device that is passed round."""
        return None

    @property
    def animating(self) -> bool:
        """Whether more than the scenery is moving."""
        return False

    def repeats(self, intent: Intent) -> bool:
        """Say whether a control that is held should act again. The directions always do."""
        return False

    def welcome(self, player: int) -> str:
        """Return a message that says when a player who has just joined will play, if not at once."""
        return ""

    def handle(self, intent: Intent) -> Transition | None:
        raise NotImplementedError

    def update(self) -> Transition | None:
        """Advance one tick."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def toast_margin(self, canvas: Canvas) -> FRect | None:
        """Return a place for toasts, if the top of the screen must stay clear."""
        return None

    def resume(self) -> None:
        """A menu over it has closed."""

    def leave(self) -> None:
        """It is being closed."""


class Scene(Interactive):
    overlay = False  # drawn over the scene below, dimmed
    paints_scenery = False  # itself, rather than being drawn over it

    in_game = False  # whether the control of BACK undoes

    @property
    def takes_text(self) -> bool:
        """Whether a text field has the focus."""
        return False

    def admits(self, device: Device) -> bool:
        """Say whether to accept input from a device that has not joined, or does not own the menu."""
        return False

    def interrupt(self) -> Transition | None:
        """The window has lost the focus."""
        return None

    def save_now(self) -> None:
        """The window is closing, so save whatever is not saved yet."""
