"""Run in a wheel's environment, or inside a download: the game finds its data, its sound and its worker."""

import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.app.loop import App
from game.app.modes import codecs
from game.input.pad_mappings import MAPPINGS_FILE, known_mapping
from game.input.sdl_library import sdl_library
from game.paths import ASSETS
from game.playfield.scenery.places import place_named
from game.playfield.scenery.themes import THEMES
from game.storage.levels import campaign, install_template, read_level
from game.storage.metadata import Assist
from game.storage.profile import Profile

PATIENCE = 60  # seconds for each step
PAD = "03000000341200007856000000000000"  # no real pad has this GUID


def shown(app: App) -> str:
    return " ".join(line.text for line in app.window.canvas.written)


def play_until(app: App, what: str, done: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    app.frame(1 / 60)
    while not done():
        assert time.monotonic() < deadline, f"waited in vain for {what}; the window says: {shown(app)}"
        time.sleep(0.01)
        app.frame(1 / 60)


def press(app: App, scancode: int) -> None:
    ready = app.ticks + 60  # a new screen ignores presses at first
    play_until(app, "the screen", lambda: app.ticks > ready and not app.stack.loading)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0))


def check_sdl(app: App) -> None:
    """What is asked through ctypes must reach pygame's SDL. A second copy would answer too, but wrongly."""
    assert sdl_library().SDL_GetWindowFromID(app.window.sdl.id), "there are two copies of SDL"
    assert "Own pad" in known_mapping(PAD), "the file of pads was not loaded"


def play(folder: Path) -> None:
    assert ASSETS.parent.name == "_data", "this is a checkout"
    assert sum(len(world.levels) for world in campaign()) >= 40
    assert all(map(place_named, THEMES))  # imported by name, which a freezer cannot see
    level = install_template(folder)
    read_level(level)
    profile = Profile(folder, None, codecs())
    profile.change(language="cs")
    (folder / MAPPINGS_FILE).write_text(f"{PAD},Own pad,a:b0,b:b1,", encoding="utf-8")
    app = App(profile)
    try:
        check_sdl(app)
        play_until(app, "Czech", lambda: "Dílna" in shown(app))
        play_until(app, "music", lambda: pygame.mixer.get_init() and pygame.mixer.music.get_busy())
        app.open(level)
        press(app, pygame.KSCAN_H)
        play_until(app, "a hint", lambda: Assist.HINT in app.context.game.session.assists)
        assert multiprocessing.active_children(), "the hint did not come from the worker"
    finally:
        app.close()


def main() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # it mixes all the same, with or without speakers
    with tempfile.TemporaryDirectory(prefix="Tomáš ") as folder:
        play(Path(folder))
    print("The game plays, in Czech and with music, and its worker gives a hint.")


if __name__ == "__main__":
    main()
