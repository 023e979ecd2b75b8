"""The hand: each token in a dish, and the dishes in front of those who hold them."""

from __future__ import annotations

import math

from pygame import FRect

from game.engine.bag import Token
from game.engine.events import Drawn, Kept, Placed
from game.engine.turns import SLOTS
from game.input.targets import AtSlot
from game.language import points_text
from game.modes.turns.seating import Seating
from game.modes.turns.views.hud.bag_shelf import bag_centre
from game.playfield.board.pieces import draw_token, token_art
from game.playfield.board.playback import Playback
from game.playfield.characters import player_colour, player_picture
from game.playfield.hud.badges import draw_badge, draw_sunburst
from game.playfield.hud.layout import HudLayout
from game.ui.canvas import Canvas
from game.ui.easing import Point, approach, between, smooth
from game.ui.palette import CREAM, INK
from game.ui.text import SIGN, write
from game.ui.vector import ROUND

_RING = 0.8  # of a dish's picture
_THEN = f'<path d="M24 14L84 50L24 86Z" fill="{CREAM}" stroke="{INK}" stroke-width="12" {ROUND}/>'


class Dishes:
    def __init__(self, playback: Playback, seating: Seating) -> None:
        self._playback = playback
        self._seating = seating
        self._lit = [0.0] * len(SLOTS)

    def update(self, chosen: int | None) -> None:
        self._lit = [approach(lit, slot == chosen) for slot, lit in enumerate(self._lit)]

    def boxes(self, layout: HudLayout) -> list[FRect]:
        """Return a box for each slot that the game ever fills: in a row, in two pairs, or in four corners."""
        left, right, setup = layout.left, layout.right, self._seating.setup
        count, top = min(len(SLOTS), len(setup.bag)), left.y + 128
        if not self._seating.dealt or setup.is_team_level:  # whose order is part of the puzzle
            size = min(150, 480 // max(1, count))
            centres = [(left.x + 16 + (at + 0.5) * (size + 8 * (count < 4)), top) for at in SLOTS]
        elif setup.players == 2:
            size = 150
            centres = [
                (left.x + 110, top),
                (right.right - 280, top - 24),
                (left.x + 285, top),
                (right.right - 105, top - 24),
            ]
        else:
            size = 140
            centres = [(left.x + 110, top), (right.right - 95, top - 10)]
            centres += [(left.x + 95, left.bottom - 92), (right.right - 85, left.bottom - 112)]
        order, seats = self._seating.order, setup.players
        if self._seating.dealt and len(order) == seats and not setup.is_team_level:
            # Each player keeps their corner, whoever begins.
            begins = sorted(order).index(order[0])
            for at in range(0, len(SLOTS) - seats + 1, seats):
                centres[at : at + seats] = centres[at + begins : at + seats] + centres[at : at + begins]
        return [FRect(0, 0, size, size).move_to(center=centre) for centre in centres[:count]]

    def flight_source(self, layout: HudLayout) -> Point | None:
        """Return where the token that is on its way to the board set out from."""
        event = self._playback.clip and self._playback.clip.event
        return self.boxes(layout)[event.slot].center if isinstance(event, Placed) else None

    def draw(self, canvas: Canvas, layout: HudLayout, leader: int = 0) -> None:
        boxes = self.boxes(layout)
        for slot, box in enumerate(boxes):
            if self._lit[slot] > 0.5 and not canvas.look.high_contrast:
                draw_sunburst(canvas, box.center, box.w * 2.3)
        for slot in sorted(range(len(boxes)), key=self._lit.__getitem__):
            canvas.hotspot(boxes[slot], AtSlot(slot))
            self._draw_dish(canvas, boxes[slot], slot, leader)
        if self._seating.setup.is_team_level:
            for box in boxes[:-1]:
                canvas.put(canvas.shape(_THEN, 38), (box.right + 2, box.centery))
        event, share = self._playback.clip and self._playback.clip.event, self._playback.progress(canvas.lag)
        if isinstance(event, Drawn):
            x, y = between(bag_centre(layout), boxes[event.slot].center, smooth(share))
            art = token_art(canvas, event.token, boxes[event.slot].w * 0.72)
            canvas.put(art, (x + 70 * math.sin(math.pi * share), y))

    def draw_credit(self, canvas: Canvas, layout: HudLayout) -> None:
        """Show what each rival has earned: by their dish, or in a row if the hand is shared."""
        seating, boxes, credit = self._seating, self.boxes(layout), self._playback.score.credit
        style = SIGN._replace(size=40)
        owners = [seating.owner(seat) for seat in self._playback.state.turns.owners]
        for player in (player for player in range(len(seating.party)) if credit[player]):
            own = [box for box, owner in zip(boxes, owners, strict=False) if owner == player]
            if own and own[0].centerx > canvas.area.centerx:
                at, anchor = (own[0].left - 12, own[0].centery), "midright"
            elif own:
                at, anchor = (own[-1].right + 22, own[-1].centery - 20), "midleft"
            else:
                at, anchor = (layout.right.right - 130, layout.right.y + 36 + 46 * player), "midleft"
                draw_badge(canvas, player, (at[0] - 26, at[1]), 36)
            write(
                canvas, points_text(credit[player]), at, style.tinted(player_colour(canvas, player)), anchor
            )

    def _draw_dish(self, canvas: Canvas, box: FRect, slot: int, leader: int) -> None:
        playback, seating = self._playback, self._seating
        state, token, lit = playback.state, playback.hand[slot], round(self._lit[slot] * 6) / 6
        owner = seating.owner(state.turns.owners[slot])
        colour = leader if owner is None and lit > 0.5 else owner
        kind = "hud/dish-lit" if lit > 0.5 else "hud/dish"
        name = f"{kind}-shared" if colour is None else player_picture(canvas, kind, colour)
        size = box.w * (0.94 + 0.24 * lit)
        canvas.put(canvas.picture(name, size / _RING), box.center)
        if token:
            kept = state.hand[slot] is not None and slot not in state.turns.waiting and not playback.busy
            lift = lit * (10 + 4 * math.sin(canvas.ambient_time * 4))
            if playback.clip and playback.clip.event == Kept(slot):
                lift += 22 * math.sin(math.pi * playback.progress(canvas.lag))
            width = size * (0.72 + 0.08 * lit) * (0.8 if token is Token.OBSTACLE else 1)  # it has corners
            centre, time = (box.centerx, box.centery - lift), canvas.ambient_time * (lit > 0.5)
            if kept:
                canvas.put(token_art(canvas, token, width), centre, 0.55)
                canvas.icon("clock", (box.right - 24, box.top + 24), 40)
            else:
                draw_token(canvas, token, centre, width, time)
        if seating.dealt and (len(seating.order) > 1 or not seating.setup.is_team_level):
            corner = (
                box.centerx + size * (-0.38 if box.x < canvas.area.centerx else 0.38),
                box.centery + size * 0.36,
            )
            if owner is None:
                canvas.icon("players", corner, 56)
            else:
                draw_badge(canvas, owner, corner, 56)
                if seating.party.players[owner].computer:
                    canvas.icon("robot", (2 * box.centerx - corner[0], corner[1]), 44)
