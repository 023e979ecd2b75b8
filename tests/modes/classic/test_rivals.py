"""Several players with the spiky bag."""

from game.engine import parse_action
from game.intents import Command, Intent
from game.modes.classic.routes import NewGame
from game.modes.turns.views.items import rescue_items
from tests.support.boards import SHORT, with_drops
from tests.support.party_games import TALL, take_turns
from tests.support.rig import record_of

TOLD = "You are rivals"


def finish(rig, *plays):
    for play in plays:
        rig.session.play(parse_action(play), rig.session.leader)
    if not rig.state.over:
        rig.session.handle(Intent(Command.AWAY, "test", rig.session.leader))
    rig.until(lambda: rig.screen == "Results")
    rig.settle()
    rig.wait(36)


def crowns(rig, monkeypatch):
    drawn, picture = [], rig.canvas.picture
    with monkeypatch.context() as patch:
        patch.setattr(rig.canvas, "picture", lambda *a, **k: drawn.append(a[0]) or picture(*a, **k))
        rig.app.draw()
    return drawn.count("hud/crown")


def test_rivals_are_told_on_the_table_at_the_deal_and_before_the_first_move(rig):
    rig.context.profile.change(bag="spiky", grade="any", dew=False)
    (pad,) = rig.sit(1)
    rig.open(NewGame())
    assert TOLD not in rig.text
    rig.sit(1)
    assert TOLD in rig.text
    rig.choose(pad, "start")
    assert (rig.screen, TOLD in rig.text) == ("Deal", True)
    rig.press(pad, "x")
    rig.settle()
    assert (rig.screen, TOLD in rig.text) == ("Play", True)


def test_a_rival_gets_no_hint_and_takes_back_only_their_own_move(rig):
    rig.context.profile.change(smart_aim=True)
    pads = rig.sit(3)
    rig.play(record_of(TALL, "spikes,spikes,spikes,spikes", players=3))
    rig.press(pads[0], "y")
    assert (rig.game.hints.told, rig.session.aims[0].smart) == (0, False)
    take_turns(rig, pads, 1)
    rig.hold(pads[1], "b")
    rig.press(pads[2], "b")
    assert (len(rig.played), "A rival's move stands" in rig.text) == (1, True)
    assert rescue_items(rig.session) == []
    rig.press(pads[0], "b")
    assert rig.played == []


def test_a_rematch_keeps_the_tally_and_a_loss_crowns_nobody(rig, monkeypatch):
    pads = rig.sit(4)
    rig.play(with_drops(record_of(SHORT, "fan,turn,spikes", players=4), "D2 E3"))
    win, pop = ("fan B2 right",), ("fan B2 right", "turn right", "spikes B1")
    for plays, wins in ((win, 1), (pop, 1), (win, 2)):
        finish(rig, *plays)
        assert (sum(rig.context.party.tally), crowns(rig, monkeypatch) > 0) == (wins, plays is win)
        rig.press(pads[0], "b")
        rig.press(pads[1], "b")
        assert rig.screen == "Results"
        rig.hold(pads[0], "rs")
