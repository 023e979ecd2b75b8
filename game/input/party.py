"""The local players and their devices. Players are numbered from 0."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace

from game.intents import DESK, Device
from game.storage.characters import CHARACTERS

MOST_PLAYERS = 4


@dataclass(slots=True)
class Player:
    device: Device | None = None  # None: plays with whatever is passed to them
    computer: bool = False
    gentle: bool = False  # a computer that keeps the bubble safe, and leaves the way home to the others
    unplugged: bool = False
    guest: bool = False  # only here because a saved game had a seat for them
    away: bool = False  # has left; the place stays until the game ends, so that nobody's number changes
    character: int = field(default=-1, compare=False)  # -1: the party picks one


class Party:
    def __init__(self) -> None:
        self.players = [Player(character=0)]
        self.names: dict[int, str] = {}  # by character, so that picking yours brings your name with it
        self.hungriest = 0  # who starts the next game
        self._own_seats: list[Player] | None = None  # while a saved game has its own
        self._winners: dict[Hashable, Collection[int]] = {}  # of each contest since these players sat down

    def __len__(self) -> int:
        """Count the places, with those that have been left."""
        return len(self.players)

    @property
    def characters(self) -> tuple[int, ...]:
        return tuple(player.character for player in self.players)

    @property
    def present(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if not player.away]

    @property
    def humans(self) -> list[int]:
        return [number for number in self.present if not self.players[number].computer]

    @property
    def computers(self) -> list[int]:
        return [number for number in self.present if self.players[number].computer]

    @property
    def holders(self) -> list[int]:
        """The people with a device of their own."""
        return [number for number in self.humans if self.players[number].device]

    @property
    def steering(self) -> list[int]:
        """The people who can play in real time, where nobody can share a device."""
        return self.holders or self.humans[:1]

    @property
    def unplugged(self) -> int | None:
        return next((number for number, player in enumerate(self.players) if player.unplugged), None)

    @property
    def tally(self) -> list[int]:
        """How many contests each player has won."""
        return [sum(number in winners for winners in self._winners.values()) for number in range(len(self))]

    def contest_ended(self, contest: Hashable, winners: Collection[int]) -> None:
        """A contest counts once, however often its end is reported."""
        self._winners[contest] = winners

    def holder(self, device: Device) -> int | None:
        return next((number for number, player in enumerate(self.players) if player.device == device), None)

    def player_for(self, device: Device, acting: int | None) -> int | None:
        """Return the player that a device acts for, given whose turn it is, or None if it has not joined."""
        humans, holder = self.humans, self.holder(device)
        borrowers = [number for number in humans if self.players[number].device is None]
        if holder is None and device not in DESK and self.holders:
            return None
        if len(humans) == 1:
            return humans[0]
        if acting in borrowers:
            return acting
        if holder is not None:
            return holder
        # The mouse and the rest of the keyboard belong to the player who uses the keyboard or mouse.
        if at_desk := [number for number in humans if self.players[number].device in DESK]:
            return acting if acting in at_desk else at_desk[0]
        return borrowers[0] if borrowers else None

    def used(self, device: Device) -> None:
        """Switch a lone player to the keyboard or mouse. A pad stays theirs, or it would have to join."""
        if len(humans := self.humans) == 1 and self.players[humans[0]].device in (None, *DESK):
            self.hand_over(humans[0], device)

    def join(
        self, device: Device, *, new_place_first: bool = True, from_computer: bool = False
    ) -> int | None:
        """Give an unassigned device a place, and return it, or None if the party is full."""
        lost = [number for number in self.humans if self.players[number].unplugged]
        sharing = [number for number in self.humans if self.players[number].device is None]
        if not lost and new_place_first and self.holders and (number := self.add(Player(device))) is not None:
            return number
        for number in lost + sharing:
            self.hand_over(number, device)
            return number
        for number in self.computers if from_computer else ():
            self.players[number] = Player(device, character=self.players[number].character)
            return number
        return self.add(Player(device))

    def add(self, player: Player, place: int | None = None) -> int | None:
        """Seat one more, in a place that has been left if there is one, and return their number."""
        gaps = [number for number, other in enumerate(self.players) if other.away]
        if gaps and (place is None or place in gaps):
            number = gaps[0] if place is None else place
            self.players[number] = replace(player, character=self.players[number].character)
            return number
        if len(self) == MOST_PLAYERS:
            return None
        self.players.append(player)
        self._assign_characters()
        return len(self) - 1

    def leave(self, number: int) -> None:
        """The last person stays, since somebody has to be able to press a button."""
        if self.humans != [number]:
            self.players[number] = Player(away=True, character=self.players[number].character)

    def close_gaps(self) -> None:
        """Forget the places that have been left. It renumbers the players, so it is for between games."""
        present = self.present
        if len(present) == len(self):
            return
        self.hungriest = sum(number < self.hungriest for number in present) % len(present)
        self._winners = {
            contest: [present.index(number) for number in winners if number in present]
            for contest, winners in self._winners.items()
        }
        self.players = [self.players[number] for number in present]

    def hand_over(self, number: int, device: Device | None) -> None:
        player = self.players[number]
        player.device, player.unplugged = device, False
        player.guest &= device is None

    def unplug(self, device: Device) -> None:
        if (holder := self.holder(device)) is not None:
            self.players[holder].unplugged = True

    def dress(self, number: int, character: int) -> bool:
        """Give a player a character, unless somebody who is here has it."""
        player = self.players[number]
        if any(self.players[other].character == character for other in self.present if other != number):
            return False
        for other in self.players:
            if other.character == character:
                other.character = player.character
        player.character = character
        return True

    def next_character(self, number: int, by: int) -> None:
        at, count = self.players[number].character, len(CHARACTERS)
        for step in range(1, count):
            if self.dress(number, (at + by * step) % count):
                return

    def seat(self, players: list[Player]) -> None:
        """Make these the party from now on."""
        if players != self.players:
            self.players, self._own_seats = players, None
            self._winners = {}
        self._assign_characters()

    def seat_in_saved_game(self, seats: Sequence[Player]) -> None:
        """Seat the party in a game that others began. Each person prefers their own character's seat."""
        if self._own_seats is None:
            self._own_seats = self.players
        people, players = [self.players[number] for number in self.humans], list(seats)
        for by_character in (True, False):
            for number, seat in enumerate(players):
                fitting = [one for one in people if one.character == seat.character or not by_character]
                if seat.guest and not (seat.computer or seat.away) and fitting:
                    people = [one for one in people if one is not fitting[0]]
                    players[number] = replace(fitting[0], guest=False, character=seat.character)
        self.players = players
        self._assign_characters()
        for person in people:
            self.add(replace(person))

    def restore_seats(self) -> None:
        """Undo `seat_in_saved_game`. Whoever has picked up a device stays, with their character."""
        if self._own_seats is not None:
            holding = [self.players[number] for number in self.holders]
            self.players, self._own_seats = self._own_seats, None
            for number in self.holders:  # they joined that game, and may have swapped devices or left
                self.players[number] = holding.pop(0) if holding else Player(away=len(self.humans) > 1)
            for player in holding:
                if self.holders:
                    self.add(player)
                else:
                    self.players[self.humans[0]] = player
            self._assign_characters()
        self.close_gaps()

    def _assign_characters(self) -> None:
        """Ensure that everyone has a unique character, and that somebody starts."""
        for number, player in enumerate(self.players):
            if player.character < 0 or player.character in self.characters[:number]:
                player.character = next(at for at in range(len(CHARACTERS)) if at not in self.characters)
        if self.hungriest >= len(self):
            self.hungriest = 0
