"""Outside `game.ui`, nothing touches a pygame Surface or the inside of the canvas."""

import ast
from pathlib import Path

import pytest

import game

GAME = Path(game.__file__).parent
ATTRIBUTES = {"surface", "sprites", "get_surface", "_renderer", "texture"}
NAMES = {"Surface", "SurfaceRenderer", "load_picture", "rasterise", "lettering"}
MODULES = (
    *(f"pygame.{name}" for name in ("draw", "gfxdraw", "image", "mask", "surface", "surfarray", "transform")),
    "pygame._sdl2.video",
    "game.ui.renderer",
    "game.ui.sprite_cache",
)


def leaks(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name) if name in ATTRIBUTES:
                yield name
            case ast.Attribute():
                yield from _forbidden([ast.unparse(node)])
            case ast.Import(names=names):
                yield from _forbidden(alias.name for alias in names)
            case ast.ImportFrom(module=module, names=names):
                yield from _forbidden(f"{module}.{alias.name}" for alias in names)


def _forbidden(paths):
    for path in paths:
        if path.rpartition(".")[2] in NAMES or any(f"{path}.".startswith(f"{each}.") for each in MODULES):
            yield path


def test_only_ui_and_the_window_touch_surfaces():
    found = {
        path.relative_to(GAME).as_posix(): sorted(leaks(path.read_text(encoding="utf-8")))
        for path in GAME.rglob("*.py")
        if not path.is_relative_to(GAME / "ui")
    }
    assert [path for path, names in found.items() if names] == ["app/window.py"]


@pytest.mark.parametrize(
    "source",
    [
        "from pygame import Surface",
        "from pygame.transform import flip",
        "import pygame.draw",
        "pygame.Surface((1, 1))",
        "canvas.surface.fill(0)",
        "canvas.sprites.get(key, make)",
    ],
)
def test_each_kind_of_leak_is_found(source):
    assert list(leaks(source))
