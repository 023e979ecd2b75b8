"""What makes a level a puzzle, measured. The campaign's tests and its audit share these."""

import random
from dataclasses import replace
from itertools import pairwise

from game.engine import legal_actions, play
from game.engine.actions import BOUNCE, FAN, KEEP, REDRAW, TURN
from game.engine.events import Blanked, Hop, LoopClosed, Push
from game.engine.grid import WAYS, row_of
from game.engine.resolution import advance
from game.engine.state import Phase
from game.engine.wind import cancelled
from game.modes.turns.harmless_plays import out_of_the_way
from game.storage.levels.worlds import campaign

_RULE_OF_PUSH = {
    Push.TELEPORT: "M1",
    Push.CROSS_WIND: "M2",
    Push.CROSS_AND_HEAD_WIND: "W4",
    Push.HEAD_WIND: "M3",
    Push.TAIL_WIND: "M4",
    Push.BOUNCE: "M5",
    Push.FLAT_BOUNCE: "M5",
    Push.MOUTH: "M6",
    Push.AIR: "M7",
}


def random_wins(level, games):
    """Count the wins when every action is picked evenly from the legal ones."""
    dice, wins = random.Random(level.id), 0
    for _ in range(games):
        state = level.setup.start()
        while not state.over:
            state = advance(state, dice.choice(legal_actions(state)))
        wins += state.status == "won"
    return wins


def wins_by_tidying(state):
    """Say whether putting every token out of the way can win, in any order and with any steering."""
    seen, waiting = set(), [state]
    while waiting:
        state = waiting.pop()
        if state.status == "won":
            return True
        if state.phase is Phase.TOKEN:
            actions = [out_of_the_way(state, token) for token in state.turns.playable()]
        else:
            actions = legal_actions(state)
        after = {advance(state, action) for action in actions if action} - seen
        seen |= after
        waiting += after
    return False


def short_of_tokens(level):
    """Return the level started without the kind of token that it teaches, and without each single token."""
    bag = level.setup.bag
    bags = [tuple(token for token in bag if token != level.teaches)]
    bags += [bag[:place] + bag[place + 1 :] for place in range(len(bag))]
    return [replace(level.setup, bag=shorter).start() for shorter in dict.fromkeys(bags) if shorter != bag]


def rules_shown(level):
    """Return the numbers of the rules that can be seen at work in the best stored solution."""
    state, shown = level.setup.start(), set()
    for action in level.dew_solution or level.solution:
        state, events = play(state, action)
        hops = [event for event in events if isinstance(event, Hop)]
        for hop in hops:
            shown |= {_RULE_OF_PUSH[hop.push], *_of_flight(state, hop), *_of_wind(state.board, hop.start)}
        seen = {
            # A choice of side ends an action, so one that follows another hop was never asked.
            "M8": any(
                hop.push in (Push.HEAD_WIND, Push.BOUNCE, Push.FLAT_BOUNCE) for _, hop in pairwise(hops)
            ),
            "M12": any(isinstance(event, LoopClosed) for event in events),
            "B4": action.verb in (FAN, BOUNCE) and not action.cells & level.setup.board.anchored,
            "B5": any(isinstance(event, Blanked) for event in events),
            "T1": state.turns.round > 1 and state.phase is Phase.TOKEN,
            "T5": action.verb in (TURN, KEEP, REDRAW),
        }
        shown |= {rule for rule, happened in seen.items() if happened}
    return shown


def _of_flight(state, hop):
    board, step = state.board, hop.end - hop.start
    diagonal = hop.push in (Push.CROSS_WIND, Push.BOUNCE)
    if hop.end == board.frame.exit and row_of(hop.end) < board.frame.rows - 1:
        yield "M9"
    if diagonal and board.teleports.way_at(hop.end):
        yield "M10"
    if hop.slipped or (step == 2 * state.air and board.deflecting >> hop.start + state.air & 1):
        yield "M11"


def _of_wind(board, cell):
    if cancelled(board.streams) >> cell & 1:
        yield "W3"
    reach = board.frame.reach
    for fan, way in board.fans.each():
        line = [fan + way * distance for distance in range(1, reach + 1)]
        if cell not in line or (way in WAYS[1::2] and row_of(cell) != row_of(fan)):
            continue
        blown_on = board.stream_of(fan, way) >> cell & 1
        if blown_on and cell == line[-1]:
            yield "W1"
        if not blown_on or any(board.bounces >> passed & 1 for passed in line[: line.index(cell)]):
            yield "W2"


def bonus_levels():
    return [branch.level for world in campaign() for branch in world.branches]
