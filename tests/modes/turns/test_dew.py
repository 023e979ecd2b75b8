"""Dew, medals and rivals, in the window."""

from dataclasses import replace

import pytest

from game.audio.cues import Cue
from game.engine import parse_action
from game.engine.dew_preview import path_pay
from game.engine.notation import parse_cell
from game.engine.preview import preview
from game.engine.scoring import Score
from game.input.party import Player
from game.modes.classic.variant import Classic
from game.modes.turns.routes import Play
from game.playfield.hud import score_counter
from game.scenes.routes import home
from game.storage.profile import Profile
from tests.support.boards import SHORT, with_drops
from tests.support.rig import record_of

# The fan's move takes D2 and then E3, and the bubble drifts home over the golden E5.
DEWY = with_drops(record_of(SHORT, "fan"), "D2 E3 B5", "E5", medals=(1500, 2000))
WORTH = 100 + 200 + 300 + 1000


def win(rig, record=DEWY):
    rig.app.follow(home(Play(record)))
    rig.click(rig.cell(parse_cell("B2")))
    rig.settle()
    rig.wait(90)


def test_the_path_shows_what_it_pays_and_the_score_then_counts_up_to_it(rig):
    rig.play(with_drops(record_of(SHORT, "fan,spikes"), "D2 E3 B5", "E5", medals=(1500, 2000)))
    rig.point(rig.cell(parse_cell("B2")))
    shown = preview(rig.state, rig.session.aims[0].action)
    assert path_pay(shown, rig.session.history.score)[-1].running == WORTH
    rig.click(rig.cell(parse_cell("B2")))
    counted = []
    for _ in range(200):
        rig.wait()
        counted.append(rig.game.view.counter.points)
    assert counted == sorted(counted) and len(set(counted)) > 4 and counted[-1] == 300
    assert "300 silver at 1,500" in rig.text
    rig.key("Q")
    assert (rig.game.view.counter.points, rig.game.playback.score) == (0, Score.at_start(DEWY.setup))


@pytest.mark.parametrize("dew", ["", "B5"])
def test_the_exit_shows_its_points_only_in_a_game_with_dew(rig, monkeypatch, dew):
    stamped = []
    monkeypatch.setattr(score_counter, "points_text", lambda points: stamped.append(points) or "")
    record = record_of("###E### #.....# #.....# #.....# #.....# #.....# ###S###")
    rig.play(with_drops(record, dew))
    rig.key("F")
    while rig.screen == "Play":
        rig.wait(6)
        rig.app.draw()
    assert set(stamped) == ({1000} if dew else set())


def test_the_pitch_of_a_drop_climbs_with_the_chain(rig, monkeypatch):
    heard = []
    monkeypatch.setattr(rig.context.speaker, "play", lambda cue, step=0: heard.append((cue, step)))
    win(rig)
    assert [
        each for each in heard if "DEW" in each[0].name
    ] == 2 * [  # in the game, and in the flight after it
        (Cue.DEW, 0),
        (Cue.DEW, 1),
        (Cue.GOLD_DEW, 0),
    ]


@pytest.mark.parametrize(
    ("medals", "medal"), [((WORTH + 1, 9000), 1), ((WORTH, WORTH + 1), 2), ((1, WORTH), 3)]
)
def test_a_win_earns_its_medal_and_is_kept(rig, medals, medal):
    win(rig, replace(DEWY, extras={"medals": list(medals)}))
    progress = Profile(rig.context.profile.folder).progress
    assert [
        list(table.values()) for table in (progress.scores, progress.unaided_scores, progress.medals)
    ] == [
        [WORTH],
        [WORTH],
        [medal],
    ]
    assert "1,600" in rig.text and "No hints, no undo" in rig.text


def test_a_loss_keeps_no_score(rig):
    rig.play(with_drops(record_of(SHORT, "spikes", "spikes B1,drift"), "D2"))
    rig.settle()
    assert (rig.session.history.score.points, rig.context.profile.progress.scores) == (100, {})


@pytest.mark.parametrize(
    ("here", "elsewhere", "words"),
    [
        (900, 0, "Your best score ever!"),
        (900, 5000, "Your best on this deal!"),
        (2000, 0, "Best here: 2,000"),
        (0, 5000, "Best ever: 5,000"),
    ],
)
def test_the_results_set_a_score_beside_the_bests(rig, here, elsewhere, words):
    rig.context.profile.deal_played(Classic(DEWY).key, here)
    rig.context.profile.deal_played("deal:other", elsewhere)
    win(rig)
    assert words in rig.text


def test_the_rest_is_not_put_away_while_dew_is_in_reach(rig):
    rig.play(with_drops(record_of(SHORT, "fan,fan", "fan B2 right"), "F4"))
    assert "All out of the way" not in rig.text and "home in" not in rig.text
    rig.key("F")
    assert len(rig.played) == 1


@pytest.mark.parametrize("dew", [True, False])
@pytest.mark.parametrize("card", ["quick", "daily", "custom"])
def test_dew_is_dealt_unless_the_plain_game_is_chosen(rig, card, dew):
    rig.context.profile.change(dew=dew)
    rig.click_items("board", card)
    if card == "custom":
        rig.key("SPACE")
    rig.key("SPACE")
    rig.until(lambda: rig.screen == "Play")
    assert (bool(rig.session.history.score.drops), len(rig.game.active.metadata.medals)) == (dew, 2 * dew)


def contest(rig, *plays, bag="fan,spikes"):
    rig.app.follow(home(Play(with_drops(record_of(SHORT, bag, players=2), "D2 E3"))))
    for player, text in enumerate(plays):
        rig.session.play(parse_action(text), player % 2)
    rig.key("F")
    rig.settle()
    return [(each.player, each.credit, each.popped) for each in rig.game.active.result().standings]


def test_rivals_are_ranked_by_credit_and_an_evenings_win_counts_once(rig):
    rig.context.party.seat([Player(), Player()])
    assert contest(rig, "fan B2 right", "spikes B5") == [(0, 1300, False), (1, 0, False)]
    rig.hold_key("Q")
    rig.key("X")
    rig.settle()
    assert rig.context.party.tally == [1, 0]
    assert "1 win" in rig.text


def test_whoever_pops_it_comes_last_and_nobody_wins(rig):
    rig.context.party.seat([Player(), Player()])
    plays = "fan B2 right", "turn right", "spikes B1"  # the last leaves the bubble to hit the wall
    assert contest(rig, *plays, bag="fan,turn,spikes") == [(1, 0, False), (0, 300, True)]
    assert rig.context.party.tally == [0, 0]


@pytest.mark.parametrize("medals", [None, (1500, 2000)])
def test_the_results_say_when_a_deal_has_only_bronze(rig, medals):
    win(rig, replace(DEWY, extras={"medals": list(medals)} if medals else {}))
    assert (rig.screen, "No silver or gold on this deal" in rig.text) == ("Results", not medals)
