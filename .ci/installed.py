"""Run in an environment that has only the wheel: the window opens, and finds its data and its worker."""

import time

import pygame

import game
from game.app.loop import App
from game.paths import user_folder
from game.storage.levels import campaign, install_template, read_level
from game.storage.profile import Profile


def play_until(app, done):
    deadline = time.monotonic() + 30
    app.frame(1 / 60)
    while not done():
        assert time.monotonic() < deadline, [line.text for line in app.window.canvas.written]
        app.frame(1 / 60)


def press(app, scancode):
    ready = time.monotonic() + 1  # a new screen ignores presses at first
    play_until(app, lambda: time.monotonic() > ready and not app.stack.loading)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0))


if __name__ == "__main__":
    assert "site-packages" in game.__file__
    assert sum(len(world.levels) for world in campaign()) >= 40
    read_level(install_template(user_folder()))
    profile = Profile(user_folder())
    profile.change(language="cs")
    app = App(profile)
    press(app, pygame.KSCAN_RETURN)  # the tutorial
    press(app, pygame.KSCAN_H)
    play_until(app, lambda: any(line.text.startswith("Patří") for line in app.window.canvas.written))
    app.close()
    print("The installed wheel plays.")
