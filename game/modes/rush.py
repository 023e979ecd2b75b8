"""Rush: how a run starts, what is saved of it, which table it counts for, and what comes next."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from random import Random

from game.engine.rush.orders import Signal
from game.engine.rush.run_log import RunLog
from game.engine.rush.run_state import SHAFT_HEIGHT, Run, start_run
from game.engine.rush.rush_events import Milestone
from game.engine.rush.tuning import LEAD_IN, Pace
from game.modes.destinations import Destination
from game.session.party import Party, Player
from game.session.rush.rush_bot import GENTLE_SECONDS, TEAMMATE_SECONDS, RushBot
from game.session.rush.rush_session import RushSession
from game.session.session_events import SessionEvent
from game.storage.high_score_tables import HighScore
from game.storage.profile import Profile
from game.storage.rush_runs import RunRecord


@dataclass(frozen=True)
class Rush(Destination):
    """Start a run, or carry on the one that was left."""

    pace: Pace = Pace.STANDARD
    seed: str = ""  # empty: a random one
    day: date | None = None  # for the run of the day, which has a seed of its own
    resumed: bool = False


def table_name(pace: Pace, day: date | None, players: int) -> str:
    return f"{day.isoformat() if day else pace.value}:{players}"


class RushGame:
    """A run with its party, its computers and its saving."""

    def __init__(self, start: Rush, party: Party, profile: Profile, chance: Random) -> None:
        self._party, self._profile, self._store = party, profile, profile.rush
        self.entry: HighScore | None = None  # once the run is over
        self._foot: tuple[RunLog, Run] | None = None  # of a new run, until that is saved
        if start.resumed and (unfinished := self._store.unfinished):
            record, run = unfinished
            self.again = Rush(run.pace, day=record.day)
            self._computers = set(record.computers)
            self._seat(run, record)
            self._begin(record.log, run)
        else:
            self.again = Rush(start.pace, start.seed, start.day)
            self._computers = set()
            party.close_gaps()
            seed = f"day-{start.day}" if start.day else start.seed or f"{chance.getrandbits(40):010x}"
            self._begin_anew(seed, start.pace)

    @property
    def record(self) -> RunRecord:
        return RunRecord(self.session.log, self.again.day, tuple(sorted(self._computers)))

    @property
    def table(self) -> str:
        """A run counts for the most players that it has had."""
        run = self.session.run
        return table_name(run.pace, self.again.day, run.most_players)

    @property
    def best_height(self) -> int:
        """The table's best before this run, in rows."""
        return self._heights.get(self.table, 0)

    @property
    def teaches(self) -> bool:
        """The first shaft explains itself until some run has got well beyond it."""
        return self.session.run.number == 0 and max(self._heights.values(), default=0) < 3 * SHAFT_HEIGHT

    @property
    def can_start_again(self) -> bool:
        """Whether nothing has happened yet, so that a newcomer need not sit out the first shaft."""
        return self.session.run.tick < LEAD_IN and not self.session.log.orders

    @property
    def place(self) -> int | None:
        """Where the finished run stands in its table, from 0."""
        table = self._store.scores.tables.get(self.table, ())
        return table.index(self.entry) if self.entry in table else None

    def tick(self) -> None:
        self.party_changed()
        for player in self._party.computers:
            if player in self.session.run.crew:
                self._computers.add(player)
                if player not in self._bots:
                    seconds = GENTLE_SECONDS if self._party.players[player].gentle else TEAMMATE_SECONDS
                    self._bots[player] = RushBot(self.session, player, seconds)
                self._bots[player].tick()
        self.session.tick()

    def take_events(self) -> list[SessionEvent]:
        """Return what has happened, and save what is worth saving of it."""
        events, run = self.session.take_events(), self.session.run
        # A run that has only been looked at does not take the place of one that was left.
        if Milestone.SHAFT_BEGAN in events:
            self._store.checkpoint(self.record, run)
        elif self._foot and self.session.log.orders:
            self._store.checkpoint(self.record._replace(log=self._foot[0]), self._foot[1])
            self._foot = None
        if Milestone.POPPED in events and not run.lives:
            self._finish()
        return events

    def sign(self, initials: str) -> None:
        if self.entry:
            self.entry = self.entry._replace(initials=initials)
            self._store.enter(self.table, self.entry)

    def _begin_anew(self, seed: str, pace: Pace) -> None:
        players = len(self._party.present)
        self._begin(RunLog(seed, players, pace), start_run(seed, players, pace))
        self._foot = self.session.log, self.session.run

    def _begin(self, log: RunLog, run: Run) -> None:
        self.session = RushSession(log, run)
        self._bots: dict[int, RushBot] = {}
        self._heights = self._store.scores.heights

    def _seat(self, run: Run, record: RunRecord) -> None:
        """Those who are missing get guests' seats, which any free device can take."""
        places = range(max(run.next_crew) + 1)
        computers = record.computers if set(run.next_crew) - set(record.computers) else ()
        if self._party.present != list(run.next_crew):
            self._party.lend_seats(
                [Player(computer=at in computers, guest=True, away=at not in run.next_crew) for at in places]
            )

    def party_changed(self, _newcomer: int | None = None) -> None:
        """Those who have come or gone do so at the next shaft."""
        run, present = self.session.run, self._party.present
        if tuple(present) == run.next_crew or run.over:
            return
        if self.can_start_again and present == list(range(len(present))):
            self._begin_anew(run.seed, run.pace)
            return
        for player in set(present) - set(run.next_crew):
            self.session.give(player, Signal.JOIN)
        for player in set(run.next_crew) - set(present):
            self.session.give(player, Signal.LEAVE)

    def _finish(self) -> None:
        """It is entered at the last pop, under the latest initials, so that leaving at once loses nothing."""
        run, record = self.session.run, self.record
        latest = max(self._store.scores.entries, key=lambda entry: entry.run, default=None)
        self.entry = HighScore(
            self._profile.games.new_id(),
            latest.initials if latest else "AAA",
            run.score.points,
            run.cleared,
            bool(self._computers),
        )
        record = record._replace(log=record.log._replace(ticks=run.tick + run.wait))
        self._store.finish(record, self.table, self.entry, run.height)
