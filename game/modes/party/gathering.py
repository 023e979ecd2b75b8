"""The ready check: who takes which seat, the options, and the game that starts once all are ready."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from game.engine.party.hall import Hall
from game.engine.party.log import GameLog
from game.engine.party.rules import MOST_PLAYERS, STAGE_RULES
from game.input.party import Party, Player
from game.modes.party.cup import TEAMS, new_cup
from game.modes.party.records import PARTY, VERSUS, GameRecord, parse_record
from game.modes.party.routes import ReadyCheck
from game.modes.party.stages import next_stage, stage, stage_setup, versus_hall
from game.storage.profile import Profile

HANDICAP = 2  # columns of door, shared between the two doors that each of two sides has


class Gathering:
    """The options start as they were in the last game of the kind. Its computers leave with the mode."""

    def __init__(self, asked: ReadyCheck, party: Party, profile: Profile, chance: Random) -> None:
        self._party, self._own_hall = party, asked.hall
        self.versus = asked.hall.versus if asked.hall else asked.versus
        self.stage = 0 if asked.hall or self.versus else asked.stage or next_stage(profile.progress)
        self.hall: Hall = asked.hall or (versus_hall(1) if self.versus else stage(self.stage))
        self.seed = asked.seed or f"{chance.getrandbits(40):010x}"
        self.slow = self.teams = False
        self.strength = 0
        self.favoured: int | None = None  # the player with a handicap
        party.close_gaps()
        party.seat_in_saved_game([replace(player, guest=not player.computer) for player in party.players])
        saved = profile.games.newest(VERSUS if self.versus else PARTY)
        if last := saved and profile.games.load(saved, parse_record):
            self._repeat(last)
        elif self.versus and len(party) == 1:
            self.set_computers(MOST_PLAYERS - 1)
        self.set_computers(len(party.computers))

    def _repeat(self, last: GameRecord) -> None:
        setup, party = last.log.setup, self._party
        self.slow, self.strength = setup.rules.beat_ticks > STAGE_RULES.beat_ticks, last.strength
        if last.computers and not party.computers:
            self.set_computers(min(len(last.computers), setup.players - len(party.humans)))
        if len(party) == setup.players:
            self.teams = setup.sides == TEAMS
            self.favoured = next((at for at, side in enumerate(setup.sides) if setup.handicaps[side]), None)

    @property
    def computer_counts(self) -> range:
        """Versus needs two."""
        people = len(self._party.humans)
        return range(int(self.versus and people == 1), MOST_PLAYERS - people + 1)

    @property
    def sides(self) -> tuple[int, ...]:
        count = len(self._party.present)
        return TEAMS if self.teams and count == len(TEAMS) else tuple(range(count))

    def set_computers(self, count: int) -> None:
        party, counts = self._party, self.computer_counts
        count = max(counts[0], min(count, counts[-1]))
        for seat in party.computers[count:]:
            party.leave(seat)
        for _ in range(count - len(party.computers)):
            party.add(Player(computer=True))

    def leave(self, player: int) -> None:
        self._party.leave(player)
        self.set_computers(len(self._party.computers))

    def record(self) -> GameRecord:
        """Return the game as it would start with those who are here now."""
        present, sides = self._party.present, self.sides
        computers = tuple(at for at, seat in enumerate(present) if seat in self._party.computers)
        if not self.versus:
            return GameRecord(
                GameLog(stage_setup(self.hall, self.seed, len(present), slow=self.slow)),
                self.stage,
                None,
                computers,
            )
        helped = sides[present.index(self.favoured)] if self.favoured in present else None
        width = HANDICAP // 2 if max(sides) == 1 else HANDICAP
        cup = new_cup(
            self.seed,
            sides,
            tuple(width * (side == helped) for side in range(max(sides) + 1)),
            slow=self.slow,
        )
        return GameRecord(GameLog(cup.next_round(self._own_hall)), 0, cup, computers, self.strength)

    def close(self, ready: set[int]) -> GameRecord:
        """Remove anyone who is not ready because they have no device, and return the game."""
        for absent in set(self._party.humans) - ready:
            self.leave(absent)
        record = self.record()
        self._party.close_gaps()
        return record
