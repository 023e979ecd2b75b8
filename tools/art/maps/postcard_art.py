"""A postcard of each place, cut from its map."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art.colours import CREAM, INK
from tools.art.curves import Point
from tools.art.maps.breezeway_map import breezeway_map
from tools.art.maps.foam_falls_map import foam_falls_map
from tools.art.maps.hollow_rock_map import hollow_rock_map
from tools.art.maps.long_climb_map import long_climb_map
from tools.art.maps.thorn_garden_map import thorn_garden_map
from tools.art.raster import Painting, Shadow
from tools.art.svg import box
from tools.art.title.terrace_art import tower, view

_WIDTH, _HEIGHT = 420, 290
_ZOOM = 1.7  # units of the map to one of the card


def _home() -> Painting:
    keep = tower()
    return view().draw(keep.moved(1000 - keep.left - keep.width / 2, 430 - keep.top))


def postcard(scene: Callable[[], Painting], corner: Point) -> Painting:
    picture = Painting.centred(_WIDTH, _HEIGHT)
    part = scene().cropped(corner[0], corner[1], _WIDTH * _ZOOM, _HEIGHT * _ZOOM)
    picture.image = part.image.resize(picture.image.size, Image.Resampling.LANCZOS)
    card = box(
        -_WIDTH / 2 - 18, -_HEIGHT / 2 - 18, _WIDTH + 36, _HEIGHT + 36, 14, CREAM, edge=INK, edge_width=7
    )
    return Painting.centred(_WIDTH + 90, _HEIGHT + 90).draw(card, shadow=Shadow(6, 9, 7, 0.4)).draw(picture)


_VIEWS = {
    "classic": (_home, (560, 400)),
    "fans": (breezeway_map, (1000, 20)),
    "bounces": (foam_falls_map, (600, 50)),
    "teleports": (hollow_rock_map, (900, 280)),
    "turns": (thorn_garden_map, (540, 100)),
    "mazes": (long_climb_map, (1050, 0)),
}
PICTURES = {f"maps/postcard-{name}": partial(postcard, *view) for name, view in _VIEWS.items()}
