"""A hall: all that stays the same through a game, built from rows of marks and a few properties."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import groupby
from typing import NamedTuple, TypeAlias

from game.engine.notation import NotationError, quoted
from game.engine.party.rules import MOST_PLAYERS

Cell: TypeAlias = tuple[int, int]  # column and row, from the bottom left corner of the ring
LEFT, RIGHT = -1, 1
COLUMN_COUNTS, ROW_COUNTS = range(8, 19), range(7, 12)  # with the ring
COLUMN_NAMES = "ABCDEFGHIJKLMNOPQR"
MOST_WANDS = 8
MOST_TOY_TILES = 8  # of each lever, and of combs, clouds, lanterns and bells


class Kind(StrEnum):
    HEART = auto()
    MOON = auto()
    LEAF = auto()
    SUN = auto()
    PLAIN = auto()
    GOLD = auto()
    THISTLE = auto()
    GIFT = auto()


class Weight(StrEnum):
    LIGHT = auto()
    HEAVY = auto()
    GIANT = auto()


DOORS = {"H": Kind.HEART, "M": Kind.MOON, "L": Kind.LEAF, "S": Kind.SUN}
RINGS = {mark.lower(): kind for mark, kind in DOORS.items()}
BOUNCES = {"(": LEFT, ")": RIGHT}
TELEPORTS = {"^": (0, 1), "<": (LEFT, 0), ">": (RIGHT, 0)}
LEVERS, GATES = "ab", "AB"
WALL, AIR, SHARED_DOOR, COMB, CLOUD, LANTERN, BELL = "#.VY~i!"
WANDS = "1234"
_INNER = {WALL, AIR, COMB, CLOUD, LANTERN, BELL, *RINGS, *BOUNCES, *TELEPORTS, *LEVERS, *GATES}
_PAINTED_TOYS = {
    "rings": "".join(RINGS),
    "bounces": "".join(BOUNCES),
    "teleports": "".join(TELEPORTS),
    "combs": COMB,
    "levers": LEVERS,
    "lanterns": LANTERN,
    "clouds": CLOUD,
}

# Properties that say how many beats pass between one visit or move of a toy and the next.
TIMERS = ("change", "dew", "thistles", "wasps", "queen", "bells", "gusts", "clouds", "doors", "swaps")
PROPERTIES = ("name", "idea", "wands", "stars", *TIMERS)
_TIMER_BEATS = range(2, 1000)


class Door(NamedTuple):
    columns: range
    kind: Kind | None = None  # None: it takes anything
    side: int = 0  # whose it is


class WandPlan(NamedTuple):
    column: int
    players: int  # it sleeps while there are fewer
    kinds: tuple[Kind, ...]  # in turn
    weight: Weight


@dataclass(frozen=True)
class Hall:
    """Build one with `parse_hall`. Two halls are equal if their rows and properties are."""

    rows: tuple[str, ...]  # from the top
    properties: tuple[tuple[str, str], ...]
    marks: Mapping[Cell, str] = field(compare=False, repr=False)  # of every cell but the air
    solid: frozenset[Cell] = field(compare=False, repr=False)  # the ring, ledges and teleports
    doors: tuple[Door, ...] = field(compare=False, repr=False)
    wands: tuple[WandPlan, ...] = field(compare=False, repr=False)
    timers: Mapping[str, int] = field(compare=False, repr=False)
    stars: tuple[tuple[int, ...], ...] = field(compare=False, repr=False)  # by players; none in Versus

    @property
    def name(self) -> str:
        return dict(self.properties).get("name", "?")

    @property
    def idea(self) -> str:
        return dict(self.properties).get("idea", "")

    @property
    def width(self) -> int:
        """Inner columns are 1 to this."""
        return len(self.rows[0]) - 2

    @property
    def height(self) -> int:
        """Inner rows are 1 to this. The wands are in row 0, and the doors in the row above the last."""
        return len(self.rows) - 2

    @property
    def versus(self) -> bool:
        return SHARED_DOOR in self.rows[0]

    @property
    def toys(self) -> set[str]:
        """The names of its toys, for a stage's card."""
        marks = set(self.marks.values())
        painted = {name for name, own in _PAINTED_TOYS.items() if marks.intersection(own)}
        weights = {wand.weight.value for wand in self.wands} - {Weight.LIGHT}
        return painted | weights | (self.timers.keys() - {"change"})

    def is_inner(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.width and 1 <= cell[1] <= self.height

    def cells(self, marks: str) -> list[Cell]:
        return sorted(cell for cell, mark in self.marks.items() if mark in marks)


def cell_name(cell: Cell) -> str:
    return f"{COLUMN_NAMES[cell[0]]}{cell[1]}"


def parse_hall(rows: tuple[str, ...], properties: Mapping[str, str]) -> Hall:
    """Return a hall, or raise `NotationError`."""
    if len(rows) not in ROW_COUNTS or {len(row) for row in rows} not in [{size} for size in COLUMN_COUNTS]:
        raise NotationError("a hall is a rectangle, 8 to 18 cells wide and 7 to 11 high with its walls")
    marks = {(x, y): mark for y, row in enumerate(reversed(rows)) for x, mark in enumerate(row)}
    versus = SHARED_DOOR in rows[0]
    _check_marks(marks, (len(rows[0]), len(rows)), versus)
    stated = {name: properties[name] for name in PROPERTIES if properties.get(name)}
    doors = () if versus else _doors(rows[0])
    return Hall(
        rows,
        tuple(stated.items()),
        {cell: mark for cell, mark in marks.items() if mark != AIR},
        frozenset(c for c, mark in marks.items() if mark not in _INNER or mark == WALL or mark in TELEPORTS),
        doors,
        _wands(rows[-1], None if versus else stated.get("wands", "")),
        {name: _timer(name, stated[name]) for name in TIMERS if name in stated},
        () if versus else parse_stars(stated.get("stars", "")),
    )


def allowed_marks(cell: Cell, size: tuple[int, int], versus: bool) -> set[str]:
    """`size` is the hall's columns and rows, with the ring."""
    if cell[0] in (0, size[0] - 1):
        return {WALL}
    if cell[1] == 0:
        return {WALL, *WANDS}
    if cell[1] == size[1] - 1:
        return {SHARED_DOOR} if versus else {WALL, *DOORS}
    return _INNER - {*RINGS, LANTERN} if versus else _INNER


def _check_marks(marks: Mapping[Cell, str], size: tuple[int, int], versus: bool) -> None:
    for (x, y), mark in marks.items():
        if mark not in allowed_marks((x, y), size, versus):
            raise NotationError(
                "{cell} cannot hold that: wands go in the floor, doors in the ceiling, toys inside,"
                " and walls all round",
                cell=cell_name((x, y)),
            )
    used = list(marks.values())
    if max(map(used.count, (*LEVERS, COMB, CLOUD, LANTERN, BELL))) > MOST_TOY_TILES:
        raise NotationError("more than {limit} of one toy", limit=MOST_TOY_TILES)
    if any((lever in used) != (gate in used) for lever, gate in zip(LEVERS, GATES, strict=True)):
        raise NotationError("a gate and a lever of the same colour need each other")


def _doors(ceiling: str) -> tuple[Door, ...]:
    runs = ((mark, [x for x, _ in run]) for mark, run in groupby(enumerate(ceiling), lambda each: each[1]))
    doors = tuple(Door(range(run[0], run[-1] + 1), DOORS[mark]) for mark, run in runs if mark in DOORS)
    if not doors:
        raise NotationError("the ceiling has no door")
    return doors


def _wands(floor: str, text: str | None) -> tuple[WandPlan, ...]:
    spots = [(column, int(mark)) for column, mark in enumerate(floor) if mark in WANDS]
    if "1" not in floor or len(spots) > MOST_WANDS:
        raise NotationError(
            "a hall has up to {limit} wands, and one at least for one player", limit=MOST_WANDS
        )
    lists = ["plain"] * len(spots) if text is None else text.lower().split(",")
    if len(lists) != len(spots):
        raise NotationError(
            "'wands' must list the kinds of each of the {count} wands, like 'heart moon, leaf'",
            count=len(spots),
        )
    return tuple(_wand(*spot, each.split()) for spot, each in zip(spots, lists, strict=True))


def _wand(column: int, players: int, words: list[str]) -> WandPlan:
    weight = Weight(words.pop(0)) if words and words[0] in tuple(Weight) else Weight.LIGHT
    for word in words or [""]:
        if word not in (*DOORS.values(), Kind.PLAIN):
            raise NotationError("'wands': {text} is not heart, moon, leaf, sun or plain", text=quoted(word))
    return WandPlan(column, players, tuple(map(Kind, words)), weight)


def _timer(name: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", text) or int(text) not in _TIMER_BEATS:
        raise NotationError("'{name}' must be from 2 to 999 beats, not {text}", name=name, text=quoted(text))
    return int(text)


def parse_stars(text: str) -> tuple[tuple[int, ...], ...]:
    lists = [each.split() for each in text.split(",")]
    if len(lists) == MOST_PLAYERS and all(
        re.fullmatch("([0-9]{1,7} ){3}", " ".join([*e, ""])) for e in lists
    ):
        stars = tuple(tuple(map(int, each)) for each in lists)
        if all(0 < one < two < three for one, two, three in stars):
            return stars
    raise NotationError(
        "'stars' must give three rising scores for each of one to four players, like '1 2 3, 2 4 6, ...'"
    )
