"""Bots that play Expedition's shafts. They see what a player sees, and so not the order of the bag."""

from itertools import islice
from typing import NamedTuple

from game.engine.actions import BOUNCE, DRIFT, FAN, OBSTACLE, TELEPORT, TURN, Action
from game.engine.bag import Token
from game.engine.events import Push
from game.engine.expedition.actions import Play
from game.engine.expedition.charms import CHARMS
from game.engine.expedition.climb import Climb, play_refusal
from game.engine.expedition.effects import ARRIVAL, EXIT, PLAYED, THROWN, Family
from game.engine.expedition.forecast import ways
from game.engine.grid import LEFT, RIGHT, UP, WAYS, beside, cell_set, column_of, each_cell, row_of, sides_of
from game.engine.legality import turns_of
from game.engine.placement import places
from game.engine.state import Phase

ENDS = (Phase.WON, Phase.LOST)
WIDTHS = (5, 12)
_DRIFT = Play(Action(DRIFT))


class Node(NamedTuple):
    promise: float
    climb: Climb
    plays: tuple
    frontier: int  # the cell that the last token was aimed at
    end: Climb  # if nothing more is laid


def aims(climb, cells):
    """Yield the plays that act on these cells of the bubble's path, each with the cell that it acts on."""
    for piece in dict.fromkeys(filter(None, climb.hand)):
        slot, board, token = climb.hand.index(piece), climb.board_for(piece), piece.token
        found = []
        if token is Token.FAN:
            for way in WAYS:
                legal = places(board, climb.bubble, FAN, way) & ~cell_set(cells)
                for cell in cells:
                    at = cell - way
                    while board.open >> at & 1 and not legal >> at & 1:
                        at -= way
                    if legal >> at & 1 and (cell - at) // way <= board.frame.reach:
                        found.append((Action(FAN, at, way), cell))
        elif token is Token.BOUNCE:
            legal = places(board, climb.bubble, BOUNCE, UP)
            found = [(Action(BOUNCE, cell), cell) for cell in cells if legal >> cell & 1]
        elif token is Token.TELEPORT:
            for way in (UP, LEFT, RIGHT):
                legal = places(board, climb.bubble, TELEPORT, way)
                found += [
                    (Action(TELEPORT, cell + way, way), cell) for cell in cells if legal >> cell + way & 1
                ]
        elif token is Token.TURN:
            turns = [each for each in climb.hand if each and each.token is token]
            helped = {"weathercock", "yo_yo"} & {*climb.kit.charms}
            if climb.air is not UP or len(turns) > 1 or helped:  # it can turn back
                found = [(Action(TURN, way=way), climb.bubble) for way in turns_of(climb.air)]
        else:
            path = cell_set(cells)
            for way, length in ((UP, 3), (RIGHT, 3), (RIGHT, 2), (UP, 1)):
                pieces = [
                    Action(OBSTACLE, at, way, length)
                    for at in each_cell(places(board, climb.bubble, OBSTACLE, way, length))
                ]
                pieces = [each for each in pieces if not each.cells & path]
                pieces.sort(key=lambda each: -(beside(each.cells) & path).bit_count())
                found += [(each, climb.bubble) for each in pieces[:1]]
        for action, cell in dict(reversed(found)).items():
            yield Play(action, slot), cell


def _coasts(climb):
    """Yield the ends of the ways on, if nothing more is laid."""
    while climb.phase not in ENDS:
        if climb.phase is Phase.SIDE:
            for side in sides_of(climb.air):
                steered = climb.copy()
                steered.steer(side)
                yield from _coasts(steered)
            return
        hooks = climb.kit.hooks  # drifting is quicker, and the same unless a hook counts tokens
        climb.play(climb.idle_play() if hooks[THROWN] or hooks[PLAYED] or hooks[EXIT] else _DRIFT)
    yield climb


def _waits(climb):
    """Guess how many more tokens can be laid without moving the bubble."""
    charms, held = climb.kit.charms, [*filter(None, climb.hand), *climb.pile]
    waits = sum(piece.upgrade == "quiet" for piece in held) + 4 * ("spyglass" in charms)
    return waits + ("deep_breath" in charms) * (
        climb.kit.rules.figure("deep_breath") - climb.marks.count("deep_breath")
    )


