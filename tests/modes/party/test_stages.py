import pytest

from game.engine.party.clock import run_until, start_game
from game.engine.party.orders import Verb, apply
from game.language import _, use_language
from game.modes.party import stages
from game.modes.party.bots import QUICK, Bot
from game.modes.party.bots.playing import play_out
from game.modes.party.checking import stream_faults
from game.modes.party.cup import TEAMS, new_cup
from game.modes.party.lesson import prompts
from game.modes.party.stages import HALLS, STAGES, stage, stage_setup, versus_hall
from game.storage.progress import Progress
from tests.support.sweeps import sweep


def test_every_map_is_its_own_and_has_its_czech():
    halls = [*map(stage, STAGES), *map(versus_hall, HALLS)]
    assert len({hall.rows for hall in halls}) == len({hall.name for hall in halls}) == 32
    assert [hall.versus for hall in halls] == [False] * 24 + [True] * 8
    use_language("cs")
    assert [text for hall in halls for text in (hall.name, hall.idea) if _(text) == text] == []


def test_every_stream_needs_a_fan_and_can_be_brought_home():
    assert [(number, fault) for number in STAGES for fault in stream_faults(stage(number))] == []


@pytest.mark.parametrize("number", sweep(STAGES, [1, 6, 12, 18, 24]))
def test_one_player_alone_earns_a_star(number):
    game = start_game(stage_setup(stage(number), "alone", 1))
    assert play_out(game, [Bot(game, 0, QUICK)], [])[0].stars


def test_a_rival_beats_a_player_who_does_nothing():
    game = start_game(new_cup("rival", (0, 1)).next_round())
    assert play_out(game, [Bot(game, 1)], [])[0].leaders == (1,)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_following_the_prompts_of_the_first_stage_teaches_all_three_buttons(players):
    game = start_game(stage_setup(stage(1), "lesson", players))
    pressed = set()
    while not game.over:
        for player, order in prompts(game).items():
            game = apply(game, player, order, [])
            pressed.add((player, order.verb))
        game = run_until(game, game.tick + 120, [])
    assert pressed == {(player, verb) for player in game.crew for verb in (Verb.LEFT, Verb.RIGHT, Verb.POKE)}
    assert not prompts(game)


def test_a_star_opens_the_next_two_stages():
    game = start_game(stage_setup(stage(1), "", 2))
    assert [number for number in STAGES if stages.is_open(Progress(), number)] == [1]
    progress = stages.earned(1, run_until(game, 99, [])._replace(scores=(game.targets[1],)))
    assert [number for number in STAGES if stages.is_open(progress, number)] == [1, 2, 3]
    assert (stages.stars_of(progress, 1), stages.next_stage(progress)) == (2, 2)
    assert stages.best_score(progress, 1, 2) == game.targets[1]


def test_a_cup_changes_halls_and_goes_on_until_one_side_is_ahead_with_three():
    cup, halls = new_cup("cup", TEAMS), set()
    for scores in [(5, 1), (1, 5), (5, 5), (5, 5), (1, 5)]:
        assert cup.champion is None
        halls.add(cup.hall_number)
        cup = cup.after(start_game(cup.next_round())._replace(scores=scores))
    assert (cup.wins, cup.champion, len(halls)) == ((3, 4), 1, 5)
