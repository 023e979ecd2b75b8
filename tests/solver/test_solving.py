import pickle
from collections import Counter
from itertools import islice

import pytest

from game.engine import deal, parse_action
from game.engine.bag import Token
from game.engine.cards import Card
from game.engine.grid import RIGHT, cell_name
from game.engine.notation import parse_board
from game.engine.setup import Setup
from game.solver.solving import Solution, solve, winning_routes
from tests.support.exhaustive import cornered_puzzle, is_loosely_lost, played, random_puzzle
from tests.support.shadowing import SEARCHES, is_shadowed, steps_of, surviving_line, tangled_line
from tests.trials.check_proofs import check_board

SIDESTEP = "###E# #...# #...# #...# #...# #...# ##S##"

CROSSWIND = "####E# #....# #....# #..o.# #>...# #.#..# #....# ###S##"
DUMPS = "spikes B5, spikes B6, spikes B7, spikes B8"


def start(rows, bag="", **keys):
    return Setup(parse_board(rows.split()), tuple(map(Token, bag.split())), **keys).start()


def actions_of(text):
    return [parse_action(action) for action in text.split(",")]


def assert_wins(state, solution):
    end = played(state, solution.actions)
    assert (solution.result, end.status, end.moves - state.moves) == ("won", "won", solution.moves)


@pytest.mark.parametrize(("bag", "players"), [("coop", 1), ("coop", 2), ("spiky", 3), ("spiky", 4)])
def test_classic_deals_are_won_by_lines_that_the_engine_accepts(bag, players):
    states = [deal(f"test {number}", 8 + number % 3, bag, players).start() for number in range(12)]
    won = [(state, solution) for state in states if (solution := solve(state, nodes=3000)).result == "won"]
    assert len(won) >= 10
    for state, solution in won:
        assert_wins(state, solution)


@pytest.mark.parametrize(
    ("puzzle", "seeds", "quick_searches"),
    [
        (random_puzzle, range(200), False),
        (random_puzzle, range(200, 400), True),
        (cornered_puzzle, range(250), False),
    ],
)
def test_proofs_agree_with_plain_exhaustive_search(puzzle, seeds, quick_searches):
    tally = Counter(verdict for seed in seeds for verdict in check_board(puzzle(seed), 1500, quick_searches))
    assert "WRONG" not in tally
    assert min(tally["won"], tally["impossible"], tally["impossible by the loose search"]) > 20


def test_random_lines_of_many_tokens_are_shadowed():
    lines = (surviving_line(random_puzzle(seed, (5, 7), (9, 12), (5, 9)), seed) for seed in range(5000))
    verdicts = [is_shadowed(steps, 800) for steps in islice((s for s in lines if len(s) > 4), 150)]
    assert False not in verdicts
    assert verdicts.count(True) > 100


@pytest.mark.parametrize("search", ["pruned", "loose"])
def test_lines_in_which_most_tokens_matter_are_shadowed(search):
    verdicts = [is_shadowed(steps, 500, search) for steps in filter(None, map(tangled_line, range(120)))]
    assert False not in verdicts
    assert verdicts.count(True) > 80


@pytest.mark.parametrize(
    ("bag", "players", "number", "result"),
    [
        ("spiky", 4, 238, "impossible"),  # three obstacles could hold its one fan in thousands of ways
        ("spiky", 4, 153, "impossible"),
        ("spiky", 2, 291, "impossible"),  # its only loose wins need an obstacle in front of a fan
        ("spiky", 2, 421, "won"),  # the bubble circles in side air until the second turn is drawn
        ("spiky", 2, 526, "won"),
    ],
)
def test_deals_that_an_exhaustive_search_leaves_open_are_decided(bag, players, number, result):
    state = deal(f"tune {bag}{players} {number}", 8 + number % 3, bag, players).start()
    solution = solve(state, nodes=10_000)
    assert solution.result == result
    assert played(state, solution.actions).status == ("won" if result == "won" else "playing")


