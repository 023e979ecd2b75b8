"""The window: its size, full screen, and where the mouse is in its pixels."""

from __future__ import annotations

import pygame

from game.intents import Target
from game.storage.settings import SMALLEST_WINDOW, Settings
from game.ui.canvas import Canvas
from game.ui.pictures import load_picture


class Window:
    def __init__(self, settings: Settings) -> None:
        pygame.display.init()
        pygame.font.init()
        self.sdl = pygame.Window("Bubble Travel", settings.window_size, resizable=True, allow_high_dpi=True)
        self.sdl.minimum_size = SMALLEST_WINDOW
        self.canvas = Canvas(self.sdl.get_surface())
        self.sdl.set_icon(load_picture("menus/icon", (128, 128)))
        self.windowed_size = settings.window_size
        self.minimised = False
        self._fullscreen = False

    @property
    def unseen(self) -> bool:
        """Whether SDL is drawing to no real screen."""
        return pygame.display.get_driver() in ("dummy", "offscreen")

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen = fullscreen
        if fullscreen:
            self.windowed_size = self.sdl.size
            self.sdl.set_fullscreen(desktop=True)
        else:
            self.sdl.set_windowed()
            self.sdl.size = self.windowed_size

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
        elif event.type in (
            pygame.WINDOWRESTORED,
            pygame.WINDOWMAXIMIZED,
            pygame.WINDOWSHOWN,
            pygame.WINDOWFOCUSGAINED,
        ):
            self.minimised = False

    def target_at(self, position: tuple[int, int]) -> Target | None:
        # On a high-density screen the mouse moves in points, which are larger than pixels.
        density = self.canvas.pixels[0] / max(1, self.sdl.size[0])
        return self.canvas.target_at((position[0] * density, position[1] * density))

    def begin_frame(self) -> Canvas:
        surface = self.sdl.get_surface()
        if surface.size != self.canvas.pixels:
            self.canvas.use(surface)
        self.canvas.surface = surface
        if not self._fullscreen:
            self.windowed_size = self.sdl.size
        return self.canvas
