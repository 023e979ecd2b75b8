"""The quick checks on what .ci/package builds from. It tries the result itself."""

import importlib
import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.paths import ASSETS
from game.scenes.file_manager import open_in_file_manager

RECIPE = ASSETS.parent / ".ci" / "download"


@pytest.fixture
def notices(monkeypatch):
    monkeypatch.syspath_prepend(RECIPE)
    return importlib.import_module("notices")


def test_every_licence_that_is_named_is_there_and_no_other(notices):
    named = {text for about in notices.COMPONENTS.values() for text in about["texts"]}
    assert named == {path.name for path in notices.TEXTS.iterdir()}


@pytest.mark.parametrize("name", ["libopus-ddd6afb9.so.0.11.1", "libopus-0.dll", "libopus.0.dylib"])
def test_a_library_is_known_by_its_name_on_every_system(notices, name):
    assert set(notices.components_of([name])) - set(notices.components_of([])) == {"Opus"}


def test_a_library_with_no_licence_stops_the_build(notices):
    with pytest.raises(SystemExit, match=r"No licence is known for libstranger\.so"):
        notices.components_of(["SDL2.dll", "libstranger.so"])


@pytest.mark.skipif(os.name != "posix", reason="Windows starts its file manager by other means")
@pytest.mark.parametrize("own", [None, "/own"])
def test_the_file_manager_does_not_inherit_a_downloads_libraries(monkeypatch, own):
    given = []

    def start(*_, env, **__):
        given.append(env.get("LD_LIBRARY_PATH"))
        raise FileNotFoundError

    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(subprocess, "Popen", start)
    monkeypatch.setattr("sys.frozen", True, raising=False)
    monkeypatch.setattr(
        os, "environ", {"LD_LIBRARY_PATH": "/game"} | ({"LD_LIBRARY_PATH_ORIG": own} if own else {})
    )
    assert (open_in_file_manager(Path()), given) == (False, [own])


def test_nor_does_it_on_windows(monkeypatch):
    calls = []
    kernel = SimpleNamespace(kernel32=SimpleNamespace(SetDllDirectoryW=calls.append))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr("game.scenes.file_manager.sys", SimpleNamespace(platform="win32", _MEIPASS="own"))
    monkeypatch.setattr("ctypes.windll", kernel, raising=False)
    monkeypatch.setattr(os, "startfile", calls.append, raising=False)
    assert (open_in_file_manager(Path("levels")), calls) == (True, [None, Path("levels"), "own"])
