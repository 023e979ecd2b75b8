"""The HUD's layout. It is anchored to the window's edges, whatever the size of the board."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.easing import Point

_FURTHEST = 1130  # from the middle, so that an ultrawide screen needs no turning of the head


class HudLayout(NamedTuple):
    left: FRect
    right: FRect

    @staticmethod
    def of(canvas: Canvas) -> HudLayout:
        area = canvas.area
        reach = min(_FURTHEST, area.w / 2) - 16
        left = FRect(area.centerx - reach, area.top, 504, area.h)
        return HudLayout(left, left.move_to(right=area.centerx + reach))

    @property
    def caption(self) -> Point:
        return self.left.x + 14, self.left.y + 262

    @property
    def buttons(self) -> FRect:
        return FRect(self.left.x + 8, self.left.y + 298, self.left.w - 16, 204)

    @property
    def airship(self) -> Point:
        return self.left.x + 236, self.left.bottom - 468

    @property
    def shelf(self) -> FRect:
        """The room on it, where the bag and what is in it stand."""
        return FRect(self.left.x, self.left.bottom - 330, self.left.w - 20, 140)

    @property
    def pennant(self) -> Point:
        return self.left.x + 390, self.shelf.bottom + 76

    @property
    def vane(self) -> Point:
        return self.right.x + 165, self.right.y + 330

    @property
    def minimap(self) -> FRect:
        return FRect(self.right.right - 140, self.right.centery - 220, 140, 460)

    @property
    def round_buttons(self) -> FRect:
        return FRect(self.right.x + 4, self.right.bottom - 92, 330, 76)

    def speech(self, *, beside_minimap: bool) -> FRect:
        """The room for tips, which is clear of the board, the hands and the buttons."""
        top = self.vane[1] + 196
        width = 352 if beside_minimap else self.right.w
        return FRect(self.right.x, top, width, self.round_buttons.top - 12 - top)
