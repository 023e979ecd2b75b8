"""The run that is open: how it is dealt, what is saved of it, and what it has opened."""

from __future__ import annotations

from datetime import date
from random import Random

from game.engine.dice import Dice
from game.engine.expedition.actions import RunAction
from game.engine.expedition.charms import POOL
from game.engine.expedition.events import RunEvent
from game.engine.expedition.resolution import play
from game.engine.expedition.rules import BAGS, SEED_NUMBERS, Deal
from game.modes.expedition.codes import Challenge, code_of
from game.modes.expedition.records import RunRecord, final_run, saved_run, subject_of
from game.modes.expedition.routes import Expedition
from game.modes.expedition.unlocks import feat, feats_of, is_open, opened
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.saves.rows import new_id


def daily_is_unplayed(profile: Profile) -> bool:
    return not profile.games.any_begun(subject_of(date.today(), 0))


def deal_of_the_day(day: date) -> Deal:
    """It is the same for everyone, so it has every charm, and its bag may be one that is locked."""
    seed = f"day-{day}"
    return Deal(seed, Dice(f"bag:{seed}").pick(list(BAGS)))


def new_record(start: Expedition, progress: Progress, players: int, chance: Random) -> RunRecord:
    """A run with no seed has the lesson, until some run has cleared two shafts."""
    if start.challenge:
        return RunRecord(start.challenge.deal, players=players, to_beat=start.challenge.to_beat)
    if start.day:
        return RunRecord(deal_of_the_day(start.day), players=players, day=start.day)
    pool = tuple(name for name in POOL if is_open(progress.feats, name))
    lesson = not start.seed and feat(progress.feats, "shafts") < 2
    seed = start.seed or str(chance.randrange(SEED_NUMBERS))
    return RunRecord(Deal(seed, start.bag, start.tier, pool, lesson), players=players)


class ActiveRun:
    def __init__(self, start: Expedition, profile: Profile, players: int, chance: Random) -> None:
        """A resumed record must be one that `parse_checked_run` has passed."""
        self._profile = profile
        self.id, self.record = start.resumed or (
            new_id(),
            new_record(start, profile.progress, players, chance),
        )
        self.run = final_run(self.record)
        self._open_before = opened(profile.progress.feats)
        self._achieved = Progress()

    @property
    def code(self) -> str:
        return code_of(self.run.deal, self.run.score)

    @property
    def again(self) -> Expedition:
        """A run of the day or from a code is dealt again. Any other gives way to a new one."""
        deal, _, _, day, to_beat = self.record
        return Expedition("", deal.bag, deal.tier, day, Challenge(deal, to_beat) if to_beat else None)

    @property
    def newly_opened(self) -> list[str]:
        """The charms, bags and tiers that have opened since this run was begun or resumed."""
        feats = self._profile.progress.merged(self._achieved).feats
        return [thing for thing in opened(feats) if thing not in self._open_before]

    def apply(self, action: RunAction) -> tuple[RunEvent, ...]:
        """Raises `Denied`."""
        self.run, events = play(self.run, action)
        self.record = self.record._replace(actions=(*self.record.actions, action))
        self._achieved = self._achieved.merged(feats_of(self.run))
        return events

    def save(self) -> None:
        """A run that has only been looked at is not kept."""
        if self.record.actions:
            self._profile.games.save(saved_run(self.id, self.record, self.run))
            self._profile.achieve(self._achieved)
