"""What can be seen and done in a shaft that several people share."""

from itertools import combinations, product
from unittest.mock import patch

import pygame
import pytest

from game.engine.bag import Token
from game.engine.grid import LEFT, RIGHT, cell_at
from game.engine.notation import parse_board, parse_cell
from game.engine.rush.log import final_run
from game.engine.rush.orders import Lift
from game.engine.rush.shafts import Shaft
from game.engine.rush.state import in_shaft
from game.engine.rush.tuning import RULES, Pace
from game.input.party import Player
from game.modes.rush.cursor import RushCursor
from game.modes.rush.records import RunRecord, parse_checked_run, run_json
from game.modes.rush.views import board
from game.modes.rush.views.cursors import character_offsets
from game.playfield.characters import player_colour
from game.storage.json_documents import document_bytes
from tests.modes.rush.bots import clear_shaft
from tests.modes.rush.helpers import start


def lay_a_stray(session, player):
    """Lay a fan low down, blowing at the floor, and return its cell."""
    cursor = session.cursors[player]
    cursor.go_to(cursor.nearest(session.run, cell_at(1, 3)))
    lay = next(lay for lay in cursor.lays(session.run) if lay.action.way.word == "down")
    assert session.give(player, lay)
    return lay.action.cell


def test_take_back_lifts_a_stray_beside_the_cursor_and_the_run_replays(rig):
    _, pad = rig.sit(2)
    session = start(rig)
    cell, cursor = lay_a_stray(session, 0), session.cursors[1]
    rig.press(pad, "b")
    assert len(session.run.laid) == 1
    cursor.go_to(cursor.nearest(session.run, cell))
    rig.press(pad, "b")
    assert (session.run.laid, session.log.orders[-1][1:]) == ((), (1, Lift(cell)))
    document = run_json(RunRecord(session.log))
    assert (document["format"], document["rules"]) == (2, {"lifting": 1})
    assert parse_checked_run("run", document_bytes(document))[1] == final_run(session.log) == session.run


def test_a_click_lifts_the_stray_of_another_but_is_no_way_to_lose_ones_own(rig):
    rig.seat(Player(), Player())
    session = start(rig)
    for owner, left in ((1, 0), (0, 1)):
        cell = lay_a_stray(session, owner)
        rig.wait(60)
        rig.point(place := rig.game.view.camera(rig.canvas).centre(cell))
        rig.click(place)
        assert len(session.run.laid) == left


@pytest.mark.parametrize("owner", [0, 1])
def test_a_laid_token_has_its_owners_colour(rig, owner):
    rig.seat(Player(), Player())
    session = start(rig)
    cell = lay_a_stray(session, owner)
    for cursor in session.cursors.values():
        cursor.go_to(cursor.nearest(session.run, cell_at(7, 8)))
    rig.wait(60)
    picture = rig.picture()
    square = picture.subsurface(rig.canvas.pixel_rect(rig.game.view.camera(rig.canvas).square(cell)))
    counts = [
        pygame.mask.from_threshold(square, player_colour(rig.canvas, player), (30, 30, 30, 255)).count()
        for player in (owner, 1 - owner)
    ]
    assert counts[0] > counts[1] + 40


def test_no_character_hides_another_however_the_cursors_crowd():
    for places in product(product(range(3), range(2)), repeat=4):
        offsets = character_offsets({player: cell_at(*place) for player, place in enumerate(places)})
        centres = [(x + offsets[at][0], offsets[at][1] - y) for at, (x, y) in enumerate(places)]
        for first, second in combinations(centres, 2):
            assert max(abs(first[0] - second[0]), abs(first[1] - second[1])) > 0.79


@pytest.mark.parametrize(("ledge", "side"), [("#..##..#", LEFT), ("####...#", RIGHT)])
def test_a_bounce_bubble_starts_on_the_side_that_survives(ledge, side):
    rows = parse_board(["####E###", *["#......#"] * 3, ledge, *["#......#"] * 3, "###S####"])
    run = in_shaft("", Pace.STANDARD, RULES, (0,), Shaft(rows, (Token.BOUNCE,) * 3, 0, 0, ()))
    assert RushCursor(parse_cell("D3"), 0).lay(run).side is side


def test_the_door_or_a_sign_in_its_column_is_always_in_view(rig):
    session, seen = start(rig), set()
    clear_shaft(session, rig.wait)
    while session.run.open_to_orders:
        with patch.object(board, "door_art", wraps=board.door_art) as sign:
            rig.app.draw()
        door = rig.game.view.camera(rig.canvas).centre(session.run.board.frame.exit)
        seen.add((bool(rig.canvas.area.collidepoint(door)), sign.called))
        rig.wait(60)
    assert seen == {(False, True), (True, False)}


def test_no_countdown_covers_the_shaft(rig):
    session, view = start(rig), rig.game.view
    rig.wait(90)
    shaft = rig.canvas.pixel_rect(view.camera(rig.canvas).box.clip(rig.canvas.area))
    pictures = [rig.picture()]
    view.glide.run = session.run._replace(wait=0)
    pictures.append(rig.picture())
    whole, inside = (
        {pygame.image.tobytes(each.subsurface(box), "RGB") for each in pictures}
        for box in (pictures[0].get_rect(), shaft)
    )
    assert (len(whole), len(inside)) == (2, 1)


def test_the_pause_says_whose_it_is(rig):
    _, pad = rig.sit(2)
    start(rig)
    rig.calm()
    rig.press(pad, "start")
    assert "Paused by Blot" in rig.text
