"""What lives in each place: one module for each theme, with a `PLACE`."""

from functools import cache
from importlib import import_module

from game.playfield.scenery.props import Place


@cache
def place_named(name: str) -> Place:
    place: Place = import_module(f"{__name__}.{name}").PLACE
    return place
