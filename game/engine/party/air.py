"""Where the wind blows, where a bubble hops, and the course that it is on."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.party.hall import (
    BOUNCES,
    COMB,
    GATES,
    RINGS,
    TELEPORTS,
    Cell,
    Door,
    Kind,
    Weight,
)
from game.engine.party.state import Fan, Game, Toy


class Course(NamedTuple):
    """Where a bubble goes if nothing changes. At a comb it follows one half, and `forks` the others."""

    cells: tuple[Cell, ...]  # from its start to the door, or to whatever pops it
    kinds: tuple[Kind, ...]  # as it leaves each cell
    door: Door | None  # that takes it
    fans: tuple[Fan, ...]  # that push it
    forks: tuple[Course, ...] = ()

    @property
    def branches(self) -> list[Course]:
        return [self, *(branch for fork in self.forks for branch in fork.branches)]


def wind_cells(game: Game, cell: Cell, way: int, puff: bool = False) -> list[Cell]:
    """Return the cells that a fan covers, from its own to the first that is solid."""
    cells, solid = [], game.hall.solid
    for step in range(0 if puff else game.rules.reach):
        if (ahead := (cell[0] + step * way, cell[1])) in solid:
            break
        cells.append(ahead)
    return cells


def shut_gates(game: Game) -> list[Cell]:
    """A gate is open while every lever of its colour is down."""
    hall, beat = game.hall, game.beat
    up = {hall.marks[t.cell].upper() for t in game.things if t.toy is Toy.LEVER and not t.is_on(beat)}
    return hall.cells("".join(gate for gate in GATES if gate in up)) if up else []


class Air:
    """The hall as a bubble finds it at one moment."""

    def __init__(self, game: Game, *, cleared: bool = False) -> None:
        """With `cleared`, it is as if every gate, cloud and thistle had been poked out of the way."""
        self._game, self._marks, self._solid = game, game.hall.marks, game.hall.solid
        self._top = game.hall.height
        self.doors = {(column, self._top + 1): door for door in game.doors for column in door.columns}
        self.fans: dict[Cell, tuple[Fan, ...]] = {}
        for fan in game.fans:
            for cell in wind_cells(game, fan.cell, fan.way, fan.puff):
                self.fans[cell] = (*self.fans.get(cell, ()), fan)
        self.gusts: dict[int, int] = {}  # the way, by row
        self.blocked = set(() if cleared else shut_gates(game))
        beat = game.beat
        for thing in game.things:
            if thing.toy is Toy.GUST and thing.is_on(beat):
                self.gusts[thing.cell[1]] = thing.way
            elif thing.toy in (Toy.THISTLE, Toy.CLOUD) and thing.is_on(beat) and not cleared:
                self.blocked.update(thing.cells)

    def wind(self, cell: Cell, weight: Weight = Weight.LIGHT) -> int:
        """Return the way that such a bubble is blown here, or 0."""
        fans, gust = self.fans.get(cell, ()), self.gusts.get(cell[1])
        if not fans:
            return gust if gust and weight is Weight.LIGHT else 0
        way = fans[0].way
        if gust == -way or (len(fans) > 1 and any(fan.way != way for fan in fans)):
            return 0
        if weight is not Weight.LIGHT and len({fan.player for fan in fans}) < self._game.hands_for(weight):
            return 0
        return way

    def hop(self, cell: Cell, wind: int) -> tuple[Cell, ...]:
        """Return where a bubble goes from a cell in this wind: one cell, or two from a comb."""
        (x, y), marks = cell, self._marks
        mark = marks.get(cell, "")
        if mark in TELEPORTS:
            return ((x + TELEPORTS[mark][0], y + TELEPORTS[mark][1]),)
        if wind:
            return ((x + wind, y + 1),)
        if side := BOUNCES.get(mark):
            flat = y in (1, self._top) or marks.get((x + side, y)) in BOUNCES
            return ((x + side, y if flat else y + 1),)
        if mark == COMB:
            return (x - 1, y + 1), (x + 1, y + 1)
        if y and marks.get((x, y + 1)) != "^":
            if marks.get((x + 1, y)) == ">":
                return ((x + 1, y),)
            if marks.get((x - 1, y)) == "<":
                return ((x - 1, y),)
        return ((x, y + 1),)

    def stops(self, came_from: Cell, cell: Cell) -> bool:
        """Return whether a hop ends in a door or a pop."""
        if cell not in self._solid:
            return cell in self.blocked
        ways = (cell[0] - came_from[0], 0), (0, cell[1] - came_from[1])
        return TELEPORTS.get(self._marks[cell]) not in ways

    def door_for(self, cell: Cell, kind: Kind) -> Door | None:
        door = self.doors.get(cell)
        return door if door and (door.kind in (kind, None) or kind is Kind.GOLD) else None

    def painted(self, cell: Cell, kind: Kind) -> Kind:
        return kind if kind is Kind.GOLD else RINGS.get(self._marks.get(cell, ""), kind)

    def course(
        self, cell: Cell, kind: Kind, weight: Weight = Weight.LIGHT, seen: set[Cell] | None = None
    ) -> Course:
        """`seen` holds the combs that other branches have passed, so that each splits once."""
        seen = set() if seen is None else seen
        cells, kinds, fans, forks = [cell], [kind], list[Fan](), list[Course]()
        for _ in range(self._game.rules.bubble_life):
            if wind := self.wind(cell, weight):
                fans += self.fans.get(cell, ())
            ahead, *others = self.hop(cell, wind)
            if others and cell not in seen:
                seen.add(cell)
                forks.append(self._fork(cell, others[0], kind, weight, tuple(fans), seen))
            kind = self.painted(ahead, kind)
            cells.append(ahead)
            kinds.append(kind)
            if self.stops(cell, ahead):
                break
            cell = ahead
        return Course(tuple(cells), tuple(kinds), self.door_for(cells[-1], kind), tuple(fans), tuple(forks))

    def _fork(
        self, comb: Cell, cell: Cell, kind: Kind, weight: Weight, fans: tuple[Fan, ...], seen: set[Cell]
    ) -> Course:
        if self.stops(comb, cell):
            return Course((comb, cell), (kind, kind), self.door_for(cell, kind), fans)
        rest = self.course(cell, self.painted(cell, kind), weight, seen)
        return Course((comb, *rest.cells), (kind, *rest.kinds), rest.door, fans + rest.fans, rest.forks)

    def courses(self) -> dict[int, Course]:
        """Return the course of each stream, by the number of its wand."""
        wands = enumerate(self._game.wands)
        return {n: self.course((w.column, 0), w.kind, w.weight) for n, w in wands if w.awake}

    def helping_fans(self) -> set[Fan]:
        """Return the fans that are bringing a stream home."""
        branches = (branch for course in self.courses().values() for branch in course.branches)
        return {fan for branch in branches if branch.door for fan in branch.fans}
