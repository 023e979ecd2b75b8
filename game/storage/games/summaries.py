"""A saved game, the few facts that a list needs of one, and those of all games in order."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from game.storage.games.dates import moment
from game.storage.metadata import GameMetadata
from game.storage.records import Record, played_through


class GameSummary(NamedTuple):
    """Plain values, in the order of the index file's rows. Summaries sort from the oldest."""

    saved_us: int  # since 1970
    id: str
    status: str  # playing, won or lost
    moves: int
    mode: str
    level: str
    day: str  # that a daily deal belongs to
    name: str
    begun: bool  # whether any action stands
    helped: bool
    longest_chain: int
    # The file that this was read from, to tell when it must be read again.
    written_ns: int = 0
    size: int = 0

    @property
    def saved_at(self) -> datetime:
        return moment(self.saved_us)

    @property
    def metadata(self) -> GameMetadata:
        """As much of it as names the game."""
        day = date.fromisoformat(self.day) if self.day else None
        return GameMetadata(self.mode, day, level=self.level, name=self.name)


@dataclass(frozen=True)
class SavedGame:
    summary: GameSummary
    record: Record

    @staticmethod
    def of(game_id: str, record: Record, saved_us: int) -> SavedGame:
        (last, hops), noted = played_through(record), GameMetadata.of(record.extras)
        naming = noted.mode, noted.level, str(noted.date or ""), noted.name
        feats = bool(record.actions), bool(noted.assists), hops
        return SavedGame(GameSummary(saved_us, game_id, last.status, last.moves, *naming, *feats), record)

    def stamped(self, written_ns: int, size: int) -> SavedGame:
        return SavedGame(self.summary._replace(written_ns=written_ns, size=size), self.record)

    @property
    def id(self) -> str:
        return self.summary.id

    @property
    def status(self) -> str:
        return self.summary.status

    @property
    def moves(self) -> int:
        return self.summary.moves

    @cached_property
    def metadata(self) -> GameMetadata:
        return GameMetadata.of(self.record.extras)


class GameCounts:
    """How many games there are of each sort. Counting them afresh after years would take a whole frame."""

    def __init__(self) -> None:
        self.outcomes: Counter[tuple[str, str, bool]] = Counter()  # by mode, status and help
        self.chains: Counter[int] = Counter()  # by their longest

    def add(self, game: GameSummary, count: int = 1) -> None:
        self.outcomes[game.mode, game.status, game.helped] += count
        self.chains[game.longest_chain] += count


class Catalogue:
    """Keeps summaries sorted as they change, all together and for each level or day."""

    def __init__(self, summaries: Iterable[GameSummary]) -> None:
        self.in_order = sorted(summaries)
        self.by_id = {summary.id: summary for summary in self.in_order}
        self.revision = 0  # goes up with every change that a player could see
        self._groups: dict[tuple[str, str, str], list[GameSummary]] = {}
        self.tally = GameCounts()
        for summary in self.in_order:
            self._group(summary).append(summary)
            self.tally.add(summary)

    def put(self, summary: GameSummary) -> None:
        before = self._take_out(summary.id)
        self.by_id[summary.id] = summary
        insort(self.in_order, summary)
        insort(self._group(summary), summary)
        self.tally.add(summary)
        self.revision += before is None or before[:-2] != summary[:-2]

    def remove(self, game_id: str) -> None:
        self.revision += self._take_out(game_id) is not None

    def group(self, mode: str, subject: str, status: str) -> list[GameSummary]:
        return self._groups.get((mode, subject, status), [])

    def _group(self, summary: GameSummary) -> list[GameSummary]:
        return self._groups.setdefault((summary.mode, summary.level or summary.day, summary.status), [])

    def _take_out(self, game_id: str) -> GameSummary | None:
        if summary := self.by_id.pop(game_id, None):
            for ordered in (self.in_order, self._group(summary)):
                del ordered[bisect_left(ordered, summary)]
            self.tally.add(summary, -1)
        return summary


def latest_first(ordered: list[GameSummary], horizon_us: int) -> Iterator[GameSummary]:
    """Games from beyond the horizon come last: a clock was wrong, and they must not hide what is new."""
    future = bisect_left(ordered, horizon_us, key=lambda summary: summary.saved_us)
    return chain(reversed(ordered[:future]), reversed(ordered[future:]))
