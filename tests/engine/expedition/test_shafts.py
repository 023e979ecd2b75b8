"""Scoring, and what each charm, upgrade and keeper does, in a bare shaft with both doors in column E."""

import pytest

from game.engine.actions import Reason
from game.engine.bag import Token
from game.engine.board import Board, Frame
from game.engine.expedition.actions import Denial, parse_run_action
from game.engine.expedition.charms import CHARMS
from game.engine.expedition.climb import Climb, play_refusal
from game.engine.expedition.entering import enter
from game.engine.expedition.keepers import KEEPERS
from game.engine.expedition.kit import Kit
from game.engine.expedition.layouts import offers
from game.engine.expedition.rules import RULES, Deal
from game.engine.expedition.state import Layout, Piece
from game.engine.expedition.upgrades import UPGRADES
from game.engine.grid import cell_name, cell_set
from game.engine.notation import parse_action, parse_cell
from game.engine.placement import placed

COINS, BEST_CHAIN, DEPTH = 7, 5, 2
THROW = "discard spikes"
OUT = "; ".join([THROW] * 11)


def cells(names):
    return cell_set(map(parse_cell, names.split()))


def zigzag(first, count):
    """Return fans that make a chain of this many hops between columns E and F."""
    return "; ".join(f"fan {'BH'[n % 2]}{first + n} {('right', 'left')[n % 2]}" for n in range(count))


def shaft_with(effect="", laid="", dew="", gold=""):
    board = Board.of(Frame(9, 13, parse_cell("E0"), parse_cell("E12")))
    for text in filter(None, laid.split("; ")):
        board = placed(board, parse_action(text))
    layout = Layout("test", DEPTH, False, "", 10, 0, board, cells(f"{dew} {gold}"), cells(gold), (), 0)
    charms, keepers = ((effect,) if effect in table else () for table in (CHARMS, KEEPERS))
    return enter(layout, Kit(RULES, charms, keepers, COINS, BEST_CHAIN), (Piece(Token.SPIKES),) * 16)


def holding(shaft, text, upgrade=""):
    """Return the shaft with the play's token in the first slot, and the play."""
    play = parse_run_action(f"1 {text}")
    piece = Piece(play.action.token, upgrade if upgrade in UPGRADES else "")
    return shaft._replace(hand=(piece, *shaft.hand[1:])), play


def after(effect, plays, **board):
    shaft = shaft_with(effect, **board)
    for text in plays.split("; "):
        shaft, play = holding(shaft, text, effect * (text != THROW))
        assert play_refusal(shaft, play) is None
        climb = Climb(shaft, [])
        climb.play(play)
        shaft = climb.frozen()
    return shaft


def test_a_shaft_scores_dew_times_spin_and_a_chain_spins_more_from_its_fourth_hop():
    shaft = after("", THROW, laid=zigzag(2, 5), dew="F3 B9", gold="E4")
    assert shaft.tally == {
        "base": (0, 1),
        "tokens": (0, 5),
        "chains": (0, 3 + 6 + 9),
        "drops": (10, 0),
        "gold": (30, 0),
    }
    assert (shaft.points, len(shaft.best.hops)) == (40 * 24, 6)


def test_a_cell_spins_only_once():
    shaft = after("", f"{THROW}; {THROW}", laid="fan B1 right; fan F5 down; fan H2 left; fan E5 down")
    assert len(shaft.trail) > shaft.spun.bit_count() == shaft.tally["tokens"][1]


def test_any_token_can_be_thrown_away_and_the_hand_refills():
    shaft = after("", "discard fan")
    assert (cell_name(shaft.bubble), len(shaft.pile), all(shaft.hand)) == ("E2", 11, True)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("keep", Denial.NO_KEEPING),
        ("bounce E5", Reason.NOT_ANCHORED),
        ("fan B1 right, up", Reason.NOT_A_SIDE),
    ],
)
def test_refusals(text, reason):
    assert play_refusal(*holding(shaft_with(), text)) is reason


