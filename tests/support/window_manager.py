"""A desktop for the dummy driver, which has none: screens, a frame, and a manager that changes the window."""

import pygame

from game.app import desktop
from game.app.window import OBEYING
from game.timing import TICK

TITLE_BAR = 40


class WindowManager:
    """Like a real one, it resizes first and names the state a few frames later."""

    def __init__(self, monkeypatch, screen=(1024, 768)):
        self.area = pygame.Rect((0, 0), screen)
        self.maximised = self.fullscreen = False
        self._normal_size = None
        manager = self

        class Managed(pygame.Window):
            remade = False

            def get_surface(self):
                if not self.remade:  # as SDL does on X11 with a graphics card
                    self.remade, self.position = True, (self.position[0], self.position[1] + TITLE_BAR)
                return super().get_surface()

            def maximize(self):
                manager._grow(self)
                manager.maximised = True

            def set_fullscreen(self, desktop=False):
                super().set_fullscreen(desktop)
                manager.fullscreen = True

            def set_windowed(self):
                super().set_windowed()
                manager.fullscreen = manager.maximised = False  # as SDL does on X11

        monkeypatch.setattr(pygame, "Window", Managed)
        for module in ("desktop", "window"):
            monkeypatch.setattr(f"game.app.{module}.work_area", lambda _screen: self.area)
        monkeypatch.setattr(
            desktop.Desktop, "state", lambda _self: desktop.WindowState(self.maximised, self.fullscreen)
        )

    def forget(self):
        """The window has been closed."""
        self.maximised = self.fullscreen = False
        self._normal_size = None

    def change(self, rig, state, on):
        window = rig.app.window.sdl
        if on:
            self._grow(window, title_bar=TITLE_BAR * (state == "maximised"))
        else:
            window.size, self._normal_size = self._normal_size or window.size, None
        rig.wait(3)
        setattr(self, state, on)
        rig.post(pygame.WINDOWMOVED)
        settle(rig)

    def _grow(self, window, title_bar=TITLE_BAR):
        self._normal_size = self._normal_size or window.size
        window.size = self.area.w, self.area.h - title_bar


def settle(rig):
    rig.wait(round(OBEYING / TICK) + 3)
    rig.frame()
