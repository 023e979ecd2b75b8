"""Rush: how a run starts, what is saved of it, which table it counts for, and what comes next."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from random import Random

from game.engine.rush.log import RunLog
from game.engine.rush.orders import Signal
from game.engine.rush.state import SHAFT_HEIGHT, PlayerStats, Run, start_run
from game.engine.rush.tuning import Pace
from game.engine.turns import PLAYER_COUNTS
from game.input.party import Party, Player
from game.modes.rush.bot import GENTLE_SECONDS, TEAMMATE_SECONDS, RushBot
from game.modes.rush.records import KIND, RunRecord, saved_run, table_name
from game.modes.rush.routes import Rush
from game.modes.rush.session import RushSession
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.saves.rows import SavedGame, new_id


def daily_is_unplayed(profile: Profile) -> bool:
    tables = (table_name(Pace.STANDARD, date.today(), players) for players in PLAYER_COUNTS)
    return not profile.games.any_begun(*tables)


def scored_days(profile: Profile) -> dict[date, list[int]]:
    """Return the days whose run has a table, the latest first, and for how many players."""
    days: dict[date, list[int]] = {}
    tables = "SELECT DISTINCT subject FROM all_games WHERE subject GLOB '[0-9]*:[1-4]' AND initials != ''"
    for (table,) in sorted(profile.database.query(tables), reverse=True):
        with suppress(ValueError):  # an imported table can have any name
            days.setdefault(date.fromisoformat(table[:-2]), []).append(int(table[-1]))
    return days


class ActiveRun:
    """A run with its party, its computers and its saving."""

    def __init__(self, start: Rush, party: Party, profile: Profile, chance: Random) -> None:
        self._party, self._profile = party, profile
        self.id = new_id()
        self.initials: dict[int, str] = {}  # of each person, once it is over, if it has scored
        self._final: SavedGame | None = None
        if start.resumed:
            self.id, record, run = start.resumed
            self._seed, self.day = "", record.day
            self._computers = set(record.computers)
            self._seat(run, record)
            self._begin(record.log, run)
            self.session.count_down()
        else:
            self._seed, self.day = start.seed, start.day
            self._computers = set()
            party.close_gaps()
            seed = f"day-{start.day}" if start.day else start.seed or f"{chance.getrandbits(40):010x}"
            self._start_new_run(seed, start.pace)

    @property
    def again(self) -> Rush:
        """Another run of the day is today's, whichever day this one is of."""
        return Rush(self.session.run.pace, self._seed, self.day and date.today())

    @property
    def record(self) -> RunRecord:
        return RunRecord(self.session.log, self.day, tuple(sorted(self._computers)))

    @property
    def table(self) -> str:
        """A run counts for the most players that it has had."""
        run = self.session.run
        return table_name(run.pace, self.day, run.most_players)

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
        """Whether nothing has happened yet, so that the run can restart to include a newcomer."""
        return self.session.run.tick < self.session.run.rules.lead_in and not self.session.log.orders

    @property
    def played(self) -> list[int]:
        """The players who are in the run, or did something before they left."""
        run = self.session.run
        return [at for at in range(len(self._party)) if at in run.crew or run.stats[at] != PlayerStats()]

    @property
    def place(self) -> int | None:
        """Where the finished run stands in its table, from 0."""
        ids = [game.id for game in self.high_scores]
        return ids.index(self.id) if self.id in ids else None

    @property
    def high_scores(self) -> list[SavedGame]:
        return self._profile.games.high_scores(self.table)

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

    def save(self) -> None:
        """Save the run as it stands at this tick. One in which nothing was played is not saved."""
        run = self.session.run
        if not run.lives and not self._final:
            self._finish()
        elif run.lives and self.session.log.orders:
            self._profile.games.save(saved_run(self.id, self.record, run))

    def sign(self, initials: Mapping[int, str]) -> None:
        if self._final:
            self.initials.update(initials)
            self._profile.games.save(self._final._replace(initials=" ".join(self.initials.values())))

    def _start_new_run(self, seed: str, pace: Pace) -> None:
        players = len(self._party.present)
        self._begin(RunLog(seed, players, pace), start_run(seed, players, pace))

    def _begin(self, log: RunLog, run: Run) -> None:
        self.session = RushSession(log, run)
        self._bots: dict[int, RushBot] = {}
        self._heights = self._profile.progress.heights

    def _seat(self, run: Run, record: RunRecord) -> None:
        """Those who are missing get guests' seats, which any free device can take."""
        places = range(max(*run.crew, *run.next_crew) + 1)
        computers = record.computers if set(run.next_crew) - set(record.computers) else ()
        if self._party.present != list(run.next_crew):
            self._party.seat_in_saved_game(
                [Player(computer=at in computers, guest=True, away=at not in run.next_crew) for at in places]
            )

    def party_changed(self) -> None:
        """Players who join or leave do so at the next shaft."""
        run, present = self.session.run, self._party.present
        if tuple(present) == run.next_crew or run.over:
            return
        if self.can_start_again and present == list(range(len(present))):
            self._start_new_run(run.seed, run.pace)
            return
        for player in set(present) - set(run.next_crew):
            self.session.give(player, Signal.JOIN)
        for player in set(run.next_crew) - set(present):
            self.session.give(player, Signal.LEAVE)

    def _finish(self) -> None:
        """Store the score at the last pop, under the latest initials, so that quitting loses nothing."""
        run, record = self.session.run, self.record
        record = record._replace(log=record.log._replace(ticks=run.tick + run.wait))
        self._final = saved_run(self.id, record, run)
        people = [player for player in self._party.humans if player in self.played] or self._party.humans[:1]
        blank = " ".join(["AAA"] * len(people))
        latest = self._profile.games.newest(KIND, "length(initials) = ?", len(blank))
        initials = zip(people, (latest.initials if latest else blank).split(), strict=True)
        self.sign(dict(initials) if run.score.points else {})
        self._profile.achieve(Progress(heights={self.table: run.height}))
