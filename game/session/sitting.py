"""One game from start to finish: its table, where it came from, and how it is saved."""

from __future__ import annotations

from dataclasses import replace

from game.engine import Action
from game.session.history import History
from game.session.party import Party
from game.session.seating import Seating
from game.session.turn_session import TurnSession
from game.solver.graded_deals import Deal
from game.storage.levels import Level, Prompt, campaign, campaign_levels, user_levels
from game.storage.metadata import GameMetadata
from game.storage.profile import Profile
from game.storage.records import Record


def deal_record(deal: Deal, metadata: GameMetadata) -> Record:
    metadata = replace(metadata, seed=deal.seed, code=deal.code, grade=str(deal.grade), par=deal.par)
    return Record(deal.setup, (), metadata.extras())


def level_record(level: Level) -> Record:
    mode = "campaign" if any(level is own for own in campaign_levels()) else "level"
    return Record(
        level.setup,
        (),
        GameMetadata(mode, level=level.id, name=level.name, par=level.par, passed=True).extras(),
    )


def _is_game_of(record: Record, level: Level) -> bool:
    """A record's own word for its level is not enough to earn that level's stars."""
    return level.id == record.extras.get("level") and level.setup.start() == record.setup.start()


def campaign_level(record: Record) -> tuple[str, Level] | None:
    """Return the world and the level that a record is a game of."""
    worlds = campaign() if GameMetadata.of(record.extras).mode == "campaign" else ()
    return next(
        ((world.id, level) for world in worlds for level in world.levels if _is_game_of(record, level)), None
    )


def _own_level(record: Record, profile: Profile) -> Level | None:
    levels = user_levels(profile.folder) if GameMetadata.of(record.extras).mode == "level" else ()
    return next((level for level in levels if isinstance(level, Level) and _is_game_of(record, level)), None)


class Sitting:
    def __init__(
        self,
        record: Record,
        party: Party,
        profile: Profile,
        game_id: str | None = None,
        level: Level | None = None,
    ) -> None:
        """Without a `game_id` it is a new game on the shelf, so no other is ever replaced."""
        self.metadata = metadata = GameMetadata.of(record.extras)
        self.world, self.level = campaign_level(record) or ("", level or _own_level(record, profile))
        self.assists = set(metadata.assists)
        self._profile = profile
        self._id = game_id or profile.games.new_id()
        self._extras = {key: value for key, value in record.extras.items() if not hasattr(metadata, key)}
        self._saved: Record | None = None
        self._wins: dict[tuple[Action, ...], str] = {}  # each win of this sitting, with its name on the shelf

        # The positions of the level's own solution, as far as it is legal: one being edited may be stale.
        meant = History(record.setup, undone=self.level.solution if self.level else ())
        meant.seek(len(meant.undone))
        self._meant = meant.states

        setup, resumed = record.setup, bool(game_id or record.actions)
        seats = 1 if setup.shared else setup.players
        if resumed:
            party.lend_seats(max(seats, metadata.party), metadata.computers)
        elif len(party) < seats:
            party.lend_seats(seats, party.computers)
        first = metadata.first if resumed else party.hungriest
        if (
            not game_id
            and (last := profile.games.latest_unfinished())
            and not (last.record.actions or last.metadata.redo)
        ):
            profile.games.delete(last.id)  # a deal that was only looked at is no game in progress
        self.session = TurnSession(
            History(setup, record.actions, metadata.redo), Seating(setup, party, first, metadata.passed)
        )

    @property
    def history(self) -> History:
        return self.session.history

    @property
    def prompt(self) -> Prompt | None:
        """The level's line for this moment, unless the bubble has left the way that it was written for."""
        step, here = len(self.history.steps), self.session.state
        if step < len(self._meant) and (self._meant[step].bubble, self._meant[step].phase) != (
            here.bubble,
            here.phase,
        ):
            return None
        return next((line for line in self.level.prompts if line.step == step), None) if self.level else None

    def record(self) -> Record:
        party = self.session.party
        metadata = replace(
            self.metadata,
            assists=frozenset(self.assists),
            redo=self.history.undone,
            computers=tuple(party.computers),
            party=len(party),
            first=self.session.seating.first,
        )
        return Record(self.history.setup, self.history.actions, self._extras | metadata.extras())

    def again(self) -> Record:
        """Return the same game with nothing played."""
        metadata = replace(self.metadata, assists=frozenset(self._assists_after_rewind(0)), redo=())
        return Record(self.history.setup, (), self._extras | metadata.extras())

    def _assists_after_rewind(self, length: int) -> set[str]:
        """A puzzle begun again is a fresh try, as it hides nothing. A closed bag has been seen."""
        fresh = length == 0 and self.history.setup.open_bag
        return self.assists - {"undo"} if fresh else self.assists | {"undo"}

    def rewound(self) -> None:
        self.assists = self._assists_after_rewind(len(self.history.steps))

    def save(self) -> None:
        """Save the game, and the stars if it is won. A puzzle that was only looked at leaves no file."""
        record, state = self.record(), self.session.state
        if record == self._saved or (self.level and not (record.actions or self.history.undone)):
            return
        # Stars first: if the power goes in between, they are kept and the last move is there to play again.
        if state.status == "won" and self.level:
            self._profile.level_won(self.level.id, state.moves, not self.assists)
        # A win stays on the shelf as it ended, and only once, however often it is undone and redone.
        games, before, was_won = self._profile.games, self._id, self._id in self._wins.values()
        self._id = self._wins.get(record.actions) or (games.new_id() if was_won else before)
        if state.status == "won":
            self._wins[record.actions] = self._id
        games.save(self._id, record)
        if self._id != before and not was_won:  # only now, so that a power cut finds one or the other
            games.delete(before)
        self._saved = record
