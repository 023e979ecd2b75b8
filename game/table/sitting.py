"""One game from start to finish: its table, where it came from, and how it is saved."""

from __future__ import annotations

from dataclasses import replace

from game.solver.deals import Deal
from game.storage.details import Details
from game.storage.levels import Level, Prompt, campaign
from game.storage.profile import Profile
from game.storage.records import Record
from game.table.history import History
from game.table.party import Party
from game.table.seating import Seating
from game.table.table import Table


def deal_record(deal: Deal, details: Details) -> Record:
    details = replace(details, seed=deal.seed, code=deal.code, grade=str(deal.grade), par=deal.par)
    return Record(deal.setup, (), details.extras())


def level_record(level: Level) -> Record:
    mode = "campaign" if any(level is own for world in campaign() for own in world.levels) else "level"
    return Record(
        level.setup, (), Details(mode, level=level.id, name=level.name, par=level.par, passed=True).extras()
    )


def campaign_level(record: Record) -> tuple[str, Level] | None:
    """Return the world and the level that a record is a game of. Its own word for it is not enough."""
    details = Details.of(record.extras)
    for world in campaign() if details.mode == "campaign" else ():
        for level in world.levels:
            if level.id == details.level and level.setup.start() == record.setup.start():
                return world.id, level
    return None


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
        self.details = details = Details.of(record.extras)
        self.world, self.level = campaign_level(record) or ("", level)
        self.assists = set(details.assists)
        self._profile = profile
        self._id = game_id or profile.games.new_id()
        self._extras = {key: value for key, value in record.extras.items() if not hasattr(details, key)}
        self._saved: Record | None = None

        # The positions of the level's own solution, as far as it is legal: one being edited may be stale.
        meant = History(record.setup, undone=self.level.solution if self.level else ())
        meant.seek(len(meant.undone))
        self._meant = meant.states

        party.dismiss_guests()
        setup = record.setup
        party.invite_guests(max(details.party, 1 if setup.shared else setup.players), details.computers)
        first = details.first if record.actions or game_id else party.hungriest
        self.table = Table(
            History(setup, record.actions, details.redo), Seating(setup, party, first, details.passed)
        )

    @property
    def history(self) -> History:
        return self.table.history

    @property
    def prompt(self) -> Prompt | None:
        """The level's line for this moment, unless the bubble has left the way that it was written for."""
        step, here = len(self.history.steps), self.table.state
        if step < len(self._meant) and (self._meant[step].bubble, self._meant[step].phase) != (
            here.bubble,
            here.phase,
        ):
            return None
        return next((line for line in self.level.prompts if line.step == step), None) if self.level else None

    def record(self) -> Record:
        party = self.table.party
        details = replace(
            self.details,
            assists=frozenset(self.assists),
            redo=self.history.undone,
            computers=tuple(party.computers),
            party=len(party),
            first=self.table.seating.first,
        )
        return Record(self.history.setup, self.history.actions, self._extras | details.extras())

    def again(self) -> Record:
        """Return the same game with nothing played. Knowing a closed bag's order counts as an undo."""
        known = frozenset() if self.history.setup.open_bag else frozenset(self.assists | {"undo"})
        details = replace(self.details, assists=known, redo=(), computers=(), party=1)
        return Record(self.history.setup, (), self._extras | details.extras())

    def rewound(self) -> None:
        if self.history.steps or not self.history.setup.open_bag:
            self.assists.add("undo")
        else:  # a puzzle begun again is a fresh try
            self.assists.discard("undo")

    def save(self) -> None:
        """Save the game, and the stars if it is won. A puzzle that was only looked at leaves no file."""
        record, state = self.record(), self.table.state
        if record == self._saved or (self.level and not (record.actions or self.history.undone)):
            return
        # Stars first: if the power goes in between, they are kept and the last move is there to play again.
        if state.status == "won" and self.level:
            self._profile.level_won(self.level.id, state.moves, not self.assists)
        self._profile.games.save(self._id, record)
        self._saved = record

    def branch(self) -> None:
        """Carry on under a new name, so that a finished game stays on the shelf as it ended."""
        self._id = self._profile.games.new_id()
