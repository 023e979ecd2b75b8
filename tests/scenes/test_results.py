"""The three buttons of the results, and More."""

import pytest

from game.engine.notation import parse_cell
from game.modes.journey.variant import Campaign
from game.scenes import routes
from game.storage.levels.worlds import main_journey
from game.ui.widgets import AtItem
from tests.support.boards import SHORT
from tests.support.rig import record_of
from tests.support.winning import win

LEVEL = main_journey().trail[1]
DOOMED = record_of(SHORT, "turn,fan", "turn left,fan F5 down,drift")


def buttons(rig):
    rig.app.draw()
    return {target.key: tuple(box) for box, target in rig.canvas.hotspots if isinstance(target, AtItem)}


def lose(rig):
    rig.play(DOOMED)
    rig.settle()
    assert rig.state.status == "lost"


def test_a_win_and_a_loss_have_their_buttons_in_the_same_places(rig):
    rig.open(Campaign.start(LEVEL))
    win(rig)
    won = buttons(rig)
    assert (list(won), rig.scene.focus) == (["next", "again", "map", "more"], "next")
    rig.app.follow(routes.home())
    lose(rig)
    lost = buttons(rig)
    assert (list(lost), rig.scene.focus) == (["undo", "again", "menu", "more"], "undo")
    assert list(won.values()) == list(lost.values())


@pytest.mark.parametrize("back", ["Q", "ESCAPE"])
def test_back_closes_more_and_undoes_nothing(rig, back):
    lose(rig)
    played = rig.played
    rig.key("UP", "RETURN")
    assert {"rescue", "new", "players", "looks"} <= set(buttons(rig))
    rig.key(back)
    assert (rig.screen, rig.played, rig.scene.focus) == ("Results", played, "more")
    rig.key("Q")
    assert rig.screen == "Play" and len(rig.played) < len(played)


def test_one_of_four_goes_on_alone_but_cannot_leave_alone(rig):
    pads = rig.sit(4)
    rig.open(Campaign.start(LEVEL))
    win(rig)
    rig.choose(pads[2], "map")
    assert rig.screen == "Results"
    rig.choose(pads[2], "next")
    assert rig.game.variant.level == main_journey().after(LEVEL)


def test_a_mouse_is_shown_no_button_twice(rig):
    rig.play(record_of(SHORT, "spikes", "spikes B1"))
    for _press in range(2):
        rig.click(rig.cell(parse_cell("B3")))
    rig.settle()
    rig.wait(60)
    assert rig.screen == "Results" and rig.text.count("Undo") == 1
    rig.click_items("more")
    assert rig.text.count("Back") - rig.text.count("Back to") == 1
