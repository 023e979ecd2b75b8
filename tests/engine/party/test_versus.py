from collections import Counter

import pytest

from game.engine.party import surprises
from game.engine.party.clock import run_until, start_game
from game.engine.party.doors import doors_at
from game.engine.party.events import Delivered, DoorsMoved, Popped, Surprised, WandChanged
from game.engine.party.hall import Kind, parse_hall
from game.engine.party.orders import Order, Verb, apply, refusal
from game.engine.party.rules import VERSUS_RULES
from game.engine.party.state import Bubble, Setup, Surprise

HALL = parse_hall(("#" + "V" * 16 + "#", *["#" + "." * 16 + "#"] * 9, "###1#1#1##1#1#1###"), {})


def setup(sides=(0, 1, 2, 3), handicaps=None):
    return Setup(HALL, "test", len(sides), VERSUS_RULES, sides, handicaps or (0,) * len(set(sides)))


@pytest.mark.parametrize("sides", [(0, 1), (0, 1, 2), (0, 1, 2, 3), (0, 0, 1, 1)])
def test_the_whole_ceiling_is_shared_out_and_every_place_is_everybodys(sides):
    shifts = [doors_at(setup(sides), beat) for beat in range(0, 150, 30)]
    assert all([x for door in doors for x in door.columns] == list(range(1, 17)) for doors in shifts)
    assert all({doors[at].side for doors in shifts} == set(sides) for at in range(len(shifts[0])))


def test_a_handicap_is_a_wider_door():
    widths = {door.side: len(door.columns) for door in doors_at(setup(handicaps=(0, 0, 3, 0)), 0)}
    assert widths[2] == 6 and sum(widths.values()) == 16


def test_a_round_left_alone_has_every_kind_and_pops_nothing():
    events = []
    assert run_until(start_game(setup()), 9999, events).tick == 5400
    seen = Counter(map(type, events))
    assert (seen[DoorsMoved], seen[Popped], seen[Surprised]) == (4, 0, 4) and seen[WandChanged]
    points = {(event.bubble.kind, event.points) for event in events if isinstance(event, Delivered)}
    assert points >= {(Kind.PLAIN, 1), (Kind.PLAIN, 2), (Kind.GOLD, 10), (Kind.THISTLE, -10)}


def test_a_score_stops_at_nothing():
    game = start_game(setup())._replace(scores=(3,) * 4, bubbles=(Bubble(0, Kind.THISTLE, (1, 10), (1, 9)),))
    assert sorted(run_until(game, 36, []).scores) == [0, 3, 3, 3]


def test_fans_last_until_they_are_swept_away_and_seats_are_fixed():
    game = run_until(apply(start_game(setup()), 0, Order(Verb.LEFT, (1, 1)), []), 26 * 36, [])
    assert game.fans and not surprises.begin(game, Surprise.SWEEP, []).fans
    assert refusal(game, 0, Order(Verb.LEAVE))


def test_haste_doubles_the_hops_but_not_the_clock():
    game = run_until(surprises.begin(start_game(setup()), Surprise.HASTE, []), 3 * 36, [])
    assert (game.beat, max(bubble.cell[1] for bubble in game.bubbles)) == (3, 7)
