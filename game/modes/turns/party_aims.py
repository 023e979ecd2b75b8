"""Every player's aim, synchronised with the position, the party and the mouse."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Protocol

from game.engine import Action, State
from game.engine.actions import STEER
from game.engine.bag import Token
from game.engine.grid import Cell
from game.engine.preview import preview
from game.engine.state import Phase
from game.input.party import Party
from game.input.targets import DIRECTIONS, AtAction, AtCell, AtSlot
from game.intents import Command, Intent
from game.modes.turns.aim import Aim
from game.modes.turns.events import Refused, SessionRefusal, TurnEvent
from game.scenes.play.session import Aimed

_NO_OTHER = {Command.ROTATE: SessionRefusal.NO_OTHER_WAY, Command.NEXT: SessionRefusal.NO_OTHER_TOKEN}


class Position(Protocol):
    @property
    def state(self) -> State: ...


class Seats(Protocol):
    """Who may aim what. See `Seating`."""

    party: Party

    def slots(self, state: State, player: int) -> list[int]: ...

    def may_act(self, state: State, player: int) -> bool: ...


class Aims:
    aim_type = Aim

    def __init__(self, history: Position, seating: Seats, report: Callable[[TurnEvent], None]) -> None:
        self._history = history
        self._seating = seating
        self._report = report
        self._aims: list[Aim] = []
        self._pointing: set[int] = set()  # the players whose mouse is over the board
        self._parked: dict[int, Aim] = {}  # the plans of those who may all choose a side, until it is chosen
        self._last_played: dict[int, Token] = {}
        self._smart = False
        self.refit()

    def __getitem__(self, player: int) -> Aim:
        return self._aims[player]

    def __iter__(self) -> Iterator[Aim]:
        return iter(self._aims)

    def __len__(self) -> int:
        return len(self._aims)

    def refit(self, *, keep_plans: bool = True) -> None:
        """Fit every aim to the position and the party. A plan survives while its token is in hand."""
        state, seating = self._history.state, self._seating
        del self._aims[len(seating.party) :]
        self._aims += [self.aim_type(state, state.bubble) for _ in range(len(self._aims), len(seating.party))]
        parked, asked = self._parked if keep_plans else {}, state.phase is Phase.SIDE
        self._parked = parked if asked else {}
        for player, current in enumerate(self._aims):
            if asked and keep_plans and current.planned and current.token:
                parked[player] = replace(current)
            lost = not (asked or current.token)
            aim = self._aims[player] = parked.get(player, current) if lost else current
            token, slots = aim.token, seating.slots(state, player)
            aim.state, aim.acting = state, seating.may_act(state, player)
            owners = state.turns.owners
            seat = None if aim.slot is None else owners[aim.slot]
            alike = [slot for slot in slots if state.hand[slot] is token and owners[slot] == seat]
            if keep_plans and aim.planned and alike:
                aim.slot = aim.slot if aim.slot in alike else alike[0]
            else:
                self._begin(player, self._first_slot(player, slots))

    def _first_slot(self, player: int, slots: list[int]) -> int | None:
        """Stay with the kind just played, or a click meant for a second one would play another token."""
        state, last = self._history.state, self._last_played.get(player)
        acts = self._seating.may_act(state, player)
        again = [slot for slot in slots if acts and state.hand[slot] is last]
        return next(iter(again or slots), None)

    def _begin(self, player: int, slot: int | None) -> None:
        aim = self._aims[player]
        cell, aim.slot, aim.smart = aim.cell, slot, self._smart
        aim.begin()
        # The ghost stays under the mouse. The card does not, as most rows would be wrong for it.
        if player in self._pointing and not aim.laying_card:
            aim.point(cell)

    def set_smart(self, smart: bool) -> None:
        if smart != self._smart:
            self._smart = smart
            self.refit(keep_plans=False)

    def release_mouse(self, player: int) -> None:
        self._pointing.discard(player)

    def adjust(self, player: int, intent: Intent) -> bool:
        """Move, turn or change a player's token, and say whether the aim is now another."""
        aim, command, state = self._aims[player], intent.command, self._history.state
        before = aim.cell, aim.action
        match command, intent.target:
            case _, AtCell(cell) if command is Command.CLICK or state.board.frame.inner >> cell & 1:
                self._pointing.add(player)
                if cell != aim.cell or aim.choices:
                    aim.point(cell)
            case _, AtAction(choice) if choice in aim.choices:
                aim.choice = choice
                if choice.verb is not STEER:  # its button is off the board
                    self._pointing.discard(player)
            case Command.CLICK, AtSlot(slot):
                self.pick(player, slot)
            case Command.POINT, _:  # the mouse has left the board
                self._pointing.discard(player)
            case Command.NEXT, _ if slots := self._seating.slots(state, player):
                at = slots.index(aim.slot) + 1 if aim.slot in slots else 0
                self.pick(player, slots[at % len(slots)])
            case Command.ROTATE | Command.WHEEL_DOWN | Command.WHEEL_UP, _:
                aim.rotate(-1 if command is Command.WHEEL_UP else 1)
            case Command.JUMP, _:
                aim.jump()
            case _ if command in DIRECTIONS:
                aim.move(DIRECTIONS[command])
        if (aim.cell, aim.action) != before:
            aim.planned = True
            self._report(Aimed(player, turned=aim.cell == before[0]))
            return True
        if command in _NO_OTHER and not (aim.action and preview(aim.state, aim.action).reason):
            self._report(Refused(player, _NO_OTHER[command]))
        return False

    def pick(self, player: int, slot: int) -> None:
        state = self._history.state
        alike = [own for own in self._seating.slots(state, player) if state.hand[own] is state.hand[slot]]
        if not alike:
            self._report(Refused(player, SessionRefusal.NOT_YOUR_TOKEN))
        elif alike[0] != self._aims[player].slot:
            self._begin(player, alike[0])

    def show(self, player: int, action: Action) -> None:
        """Aim an acting player's token at an action, ready to confirm."""
        self._aims[player].take(action)
        self._aims[player].planned = True
        self._pointing.discard(player)
        self._report(Aimed(player, turned=False))

    def suggest(self, player: int, cell: Cell) -> None:
        """Start a player on a cell, unless they have a plan of their own."""
        if not self._aims[player].planned:
            self._aims[player].point(cell)

    def make_legal(self, player: int) -> None:
        aim = self._aims[player]
        if preview(aim.state, aim.action).reason:
            aim.begin()

    def played(self, player: int) -> None:
        if token := self._aims[player].token:
            self._last_played[player] = token
        self._aims[player].planned = False
        self.refit()

    def took_back(self, player: int, action: Action) -> None:
        """The token goes back where it was aimed, since a small correction is why people undo."""
        if player not in self._pointing:
            self._aims[player].take(action)
