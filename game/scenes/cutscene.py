"""An animation that ends on a menu. A press skips to the menu, and chooses nothing."""

from game.intents import Intent
from game.scenes.context import Context
from game.scenes.menu_scene import MenuScene
from game.scenes.routes import CROSS_FADE, Transition
from game.timing import TICK


class Cutscene(MenuScene):
    paints_scenery = True
    menu_at: float  # seconds until its menu accepts input
    settled_at: float  # and until everything has come to rest
    animating = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.seconds = self.settled_at if context.settings.reduced_motion else 0.0

    def handle(self, intent: Intent) -> Transition | None:
        if self.seconds >= self.menu_at:
            return super().handle(intent)
        if not intent.pressed:
            return None
        self.seconds = self.settled_at
        return CROSS_FADE

    def update(self) -> Transition | None:
        self.seconds += TICK
        return super().update()
