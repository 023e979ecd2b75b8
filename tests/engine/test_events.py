import pytest

from game.engine import parse_action
from game.engine.bag import Token
from game.engine.events import (
    AirTurned,
    Blanked,
    CardDropped,
    CardLaid,
    Discarded,
    Drawn,
    Hazard,
    Hop,
    Kept,
    LoopClosed,
    Placed,
    Popped,
    Push,
    Won,
)
from game.engine.grid import LEFT, cell_set
from game.engine.notation import parse_cell as cell
from tests.support.positions import events_of, room


def hop(push, start, end, slipped=False):
    return Hop(push, cell(start), cell(end), slipped)


FIRST_STEP = hop(Push.AIR, "D1", "D2")


@pytest.mark.parametrize(
    ("marks", "action", "first_hop"),
    [
        ({}, "drift", hop(Push.AIR, "D4", "D5")),
        ({"D4": "R"}, "drift", hop(Push.TELEPORT, "D4", "E4")),
        ({"B4": ">"}, "drift", hop(Push.CROSS_WIND, "D4", "E5")),
        ({"B4": ">", "D5": "#"}, "drift", hop(Push.CROSS_WIND, "D4", "E5", slipped=True)),
        ({"B4": ">", "D6": "v"}, "drift", hop(Push.CROSS_AND_HEAD_WIND, "D4", "E4")),
        ({"D6": "v"}, "steer left", hop(Push.HEAD_WIND, "D4", "C4")),
        ({"D2": "^"}, "drift", hop(Push.TAIL_WIND, "D4", "D6")),
        ({"D4": "o"}, "steer right", hop(Push.BOUNCE, "D4", "E5")),
        ({"D4": "o", "E4": "o"}, "steer right", hop(Push.FLAT_BOUNCE, "D4", "E4")),
        ({"C4": "L"}, "drift", hop(Push.MOUTH, "D4", "C4")),
    ],
)
def test_a_hop_names_its_cause(marks, action, first_hop):
    before = [] if action == "drift" else ["drift"]
    assert events_of(room(*before, marks=marks, bubble="D4"), action)[0] == first_hop


@pytest.mark.parametrize(
    ("record", "where", "hazard"),
    [
        (room(bubble="B9"), "B10", Hazard.WALL),
        (room(marks={"D0": "#", "A1": "S"}, air="left"), "A1", Hazard.ENTRANCE),
        (room(marks={"D2": "#"}), "D2", Hazard.OBSTACLE),
        (room(marks={"D2": ">"}), "D2", Hazard.FAN),
        (room(marks={"D2": "*"}), "D2", Hazard.SPIKES),
        (room(marks={"D2": "L"}), "D2", Hazard.TELEPORT_FLANK),
    ],
)
def test_a_pop_names_its_cause(record, where, hazard):
    assert events_of(record, "drift")[-1] == Popped(cell(where), hazard)


def test_a_loop_ends_the_move_and_the_hundredth_ends_the_game():
    whirl = {"marks": {"D5": "o", "C4": "o", "D4": "L"}, "bubble": "E4", "air": "right"}
    actions = ["drift", "steer up", "steer down"] * 100
    assert events_of(room(*actions[:2], **whirl), "steer down")[-1] == LoopClosed(cell("E4"))
    assert events_of(room(*actions[:-1], **whirl), "steer down")[-1] == Popped(cell("E4"), Hazard.TIME)


def test_a_win_names_the_exit():
    assert events_of(room(bubble="G9"), "drift") == (hop(Push.AIR, "G9", "G10"), Won(cell("G10")))


@pytest.mark.parametrize(
    ("token", "action", "events"),
    [
        ("bounce", "bounce B5", [Placed(1, parse_action("bounce B5")), FIRST_STEP]),
        ("turn", "keep", [Kept(1), FIRST_STEP]),
        ("turn", "turn left", [AirTurned(1, LEFT), hop(Push.AIR, "D1", "C1")]),
        ("turn", "redraw", [Drawn(1, Token.SPIKES)]),
        ("teleport", "discard teleport", [Discarded(1, Token.TELEPORT), FIRST_STEP]),
        (
            "obstacle",
            "obstacle F9-G9",
            [Placed(1, parse_action("obstacle F9-G9")), Blanked(cell("G9")), FIRST_STEP],
        ),
    ],
)
def test_a_token_is_reported_with_the_lower_of_its_slots_before_the_move(token, action, events):
    assert list(events_of(room(bag=["fan", token, "fan", token, "spikes"]), action)) == events


def test_a_new_round_reports_only_the_slots_that_it_fills():
    record = room("keep", "bounce B5", "bounce B6", bag=["turn", *["bounce"] * 3, "fan", "spikes"])
    assert events_of(record, "bounce B7")[-2:] == (Drawn(1, Token.FAN), Drawn(2, Token.SPIKES))


def test_the_card_reports_the_cells_that_it_fills():
    record = room("bounce B9", bag=["bounce"], card="##..##")
    assert events_of(record, "card 9") == (
        CardLaid(9, cell_set(map(cell, ["C9", "F9"]))),
        Blanked(cell("G9")),
    )


def test_a_card_with_no_row_is_reported_dropped():
    record = room(bag=["bounce"], card="##..##", card_rows=[4, 8])
    assert events_of(record, "bounce B9")[-1] == CardDropped()
