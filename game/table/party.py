"""The people on the sofa, and the devices in their hands. Players are numbered from 0."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from game.table.intents import DESK, Device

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

    def __len__(self) -> int:
        return len(self.players)

    @property
    def humans(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if not player.computer]

    @property
    def computers(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if player.computer]

    @property
    def unplugged(self) -> int | None:
        return next((number for number, player in enumerate(self.players) if player.unplugged), None)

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

    def hand_over(self, number: int, device: Device | None) -> None:
        player = self.players[number]
        player.device, player.unplugged = device, False

    def unplug(self, device: Device) -> None:
        if (holder := self.holder(device)) is not None:
            self.players[holder].unplugged = True

    def seat(self, players: list[Player]) -> None:
        self.players = players
        if self.hungriest >= len(players):
            self.hungriest = 0

    def dismiss_guests(self) -> None:
        self.seat([player for player in self.players if not player.guest] or [Player()])

    def invite_guests(self, size: int, computers: Collection[int]) -> None:
        """Fill the seats of a game that was begun by more players than are here."""
        size = min(size, MOST_PLAYERS)
        if len(self) == 1 and 0 in computers:
            # The one person here takes the first seat that a person had.
            guests = [Player(computer=number in computers, guest=True) for number in range(size)]
            if person := next((guest for guest in guests if not guest.computer), None):
                person.guest, person.device = False, self.players[0].device
                self.players = guests
        self.players += [Player(computer=n in computers, guest=True) for n in range(len(self), size)]
