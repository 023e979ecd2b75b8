"""Run in an environment that has only the wheel: the window opens, and finds its data and its worker."""

import time

import pygame

import game
from game.app.loop import App
from game.paths import user_folder
from game.storage.levels import campaign, install_template, read_level
from game.storage.profile import Profile

if __name__ == "__main__":
    assert "site-packages" in game.__file__
    assert sum(len(world.levels) for world in campaign()) >= 40
    read_level(install_template(user_folder()))
    profile = Profile(user_folder())
    profile.change(language="cs")
    app = App(profile)
    for scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_H):  # the tutorial, then a hint
        pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=0, mod=0))
    deadline = time.monotonic() + 30
    while not any(line.text.startswith("Patří na") for line in app.window.canvas.written):
        assert time.monotonic() < deadline, "no hint came"
        app.frame(1 / 60)
    app.close()
    print("The installed wheel plays.")
