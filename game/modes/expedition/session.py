"""A run being played: it makes plays of the players' intents, and reports what came of them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from game.engine import State
from game.engine.expedition.actions import CHOOSE, LEAVE, Play, RunAction, Trade
from game.engine.expedition.climb import throw_away
from game.engine.expedition.events import RunEvent
from game.engine.expedition.state import Run, Stage
from game.engine.flight import WINS
from game.engine.state import Phase
from game.input.party import Party
from game.input.targets import DIRECTIONS, AtAction, AtCell, AtSlot
from game.intents import MOUSE, AtButton, Command, Device, Intent, Target
from game.modes.expedition.active_run import ActiveRun
from game.modes.expedition.aims import PieceAims
from game.modes.expedition.plans import Plan, Sides, plan
from game.modes.turns.confirmations import Confirmations
from game.modes.turns.events import Refused, SessionRefusal, TurnEvent
from game.modes.turns.party_aims import Aims
from game.scenes.play.session import Aimed, Pinged, Session

OTHER_SIDE = Command.REDO  # there is nothing to redo, so its control is free
_WHEEL = {Command.WHEEL_UP: -1, Command.WHEEL_DOWN: 1}
_COMMITS = (Command.CONFIRM, Command.CLICK, Command.AWAY, Command.COAST)


@dataclass(frozen=True, slots=True)
class AtWay(Target):
    """The arrow of a way that the move can go."""

    sides: Sides


@dataclass(frozen=True, slots=True)
class Acted:
    """What one press did: a trade, or a play with its choices of side."""

    action: RunAction
    after: Run
    events: tuple[RunEvent, ...]


ExpeditionEvent: TypeAlias = TurnEvent | Acted


class ExpeditionSession(Session[ExpeditionEvent]):
    def __init__(self, active: ActiveRun, party: Party) -> None:
        super().__init__()
        self._active, self.party = active, party
        self._confirmations = Confirmations(self.report)
        self._seen = True
        self._sides: Sides = ()  # they outlast the aim, which a mouse loses on its way to an arrow
        self.throwing = False  # whether the leader's token is aimed at the bin
        self.riding = False  # whether tokens are thrown away until the exit is reached
        self.aims: Aims = PieceAims(self, self, self.report, lambda: self.run.shaft)

    @property
    def run(self) -> Run:
        return self._active.run

    @property
    def to_beat(self) -> int:
        return self._active.record.to_beat

    @property
    def state(self) -> State:
        return self.run.shaft.state

    @property
    def leader(self) -> int:
        """The turn goes round the people, a token each."""
        humans = self.party.humans
        return humans[self.run.turns % len(humans)]

    @property
    def pending_confirmation(self) -> bool:
        return self._confirmations.pending is not None

    @property
    def plan(self) -> Plan:
        """What Confirm would do now."""
        shaft, aim = self.run.shaft, self.aims[self.leader]
        if self.run.stage is not Stage.SHAFT or shaft.phase is Phase.SIDE or not aim.action:
            return plan(shaft, None, self._sides)
        if self.throwing and aim.slot is not None:
            return plan(shaft, throw_away(shaft, aim.slot), self._sides)
        return plan(shaft, Play(aim.action, aim.slot or 0), self._sides)

    @property
    def may_ride(self) -> bool:
        """Whether the bubble can reach the exit and pay the toll with nothing more laid."""
        ahead = plan(self.run.shaft).ahead
        return ahead.landing is WINS and ahead.points >= self.run.shaft.layout.toll

    def slots(self, state: State, player: int) -> list[int]:
        """Return the slots of the hand that differ from one another."""
        hand = self.run.shaft.hand if state.phase is Phase.TOKEN else ()
        return [slot for slot, piece in enumerate(hand) if piece and piece not in hand[:slot]]

    def may_act(self, state: State, player: int) -> bool:
        return player == self.leader and not state.over

    def party_changed(self) -> None:
        self._forget_aim()
        self.aims.refit()

    def shown(self, caught_up: bool) -> None:
        """Record whether the screen has caught up. With no undo, nothing may be played unseen."""
        self._seen = caught_up

    def tick(self) -> None:
        """Make the moves that need no decision."""
        self._confirmations.tick()
        phase = self.run.shaft.phase
        if not self._seen or self.run.stage is not Stage.SHAFT or (phase is Phase.TOKEN and not self.riding):
            return
        self.throwing = self.riding
        if not self.plan.is_choice:
            self._sides = ()  # a ride must not follow a side that was tried before it
        chosen = self.plan
        if chosen.play and not chosen.is_choice and (phase is not Phase.TOKEN or self.may_ride):
            self._play(chosen.play)

    def handle(self, intent: Intent) -> None:
        player, command = intent.player, intent.command
        if player is None or self.run.stage is not Stage.SHAFT:
            return
        leads = player == self.leader
        if intent.device != MOUSE:
            self.aims.release_mouse(player)
        if command in _COMMITS and not self._seen and not isinstance(intent.target, AtSlot):
            self.riding = (self.riding or intent.repeat) and self.may_ride
        elif command is Command.COAST or (command is Command.AWAY and intent.repeat):
            self.riding = self.may_ride and (leads or self.riding)
        elif command is Command.PING or (command in (Command.CONFIRM, Command.AWAY) and not leads):
            self.report(Pinged(player, self.aims[player].cell))
        elif command is Command.CONFIRM:
            self._confirm(player, intent.device)
        elif command is Command.AWAY:
            self._throw(player, intent.device)
        elif leads and command is Command.CLICK and isinstance(intent.target, AtWay):
            self._choose_way(intent.target.sides)
        elif leads and self._changes_side(command):
            ways = self.plan.ways
            at = ways.index(self._sides) if self._sides in ways else 0
            self._choose_way(ways[(at + _WHEEL.get(command, 1)) % len(ways)])
        else:
            self._adjust(player, intent)

    def _choose_way(self, sides: Sides) -> None:
        self._sides = sides
        self._confirmations.cancel()
        self.report(Aimed(self.leader, turned=True))

    def _changes_side(self, command: Command) -> bool:
        """Rotate and the directions do so too, where they have nothing else to do."""
        aim = self.aims[self.leader]
        idle = self.throwing or aim.token is None
        rotates = command is Command.ROTATE and (idle or not aim.can_rotate)
        steers = command in DIRECTIONS and (self.riding or aim.token is None)
        return (command is OTHER_SIDE or command in _WHEEL or rotates or steers) and self.plan.has_sides

    def _adjust(self, player: int, intent: Intent) -> None:
        changed = self.aims.adjust(player, intent)
        clicked = intent.command is Command.CLICK and isinstance(intent.target, AtCell | AtAction)
        if player != self.leader:
            if clicked:
                self.report(Pinged(player, self.aims[player].cell))
            return
        self.riding &= clicked or not intent.pressed
        aiming = self.aims[player].token and not self.riding  # otherwise the cursor is no part of the plan
        if aiming and (changed or (self.throwing and isinstance(intent.target, AtCell))):
            self._forget_aim()
        if intent.command is Command.POINT and intent.target == AtButton(Command.AWAY):
            self.throwing = True
        if clicked:
            self._confirm(player, intent.device)

    def _forget_aim(self) -> None:
        self.riding &= self.run.stage is Stage.SHAFT
        self.throwing = False
        self._confirmations.cancel()

    def _throw(self, player: int, device: Device) -> None:
        """Where there is a side to choose, the first press only shows the ways."""
        aimed = self.throwing
        if not aimed:
            self._forget_aim()
            self.throwing = True
        if aimed or not self.plan.has_sides:
            self._confirm(player, device)
        else:
            self.report(Aimed(player, turned=True))

    def _confirm(self, player: int, device: Device) -> None:
        chosen = self.plan
        if self._confirmations.raced(device, len(self.party)):
            return
        if not chosen.play:
            self.report(Refused(player, chosen.previewed.reason or SessionRefusal.NOT_YOUR_TURN))
        elif not chosen.costs_a_life or self._confirmations.confirmed(player, chosen.play.action):
            self._confirmations.committed(device)
            self._play(chosen.play)

    def _play(self, play: Play) -> None:
        player = self.leader
        self._apply(play)
        self._seen = False
        self.aims.played(player)

    def trade(self, trade: Trade) -> None:
        """Choosing a shaft also leaves the stall, so both shafts can be seen while it is still open."""
        if trade.errand is CHOOSE and self.run.stage is Stage.STALL:
            self._active.apply(Trade(LEAVE))
        self._apply(trade)
        self.aims.refit(keep_plans=False)

    def _apply(self, action: RunAction) -> None:
        events = self._active.apply(action)
        self.report(Acted(action, self.run, events))
        self._sides = ()
        self._forget_aim()
