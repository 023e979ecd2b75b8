"""A picture that fills the window."""

from pygame import Rect

from game.ui.canvas import Canvas
from game.ui.pictures import picture_size
from game.ui.sprite import Sprite


def draw_wide_picture(canvas: Canvas, name: str) -> None:
    """Centre a picture at its own size. Where the window is larger still, its edges are mirrored."""
    window, size = canvas.pixel_rect(canvas.area), [canvas.px(side) for side in picture_size(name)]
    box = Rect((0, 0), size).move_to(center=window.center)
    seen = box.clip(window)
    # A sprite that is as wide as the window is copied several times faster than a part of a wider one.
    part = canvas.cached((name, "seen"), lambda: canvas.picture(name).cropped(seen.move(-box.x, -box.y)))
    canvas.blit(part, seen.topleft)
    width, height = canvas.pixels
    gaps = (
        Rect(0, 0, box.left, height),
        Rect(box.right, 0, width - box.right, height),
        Rect(0, 0, width, box.top),
        Rect(0, box.bottom, width, height - box.bottom),
    )
    for side, gap in enumerate(gaps):
        if gap.w > 0 and gap.h > 0:
            canvas.blit(_mirrored(canvas, name, gap, box, sideways=side < 2), gap.topleft)


def _mirrored(canvas: Canvas, name: str, gap: Rect, box: Rect, *, sideways: bool) -> Sprite:
    def make() -> Sprite:
        # Only the part beyond the page, so that no landmark is seen twice.
        depth = (canvas.px(300), gap.h) if sideways else (gap.w, canvas.px(60))
        edge = gap.move_to(size=depth).clamp(box).move(-box.x, -box.y)
        return canvas.picture(name).cropped(edge).flipped(sideways, not sideways).scaled(gap.size)

    return canvas.cached((name, *gap), make)
