"""A screen."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.intents import Device, Intent
from game.playfield.scenery.themes import CLASSIC
from game.scenes.context import Context
from game.scenes.routes import Transition
from game.ui.canvas import Canvas
from game.ui.pictures import Picture


class Scene:
    overlay = False  # drawn over the scene below, dimmed
    paints_scenery = False  # itself, rather than being drawn over it
    theme = CLASSIC
    music = ""  # none: whatever was playing goes on
    tempo = 0  # of that music, if not its own

    in_game = False  # whether the control of BACK undoes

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

    @property
    def takes_text(self) -> bool:
        """Whether a text field has the focus."""
        return False

    def repeats(self, intent: Intent) -> bool:
        """Say whether a control that is held should act again. The directions always do."""
        return False

    def admits(self, device: Device) -> bool:
        """Say whether to accept input from a device that has not joined, or does not own the menu."""
        return False

    def welcome(self, player: int) -> str:
        """Add a player who has just joined, and return a message that says when they play."""
        return ""

    def handle(self, intent: Intent) -> Transition | None:
        raise NotImplementedError

    def update(self) -> Transition | None:
        """Advance one tick."""
        return None

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        """Return the slow pictures that `draw` needs. It is not called until they are loaded."""
        return ()

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        """Return pictures to load in the background, because they will be needed soon."""
        return ()

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def toast_margin(self, canvas: Canvas) -> FRect | None:
        """Return a place for toasts, if the top of the screen must stay clear."""
        return None

    def interrupt(self) -> Transition | None:
        """The window has lost the focus."""
        return None

    def resume(self) -> None:
        """The scene above has closed."""

    def save_now(self) -> None:
        """The window is closing, so save whatever is not saved yet."""

    def leave(self) -> None:
        """This scene is closing."""
