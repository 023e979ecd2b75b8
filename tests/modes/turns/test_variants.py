"""What each variant says of a game, and that a new one needs nothing outside its own module."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game.engine import legal_actions
from game.engine.scoring import Score
from game.input.party import Party
from game.modes.classic.daily import Daily
from game.modes.classic.mode import ClassicMode
from game.modes.classic.routes import DealOrder
from game.modes.classic.scenarios import SCENARIOS
from game.modes.classic.variant import Classic, play_deal
from game.modes.journey.variant import Campaign
from game.modes.turns.variant import Finish, Offer, Result
from game.scenes import routes
from game.scenes.routes import home
from game.solver.deal_codes import Grade, named_deal
from game.storage.levels import campaign
from game.storage.metadata import GameMetadata
from game.storage.progress import Progress
from game.storage.settings import Hand
from tests.support.boards import SHORT
from tests.support.modes import variant_for, variants
from tests.support.rig import Rig, record_of

FIRST = campaign()[0].levels[0]


def follow_up(record):
    return (
        Classic(record)
        .result(Finish(record.setup.start(), Score(), Party(), Progress(), Progress()))
        .onward.destination.deal
    )


@pytest.mark.parametrize("hand", Hand)
@pytest.mark.parametrize("scenario", [None, *SCENARIOS])
@pytest.mark.parametrize(("columns", "bag", "grade"), [(10, "spiky", Grade.HARD), (8, "coop", Grade.GENTLE)])
def test_a_new_deal_is_ordered_as_the_game_before_it_was(hand, scenario, columns, bag, grade):
    order = DealOrder(columns, bag, grade, hand, layout=scenario and scenario.layout(columns), dew=False)
    dealt = named_deal("7", columns, bag, 2, hand is not Hand.DEALT, grade, 9, order.layout)
    assert follow_up(play_deal(dealt, Classic.start(order).metadata).record) == order


def test_a_strangers_record_is_followed_by_a_deal_that_can_be_made():
    code = named_deal("7", 10, "coop", 1, False, Grade.ANY, None, SCENARIOS[-1].layout(10)).code
    order = follow_up(replace(record_of(SHORT, "fan"), extras={"code": code}))
    assert (order.columns, order.layout) == (8, None)


def test_new_deal_after_continue_ignores_what_the_menu_was_set_to_since(rig):
    rig.context.profile.change(columns=10)
    layout = SCENARIOS[-1].layout(10)
    rig.open(Classic.start(DealOrder(10, grade=Grade.ANY, layout=layout)))
    rig.key("SPACE", "F", "F")
    rig.app.follow(home())
    rig.context.profile.change(columns=8, bag="spiky")
    rig.click_text("Continue")
    while not rig.state.over:
        rig.session.play(legal_actions(rig.state)[0], 0)
    rig.settle()
    rig.click_items("more", "new")
    rig.key("SPACE")
    frame = rig.state.board.frame
    assert (rig.played, frame.columns, frame.exit) == ([], 10, layout.exit)
    assert "spikes" not in rig.session.history.setup.bag


def test_quick_play_is_the_standard_game_whatever_was_set_up_last(rig):
    rig.context.profile.change(columns=10, bag="spiky", grade="gentle")
    rig.click_items("board", "quick")
    rig.key("SPACE")
    setup = rig.session.history.setup
    assert (setup.board.frame.columns, "spikes" in setup.bag, rig.game.active.metadata.grade) == (
        8,
        False,
        "normal",
    )


@pytest.mark.parametrize(
    ("record", "mode"),
    [
        (Campaign.start(FIRST).record, Campaign),
        (replace(record_of(SHORT), extras=Campaign.start(FIRST).record.extras), Classic),
        (replace(record_of(SHORT), extras={"mode": " Daily"}), Daily),
        (replace(record_of(SHORT), extras={"mode": "from a later release"}), Classic),
    ],
)
def test_a_record_finds_its_mode(record, mode, tmp_path):
    assert type(variant_for(record, tmp_path)) is mode


class Ironman(Classic):
    id = "ironman"
    title = "Ironman"
    allowed_assists = frozenset()

    def result(self, finish):
        return Result(stars=2, onward=Offer("guide", "Study", "book", routes.Guide()))


def test_a_new_mode_is_played_saved_continued_and_ended_by_its_own_rules(tmp_path, monkeypatch):
    monkeypatch.setattr(ClassicMode, "variants", (*ClassicMode.variants, Ironman))
    with Rig(tmp_path) as rig:
        rig.play(GameMetadata(Ironman.id).written_to(record_of(SHORT, "fan,spikes", "fan B2 right")))
    with Rig(tmp_path) as rig:
        assert "Ironman" in rig.text
        rig.key("RETURN")
        for key in "QTH":
            rig.key(key)
            assert "without that help" in rig.text
        assert (rig.played, rig.session.assists) == (["fan B2 right"], set())
        rig.key("F")
        rig.settle()
        assert "Undo" not in [item.label for row in rig.scene.items() for item in row]
        rig.click_text("Study")
        assert rig.screen == "Guide"


def test_nothing_outside_the_modes_asks_which_mode_a_game_is_in():
    root, names = Path(game.__file__).parent, {mode.__name__ for mode in variants()}

    def asks(node):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("isinstance", "issubclass"):
            return any(getattr(part, "id", "") in names for part in ast.walk(node.args[1]))
        sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
        return any(ast.unparse(side).endswith((".mode", ".mode.id")) for side in sides)

    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in root.rglob("*.py")}
    assert {path.name for path, tree in trees.items() if any(map(asks, ast.walk(tree)))} == {"migrations.py"}
