"""A game at one tick."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.party.hall import Cell, Door, Hall, Kind, Weight
from game.engine.party.rules import MOST_PLAYERS, Rules


class Setup(NamedTuple):
    hall: Hall
    seed: str
    players: int  # at the start, in the seats from 0
    rules: Rules
    sides: tuple[int, ...] = ()  # in Versus, each player's side, numbered from 0
    handicaps: tuple[int, ...] = ()  # in Versus, each side's extra columns of door


class Fan(NamedTuple):
    id: int
    player: int
    cell: Cell
    way: int
    until: int  # the tick at which it has run down
    puff: bool = False  # blown out of breath: it has no wind, and lasts a moment


class Bubble(NamedTuple):
    """Until the next hop it glides from `came_from` to `cell`, and what is there happens on arrival."""

    id: int
    kind: Kind
    cell: Cell
    came_from: Cell
    weight: Weight = Weight.LIGHT
    size: int = 1
    hops: int = 0
    wands: tuple[int, ...] = ()  # that blew it
    fans: tuple[Fan, ...] = ()  # that have pushed it


class Wand(NamedTuple):
    column: int
    kind: Kind
    weight: Weight
    awake: bool
    coming: Kind | None = None  # a warning of its next kind
    moving: bool = False  # in Versus, a warning that it will wake or fall asleep
    streak: int = 0


class Toy(StrEnum):
    """In the order in which a poke prefers them."""

    QUEEN = auto()
    WASP = auto()
    THISTLE = auto()
    BELL = auto()
    DEW = auto()
    LEVER = auto()
    LANTERN = auto()
    CLOUD = auto()
    GUST = auto()


class Thing(NamedTuple):
    """A toy in the hall. It is on from the beat `since` to the beat `until`, and a warning before that."""

    id: int
    toy: Toy
    cell: Cell
    came_from: Cell  # at the last beat
    since: int = 0
    until: int = 0
    way: int = 0  # of a gust or a cloud
    hands: tuple[int, ...] = ()  # the players who have poked it so far

    def is_on(self, beat: int) -> bool:
        return self.since <= beat < self.until

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.cell, (self.cell[0] + 1, self.cell[1])) if self.toy is Toy.CLOUD else (self.cell,)


class Surprise(StrEnum):
    GOLD_RUSH = auto()
    HAIL = auto()
    SWEEP = auto()
    HASTE = auto()


class Tally(NamedTuple):
    """What one player has done."""

    lefts: int = 0
    rights: int = 0
    steered: int = 0  # bubbles that their fans brought home
    wound: int = 0
    swats: int = 0
    dew: int = 0
    worked: int = 0  # levers, lanterns, bells and clouds
    gold: int = 0  # golden bubbles among those steered
    thistles: int = 0  # blown into a rival's door


class Game(NamedTuple):
    setup: Setup
    crew: tuple[int, ...]  # the seats that are taken
    wands: tuple[Wand, ...]
    doors: tuple[Door, ...]
    scores: tuple[int, ...]  # by side; a stage has one
    tick: int = 0
    bubbles: tuple[Bubble, ...] = ()
    fans: tuple[Fan, ...] = ()  # the one placed or wound longest ago first
    things: tuple[Thing, ...] = ()
    coming_doors: tuple[Door, ...] = ()  # a warning of where they move to
    surprise: Surprise | None = None
    surprise_until: int = 0  # a beat
    tallies: tuple[Tally, ...] = (Tally(),) * MOST_PLAYERS
    rested: tuple[int, ...] = (0,) * MOST_PLAYERS  # the tick at which each player has all their breath
    crew_beats: tuple[int, ...] = (0,) * MOST_PLAYERS  # played by one, two, three and four
    next_id: int = 0

    @property
    def hall(self) -> Hall:
        return self.setup.hall

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def versus(self) -> bool:
        return bool(self.setup.sides)

    @property
    def beat(self) -> int:
        return self.tick // self.setup.rules.beat_ticks

    @property
    def hop_ticks(self) -> int:
        """Bubbles hop whenever the tick is a multiple of this."""
        return self.rules.beat_ticks // (2 if self.surprise is Surprise.HASTE else 1)

    @property
    def fan_ticks(self) -> int:
        """The life of a new or wound fan."""
        rules = self.rules
        beats = rules.length if self.versus else rules.fan_life * rules.fan_percent[len(self.crew) - 1] // 100
        return beats * rules.beat_ticks

    @property
    def ticks_left(self) -> int:
        return self.rules.length * self.rules.beat_ticks - self.tick

    @property
    def over(self) -> bool:
        return self.ticks_left <= 0

    @property
    def in_finale(self) -> bool:
        return self.beat >= self.rules.length - self.rules.finale

    @property
    def score(self) -> int:
        return self.scores[0]

    @property
    def multiplier(self) -> int:
        """One more for each wand that is lit by its streak, and double in the finale."""
        return (1 + sum(map(self.is_lit, self.wands))) * (2 if self.in_finale else 1)

    @property
    def targets(self) -> tuple[int, ...]:
        """The scores for one to three stars: each size of crew counts for as long as it plays."""
        beats = list(self.crew_beats)
        beats[len(self.crew) - 1] += self.rules.length - sum(beats)
        return tuple(
            sum(score * share for score, share in zip(star, beats, strict=True)) // self.rules.length
            for star in zip(*self.hall.stars, strict=True)
        )

    @property
    def stars(self) -> int:
        return sum(self.score >= target for target in self.targets)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(side for side, score in enumerate(self.scores) if score == max(self.scores))

    @property
    def status(self) -> str:
        return "playing" if not self.over else "won" if self.versus or self.stars else "lost"

    def is_lit(self, wand: Wand) -> bool:
        return wand.streak >= self.rules.streak

    def side_of(self, player: int) -> int:
        return self.setup.sides[player] if self.versus else 0

    def fans_of(self, player: int) -> list[Fan]:
        return [fan for fan in self.fans if fan.player == player]

    def hands_for(self, what: Toy | Weight) -> int:
        """Return how many different players it takes to poke a toy, or to blow a bubble aside."""
        return 1 if self.versus else min(_HANDS.get(what, 1), len(self.crew))

    def counted(self, player: int, deed: str) -> Game:
        """Return the game with one more in a field of a player's tally."""
        tallies = list(self.tallies)
        tallies[player] = tallies[player]._replace(**{deed: getattr(tallies[player], deed) + 1})
        return self._replace(tallies=tuple(tallies))

    def scored(self, side: int, points: int) -> Game:
        scores = list(self.scores)
        scores[side] = max(0, scores[side] + points)
        return self._replace(scores=tuple(scores))


_HANDS: dict[Toy | Weight, int] = {Toy.WASP: 2, Toy.QUEEN: 3, Toy.BELL: 3, Weight.HEAVY: 2, Weight.GIANT: 3}