def _promise(climb, end, frontier):
    """Guess what a line will score once its plain hops beyond the frontier have tokens too."""
    hops = [hop for hop, _, _ in end.trail[len(climb.trail) :]]
    tokens, lead, free, extra = climb.tokens_left, _waits(climb) + 1, 0, 0
    now, then, step = 0, 0, climb.kit.rules.chain_step
    for hop in hops:
        plain = hop.push is Push.AIR
        now, then = 1 if plain else now + 1, then + 1
        if plain and hop.start // 10 <= frontier // 10:
            lead, then = lead + 1, 1
        elif plain and free < tokens:
            free += 1
            then = then if free <= lead else 1
            extra += 1 + step * max(0, then - 3)
        elif plain:
            then = 1
        else:
            extra += step * (max(0, then - 3) - max(0, now - 3))
        if hop.end == end.board.frame.exit:
            break
    chance = 1
    if end.phase is Phase.LOST:
        door = end.board.frame.exit
        rows, off = row_of(door) - row_of(end.bubble), abs(column_of(door) - column_of(end.bubble))
        needs = max(off, 1)
        room = min(tokens, free + rows) - needs
        chance = 0.9**needs * (1 if room > 1 else 0.8 if room > 0 else 0.5 if room == 0 else 0.02)
        chance *= (1 + 0.1 * rows) * (0.8 if rows else 1) if free else 0.1
        if end.board.obstacles >> end.bubble & 1 and Token.TELEPORT in [
            piece.token for piece in climb.hand if piece
        ]:
            chance *= 1.3 + 0.5 * sum(CHARMS[name].family is Family.TELEPORT for name in climb.kit.charms)
        if climb.air is not UP:
            chance = 0.7 * any(piece and piece.token is Token.TURN for piece in climb.hand)
        end = end.copy()
        end.fire(ARRIVAL)
        end.fire(EXIT)
    return chance * (end.dew + 20) * (end.spin + 0.8 * extra) * (1 + 0.05 * free)


def _node(climb, plays, frontier):
    if climb.phase is Phase.LOST:
        return Node(0, climb, plays, frontier, climb)
    ends = list(islice(_coasts(climb.copy()), 4))
    scored = [(_promise(climb, end, frontier), end) for end in ends]
    promise, end = max(scored, key=lambda each: each[0])
    return Node(promise, climb, plays, frontier, end)


def _children(node, horizon=99):
    climb = node.climb
    hops = [hop for hop, _, _ in node.end.trail[len(climb.trail) :]]
    plain = [hop.start for hop in hops if hop.push is Push.AIR or hop is hops[-1]]
    cells = [cell for cell in plain if row_of(cell) >= row_of(node.frontier)][:horizon]
    counts = [piece and (piece.token is Token.FAN, bool(piece.upgrade)) for piece in climb.hand]
    spare = min((slot for slot in range(4) if counts[slot]), key=counts.__getitem__, default=None)
    idle = _DRIFT if spare is None else Play(Action("discard", discarded=climb.hand[spare].token), spare)
    for play, cell in (*aims(climb, list(dict.fromkeys(cells))), (idle, node.frontier)):
        after = climb.copy()
        after.play(play)
        for end, sides in islice(ways(after), 4):
            yield _node(end, (*node.plays, play._replace(sides=sides)), cell)


def _blind(shaft, chance):
    return Climb(shaft._replace(pile=tuple(chance.sample(sorted(shaft.pile), len(shaft.pile)))))


def plan(shaft, chance, width=3):
    """Return the best line that a narrow search finds, with the bag in a guessed order."""
    beam, best = [_node(_blind(shaft, chance), (), 0)], None
    while beam:
        children = [child for node in beam for child in _children(node, 4 if node.plays else 7)]
        for child in children:
            won = child.climb.phase is Phase.WON
            worth = (
                won,
                child.climb.dew * child.climb.spin if won else len(child.climb.trail) + child.promise / 1e9,
            )
            if best is None or worth > best[0]:
                best = worth, child.plays
        alive = sorted(
            (each for each in children if each.climb.phase not in ENDS), key=lambda each: -each.promise
        )
        # Lines that end alike would crowd out the others, and one that is sure to get out is always kept.
        unlike = list({(row_of(each.frontier), each.end.bubble): each for each in reversed(alive)}.values())
        sure = [each for each in alive if each.end.phase is Phase.WON]
        beam = sorted(unlike, key=lambda each: -each.promise)[:width]
        if sure and not any(each.end.phase is Phase.WON for each in beam):
            beam.append(sure[0])
    return best


class Careful:
    """Plans the whole shaft, and plans again when the bag does not give the token that it needs."""

    def __init__(self, chance):
        self._chance, self._line = chance, []

    def __call__(self, shaft):
        if not shaft.moves and not shaft.plays:
            self._line = []
        turns = sum(piece.token is Token.TURN for piece in shaft.hand if piece)
        turns += "yo_yo" in shaft.kit.charms
        if self._line and self._line[0].action.verb is TURN and shaft.air is UP and turns < 2:
            self._line = []  # it counted on drawing the turn back
        if not (play := self._next(shaft)):
            for width in WIDTHS:
                (won, _), line = plan(shaft, self._chance, width)
                if won:
                    break
            self._line = list(line)
            return self._line.pop(0)
        return play

    def _next(self, shaft):
        if not self._line:
            return None
        play = self._line.pop(0)
        slots = [slot for slot, piece in enumerate(shaft.hand) if piece and piece.token is play.action.token]
        if slots:
            choose = min if play.action.discarded else max
            play = play._replace(slot=choose(slots, key=lambda slot: bool(shaft.hand[slot].upgrade)))
        elif play.action.discarded:
            play = Climb(shaft).idle_play()._replace(sides=play.sides)
        return None if play_refusal(shaft, play) else play


class Hasty:
    """Looks at one token at a time, and only at the next few cells."""

    def __init__(self, chance):
        self._chance = chance

    def __call__(self, shaft):
        children = _children(_node(_blind(shaft, self._chance), (), 0), 2)
        return max(children, key=lambda child: child.promise).plays[0]
