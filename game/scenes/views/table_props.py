"""The dishes and the bag. `since` is always the seconds since a thing was put down or changed."""

from __future__ import annotations

import math
from collections.abc import Sequence

from game.engine.bag import Token
from game.playfield.board.pieces import draw_token, piece, token_art
from game.playfield.characters import (
    player_picture,
)
from game.playfield.hud.badges import draw_badge
from game.scenes.views.garden import arrived, jolted
from game.ui.canvas import Canvas
from game.ui.easing import Point, between, slowing

_SPILT = ((20, 58), (82, 54), (42, 6), (108, 2), (72, -40))  # from the middle of the heap
_HELD = (Token.FAN, Token.BOUNCE, Token.TELEPORT, Token.TURN)


def draw_mat(canvas: Canvas, centre: Point, player: int, size: float, grown: float = 1) -> None:
    """Draw a player's mat, with their dish on it."""
    if not canvas.look.high_contrast:
        canvas.put(
            canvas.picture(player_picture(canvas, "table/mat", player), size), centre, zoom=(grown, grown)
        )
    canvas.put(
        canvas.picture(player_picture(canvas, "hud/dish-lit", player), size * 0.78),
        centre,
        zoom=(grown, grown),
    )


def draw_dishes(canvas: Canvas, centre: Point, players: int, since: float) -> None:
    """Draw a dish for everyone who plays, with their badge in it."""
    size = {1: 200, 2: 170}.get(players, 116)
    for player, spot in enumerate(_grid_places(centre, players, size * 0.4)):
        grown = arrived(canvas, since, 2 * player)
        canvas.put(
            canvas.picture(player_picture(canvas, "hud/dish", player), size), spot, zoom=(grown, grown)
        )
        if grown > 0.8:
            draw_badge(canvas, player, spot, size * 0.46)


def draw_hand(
    canvas: Canvas, centre: Point, players: int, since: float, *, shared: bool, passed: bool
) -> None:
    """Draw tokens in a dish each or all in one, round which a turn that is passed on travels."""
    if shared:
        canvas.put(canvas.picture("hud/dish-shared", 200), centre, zoom=jolted(canvas, since))
    spots = _grid_places(centre, len(_HELD), 26) if shared else _grid_places(centre, players, 44)
    for at, (spot, token) in enumerate(zip(spots, _HELD, strict=False)):
        grown = arrived(canvas, since, at)
        if not shared:
            canvas.put(canvas.picture(player_picture(canvas, "hud/dish", at), 112), spot, zoom=(grown, grown))
        canvas.put(token_art(canvas, token, 54), spot, zoom=(grown, grown))
    if passed:
        turn = canvas.ambient_time * 1.6 + 0.8
        spot = centre[0] + 96 * math.sin(turn), centre[1] - 10 - 64 * math.cos(turn)
        draw_badge(canvas, int(turn / math.pi) % players, spot, 48)


def draw_spilt_bag(canvas: Canvas, centre: Point, tokens: Sequence[Token], since: float) -> None:
    mouth = centre[0] - 62, centre[1] - 30
    zoom = jolted(canvas, since, arrived(canvas, since + 0.1))
    canvas.put(canvas.picture("hud/bag", 160), (mouth[0], centre[1] + 14), zoom=zoom)
    for at, (token, (dx, dy)) in enumerate(zip(tokens, _SPILT, strict=True)):
        draw_tossed(canvas, token, mouth, (centre[0] + dx, centre[1] + dy), 70, since - 0.05 * at)


def draw_tossed(canvas: Canvas, token: Token, start: Point, end: Point, size: float, since: float) -> None:
    """Draw a token on its way out of the bag, or where it landed."""
    share = 1 if canvas.look.reduced_motion else slowing(since / 0.5)
    if share > 0:
        x, y = between(start, end, share)
        grown = min(1, 0.4 + share)
        spot = x, y - size * math.sin(math.pi * share)
        draw_token(canvas, token, spot, size, canvas.ambient_time, (grown, grown))


def draw_ornament(canvas: Canvas, name: str, centre: Point, width: float, grown: float = 1) -> None:
    """Draw a decoration, except in high contrast."""
    if not canvas.look.high_contrast:
        canvas.put(canvas.picture(f"table/{name}", width), centre, zoom=(grown, grown))


def _grid_places(centre: Point, count: int, reach: float) -> list[Point]:
    """Return the places of up to four things, two to a row."""
    rows = [range(first, min(count, first + 2)) for first in range(0, count, 2)]
    return [
        (centre[0] + reach * (2 * x - len(row) + 1), centre[1] + reach * 0.9 * (2 * y - len(rows) + 1))
        for y, row in enumerate(rows)
        for x in range(len(row))
    ]


def draw_dew_dish(canvas: Canvas, centre: Point, since: float, *, full: bool) -> None:
    canvas.put(canvas.picture("hud/dish-shared", 210, height=170), (centre[0], centre[1] + 14))
    grown = arrived(canvas, since)
    for name, across, down in (("dew", -42, 6), ("dew", 42, 6), ("gold-dew", 0, -12)) if full else ():
        bob = 4 * math.sin(canvas.ambient_time * 2.2 + across)
        canvas.put(
            piece(canvas, name, 104), (centre[0] + across, centre[1] + down + bob), zoom=(grown, grown)
        )
