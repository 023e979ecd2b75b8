"""Opens the window, and handles any exception that escapes from it."""

from __future__ import annotations

import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.app.modes import codecs
from game.language import _
from game.paths import user_folder
from game.scenes.routes import Destination
from game.storage.profile import Profile
from game.storage.writer import BackgroundWriter

_M_ARENA_MAX = -8


@contextmanager
def freeze_gc_after() -> Iterator[None]:
    """Freeze all objects that exist after this block, since a full garbage collection drops frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def share_one_heap() -> None:
    """Have glibc keep one heap. With one for each thread, the loaders cannot reuse what the others free."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_ARENA_MAX, 1)


def launch(path: Path | None = None, start: Destination | None = None) -> int:
    """Run the game, on a file or a screen if one is given, and return the exit status."""
    share_one_heap()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # read when pygame is first imported
    with freeze_gc_after():
        import pygame

        from game.ui.pictures import decode_ahead

        decode_ahead("title")  # while the rest is imported
        from game.app.desktop import find_screen, is_headless
        from game.app.loop import App
        from game.scenes.routes import Transition

    if not find_screen():
        print("bubble-travel: there is no screen to open a window on", file=sys.stderr)
        return 1
    profile = Profile(user_folder(), BackgroundWriter(), codecs())
    app = None
    try:
        with freeze_gc_after():
            app = App(profile)
        if path:
            app.open(path)
        if start:
            app.follow(Transition(start))
        app.run()
        app.finish_saving()
        profile.writer.check()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        record = None
        if app and (game := app.context.game):
            with suppress(Exception):  # this may fail for the same reason, and the log matters more
                record = game.document()
                game.save()
        log = profile.log_crash(error, record)
        with suppress(Exception):
            (app.finish_saving if app else profile.writer.flush)()  # before saying that the game is saved
        message = _("Something went wrong ({error}). Your game is saved, and the details are in {log}")
        if profile.writer.refusal:
            message = _("Something went wrong ({error}). The details are in {log}")
        message = message.format(error=f"{type(error).__name__}: {error}"[:200], log=log or "—")
        print(f"bubble-travel: {message}", file=sys.stderr)
        if not is_headless():  # after a double click there is no terminal to print to
            with suppress(pygame.error):
                pygame.display.message_box("Bubble Travel", message, "error")
        return 1
    finally:
        if app:
            with suppress(Exception):  # the first error has been reported
                app.close()
    if refusal := profile.writer.refusal:
        print(f"bubble-travel: the latest changes could not be saved: {refusal}", file=sys.stderr)
    return 0