FAN, BOUNCE = "fan B1 right", {"laid": "bounce E2"}
TELEPORT = {"laid": "obstacle E3; teleport E3 up"}
# The plays, the board, and the dew and spin that the effect adds, in units of its figure.
PAYS = {
    "snowball": (THROW, {"laid": zigzag(2, 2)}, (2 + 3, 0)),
    "trophy": (THROW, {}, (0, BEST_CHAIN)),
    "pinwheel": (THROW, {"laid": zigzag(2, 2)}, (0, 2)),
    "zigzag": (THROW, {"laid": zigzag(2, 3)}, (2, 0)),
    "kite": (THROW, {"laid": "fan F1 up; fan B1 right"}, (0, 1)),
    "salmon": (f"{THROW}, left", {"laid": "fan E5 down"}, (0, 1)),
    "bunk_bed": ("; ".join(f"fan B{row} up" for row in (1, 3, 5, 7, 9)), {}, (4, 0)),
    "spring": (f"{THROW}, left", BOUNCE, (0, 1)),
    "balloon": ("bounce E2, left", {}, (1, 0)),
    "splash": (f"{THROW}, left", BOUNCE, (1, 0)),
    "juggler": (f"{FAN}, left", {"laid": "bounce F2"}, (0, 1)),
    "rubber_wall": (FAN, {"laid": "obstacle F2"}, (0, 1)),
    "keyhole": (THROW, TELEPORT, (0, 1)),
    "doorman": ("teleport E3 up", {"laid": "obstacle E3"}, (1, 0)),
    "mole": (THROW, {"laid": "obstacle E2"}, (0, 1)),
    "razor": (f"{THROW}; {THROW}", {"laid": "obstacle D2"}, (0, 1)),
    "trowel": ("obstacle B5-D5", {}, (3, 0)),
    "weathercock": ("turn left; turn up; turn left; turn up", {}, (3, 0)),
    "scaffold": ("fan B9 up; bounce C5; bounce B4; bounce B6; bounce B3", {"laid": "obstacle B5"}, (3, 0)),
    "yo_yo": ("turn left", {}, (0, 1)),
    "sail": (f"turn left; {THROW}; turn up", {}, (0, 2)),
    "looking_glass": (f"turn left; {THROW}; {THROW}; {THROW}", {}, (0, 1)),
    "crown": (f"{THROW}; {THROW}", {"dew": "E2", "gold": "E3"}, (0, 1)),
    "pearls": (f"{THROW}; {THROW}", {"dew": "E2 E3"}, (1 + 2, 0)),
    "lily_pad": ("fan D5 left; fan B7 up", {"dew": "D5"}, (1, 0)),
    "watering_can": (THROW, {"dew": "E2"}, (DEPTH, 0)),
    "compost": (f"{THROW}; {FAN}", {}, (1, 0)),
    "piggy_bank": (THROW, {}, (0, COINS)),
    "gilded": (FAN, {"laid": "fan H2 left"}, (1, 0)),
    "whirling": (FAN, {"laid": "fan H2 left"}, (0, 1)),
    "seasoned": (FAN, {}, (0, DEPTH + 1)),
    "eager": (FAN, {}, (0, 1)),
    "crab": (THROW, {"laid": zigzag(1, 4)}, (0, -2)),
}


@pytest.mark.parametrize("effect", PAYS)
def test_what_an_effect_adds(effect):
    plays, board, units = PAYS[effect]
    assert after(effect, plays, **board).tally[effect] == tuple(unit * RULES.figure(effect) for unit in units)


# The plays, the board, and the percentages by which spin grows, in units of the figure.
GROWS = {
    "firework": (f"{THROW}; {THROW}", {"laid": zigzag(1, 6)}, [1]),
    "wormhole": (THROW, TELEPORT, [1]),
    "cairn": (f"obstacle B5-D5; {OUT[len(THROW) + 2 :]}", {"laid": "obstacle H5"}, [3]),
    "compass": ("turn left; turn up", {}, [1, 1]),
    "nest_egg": (OUT, {}, [16 - 11]),
    "rainbow": (f"obstacle B5; bounce B7; bounce B8; {'; '.join([THROW] * 8)}", {}, [2]),
    "safety_net": (OUT, {}, [1]),
    "crystal": (FAN, {}, [1]),
}


@pytest.mark.parametrize("effect", GROWS)
def test_what_an_effect_multiplies(effect):
    plays, board, units = GROWS[effect]
    scored = [each for each in after(effect, plays, **board).scored if each.source == effect]
    assert [each.percent for each in scored] == [unit * RULES.figure(effect) for unit in units]
    for each in scored:
        assert 0 <= each.spin - (each.total_spin - each.spin) * each.percent / 100 < 1


