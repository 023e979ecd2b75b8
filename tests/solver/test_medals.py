"""Gold is the score of a fair game that won."""

from dataclasses import replace
from datetime import date

import pytest

from game.engine import deal, play
from game.engine.cards import Card
from game.engine.dew_layout import with_dew
from game.engine.events import Drawn
from game.engine.scoring import Score
from game.engine.state import Phase
from game.solver import medals
from game.solver.budget import Budget
from game.solver.daily_list import daily_deal
from game.solver.deal_codes import Grade, named_deal
from game.solver.fair_play import Style
from game.solver.graded_deals import find_deal
from game.solver.high_scores import points_after
from game.solver.medals import FairWin, best_fair_win, dewy_deal, fair_win, medals_from
from tests.support.exhaustive import played


@pytest.mark.parametrize(
    "make",
    [lambda: daily_deal(date(2026, 12, 30)), lambda: find_deal("gold", 8, "spiky", 4, False, Grade.GENTLE)],
    ids=["daily", "four rivals"],
)
def test_gold_is_the_score_of_a_won_game_at_the_same_table(make):
    dealt, (silver, gold) = dewy_deal(make())
    state, actions = dealt.setup.start(), best_fair_win(dealt.setup).actions
    assert played(state, actions).status == "won"
    assert points_after(state, Score.at_start(dealt.setup), actions) == gold > silver


@pytest.mark.parametrize(("gold", "silver"), [(4000, 3100), (3200, 2600), (1100, 1100), (1000, 1000)])
def test_silver_takes_seven_tenths_of_the_dew_rounded_up_and_gold_has_no_floor(gold, silver):
    assert medals_from(FairWin(gold, ())) == (silver, gold)


def test_a_deal_that_no_fair_game_wins_has_no_silver_or_gold():
    impossible = named_deal("tune 630", 8, "spiky", 1, False, Grade.ANY, None, None)
    assert dewy_deal(impossible).medals is None


def opening(setup, monkeypatch):
    """Return the fair game's actions until it is shown a new token or the card."""
    steps = []

    def noted(state, action):
        after, events = play(state, action)
        steps.append((action, after.phase is Phase.CARD or any(isinstance(e, Drawn) for e in events)))
        return after, events

    monkeypatch.setattr(medals, "play", noted)
    fair_win(setup, Style(10), Budget(4000))
    actions, news = zip(*steps, strict=True)
    return actions[: news.index(True) + 1]


@pytest.mark.parametrize("seed", ["fair 1", "fair 2", "fair 3"])
def test_the_fair_game_depends_on_nothing_hidden(seed, monkeypatch):
    setup = with_dew(deal(seed), seed)
    drawn = len(setup.bag) - len(setup.start().bag)
    other = replace(
        setup, bag=setup.bag[:drawn] + setup.bag[drawn:][::-1], card=Card("###.##", setup.card.avoids)
    )
    assert opening(setup, monkeypatch) == opening(other, monkeypatch)
