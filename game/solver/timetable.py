"""When each token can be played: the orders that hand, seats and bag allow, and tasks fitted into them.

Moves are numbered from the position being solved, so its next move is 1.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.engine.actions import DRIFT, KEEP, OBSTACLE, PLACING, TURN, Verb
from game.engine.bag import Bag, Token, swap
from game.engine.state import Phase, State
from game.engine.turns import SLOTS, Turns

# What one move does with the hand, and whether a redraw comes first.
Use: TypeAlias = tuple[Verb, bool]
# A placement to be made: its verb, its first and last possible move, and which of the obstacle tasks must
# come before it (or NO_PREREQUISITE). A plain tuple, because millions are made.
Task: TypeAlias = tuple[Verb, int, int, int]
# For each move, its use and the task that it does (or SPARE).
Schedule: TypeAlias = tuple[tuple[Use, int], ...]
NO_PREREQUISITE = SPARE = -1


class _Order(NamedTuple):
    """One way to play out a round."""

    uses: tuple[Use, ...]
    kept: tuple[Token | None, ...]
    redraws: int


_DRIFTING = (_Order(((DRIFT, False),), (None,) * len(SLOTS), 0),)


def _orders(turns: Turns, bag: Bag) -> tuple[_Order, ...]:
    in_reach = bag[: turns.hand.count(Token.TURN)]
    return _orders_of(turns._replace(round=0), in_reach)


@lru_cache(maxsize=4096)
def _orders_of(turns: Turns, bag: Bag) -> tuple[_Order, ...]:
    if not turns.waiting:
        return (_Order((), turns.hand, 0),)
    found = []
    redrawn = turns.redrawn is not None
    for token, slot in turns.playable().items():
        may_wait = token is Token.TURN and not redrawn
        for verb in (KEEP, TURN) if may_wait else (PLACING.get(token, TURN),):
            after = turns.spent(slot, kept=verb is KEEP)
            for uses, kept, redraws in _orders(after.passed_on() if after.waiting else after, bag):
                found.append(_Order(((verb, redrawn), *uses), kept, redraws))
        if may_wait and bag:
            drawn, rest = swap(bag, token)
            for uses, kept, redraws in _orders_of(turns.swapped(slot, drawn), rest):
                found.append(_Order(uses, kept, redraws + 1))
    return tuple(found)


class _Tree:
    """Sequences of uses, with equal remainders shared."""

    def __init__(self, sequences: tuple[tuple[Use, ...], ...]) -> None:
        rests: dict[Use, list[tuple[Use, ...]]] = {}
        for uses in sequences:
            if uses:
                rests.setdefault(uses[0], []).append(uses[1:])
        self.branches = [(use, _tree(tuple(sorted(set(rest))))) for use, rest in rests.items()]
        self.stock: Counter[Verb] = Counter()  # the most of each verb in any one sequence
        for (verb, _), rest in self.branches:
            self.stock |= rest.stock + Counter([verb])


_tree = lru_cache(maxsize=8192)(_Tree)


class _Round(NamedTuple):
    """A round under way: its first hand, the bag behind it, and the orders that are still open."""

    turns: Turns
    bag: Bag
    orders: tuple[_Order, ...]
    past: tuple[_Tree, ...] = ()  # the rounds before it


class Timetable:
    """The schedule nodes of one position. It owns all their caches, so that memory has one limit."""

    _MOST_MOVES_SCHEDULED = 400_000
    _MOST_CACHED_NODES = 4_000

    def __init__(self, state: State, redraws: bool) -> None:
        self._redraws = redraws
        self._schedules: dict[tuple[ScheduleNode, tuple[Task, ...]], Schedule | None] = {}
        self._moves_scheduled = 0
        self._following: dict[ScheduleNode, list[ScheduleNode]] = {}
        turns = state.turns
        if state.phase is Phase.SIDE and turns.waiting:
            turns = turns.passed_on()
        self.start = ScheduleNode(
            None, _Round(turns, state.bag, _orders(turns, state.bag if redraws else ())), 0
        )

    def schedule(self, node: ScheduleNode, tasks: tuple[Task, ...]) -> Schedule | None:
        """Fit the tasks in by the node's move, each as early as it can go, and end with the last."""
        try:
            return self._schedules[node, tasks]
        except KeyError:
            self._moves_scheduled += node.move + len(tasks)
            if self._moves_scheduled > self._MOST_MOVES_SCHEDULED:
                self._schedules.clear()
                self._moves_scheduled = 0
            found = self._schedules[node, tasks] = (
                None if node.exceeds_capacity(tasks) else _fit(node.rounds, tasks)
            )
            return found

    def following(self, node: ScheduleNode) -> list[ScheduleNode]:
        """Return the nodes of the next move."""
        if node not in self._following:
            if len(self._following) > self._MOST_CACHED_NODES:
                self._following.clear()
            rounds, step = (self._after(node.round), 0) if node.ends_round else ([node.round], node.step)
            self._following[node] = [
                ScheduleNode(node, round_._replace(orders=alike), step + 1)
                for round_ in rounds
                for turning in (False, True)
                if (alike := tuple(way for way in round_.orders if (way.uses[step][0] is TURN) == turning))
            ]
        return self._following[node]

    def _after(self, finished: _Round) -> list[_Round]:
        endings: dict[tuple[tuple[Token | None, ...], int], list[tuple[Use, ...]]] = {}
        for uses, kept, redraws in finished.orders:
            endings.setdefault((kept, redraws), []).append(uses)
        rounds = []
        for (kept, redraws), sequences in endings.items():
            bag = finished.bag
            for _ in range(redraws):
                _, bag = swap(bag, Token.TURN)
            turns, bag = Turns(finished.turns.owners, kept).refilled(bag)
            orders = _orders(turns, bag if self._redraws else ()) if turns.waiting else _DRIFTING
            rounds.append(_Round(turns, bag, orders, (*finished.past, _tree(tuple(sequences)))))
        return rounds


