"""What lives in each place: one module for each theme, named `<theme>_place`, with a `PLACE`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from game.view.scenery.props import Place


@cache
def painted(name: str) -> str:
    return name if find_spec(f"{__name__}.{name}_place") else "classic"


@cache
def place_named(name: str) -> Place:
    place: Place = import_module(f"{__name__}.{painted(name)}_place").PLACE
    return place
