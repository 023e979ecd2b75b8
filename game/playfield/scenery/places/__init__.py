"""What lives in each place: one module for each theme, named `<theme>_place`, with a `PLACE`."""

from functools import cache
from importlib import import_module

from game.playfield.scenery.props import Place


@cache
def place_named(name: str) -> Place:
    place: Place = import_module(f"{__name__}.{name}_place").PLACE
    return place
