"""Entering a shaft: the bag is shuffled so that the route can be played as the tokens come."""

from __future__ import annotations

from dataclasses import replace

from game.engine.bag import Token
from game.engine.board import Board
from game.engine.dice import Dice
from game.engine.expedition.actions import Play
from game.engine.expedition.climb import Climb
from game.engine.expedition.effects import START
from game.engine.expedition.events import BASE
from game.engine.expedition.kit import Kit
from game.engine.expedition.state import Layout, Piece, Shaft
from game.engine.expedition.upgrades import EAGER
from game.engine.state import Phase
from game.engine.turns import SLOTS

_SHUFFLES = 3


def enter(layout: Layout, kit: Kit, bag: tuple[Piece, ...], fans_first: bool = False) -> Shaft:
    """If no shuffle passes, as with a bag that has no fans, the route's fans are laid one after another."""
    dice = Dice(f"bag:{layout.seed}")
    for attempt in range(_SHUFFLES + len(layout.route)):
        pile = sorted(
            dice.shuffled(bag),
            key=lambda piece: (piece.upgrade != EAGER, fans_first and piece.token is not Token.FAN),
        )
        shaft = _opened(layout, kit, tuple(pile), max(0, attempt + 1 - _SHUFFLES))
        if route_plays(shaft):
            break
    return shaft


def _opened(layout: Layout, kit: Kit, pile: tuple[Piece, ...], given: int) -> Shaft:
    bare = layout.board
    frame = replace(bare.frame, extra_reach=bare.frame.extra_reach + kit.traits.reach)
    board = Board.of(frame, bare.obstacles, bare.bounces, bare.spikes, bare.fans, bare.teleports)
    bubble, hand = frame.doorstep(frame.entrance), (None,) * len(SLOTS)
    climb = Climb(Shaft(layout, kit, board, bubble, hand, pile, layout.drops, layout.gold), [])
    for fan in layout.route[:given]:
        climb.lay(fan)
    climb.add(spin=1, source=BASE)
    climb.fire(START)
    climb.refill()
    return climb.frozen()


def route_plays(shaft: Shaft) -> list[Play]:
    """Return plays that take a new shaft's bubble along its route to the exit, or none if they fail."""
    climb, plays = Climb(shaft), []
    while climb.phase in (Phase.TOKEN, Phase.DRIFT):
        slots = [slot for slot, piece in enumerate(climb.hand) if piece and piece.token is Token.FAN]
        fans = [fan for fan in shaft.layout.route if climb.fits(fan)]
        plays.append(Play(fans[0], slots[0]) if fans and slots else climb.idle_play())
        climb.play(plays[-1])
    return plays if climb.phase is Phase.WON else []
