from datetime import date

import pytest

from game.modes.classic.statistics import Statistics, statistics
from game.storage.profile import Profile
from tests.support.modes import by_variant, needs, variants
from tests.support.positions import record_of, room
from tests.support.saves import listed, save

TODAY = date(2026, 3, 2)
WON, LOST, PLAYING = "G9", "B9", "D4"  # where one drift begins


def figures(folder, *games):
    profile = Profile(folder)
    for at, (bubble, extras) in enumerate(games):
        save(profile, str(at), record_of(room("drift", bubble=bubble, **extras)))
    return statistics(profile, TODAY, variants())


@needs("workshop")
def test_finished_games_are_counted_by_mode(tmp_path):
    helped = {"mode": "campaign", "assists": ["hint"]}
    chain = {"marks": {"D5": "U", "D6": "U"}}
    assert figures(tmp_path, (WON, {}), (LOST, {}), (WON, helped), (PLAYING, chain)) == Statistics(
        played=by_variant({"classic": 2, "campaign": 1}),
        wins=by_variant({"classic": 1, "campaign": 1}),
        unaided_wins=1,
        daily_streak=0,
        longest_chain=3,
    )


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ([], 0),
        (["03-02", "03-02", "03-01", "02-28", "02-26"], 3),
        (["03-01", "02-28"], 2),
        (["02-28", "02-27"], 0),
        (["03-03", "03-02"], 1),
    ],
)
def test_a_streak_is_the_days_won_in_a_row_up_to_today_or_yesterday(tmp_path, days, streak):
    profile = Profile(tmp_path)
    profile.deal_played("daily:2026-03-01")  # begun, which is not won
    for day in days:
        profile.deal_played(f"daily:2026-{day}", medal=1)
    assert statistics(profile, TODAY, variants()).daily_streak == streak


def test_the_figures_follow_a_game_that_changes_or_goes(tmp_path):
    profile = Profile(tmp_path)
    nothing = statistics(profile, TODAY, variants())
    save(profile, "a", record_of(room("drift", bubble=PLAYING, marks={"D5": "U", "D6": "U"})))
    save(profile, "a", record_of(room("drift", bubble=WON, mode="daily", date=str(TODAY))))
    assert (
        statistics(profile, TODAY, variants()) == statistics(Profile(tmp_path), TODAY, variants()) != nothing
    )
    profile.games.set_deleted(listed(profile)[0], True)
    assert statistics(profile, TODAY, variants()) == nothing
