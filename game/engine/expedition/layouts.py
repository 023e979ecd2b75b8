"""A run's shafts. Each is built round a route of fans, so it can be passed by construction."""

from __future__ import annotations

from functools import lru_cache

from game.engine.actions import FAN, Action
from game.engine.board import Board, Frame
from game.engine.dice import Dice
from game.engine.expedition.keepers import ACTS
from game.engine.expedition.kit import tiers_of, traits_of
from game.engine.expedition.rules import COLUMNS, ROWS, SHAFTS, SHAFTS_AN_ACT, Deal
from game.engine.expedition.state import Layout
from game.engine.grid import LEFT, RIGHT, UP, Cell, Cells, cell_at, cell_set, each_cell, row_of, whole_row
from game.engine.placement import placed
from game.engine.wind import reach_for

_FAN_ROWS = range(2, ROWS - 2)
_WALL_COLUMNS = {RIGHT: 1, LEFT: COLUMNS - 2}  # where a fan stands, by the way that it blows
_MIDDLE = sum(map(whole_row, range(3, ROWS - 2)))


@lru_cache(maxsize=8)
def keeper_of(deal: Deal, act: int) -> str:
    return Dice(f"keeper:{act}:{deal.number}").pick(list(ACTS.values())[act])


def offers(deal: Deal, depth: int, attempt: int) -> tuple[Layout, ...]:
    """Return the shafts to choose from: a safe and a rich one, or else only a keeper's or the first."""
    if (depth + 1) % SHAFTS_AN_ACT == 0:
        return (_layout(deal, depth, attempt, False, keeper_of(deal, depth // SHAFTS_AN_ACT)),)
    safe = _layout(deal, depth, attempt, False, "")
    if not depth:
        return (safe,)
    rich, lead = _layout(deal, depth, attempt, True, ""), deal.rules.rich_lead
    return safe, _topped_up(rich, (safe.drops & ~safe.gold).bit_count() + lead) if lead else rich


def _topped_up(layout: Layout, least: int) -> Layout:
    """Return the shaft with at least this many plain drops."""
    frame, missing = layout.board.frame, least - (layout.drops & ~layout.gold).bit_count()
    room = layout.board.open & frame.inner & ~layout.drops & ~(1 << frame.doorstep(frame.entrance))
    more = Dice(f"drops:{layout.seed}").shuffled(each_cell(room))[: max(0, missing)]
    return layout._replace(drops=layout.drops | cell_set(more))


def _layout(deal: Deal, depth: int, attempt: int, rich: bool, keeper: str) -> Layout:
    rules, seed = deal.rules, f"{depth}:{attempt}:{rich:d}:{deal.number}"
    dice, lesson = Dice(f"shaft:{seed}"), deal.lesson and depth == 0
    traits = traits_of(rules, tiers_of(deal) + ((keeper,) if keeper else ()))
    finale, lavish = depth == SHAFTS - 1, rich or bool(keeper)
    stage = depth // SHAFTS_AN_ACT + finale
    fixed, steers = (0, 2) if lesson else (rules.fixed_fans[stage], rules.steers[stage])
    rows = [2, 5] if lesson else sorted(dice.shuffled(_FAN_ROWS)[: fixed + steers])
    short = min(traits.short_reach, 1)
    path, fans = _route(dice, rows, reach_for(COLUMNS) - short)
    frame = Frame(COLUMNS, ROWS, path[0], path[-1], extra_reach=-short)
    clear = cell_set(path)
    for fan in fans:
        clear |= cell_set(range(fan.cell, path[row_of(fan.cell)], fan.way))

    room = frame.inner & _MIDDLE & ~clear
    laid = dice.shuffled(fans)[:fixed]
    route = tuple(fan for fan in fans if fan not in laid)
    # A ledge stands where the bubble goes if a fan of the route is left out, for a teleport to go on.
    obstacles = room & cell_set(path[row_of(fan.cell)] + 2 * UP for fan in route)
    obstacles |= _ledges(dice, room, 0 if lesson else rules.ledges)
    spots = dice.shuffled(each_cell(room & ~obstacles))
    bounces = 0 if lesson else rules.fixed_bounces[stage]
    spikes = traits.spikes + rules.rich_spikes * rich
    board = Board.of(frame, obstacles, cell_set(spots[:bounces]), cell_set(spots[bounces : bounces + spikes]))
    for fan in laid:
        board = placed(board, fan)

    room = board.open & ~(1 << path[1])
    drops = (_strings(dice, room, rules.strings[lavish]) | cell_set(path[3 :: 1 if lesson else 3])) & room
    gold = cell_set(dice.shuffled(each_cell(drops))[: rules.golds[lavish + finale]])
    toll = rules.lesson_toll if lesson else rules.tolls[depth]
    if deal.lesson and 0 < depth < SHAFTS_AN_ACT:
        toll = toll * rules.lesson_percent // 100
    toll = toll * (rules.rich_toll_percent if rich else 100) * (100 + traits.toll_percent) // 100_000 * 10
    reward = rules.rewards[3 if keeper else 1 + rich]
    return Layout(seed, depth, rich, keeper, max(toll, 10), reward, board, drops, gold, route, clear)


def _route(dice: Dice, rows: list[int], reach: int) -> tuple[list[Cell], list[Action]]:
    """Return the bubble's cell in each row, and the fans by the walls that steer it in these rows."""
    column = 2 + dice.below(COLUMNS - 4)
    way = RIGHT if column < COLUMNS // 2 else LEFT
    path, fans = list[Cell](), list[Action]()
    for row in range(ROWS):
        path.append(cell_at(column, row))
        if row in rows:
            ways = [each for each, wall in _WALL_COLUMNS.items() if abs(column - wall) <= reach]
            way = way if way in ways and (len(fans) < 2 or dice.below(2)) else dice.pick(ways)
            fans.append(Action(FAN, cell_at(_WALL_COLUMNS[way], row), way))
            column += way
    return path, fans


def _ledges(dice: Dice, room: Cells, count: int) -> Cells:
    """Ledges are one or two cells long, and each has a row of its own."""
    ledges = 0
    for _ in range(count):
        if room:
            cell = dice.pick(list(each_cell(room)))
            ledges |= (1 | 2 * dice.below(2)) << cell & room
            room &= ~whole_row(row_of(cell))
    return ledges


def _strings(dice: Dice, room: Cells, count: int) -> Cells:
    """Dew lies in diagonal strings of three, which is how fans and bounces move the bubble."""
    drops = 0
    for cell in dice.shuffled(each_cell(room))[:count]:
        step = UP + dice.pick((LEFT, RIGHT))
        drops |= cell_set((cell - step, cell, cell + step))
    return drops
