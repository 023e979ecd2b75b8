"""Turns the players' intents into actions, and reports what came of them."""

from __future__ import annotations

from game.engine import Action, Reason, State
from game.engine.actions import STEER
from game.engine.grid import sides_of
from game.engine.preview import preview
from game.engine.state import Phase
from game.session.aim import Aim
from game.session.history import History
from game.session.intents import DIRECTIONS, MOUSE, AtCell, AtSlot, Command, Device, Intent
from game.session.seating import Seating
from game.session.session_events import (
    Aimed,
    Doubt,
    Doubted,
    Objection,
    Pinged,
    Played,
    Refused,
    Rewound,
    SessionEvent,
)
from game.session.shortcuts import coast_home, out_of_the_way

# Two people who press within this many ticks both meant the same turn.
SAME_MOMENT = 12
DOUBT_TICKS = 240  # how long a second press still counts as one
_NO_OTHER = {Command.ROTATE: Objection.NO_OTHER_WAY, Command.NEXT: Objection.NO_OTHER_TOKEN}


class TurnSession:
    def __init__(self, history: History, seating: Seating) -> None:
        self.history = history
        self.seating = seating
        self.party = seating.party
        self.aims: list[Aim] = []
        self.doubted: Doubted | None = None
        self.seen = True  # whether the screen has caught up with the position
        self.latest_player = 0  # whose aim the panels explain while anyone may act
        self._doubted_action: Action | None = None
        self._doubted_at = 0
        self._events: list[SessionEvent] = []
        self._ticks = 0
        self._last_commit: tuple[Device, int] | None = None
        self._pointing: set[int] = set()
        self.reseat()

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def actor(self) -> int | None:
        return self.seating.actor(self.state)

    @property
    def leader(self) -> int:
        """The player whose aim counts: the one to act, or the last to stir if anyone may."""
        actor, humans = self.actor, self.party.humans
        if actor is not None:
            return actor
        return self.latest_player if self.latest_player in humans else humans[0]

    @property
    def mover(self) -> int | None:
        """Who made the last action."""
        return self.history.steps[-1].player if self.history.steps else None

    @property
    def doomed(self) -> bool:
        """Whether nothing is left to do but drift into a pop."""
        return self.state.phase is Phase.DRIFT and preview(self.state).path.wins_in is None

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks - self._doubted_at > DOUBT_TICKS:
            self.doubted = None

    def take_events(self) -> list[SessionEvent]:
        news, self._events = self._events, []
        return news

    def reseat(self, fresh: bool = False) -> None:
        """Fit every aim to the position and the party. A plan survives while its token is in hand."""
        state = self.state
        self.doubted = None
        del self.aims[len(self.party) :]
        self.aims += [Aim(state, state.bubble) for _ in range(len(self.aims), len(self.party))]
        for player, aim in enumerate(self.aims):
            token, slots = aim.token, self.seating.slots(state, player)
            aim.state, aim.acting = state, self.seating.may_act(state, player)
            if fresh or not (aim.planned and aim.slot in slots and aim.token is token):
                aim.slot = slots[0] if slots else None
                self._begin(player)

    def _begin(self, player: int) -> None:
        aim = self.aims[player]
        cell = aim.cell
        aim.begin()
        if player in self._pointing:  # the ghost stays under the mouse
            aim.point(cell)

    def handle(self, intent: Intent) -> None:
        player, command = intent.player, intent.command
        if player is None:
            if intent.pressed:
                self._events.append(Refused(None, Objection.NOT_JOINED))
            return
        self.latest_player = player
        if intent.device != MOUSE:
            self._pointing.discard(player)
        match command:
            case Command.CONFIRM:
                self._confirm(player, intent.device)
            case Command.CLICK:
                self._adjust(player, intent)
                if isinstance(intent.target, AtCell | Action):
                    self._confirm(player, intent.device)
            case Command.AWAY:
                self._away(player, intent.device)
            case Command.PING:
                self._events.append(Pinged(player, self.aims[player].cell))
            case Command.BACK:
                self.undo(player)
            case Command.REDO:
                self._redo(player)
            case Command.RESTART:
                self.restart(player)
            case _ if command in DIRECTIONS and self._asked_for_side(player):
                self._choose_side(player, intent)
            case _:
                self._adjust(player, intent)

    def _adjust(self, player: int, intent: Intent) -> None:
        aim, command = self.aims[player], intent.command
        before = aim.cell, aim.action
        match command, intent.target:
            case _, AtCell(cell) if command is Command.CLICK or self.state.board.frame.inner >> cell & 1:
                self._pointing.add(player)
                if cell != aim.cell or aim.choices:
                    aim.point(cell)
            case _, Action() as choice if choice in aim.choices:
                aim.choice = choice
            case Command.CLICK, AtSlot(slot):
                self.pick(player, slot)
            case Command.POINT, _:  # the mouse has left the board
                self._pointing.discard(player)
            case Command.NEXT, _ if slots := self.seating.slots(self.state, player):
                self.pick(player, next((slot for slot in slots if slot > (aim.slot or 0)), slots[0]))
            case Command.ROTATE | Command.WHEEL_DOWN | Command.WHEEL_UP, _:
                aim.rotate(-1 if command is Command.WHEEL_UP else 1)
            case Command.JUMP, _:
                aim.jump()
            case _ if command in DIRECTIONS:
                aim.move(DIRECTIONS[command])
        if (aim.cell, aim.action) != before:
            aim.planned = True
            if self.doubted and self.doubted.player == player:
                self.doubted = None
            self._events.append(Aimed(player, turned=aim.cell == before[0]))
        elif command in _NO_OTHER and not (aim.action and preview(self.state, aim.action).reason):
            self._events.append(Refused(player, _NO_OTHER[command]))

    def pick(self, player: int, slot: int) -> None:
        state = self.state
        alike = [own for own in self.seating.slots(state, player) if state.hand[own] is state.hand[slot]]
        if not alike:
            self._events.append(Refused(player, Objection.NOT_YOUR_TOKEN))
        elif alike[0] != self.aims[player].slot:
            self.aims[player].slot = alike[0]
            self._begin(player)

    def _asked_for_side(self, player: int) -> bool:
        """Until the arrows show, only whoever made the move knows that a direction now means a side."""
        knows = self.seen or self.mover == player
        return self.state.phase is Phase.SIDE and self.aims[player].acting and knows

    def _choose_side(self, player: int, intent: Intent) -> None:
        way = DIRECTIONS[intent.command]
        # A key still held from aiming must not make the choice.
        if intent.repeat:
            return
        if way in sides_of(self.state.air):
            self.aims[player].choice = Action(STEER, way=way)
            self._confirm(player, intent.device)
        else:
            self._events.append(Refused(player, Reason.NOT_A_SIDE))

    def _confirm(self, player: int, device: Device) -> None:
        aim = self.aims[player]
        if self._raced(device):
            return
        if not aim.acting or aim.action is None:
            # No dead presses: out of turn, the button points the plan out.
            self._events += [Refused(player, Objection.NOT_YOUR_TURN), Pinged(player, aim.cell)]
            return
        outlook = preview(self.state, aim.action)
        if outlook.reason:
            self._events.append(Refused(player, outlook.reason))
        elif not outlook.must_pop or self._insists(player, Doubt.POPS, aim.action):
            self._last_commit = device, self._ticks
            # Such a drift decides nothing, so undo goes straight back to the last real choice.
            self.play(aim.action, player, follows=self.doomed and bool(self.history.steps))

    def _raced(self, device: Device) -> bool:
        if self._last_commit is None:
            return False
        other, tick = self._last_commit
        return other != device and self._ticks - tick < (SAME_MOMENT if len(self.party) > 1 else 1)

    def _insists(self, player: int, doubt: Doubt, action: Action | None = None) -> bool:
        """Doubt a first press, and accept the same press from the same player again."""
        if self.doubted == Doubted(player, doubt) and self._doubted_action == action:
            return True
        self.doubted, self._doubted_action, self._doubted_at = Doubted(player, doubt), action, self._ticks
        self._events.append(self.doubted)
        return False

    def _away(self, player: int, device: Device) -> None:
        aim, state = self.aims[player], self.state
        if self._raced(device):
            return
        if not aim.acting:
            self._events.append(Refused(player, Objection.NOT_YOUR_TURN))
            return
        if actions := coast_home(state):
            self._last_commit = device, self._ticks
            for at, action in enumerate(actions):
                self.play(action, player, follows=at > 0)
            return
        tokens = [aim.token, *state.turns.playable()] if aim.token else []
        harmless = next((play for token in tokens if (play := out_of_the_way(state, token))), None)
        if harmless is None:
            self._events.append(Refused(player, Objection.NO_HARMLESS_PLAY))
        elif aim.action == harmless and aim.planned:
            self._confirm(player, device)
        else:
            self.show(player, harmless)

    def show(self, player: int, action: Action) -> None:
        """Aim the acting player's token at an action, ready to confirm."""
        self.doubted = None
        self.aims[player].take(action)
        self.aims[player].planned = True
        self._pointing.discard(player)
        self._events.append(Aimed(player, turned=False))

    def play(self, action: Action, player: int, *, follows: bool = False) -> None:
        self._events.append(Played(self.history.play(action, player, follows)))
        self.seen = False
        self.aims[player].planned = False
        self.reseat()

    def undo(self, player: int, *, sure: bool = False) -> None:
        """Take back a person's last press, and whatever computers played after it."""
        steps, computers = self.history.steps, self.party.computers
        made = [
            at
            for at, step in enumerate(steps)
            if not step.follows and self.seating.actor(step.before) not in computers
        ]
        if not steps:
            self._events.append(Refused(player, Objection.NOTHING_TO_UNDO))
            return
        at = made[-1] if made else 0
        own = steps[at].player == player or len(self.party.humans) == 1
        if sure or own or self._insists(player, Doubt.UNDOES_ANOTHER):
            action = steps[at].action
            self.rewind(at)
            # The token goes back where it was aimed, since a small correction is the usual reason.
            if self.leader not in self._pointing:
                self.aims[self.leader].take(action)

    def _redo(self, player: int) -> None:
        if not self.history.undone:
            self._events.append(Refused(player, Objection.NOTHING_TO_REDO))
        while step := self.history.redo():
            self._events.append(Played(step, redone=not step.follows))
            self.reseat(fresh=True)
            if not self.history.more_follows:
                break

    def restart(self, player: int) -> None:
        if not self.history.steps:
            self._events.append(Refused(player, Objection.NOTHING_TO_UNDO))
        elif len(self.party.humans) == 1 or self._insists(player, Doubt.RESTARTS):
            self.rewind(0)

    def rewind(self, length: int) -> None:
        """Go back to an earlier position. Redo brings everything back."""
        self.history.seek(length)
        self._events.append(Rewound())
        self.reseat(fresh=True)
