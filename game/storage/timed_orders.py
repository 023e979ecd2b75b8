"""The orders of a real-time game as a record lists them: a tick, a player from 1, and what they did."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.engine.notation import NotationError, quoted
from game.engine.timed_orders import TimedOrder
from game.error_messages import ErrorMessage
from game.storage.json_documents import place, whole_number

T = TypeVar("T")


def timed_order_lines(orders: Iterable[TimedOrder[T]], order_text: Callable[[T], str]) -> list[str]:
    return [f"{tick} {player + 1} {order_text(order)}" for tick, player, order in orders]


def parse_timed_orders(
    lines: list[str], ticks: int, players: range, parse_order: Callable[[str], T]
) -> tuple[TimedOrder[T], ...]:
    """Players are returned counted from 0. No tick may be before the last one."""
    orders: list[TimedOrder[T]] = []
    for number, line in enumerate(lines, start=1):
        with place(ErrorMessage("order {number}", number=number)):
            match line.split(maxsplit=2):
                case [tick, player, text] if (tick + player).isdecimal() and len(tick + player) < 12:
                    with place(ErrorMessage("its tick")):
                        when = whole_number(range(orders[-1].tick if orders else 0, ticks + 1), int(tick))
                    with place(ErrorMessage("its player")):
                        who = whole_number(players, int(player))
                    orders.append(TimedOrder(when, who - 1, parse_order(text)))
                case _:
                    raise NotationError(
                        "expected a tick, a player and what they did, not {text}", text=quoted(line)
                    )
    return tuple(orders)