TANGLES = {
    "a screen keeps an early fan off the route": (
        start(
            "#E#### #....# #....# ##.o.# #.o..# #....# #....# #....# ##S###",
            "spikes fan turn turn",
            players=4,
        ),
        "spikes C5, fan C7 down, keep, steer right, steer left, steer right",
    ),
    "a fan that screens has a screen of its own": (
        start(
            "####E# #....# #.#..# #>...# ##...# #.o..# #....# #....# #....# ##S###",
            "fan spikes turn turn",
            players=4,
        ),
        "fan C6 down, spikes C5, keep, steer right, keep",
    ),
    "a piece over a doorstep anchors the token that is then laid there": (
        start("###E### #.....# #.....# #.....# #.....# #.....# ###S###", "obstacle bounce"),
        "obstacle D5-F5, bounce D5, drift, drift, steer left",
    ),
    "a bounce bubble leaves a hole in the card": (
        start("###E# #...# #...# #...# #...# #...# #S###", "bounce", card=Card("###")),
        "bounce B4, card 4, drift, drift, steer right",
    ),
    "a fan blows from under the card": (
        start("###E# #...# #...# #...# #...# #...# ##S##", "fan", card=Card("#..")),
        "fan B4 right, card 4, drift, drift",
    ),
    "a piece under the card holds a teleport before the card comes": (
        start("##E## #...# #...# #...# #...# #...# #...# #S###", "obstacle teleport", card=Card("###")),
        "obstacle B5, teleport B5 up, card 5, drift",
    ),
    "a piece where the card might have been carries a teleport, and later holds up two fans": (
        start(
            "###E##### #**.****# #**ooo**# #**.*.**# #**.*.**# #**.o.**# #**...**# #*#...**#"
            " #***.***# #***.***# #***.***# #***.***# #***.***# #***.***# ####S####",
            "obstacle teleport fan fan",
            card=Card("...#...", (4, 10, 13)),
        ),
        "obstacle D7-F7, teleport E7 up, fan D8 up, fan F8 up, card 7, drift, drift, steer right, steer left",
    ),
    "a second bounce bubble flattens a bounce": (
        start("##E## #...# #.#.# #...# #...# #...# #S###", "bounce bounce"),
        "bounce C3, bounce B3, steer right",
    ),
    "such a piece holds up two fans in the move that passes its teleport": (
        start(
            "###E##### #**.****# #**.****# #**ooo**# #**.*.**# #**.*.**# #**.o.**# #*#...**#"
            " #***.***# #***.***# #***.***# #***.***# #***.***# #***.***# ####S####",
            "obstacle teleport fan fan",
            card=Card("...#...", (4, 10, 13)),
        ),
        "obstacle D7-F7, teleport E7 up, fan D8 up, fan F8 up, card 7, drift, steer right, steer left",
    ),
    "one piece holds a token at each end": (
        start(
            "######E## #.......# #.......# #.......# #....o..# #...o...# #..o....# #.......#"
            " #...#...# #.......# #.......# #.......# ##S######",
            "obstacle bounce fan",
        ),
        "obstacle D5-F5, bounce C5, fan G5 up, drift, steer right, steer right, steer right, steer right",
    ),
    "a screen hid a fan in an earlier move": (
        start("#E#### #....# ##...# #.oo.# ##...# #.o..# #....# #....# #....# ##S###", "spikes fan"),
        "spikes C5, fan C7 down, drift, steer right, drift, steer left",
    ),
    "spikes screen a fan": (start(CROSSWIND, "spikes"), "spikes C3, drift"),
    "a fan screens a fan": (start(CROSSWIND, "fan"), "fan C3 up, drift"),
    "a fan that screens blows later": (start(CROSSWIND, "fan"), "fan C3 up, drift, drift, steer left"),
    "the card screens a fan": (start(CROSSWIND, "bounce", card=Card(".#..")), "bounce B1, card 3, drift"),
    "the card screens a fan that has just blown": (
        start("#E#### #.v..# #....# #.oo.# #....# #....# ##S###", "bounce", card=Card(".#..")),
        "bounce E1, steer right, card 4, drift, steer left",
    ),
    "a bounce along the floor frees a cornered bubble": (
        start("##E##" + " #...#" * 5 + " #..## #...# #...# ##S##", "bounce teleport", air=RIGHT),
        "bounce D1, steer up, teleport D3 up",
    ),
    "a teleport frees a cornered bubble": (
        start("##E##" + " #...#" * 6 + " #..## #...# ##S##", "spikes teleport", air=RIGHT),
        "spikes B5, teleport D2 up",
    ),
    "the coming card carries a teleport for a cornered bubble": (
        start(
            "###E###" + " #.....#" * 8 + " #S#####", "spikes " * 4 + "teleport", air=RIGHT, card=Card("....#")
        ),
        f"{DUMPS}, card 2, teleport F2 up",
    ),
    "the card carries a teleport for a cornered bubble": (
        start(
            "###E####" + " #......#" * 8 + " #S######",
            "spikes " * 5 + "teleport",
            air=RIGHT,
            card=Card(".....#"),
        ),
        f"{DUMPS}, card 2, spikes B4, teleport G2 up",
    ),
}


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("name", TANGLES)
def test_rare_tangles_are_shadowed(name, search):
    state, line = TANGLES[name]
    assert is_shadowed(steps_of(state, actions_of(line)), search=search, whole=True)


