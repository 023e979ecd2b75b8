"""What a player can do, whether they may, what comes of it, and how it is written down."""

from __future__ import annotations

import re
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.notation import NotationError, quoted
from game.engine.party import toys
from game.engine.party.air import Air
from game.engine.party.clock import with_news
from game.engine.party.events import Events, FanGone, FanPlaced, FanWound, Poked
from game.engine.party.hall import COLUMN_NAMES, LEFT, RIGHT, Cell, cell_name
from game.engine.party.state import Fan, Game, Thing
from game.engine.party.toys.things import steps_between
from game.error_messages import ErrorMessage


class Verb(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    POKE = auto()
    JOIN = auto()
    LEAVE = auto()


BLOWS = {LEFT: Verb.LEFT, RIGHT: Verb.RIGHT}


class Order(NamedTuple):
    verb: Verb
    cell: Cell = (0, 0)  # joining and leaving have none

    def __str__(self) -> str:
        return (
            self.verb.value if self.verb in (Verb.JOIN, Verb.LEAVE) else f"{self.verb} {cell_name(self.cell)}"
        )


def parse_order(text: str) -> Order:
    """Read an order such as `left C4`, in any letter case and spacing, or raise `NotationError`."""
    words = " ".join(text.lower().split())
    if words in (Verb.JOIN, Verb.LEAVE):
        return Order(Verb(words))
    if match := re.fullmatch("(left|right|poke) ([a-r])([0-9]{1,2})", words):
        return Order(Verb(match[1]), (COLUMN_NAMES.index(match[2].upper()), int(match[3])))
    raise NotationError("{text} is no order of Party", text=quoted(text))


def refusal(game: Game, player: int, order: Order) -> ErrorMessage | None:
    if game.over:
        return ErrorMessage("the time is up")
    if order.verb in (Verb.JOIN, Verb.LEAVE) and game.versus:
        return ErrorMessage("the seats are fixed for a round")
    if order.verb is Verb.JOIN:
        return ErrorMessage("the seat is taken") if player in game.crew else None
    if player not in game.crew:
        return ErrorMessage("the player is not in the hall")
    if order.verb is Verb.LEAVE:
        return ErrorMessage("somebody must stay in the hall") if len(game.crew) == 1 else None
    if not game.hall.is_inner(order.cell):
        return ErrorMessage("that cell is not inside the hall")
    if order.verb is not Verb.POKE and order.cell in game.hall.solid:
        return ErrorMessage("a fan cannot stand in something solid")
    return None


def apply(game: Game, player: int, order: Order, events: Events) -> Game:
    """Carry out an order that has no refusal."""
    match order.verb:
        case Verb.JOIN:
            return game._replace(crew=tuple(sorted((*game.crew, player))))
        case Verb.LEAVE:
            game = _without(game, game.fans_of(player), events)
            return game._replace(crew=tuple(each for each in game.crew if each != player))
        case Verb.POKE:
            return with_news(game, _poke(game, player, order.cell, events), events)
    return _blow(game, player, order.cell, LEFT if order.verb is Verb.LEFT else RIGHT, events)


def is_out_of_breath(game: Game, player: int) -> bool:
    return game.rested[player] - game.tick > (game.rules.breaths - 1) * game.rules.breath_ticks


def poke_target(game: Game, player: int, cell: Cell) -> Thing | Fan | None:
    """Return the nearest thing within a cell of a poke, or fan that is bringing a stream home."""
    x, y = cell
    close = [thing for thing in game.things if abs(thing.cell[1] - y) <= 1 and abs(thing.cell[0] - x) <= 2]
    things = [thing for toy in toys.TOYS for thing in close if thing.toy is toy]
    for steps in (0, 1):
        for thing in things:
            if any(steps_between(cell, at) == steps for at in thing.cells) and toys.can_poke(
                game, thing, player
            ):
                return thing
        fans = [fan for fan in game.fans if steps_between(cell, fan.cell) == steps]
        if fans and not game.versus:
            helping = Air(game).helping_fans()
            if found := next((fan for fan in fans if fan in helping), None):
                return found
    return None


def _blow(game: Game, player: int, cell: Cell, way: int, events: Events) -> Game:
    """Fans of different players can share a cell if they blow the same way. Any other there is replaced."""
    rules, puff = game.rules, is_out_of_breath(game, player)
    there = [fan for fan in game.fans if fan.cell == cell]
    game = _without(game, [f for f in there if f.player == player or (f.way != way and not puff)], events)
    own = game.fans_of(player)
    game = _without(
        game, [fan for fan in own if fan.puff] or own[: max(0, len(own) + 1 - rules.fans)], events
    )
    life = rules.puff_life * rules.beat_ticks if puff else game.fan_ticks
    fan = Fan(game.next_id, player, cell, way, game.tick + life, puff)
    events.append(FanPlaced(fan))
    rested = list(game.rested)
    longest = game.tick + (rules.breaths + 1) * rules.breath_ticks
    rested[player] = min(max(rested[player], game.tick) + rules.breath_ticks, longest)
    game = game._replace(fans=(*game.fans, fan), rested=tuple(rested), next_id=game.next_id + 1)
    return game.counted(player, "lefts" if way == LEFT else "rights")


def _poke(game: Game, player: int, cell: Cell, events: Events) -> Game:
    target = poke_target(game, player, cell)
    if isinstance(target, Thing):
        return toys.poke_thing(game, target, player, cell, events)
    if target is None:
        events.append(Poked(player, cell))
        return game
    wound = target._replace(until=game.tick + game.fan_ticks)
    events.append(FanWound(wound, player))
    return game._replace(fans=(*(fan for fan in game.fans if fan != target), wound)).counted(player, "wound")


def _without(game: Game, fans: list[Fan], events: Events) -> Game:
    events.extend(map(FanGone, fans))
    return game._replace(fans=tuple(fan for fan in game.fans if fan not in fans))