class ScheduleNode:
    """A move, with every way in which the hand can have been played up to it.

    Only what affects the bubble is fixed: which moves turned the air, and what finished rounds left.
    """

    def __init__(self, before: ScheduleNode | None, round_: _Round, step: int) -> None:
        turns, bag, orders, past = self.round = round_
        self.step = step
        self.rounds = (*past, _tree(tuple(order.uses[:step] for order in orders)))
        self.move: int = before.move + 1 if before else 0
        self.ends_round = step == len(orders[0].uses)
        self.turning = bool(step) and orders[0].uses[step - 1][0] is TURN
        self.turns_made: int = (before.turns_made if before else 0) + self.turning
        # Fixing a turn token's use rules out orders, so the tasks that fitted before may not fit now.
        self.narrowed: bool = before is not None and Token.TURN in before.round.turns.hand
        self.stock = dict.fromkeys(Verb, 0)  # at most this many of each can have been played
        for tree in self.rounds:
            for verb, count in tree.stock.items():
                self.stock[verb] += count
        # Once every token is down, one move is like another, so circling the board leads nowhere new.
        self.idle = bool(past) and not any(token in PLACING for token in (*turns.hand, *bag))
        self.last_busy: ScheduleNode = before.last_busy if before and self.idle else self
        self.equivalence_key = (
            self.last_busy,
            orders,
            step,
            bag,
        )  # equal for idle nodes with the same future

    def exceeds_capacity(self, tasks: tuple[Task, ...]) -> bool:
        """A quick check by counting, which rejects most infeasible tasks before `_fit` runs."""
        verbs = [task[0] for task in tasks]
        if any(verbs.count(verb) > self.stock[verb] for verb in set(verbs)):
            return True
        firsts = sorted([task[1] for task in tasks], reverse=True)
        return any(first + later > self.move for later, first in enumerate(firsts))

    def whole_schedule(self, tasks: tuple[Task, ...]) -> Schedule | None:
        """Return a schedule that goes on to this move."""
        return _fit(self.rounds, tasks, whole=True)


def _fit(trees: tuple[_Tree, ...], tasks: tuple[Task, ...], *, whole: bool = False) -> Schedule | None:
    """Sweep through the moves. Of like tokens the most urgent goes first, which never loses a schedule."""
    pieces = [1 << number for number, task in enumerate(tasks) if task[0] is OBSTACLE]
    queues: dict[Verb, list[tuple[int, int, int]]] = {}
    due: dict[int, int] = {}
    for last, number in sorted([(task[2], number) for number, task in enumerate(tasks)]):
        verb, first, _, prerequisite = tasks[number]
        queues.setdefault(verb, []).append(
            (number, first, 0 if prerequisite == NO_PREREQUISITE else pieces[prerequisite])
        )
        due[last] = due.get(last, 0) | 1 << number
    failed: set[tuple[int, int, _Tree]] = set()

    def sweep(move: int, pending: int, tree: _Tree, rounds: int) -> Schedule | None:
        if not (pending or whole):
            return ()
        while not tree.branches:
            if rounds == len(trees):
                return None if pending else ()
            tree, rounds = trees[rounds], rounds + 1
        if (move, pending, tree) in failed:
            return None
        working, spare = [], []
        for use, rest in tree.branches:
            idle = True
            for number, first, prerequisite in queues.get(use[0], ()):
                if pending >> number & 1 and first <= move and not pending & prerequisite:
                    working.append((use, rest, number, pending ^ 1 << number))
                    idle = False
                    if use[0] is not OBSTACLE:  # pieces are not alike: other tasks wait for them
                        break
            if idle:
                spare.append((use, rest, SPARE, pending))
        late = due.get(move, 0)
        for use, rest, number, left in working + spare:
            if not left & late and (later := sweep(move + 1, left, rest, rounds)) is not None:
                return ((use, number), *later)
        failed.add((move, pending, tree))
        return None

    return sweep(1, (1 << len(tasks)) - 1, _tree(()), 0)
