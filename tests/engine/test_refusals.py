import pytest

from game.engine import Reason, Refusal
from tests.support.positions import events_of, room

AT_A_CHOICE = room("drift", marks={"D2": "o"})
AT_THE_CARD = room("bounce B9", bag=["bounce"], card="###...", card_rows=[5])
FAN, TELEPORT, TURN = {"bag": ["fan"]}, {"bag": ["teleport"]}, {"bag": ["turn"]}
REDRAWN = room("redraw", bag=["turn", "fan", "fan", "fan", "turn"])

REFUSED = [
    (Reason.GAME_OVER, room("drift", bubble="G9"), "drift"),
    (Reason.SIDE_AWAITED, AT_A_CHOICE, "drift"),
    (Reason.NO_SIDE_AWAITED, room(), "steer left"),
    (Reason.NOT_A_SIDE, AT_A_CHOICE, "steer up"),
    (Reason.CARD_AWAITED, AT_THE_CARD, "drift"),
    (Reason.NO_CARD_AWAITED, room(), "card 8"),
    (Reason.CARD_NOT_ABOVE, AT_THE_CARD, "card 2"),
    (Reason.CARD_NOT_ABOVE, AT_THE_CARD, "card 10"),
    (Reason.CARD_TOO_CLOSE, AT_THE_CARD, "card 7"),
    (Reason.TOKENS_LEFT, room(**FAN), "drift"),
    (Reason.NOT_IN_HAND, room(**FAN), "bounce B2"),
    (Reason.NOT_IN_HAND, room(bag=["fan", "bounce"], players=2), "bounce B2"),
    (Reason.REDRAWN_FIRST, REDRAWN, "fan B2 up"),
    (Reason.REDRAWN_FIRST, REDRAWN, "keep"),
    (Reason.BAG_EMPTY, room(**TURN), "redraw"),
    (Reason.NOT_A_TURN, room(**TURN), "turn up"),
    (Reason.NOT_A_TURN, room(**TURN, air="left"), "turn down"),
    (Reason.HAS_A_PLACE, room(**FAN), "discard fan"),
    (Reason.HAS_A_PLACE, room(**TURN), "discard turn"),
    (Reason.NO_SUCH_SHAPE, room(bag=["obstacle"]), "obstacle B2-B5"),
    (Reason.NO_SUCH_SHAPE, room(**TELEPORT, marks={"C5": "#"}), "teleport C5 down"),
    (Reason.OUTSIDE, room(**FAN), "fan A2 right"),
    (Reason.OUTSIDE, room(bag=["obstacle"]), "obstacle G2-I2"),
    (Reason.NOT_FREE, room(**FAN), "fan D1 up"),
    (Reason.NOT_ANCHORED, room(**FAN), "fan D5 up"),
    (Reason.FRONT_BLOCKED, room(**FAN), "fan B2 left"),
    (Reason.ON_A_MOUTH, room(**FAN, marks={"B5": "U"}), "fan B4 right"),
    (Reason.NOT_AN_OBSTACLE, room(**TELEPORT), "teleport C5 up"),
    (Reason.HAS_A_TELEPORT, room(**TELEPORT, marks={"C5": "U"}), "teleport C5 left"),
    (Reason.FAN_ON_MOUTH, room(**TELEPORT, marks={"C5": "#", "C4": ">"}), "teleport C5 up"),
    (Reason.MOUTH_SHARED, room(**TELEPORT, marks={"C5": "#", "D4": "R"}), "teleport C5 up"),
    (Reason.FACES_A_TELEPORT, room(**TELEPORT, marks={"C5": "#", "F5": "L"}), "teleport C5 right"),
]


@pytest.mark.parametrize(("reason", "record", "action"), REFUSED)
def test_a_refusal_gives_its_reason(reason, record, action):
    with pytest.raises(Refusal) as refused:
        events_of(record, action)
    assert refused.value.reason is reason


def test_every_reason_has_a_case():
    assert {reason for reason, _, _ in REFUSED} == set(Reason)
