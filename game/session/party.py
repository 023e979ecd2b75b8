"""The people on the sofa, and the devices in their hands. Players are numbered from 0."""

from __future__ import annotations

from collections.abc import Collection, Hashable
from dataclasses import dataclass

from game.intents import DESK, KEYBOARD, Device

MOST_PLAYERS = 4


@dataclass(slots=True)
class Player:
    device: Device | None = None  # None: plays with whatever is passed to them
    computer: bool = False
    unplugged: bool = False
    guest: bool = False  # only here because a saved game had more seats than the party


class Party:
    def __init__(self) -> None:
        self.players = [Player()]
        self.hungriest = 0
        self._own_seats: list[Player] | None = None  # while a saved game has its own
        self._winners: dict[Hashable, Collection[int]] = {}  # of each contest since these players sat down

    def __len__(self) -> int:
        return len(self.players)

    @property
    def characters(self) -> tuple[int, ...]:
        return tuple(range(len(self)))

    @property
    def humans(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if not player.computer]

    @property
    def computers(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if player.computer]

    @property
    def unplugged(self) -> int | None:
        return next((number for number, player in enumerate(self.players) if player.unplugged), None)

    @property
    def tally(self) -> list[int]:
        """How many contests each player has won."""
        return [sum(number in winners for winners in self._winners.values()) for number in range(len(self))]

    def contest_ended(self, contest: Hashable, winners: Collection[int]) -> None:
        """A contest that is undone and ends again counts once, as it ended last."""
        self._winners[contest] = winners

    def holder(self, device: Device) -> int | None:
        return next((number for number, player in enumerate(self.players) if player.device == device), None)

    def player_for(self, device: Device, acting: int | None) -> int | None:
        """Return whom a device speaks for, given whose turn it is."""
        humans = self.humans
        if len(humans) == 1:
            return humans[0]
        borrowers = [number for number in humans if self.players[number].device is None]
        if acting in borrowers:
            return acting
        if (holder := self.holder(device)) is not None:
            return holder
        # The mouse and the rest of the keyboard belong to whoever sits at the desk.
        if device in DESK and (at_desk := [n for n in humans if self.players[n].device in DESK]):
            return acting if acting in at_desk else at_desk[0]
        return borrowers[0] if borrowers else None

    def used(self, device: Device) -> None:
        """Follow somebody who plays alone from one device to the next."""
        if len(humans := self.humans) == 1:
            self.hand_over(humans[0], device)

    def welcome(self, device: Device, acting: int | None) -> int | None:
        """Give a device that nobody holds to a guest, the acting one first, and return who got it."""
        guests = [number for number in self.humans if self.players[number].guest]
        # At the desk it takes two halves of the keyboard to be sure of two people.
        second_half = device in KEYBOARD and any(player.device in KEYBOARD for player in self.players)
        if not guests or (device in DESK and not second_half) or self.holder(device) is not None:
            return None
        number = acting if acting is not None and acting in guests else guests[0]
        self.players[number] = Player(device)
        return number

    def hand_over(self, number: int, device: Device | None) -> None:
        player = self.players[number]
        player.device, player.unplugged = device, False

    def unplug(self, device: Device) -> None:
        if (holder := self.holder(device)) is not None:
            self.players[holder].unplugged = True

    def seat(self, players: list[Player]) -> None:
        """Make these the party from now on."""
        if players != self.players:
            self.players, self._own_seats = players, None
            self._winners = {}
        if self.hungriest >= len(players):
            self.hungriest = 0

    def lend_seats(self, size: int, computers: Collection[int]) -> None:
        """Sit down to a game that others began: its computers keep their seats, and guests fill the gaps."""
        if self._own_seats is None:
            self._own_seats = self.players
        people = [player for player in self.players if not player.computer]
        if sum(number in computers for number in range(size)) == MOST_PLAYERS:
            computers = ()  # somebody has to be able to press a button
        seats = []
        for number in range(size):
            if number in computers:
                seats.append(Player(computer=True, guest=True))
            else:
                seats.append(people.pop(0) if people else Player(guest=True))
        self.players = (seats + people)[:MOST_PLAYERS]

    def take_seats_back(self) -> None:
        """Undo `lend_seats`. A guest who has picked up a pad stays."""
        if self._own_seats is not None:
            joined = [p for p in self.players if not p.guest and all(p is not own for own in self._own_seats)]
            self.players, self._own_seats = (self._own_seats + joined)[:MOST_PLAYERS], None
            self.seat(self.players)
