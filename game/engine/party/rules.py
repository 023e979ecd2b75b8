"""The figures that decide how a game goes, as one value that is stored with the game."""

from typing import NamedTuple, TypeAlias

MOST_PLAYERS = 4
ByPlayers: TypeAlias = tuple[int, ...]  # for one to four players


class Rules(NamedTuple):
    """Whole numbers only, so that every machine agrees. Times are in beats unless they say ticks."""

    beat_ticks: int = 36
    length: int = 200
    warm_up: int = 40  # wands blow at half their rate
    finale: int = 25  # points count double
    warning: int = 5
    bubble_life: int = 40  # in hops

    fans: int = 3
    reach: int = 4
    fan_life: int = 24
    fan_percent: ByPlayers = (160, 125, 100, 100)  # of that life
    breath_ticks: int = 60  # to get back the breath for one fan
    breaths: int = 5
    puff_life: int = 1

    points: tuple[int, ...] = (10, 30, 60)  # by size
    gold_points: int = 30
    heavy_points: int = 100
    giant_points: int = 1000
    poke_points: int = 20
    dew_points: int = 50
    thistle_points: int = 10  # taken away
    streak: int = 4  # lights a wand; it counts up to twice this
    pop_cost: int = 2

    heavy_every: int = 3
    giant_every: int = 48
    giant_pace: int = 4
    dew_life: int = 14
    pest_life: int = 30
    bell_life: int = 18
    gust_life: int = 14
    shoo: int = 16
    lever: ByPlayers = (60, 38, 26, 20)
    lantern: ByPlayers = (80, 52, 36, 30)
    lantern_reach: int = 3  # columns
    toy_percent: ByPlayers = (250, 160, 120, 100)  # of the time between a toy's visits
    surprise: int = 12

    shifts: int = 4
    wand_stay: int = 33
    wands: ByPlayers = (3, 3, 4, 4)
    gold_odds: int = 20  # one bubble in so many
    thistle_odds: int = 32
    gift_every: int = 36


STAGE_RULES = Rules()
VERSUS_RULES = Rules(length=150, warm_up=0, points=(1, 3, 5), gold_points=10, dew_points=3, poke_points=1)


def relaxed(rules: Rules) -> Rules:
    """Return the same game at two thirds of the speed."""
    return rules._replace(beat_ticks=rules.beat_ticks * 3 // 2)
