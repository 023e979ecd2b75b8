"""The baked pictures in assets/pictures, which `tools.make_art` paints at two pixels a unit."""

from __future__ import annotations

import math
import struct
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.ui.vector import OPAQUE, TRANSLUCENT

FOLDER = ASSETS / "pictures"
DENSITY = 2
LARGE_AREA = 250_000  # square units; a larger picture also has a copy at half the density
_SMALL_AREA = 60_000
_ALWAYS_KEPT = "pieces/", "hud/"  # once decoded, since nearly every screen uses them

_ahead: dict[str, Future[Surface]] = {}


class Picture(NamedTuple):
    """A picture to load in advance. The fields are the arguments of `Canvas.picture`.

    One that is not large stays decoded for a while, so any other size of it is then quick to make.
    """

    name: str
    width: float = 0
    height: float = 0
    angle: int = 0
    flip: bool = False


@cache
def pictures_matching(*patterns: str) -> tuple[Picture, ...]:
    """Return the pictures whose names match these glob patterns, at their own sizes."""
    paths = (path for pattern in patterns for path in sorted(FOLDER.glob(f"{pattern}.webp")))
    names = (path.relative_to(FOLDER).with_suffix("").as_posix() for path in paths)
    return tuple(Picture(name) for name in names if not name.endswith(".half"))


@cache
def small_pictures(folder: str) -> tuple[Picture, ...]:
    """Return the small pictures of a folder. Each is quick to decode, but a screen may show dozens."""
    pictures = pictures_matching(f"{folder}/*")
    return tuple(each for each in pictures if math.prod(picture_size(each.name)) < _SMALL_AREA)


@cache
def picture_size(name: str) -> tuple[float, float]:
    """Return a picture's size in units, from the header of its WebP file alone."""
    with (FOLDER / f"{name}.webp").open("rb") as file:
        header = file.read(30)
    if header[12:16] == b"VP8X":  # with transparency
        width, height = (int.from_bytes(header[at : at + 3], "little") + 1 for at in (24, 27))
    else:
        width, height = (side & 0x3FFF for side in struct.unpack("<HH", header[26:]))
    return width / DENSITY, height / DENSITY


def is_large(name: str) -> bool:
    width, height = picture_size(name)
    return width * height > LARGE_AREA


def decode_ahead(folder: str) -> None:
    """Have another core decode a folder's pictures. Which copy of a large one is wanted is not known yet."""
    reader = ThreadPoolExecutor(1, "decoding")
    for path in (FOLDER / folder).glob("*.webp"):
        if not (path.stem.endswith(".half") or is_large(name := f"{folder}/{path.stem}")):
            _ahead[name] = reader.submit(pygame.image.load, path)
    reader.shutdown(wait=False)


def load_picture(name: str, pixels: tuple[int, int], angle: float = 0, flip: bool = False) -> Surface:
    """Return a picture at a size, mirrored and then turned clockwise. Turning makes its box grow."""
    width, height = picture_size(name)
    if is_large(name):
        source = _decoded(f"{name}.half" if pixels[0] <= width else name)
    elif name.startswith(_ALWAYS_KEPT):
        source = _kept_always(name)
    else:
        source = (_kept_small if width * height < _SMALL_AREA else _kept_medium)(name)
    if angle:  # turned at twice the size, since turning does not smooth
        source = pygame.transform.smoothscale(source, (2 * pixels[0], 2 * pixels[1]))
        turned = pygame.transform.rotozoom(pygame.transform.flip(source, flip, False), -angle, 1)
        return pygame.transform.smoothscale_by(turned, 0.5)
    scaled = pygame.transform.smoothscale(source, pixels)
    return pygame.transform.flip(scaled, True, False) if flip else scaled


def _decoded(name: str) -> Surface:
    early = _ahead.pop(name, None)
    picture = early.result() if early else pygame.image.load(FOLDER / f"{name}.webp")
    return picture.convert(TRANSLUCENT if picture.get_flags() & pygame.SRCALPHA else OPAQUE)


_kept_always = cache(_decoded)
_kept_small = lru_cache(maxsize=48)(_decoded)
_kept_medium = lru_cache(maxsize=6)(_decoded)