def test_a_loose_win_that_is_too_slow_to_check_is_not_taken_as_lost(monkeypatch):
    monkeypatch.setattr("game.solver.loose_search._NODES_TO_REFUTE", 0)
    assert not is_loosely_lost(start(SIDESTEP, "fan"), 1000)


def test_a_bubble_that_circles_until_a_token_comes_is_not_taken_as_lost():
    rows = "##### #.v.# #...# E...# #..<# #..<# ##S##"
    state = start(rows, "teleport " * 4 + "turn", air=RIGHT)
    assert_wins(state, solve(state))
    assert not is_loosely_lost(state, 1000)


def test_a_spare_token_with_no_harmless_place_spoils_a_win():
    shaft = "##E## ##.## ##.## ##.## ##.## ##.## ##S##"
    assert solve(start(shaft)).result == "won"
    assert solve(start(shaft, "spikes")).result == "impossible"
    assert solve(start(shaft, "turn spikes")).result == "won"


def test_a_token_with_no_place_is_discarded():
    solution = solve(start("##E## #...# #...# #...# #...# #...# ##S##", "teleport"))
    assert str(solution.actions[0]) == "discard teleport"


def test_a_redraw_is_found_when_only_the_bag_can_help_in_time():
    state = start("###E# #...# #...# #...# ###.# #...# ##S##", "turn spikes spikes spikes fan", players=4)
    solution = solve(state)
    assert_wins(state, solution)
    assert str(solution.actions[0]) == "redraw"


def test_the_hundredth_move_may_win_but_not_the_next():
    state = start("##E## #...# #...# #...# #...# #...# ##S##")
    assert solve(state._replace(moves=94)).moves == 5
    assert solve(state._replace(moves=95)).result == "won"
    assert solve(state._replace(moves=96)).result == "impossible"


def test_finished_games_need_no_search():
    state = start(SIDESTEP, "fan")
    assert solve(played(state, solve(state).actions)) == Solution("won", shortest=True)
    assert solve(played(state, actions_of("fan B1 up, drift, drift, drift, drift"))) == Solution("impossible")


def test_a_spent_budget_claims_nothing():
    state = deal("budget", 10).start()
    assert solve(state, nodes=5) == solve(state, seconds=0, shortest=True) == Solution("unknown")
    solution = solve(state, nodes=3000, shortest=True)
    assert_wins(state, solution)
    assert not solution.shortest


def test_a_node_budget_gives_the_same_answer_each_time_and_reports_progress():
    state, reports = pickle.loads(pickle.dumps(deal("again", 9).start())), []
    solution = solve(state, nodes=2500, shortest=True, progress=reports.append)
    assert solution == pickle.loads(pickle.dumps(solve(state, nodes=2500, shortest=True)))
    assert reports[0].nodes < reports[-1].nodes <= 2500
    assert reports[-1].moves >= solution.moves


def test_winning_routes_are_counted_once_each():
    state = start("##E## #...# ##.## #...# #.#.# #...# #S###", "bounce")
    routes, complete = winning_routes(state, most=10)
    assert complete
    assert {" ".join(map(cell_name, route)) for route in routes} == {"B2 C3 C4 C5 C6", "B2 B3 C4 C5 C6"}
    assert winning_routes(state, most=2) == (routes, True)
    some, complete = winning_routes(state, most=1)
    assert some < routes
    assert not complete
