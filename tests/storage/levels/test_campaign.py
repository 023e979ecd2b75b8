"""The campaign keeps its promises. `python -m tests.trials.audit_levels` looks deeper."""

from dataclasses import replace

import pytest

from game.engine.notation import board_rows
from game.solver.exploring import needs_every_token
from game.solver.level_analysis import won_line
from game.solver.preview_player import preview_wins
from game.solver.solving import solve, winning_routes
from game.storage.levels import campaign, campaign_levels, dew_solution_fault, solution_fault, stars
from game.storage.levels.worlds import team_journey
from tests.support.puzzles import bonus_levels, random_wins, rules_shown, short_of_tokens, wins_by_tidying
from tests.support.sweeps import sweep
from tools.levels.tricks import TEAMWORK, tricks_in

LEVELS = campaign_levels()
IDS = [level.id for level in LEVELS]
NODES = 4_000

DEW = [level for level in LEVELS if level.setup.drops]
TEAM = team_journey().trail
PUZZLES = [level for level in LEVELS if level not in DEW]


def each(levels):
    return pytest.mark.parametrize("level", levels, ids=[level.id for level in levels])


def sweeping(levels):
    return pytest.mark.parametrize("level", sweep(levels, levels[1:2], lambda level: level.id))


def skip_unless(proven):
    """A search that ran out proves nothing, so its test does not count as passed."""
    if not proven:
        pytest.skip("the search ran out: tests.trials.audit_levels searches longer")


def test_each_world_has_ten_puzzles_four_dew_levels_and_two_bonus_levels():
    assert [world.id for world in campaign()] == ["fans", "bounces", "teleports", "turns", "mazes"]
    for world in campaign():
        dew = [level for level in world.levels if level in DEW]
        assert (len(world.levels) - len(dew), len(dew), len(world.branches)) == (10, 4, 2)


def test_the_team_has_twenty_levels_and_only_they_are_dealt():
    assert len(TEAM) == 20 and [level for level in LEVELS if level.setup.is_team_level] == TEAM


def test_a_maze_is_full_size_and_takes_several_rounds():
    for level in campaign()[-1].levels:
        frame = level.setup.board.frame
        assert level in DEW or (frame.rows == 19 and frame.columns >= 8 and len(level.setup.bag) > 4)


def test_dew_levels_lead_up_to_the_first_full_size_board():
    garden, climb = ([level.setup.board.frame.rows for level in world.levels] for world in campaign()[-2:])
    assert max(garden) < climb[0] < climb[1] < climb[climb.index(19)]


def test_ids_and_names_are_unique_and_a_file_is_called_after_its_id():
    assert len(set(IDS)) == len({level.name for level in LEVELS}) == len(LEVELS)
    assert [level.path.stem.split("-", 2)[2] for level in LEVELS] == IDS


def test_no_shape_is_used_twice_mirrored_or_padded():
    shapes = set()
    for level in LEVELS:
        inside = [row[1:-1] for row in board_rows(level.setup.board)[1:-1]]
        drawn = [row for row in inside if row.strip(".")]
        shapes.add(
            min(tuple(drawn), tuple(row[::-1].translate(str.maketrans("<>LR", "><RL")) for row in drawn))
        )
    assert len(shapes) == len(LEVELS)


@each(LEVELS)
def test_the_stored_solution_wins_at_par(level):
    assert level.par and solution_fault(level) is None


@sweeping(LEVELS)
def test_no_win_is_shorter_than_par(level):
    best = solve(level.setup.start(), nodes=NODES, shortest=True)
    skip_unless(best.result != "unknown")
    assert best.moves >= level.par
    skip_unless(best.shortest)


@sweeping(PUZZLES)
def test_there_is_no_win_without_the_token_that_is_taught_or_any_other(level):
    results = {solve(start, nodes=NODES).result for start in short_of_tokens(level)}
    assert "won" not in results
    skip_unless("unknown" not in results)


@each(LEVELS)
def test_getting_the_tokens_out_of_the_way_loses(level):
    assert not wins_by_tidying(level.setup.start())


def test_tidying_does_win_where_the_bubble_needs_no_help():
    first = LEVELS[0].setup
    assert wins_by_tidying(replace(first, bubble=first.board.frame.exit - 30).start())


def test_random_play_rarely_wins_a_puzzle_beyond_the_ten_gentlest():
    assert 0 < sum(random_wins(level, games=100) > 2 for level in PUZZLES) <= 10


@each(DEW)
def test_a_dew_level_has_a_win_with_every_drop_and_plain_ones_that_leave_some(level):
    assert dew_solution_fault(level) is None
    assert won_line(level.setup, level.solution).missed
    assert len(winning_routes(level.setup.start(), most=3, nodes=10 * NODES)[0]) == 3


@sweeping(DEW)
def test_following_the_preview_wins_a_dew_level_but_never_takes_all_its_dew(level):
    assert preview_wins(level.setup, games=2, sees_dew=False).wins
    assert not preview_wins(level.setup, games=2).with_all_dew


@each(bonus_levels())
def test_following_the_preview_loses_a_bonus_level(level):
    assert not preview_wins(level.setup, games=5).wins


@sweeping(TEAM)
def test_there_is_no_win_in_which_a_seat_does_nothing(level):
    needed = needs_every_token(level.setup.start(), len(level.setup.bag), NODES)
    skip_unless(needed is not None)
    assert needed


def test_in_most_team_levels_one_token_prepares_for_another():
    assert sum(bool(TEAMWORK & tricks_in(level.setup.start(), level.solution)) for level in TEAM) >= 15


@each(LEVELS)
def test_the_solution_shows_the_rules_that_the_level_is_about(level):
    assert level.rules and set(level.rules) <= rules_shown(level)


def test_every_rule_of_wind_and_movement_is_the_point_of_a_level():
    taught = {rule for level in LEVELS for rule in level.rules}
    assert taught >= {f"W{number}" for number in range(1, 5)} | {f"M{number}" for number in range(1, 13)}


@each(LEVELS)
def test_prompts_are_short_and_come_before_the_win(level):
    for prompt in level.prompts:
        assert len(prompt.text) <= 95 and prompt.step < len(level.solution)
        assert "(" not in prompt.text, "a misspelt button"


@pytest.mark.parametrize(("over_par", "earned"), [(-1, 3), (0, 3), (1, 2), (2, 2), (3, 1), (60, 1)])
def test_stars(over_par, earned):
    assert stars(LEVELS[0], LEVELS[0].par + over_par) == earned


def test_any_win_earns_three_stars_where_there_is_no_par():
    assert stars(replace(LEVELS[0], par=None), 99) == 3
