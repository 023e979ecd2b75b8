"""Layers of pixels and their effects. Every size, position and radius is in design units."""

import copy
import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, Self

import pygame
from PIL import Image, ImageChops, ImageFilter

from tools.art import svg
from tools.art.colours import INK, channels

SCREEN_WIDTH, SCREEN_HEIGHT = 1920, 1080

_pixels_per_unit = ContextVar("pixels_per_unit", default=2)


@contextmanager
def drafting() -> Iterator[None]:
    """Paint at one pixel a unit instead of two, for a quick look."""
    token = _pixels_per_unit.set(1)
    try:
        yield
    finally:
        _pixels_per_unit.reset(token)


class Shadow(NamedTuple):
    """A blurred silhouette under a layer."""

    dx: float
    dy: float
    blur: float
    opacity: float
    colour: str = INK


class Glow(NamedTuple):
    """A blurred silhouette around a layer."""

    colour: str
    blur: float
    opacity: float = 1


class Painting:
    """A transparent rectangle to paint on, whose upper left corner has the coordinates (left, top).

    Verbs (`draw`, `rim`) change it and return it. Adjectives (`blurred`) return a changed copy.
    """

    def __init__(self, width: float, height: float, left: float = 0, top: float = 0) -> None:
        self._density = _pixels_per_unit.get()
        self._corner = self._pixels(left), self._pixels(top)
        self.image = Image.new("RGBA", (max(1, self._pixels(width)), max(1, self._pixels(height))))

    @classmethod
    def centred(cls, width: float, height: float | None = None) -> Self:
        """Make a painting with (0, 0) in its middle; it is square unless given a height."""
        height = width if height is None else height
        return cls(width, height, -width / 2, -height / 2)

    @property
    def left(self) -> float:
        return self._corner[0] / self._density

    @property
    def top(self) -> float:
        return self._corner[1] / self._density

    @property
    def width(self) -> float:
        return self.image.width / self._density

    @property
    def height(self) -> float:
        return self.image.height / self._density

    def layer(self, shapes: str = "") -> "Painting":
        """Make a new painting with this one's size and coordinates, holding only `shapes`."""
        if not shapes:
            return self._with(Image.new("RGBA", self.image.size))
        placed = svg.at(-self._corner[0], -self._corner[1], shapes, self._density)
        source = io.BytesIO(svg.document(placed, *self.image.size).encode())
        surface = pygame.image.load_sized_svg(source, self.image.size)
        return self._with(Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA")))

    def fill(self, paint: str, opacity: float = 1) -> Self:
        """Cover everything with a colour or a gradient."""
        return self.draw(
            svg.box(self.left - 1, self.top - 1, self.width + 2, self.height + 2, 0, paint, opacity)
        )

    def draw(
        self,
        art: "str | Painting",
        *,
        opacity: float = 1,
        blur: float = 0,
        shadow: Shadow | None = None,
        glow: Glow | None = None,
    ) -> Self:
        """Lay shapes or another painting on top, at their own coordinates. `blur` defocuses them."""
        layer = self._as_layer(art).trimmed()
        if opacity < 1:
            layer = layer.faded(opacity)
        if shadow:
            self._lay(layer._cast(shadow.colour, shadow.blur, shadow.opacity).moved(shadow.dx, shadow.dy))
        if glow:
            self._lay(layer._cast(glow.colour, glow.blur, glow.opacity))
        self._lay(self._defocused(layer, blur))
        return self

    def light(self, art: "str | Painting", blur: float = 0) -> Self:
        """Add shapes or a painting as light. Where this painting is transparent, they are plain paint."""
        layer = self._defocused(self._as_layer(art).trimmed(), blur)
        under = self._seen_from(layer)
        lit = ImageChops.add(under.convert("RGBa"), layer.image.convert("RGBa"))
        self.image.paste(lit.convert("RGBA"), self._offset_of(layer))
        return self

    def shade(self, art: "str | Painting", opacity: float = 1, blur: float = 0) -> Self:
        """Draw only over what is already painted, leaving the silhouette as it is."""
        alpha = self._alpha()
        self.image.putalpha(255)
        self.draw(art, opacity=opacity, blur=blur)
        self.image.putalpha(alpha)
        return self

    def mask(self, art: "str | Painting") -> Self:
        """Keep only what `art` covers."""
        cover = self._as_layer(art)._seen_from(self).getchannel("A")
        self.image.putalpha(ImageChops.multiply(self._alpha(), cover))
        return self

    def erase(self, art: "str | Painting") -> Self:
        """Remove what `art` covers."""
        cover = self._as_layer(art)._seen_from(self).getchannel("A")
        self.image.putalpha(ImageChops.multiply(self._alpha(), ImageChops.invert(cover)))
        return self

    def rim(self, dx: float, dy: float, blur: float, colour: str, opacity: float = 1) -> Self:
        """Light or shade the inside of the silhouette's edge: the upper left for positive dx and dy."""
        frame = self.trimmed().padded(_reach(blur))
        uncovered = ImageChops.invert(self.moved(dx, dy)._seen_from(frame).getchannel("A"))
        band = _blurred(uncovered, blur * self._density)
        return self.shade(frame._with(_stencilled(band, colour, opacity)))

    def blurred(self, radius: float) -> "Painting":
        """Return a copy of the same size, out of focus."""
        # Premultiplied, or the hidden colour of transparent pixels would darken the edges.
        return self._with(_blurred(self.image.convert("RGBa"), radius * self._density).convert("RGBA"))

    def silhouette(self, colour: str, opacity: float = 1, grow: float = 0) -> "Painting":
        """Return a copy of the same size in one colour, fattened by `grow`."""
        frame = self.trimmed().padded(grow + 1)
        alpha = _dilated(frame._alpha(), grow * self._density) if grow else frame._alpha()
        return self._with(frame._with(_stencilled(alpha, colour, opacity))._seen_from(self))

    def outlined(self, width: float, colour: str = INK) -> "Painting":
        """Return a copy of the same size with a line around its silhouette."""
        return self.silhouette(colour, grow=width).draw(self)

    def faded(self, opacity: float) -> "Painting":
        """Return a translucent copy."""
        image = self.image.copy()
        image.putalpha(_dimmed(self._alpha(), opacity))
        return self._with(image)

    def moved(self, dx: float, dy: float) -> "Painting":
        """Return a copy whose coordinates are shifted, so that it is drawn elsewhere."""
        return self._with(self.image.copy(), self._pixels(dx), self._pixels(dy))

    def cropped(self, left: float, top: float, width: float, height: float) -> "Painting":
        """Return a part, which keeps its coordinates."""
        frame = Painting(width, height, left, top)
        return frame._with(self._seen_from(frame))

    def trimmed(self) -> "Painting":
        """Return the smallest part that holds all the paint."""
        bounds = self.image.getbbox() or (0, 0, 1, 1)
        return self._with(self.image.crop(bounds), bounds[0], bounds[1])

    def padded(self, margin: float) -> "Painting":
        """Return a copy with an empty margin all round."""
        extra = math.ceil(margin * self._density)
        bounds = (-extra, -extra, self.image.width + extra, self.image.height + extra)
        return self._with(self.image.crop(bounds), -extra, -extra)

    def _pixels(self, units: float) -> int:
        return round(units * self._density)

    def _alpha(self) -> Image.Image:
        return self.image.getchannel("A")

    def _with(self, image: Image.Image, right: int = 0, down: int = 0) -> "Painting":
        other = copy.copy(self)
        other.image = image
        other._corner = self._corner[0] + right, self._corner[1] + down
        return other

    def _as_layer(self, art: "str | Painting") -> "Painting":
        return self.layer(art) if isinstance(art, str) else art

    def _offset_of(self, other: "Painting") -> tuple[int, int]:
        return other._corner[0] - self._corner[0], other._corner[1] - self._corner[1]

    def _seen_from(self, frame: "Painting") -> Image.Image:
        """Return this painting's pixels in the rectangle of `frame`."""
        x, y = self._offset_of(frame)
        return self.image.crop((x, y, x + frame.image.width, y + frame.image.height))

    def _lay(self, layer: "Painting") -> None:
        self.image.paste(Image.alpha_composite(self._seen_from(layer), layer.image), self._offset_of(layer))

    def _cast(self, colour: str, blur: float, opacity: float) -> "Painting":
        frame = self.padded(_reach(blur))
        return frame._with(_stencilled(_blurred(frame._alpha(), blur * self._density), colour, opacity))

    def _defocused(self, layer: "Painting", blur: float) -> "Painting":
        if not blur:
            return layer
        # No margin past this painting's edges, so that what runs off them does not fade there.
        extra = math.ceil(_reach(blur) * self._density)
        x, y = self._offset_of(layer)
        width, height = layer.image.size
        left, top = (min(extra, max(0, gap)) for gap in (x, y))
        gaps = self.image.width - x - width, self.image.height - y - height
        right, bottom = (min(extra, max(0, gap)) for gap in gaps)
        image = layer.image.crop((-left, -top, width + right, height + bottom))
        return layer._with(image, -left, -top).blurred(blur)


def _reach(blur: float) -> float:
    return 1.5 * blur + 1


def _blurred(image: Image.Image, radius: float) -> Image.Image:
    """Blur by a radius in pixels; wide blurs are done small and scaled back up."""
    shrink = max(1, int(radius // 6))
    gaussian = ImageFilter.GaussianBlur(radius / 2 / shrink)
    if shrink == 1:
        return image.filter(gaussian)
    extent = (0, 0, image.width / shrink, image.height / shrink)
    return image.reduce(shrink).filter(gaussian).resize(image.size, Image.Resampling.BILINEAR, extent)


def _dilated(alpha: Image.Image, radius: float) -> Image.Image:
    """Sweep a disc over a mask, one pair of the disc's rows at a time. The mask needs a margin for it."""
    result, row, half_width = alpha, alpha, 0
    for dy in range(round(radius), -1, -1):
        while half_width < round(math.sqrt(max(0, radius**2 - dy**2))):
            half_width += 1
            for dx in (-half_width, half_width):
                row = ImageChops.lighter(row, ImageChops.offset(alpha, dx, 0))
        for shift in (-dy, dy):
            result = ImageChops.lighter(result, ImageChops.offset(row, 0, shift))
    return result.filter(ImageFilter.GaussianBlur(0.5))


def _dimmed(alpha: Image.Image, opacity: float) -> Image.Image:
    return alpha.point([min(255, round(level * opacity)) for level in range(256)])


def _stencilled(alpha: Image.Image, colour: str, opacity: float) -> Image.Image:
    image = Image.new("RGBA", alpha.size, channels(colour))
    image.putalpha(_dimmed(alpha, opacity))
    return image