def bubble(shaft):
    return cell_name(shaft.bubble), shaft.phase


def dew(shaft):
    return shaft.dew


# The plays, the board, what to look at, and what that is with the effect. Without it, it must differ.
DOES = {
    "deep_breath": ("; ".join(f"bounce B{row}" for row in range(2, 7)), {}, bubble, ("E2", "token")),
    "spyglass": ("bounce B5; bounce B4", {}, bubble, ("E2", "token")),
    "feather": (FAN, {"laid": "fan H4 left"}, lambda s: len(s.chain), 4),
    "encore": (
        "; ".join([THROW] * 9),
        {"laid": zigzag(5, 2)},
        lambda s: (s.tally["tokens"], len(s.best.hops)),
        ((0, 4), 10),
    ),
    "trapdoor": ("; ".join([FAN] + [THROW] * 10), {}, bubble, ("G2", "token")),
    "running_start": (FAN, {"laid": "fan H2 left"}, lambda s: s.tally.get("chains"), (0, 3)),
    "bellows": ("fan B5 right", {"dew": "C5 H5"}, dew, 20),
    "frogspawn": (THROW, {}, lambda s: s.board.bounces.bit_count(), 10),
    "moss": ("obstacle B5", {}, lambda s: s.gold, cells("B4 C5 B6")),
    "scaffold": ("bounce C5", {"laid": "obstacle B5"}, bubble, ("E1", "token")),
    "yo_yo": (f"turn left; {THROW}", {}, bubble, ("D2", "token")),
    "magnet": (THROW, {"dew": "B2 C2 G2 D3"}, dew, 20),
    "rain_cloud": (THROW, {}, lambda s: s.gold.bit_count() + s.dew // 30, RULES.figure("rain_cloud")),
    "safety_net": (THROW, {"laid": "obstacle E2"}, bubble, ("E1", "token")),
    "tip_jar": (OUT, {"gold": "E2 E3 E4 E5"}, lambda s: s.coins, 3 * RULES.figure("tip_jar")),
    "lucky": (FAN, {}, lambda s: s.coins, 1),
    "sticky": (FAN, {"dew": "G3 E3 D3"}, dew, 20),
    "quiet": (FAN, {}, bubble, ("E1", "token")),
    "dewy": ("fan B5 right", {}, lambda s: s.drops, cells("C5 D5 E5 F5")),
    "boomerang": (FAN, {}, lambda s: s.hand[0], Piece(Token.FAN)),
    "snail": (THROW, {}, lambda s: s.hand[3], None),
    "magpie": (THROW, {"gold": "E2"}, dew, 0),
    "moth": (THROW, {"dew": "B9 C5"}, lambda s: s.drops, cells("C5")),
    "sun": (f"{THROW}; {THROW}", {"gold": "E2 E3"}, dew, 56),
    "storm": (OUT[: 4 * len(THROW) + 6], {}, lambda s: len(s.pile), 6),
}


@pytest.mark.parametrize("effect", DOES)
def test_what_an_effect_does(effect):
    plays, board, look, expected = DOES[effect]
    assert look(after(effect, plays, **board)) == expected != look(after("", plays, **board))


def test_only_a_floating_token_goes_in_mid_air():
    assert play_refusal(*holding(shaft_with(), "fan E5 left", "floating")) is None
    assert play_refusal(*holding(shaft_with(), "fan E5 left")) is Reason.NOT_ANCHORED


def test_the_owl_puts_the_oldest_charm_to_sleep():
    kit = Kit(RULES, ("piggy_bank", "trophy"), ("owl",), COINS, BEST_CHAIN)
    assert list(enter(shaft_with().layout, kit, ()).tally) == ["base", "trophy"]


def test_the_toad_shortens_fans_and_the_spider_adds_spikes():
    shafts = {
        each.keeper: each.board
        for seed in range(20)
        for depth in (2, 5)
        for each in offers(Deal(str(seed)), depth, 0)
    }
    assert (shafts["toad"].frame.reach, shafts["snail"].frame.reach) == (3, 4)
    assert (shafts["spider"].spikes.bit_count(), shafts["moth"].spikes) == (RULES.figure("spider"), 0)


def test_every_effect_is_tested_here():
    tested = {*PAYS, *GROWS, *DOES, "floating", "owl", "toad", "spider"}
    assert tested == {*CHARMS, *UPGRADES, *KEEPERS}
