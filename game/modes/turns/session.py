"""Converts the players' intents to the actions of a game played in turns."""

from __future__ import annotations

from game.engine import Action, Reason
from game.engine.actions import STEER
from game.engine.dew_preview import dew_in_reach
from game.engine.grid import sides_of
from game.engine.legality import refusal
from game.engine.preview import preview
from game.engine.state import Phase
from game.input.targets import DIRECTIONS, AtAction, AtCell
from game.intents import MOUSE, Command, Device, Intent
from game.modes.turns.auto_finish import coast_home
from game.modes.turns.events import Refused, SessionRefusal, Suggested
from game.modes.turns.flights import loses
from game.modes.turns.game_in_progress import GameInProgress
from game.modes.turns.harmless_plays import harmless_play
from game.modes.turns.suggestions import Suggestion
from game.scenes.play.session import Pinged
from game.storage.metadata import Assist


class TurnSession(GameInProgress):
    @property
    def only_coasting_is_left(self) -> bool:
        """Whether the bubble would get home by itself, so that the tokens need only be put away."""
        state = self.state
        homing = self.shows_path and state.phase is Phase.TOKEN and preview(state).path.wins_in is not None
        return homing and not dew_in_reach(state, self.history.score)

    @property
    def offered_plan(self) -> Suggestion | None:
        """The one that the leader would take."""
        return self.suggestions.offered(self.leader, self.aims[self.leader].cell)

    def handle(self, intent: Intent) -> None:
        self._handle(intent)
        self.plan = self._combine_aims()

    def _handle(self, intent: Intent) -> None:
        player, command = intent.player, intent.command
        if player is None:
            if intent.pressed:
                self.report(Refused(None, SessionRefusal.NOT_JOINED))
            return
        self._latest_player = player
        if intent.device != MOUSE:
            self.aims.release_mouse(player)
        match command:
            case Command.CONFIRM:
                self._confirm(player, intent.device)
            case Command.CLICK:
                self._adjust(player, intent)
                if isinstance(intent.target, AtCell | AtAction):
                    self._confirm(player, intent.device)
            case Command.AWAY:
                self._put_away(player, intent.device)
            case Command.PING if self.aims[player].acting and (suggestion := self.offered_plan):
                self.aims.show(player, suggestion.action)
                self._confirm(player, intent.device)
            case Command.PING:
                self.report(Pinged(player, self.aims[player].cell))
            case Command.UNDO:
                self.undo(player)
            case Command.REDO:
                self.redo(player)
            case Command.RESTART:
                self.restart(player)
            case _ if command in DIRECTIONS and self._asked_for_side(player):
                self._choose_side(player, intent)
            case _:
                self._adjust(player, intent)

    def _adjust(self, player: int, intent: Intent) -> None:
        if self.aims.adjust(player, intent):
            self._confirmations.cancel(player)

    def _asked_for_side(self, player: int) -> bool:
        """Until the arrows show, only whoever made the move knows that a direction now means a side."""
        knows = self._seen or self.mover == player
        return self.state.phase is Phase.SIDE and self.aims[player].acting and knows

    def _choose_side(self, player: int, intent: Intent) -> None:
        way = DIRECTIONS[intent.command]
        # A key still held from aiming must not make the choice.
        if intent.repeat:
            return
        if way in sides_of(self.state.air):
            self.aims[player].take(Action(STEER, way=way))
            self._confirm(player, intent.device)
        else:
            self.report(Refused(player, Reason.NOT_A_SIDE))

    def _confirm(self, player: int, device: Device) -> None:
        aim = self.aims[player]
        if self._confirmations.raced(device, len(self.party)):
            return
        if aim.acting and aim.action is None:
            self.report(Refused(player, Reason.NOT_A_SIDE))
            return
        if not aim.acting:
            self._suggest(player)
            return
        previewed = preview(self.state, aim.action)
        if previewed.reason:
            self.report(Refused(player, previewed.reason))
        elif aim.action and (
            not (self.shows_path and loses(self.state, aim.action))
            or self._confirmations.confirmed(player, aim.action)
        ):
            self._confirmations.committed(device)
            if aim.smart:
                self.used(Assist.SMART_AIM)
            self.play(aim.action, player)

    def _suggest(self, player: int) -> None:
        """Out of turn, Confirm still has an effect: it pings the plan, and sends it if it is legal."""
        aim = self.aims[player]
        self.report(Pinged(player, aim.cell))
        aim.planned |= aim.action is not None
        if aim.action is None:
            self.report(Refused(player, SessionRefusal.NOT_YOUR_TURN))
        elif reason := preview(aim.state, aim.action).reason:
            self.report(Refused(player, reason))
        elif refusal(self.state, aim.action):
            self.report(Refused(player, SessionRefusal.NOT_THEIR_TOKEN))
        else:
            self.suggestions.send(player, aim.action)
            self.report(Suggested(player))

    def _put_away(self, player: int, device: Device) -> None:
        aim, state = self.aims[player], self.state
        if self._confirmations.raced(device, len(self.party)):
            return
        if not aim.acting:
            self.report(Refused(player, SessionRefusal.NOT_YOUR_TURN))
            return
        if self.only_coasting_is_left and (actions := coast_home(state)):
            self._confirmations.committed(device)
            for at, action in enumerate(actions):
                self._record(action, player, follows=at > 0)
            self._fly()
            return
        harmless = harmless_play(state, aim.token)
        if harmless is None:
            self.report(Refused(player, SessionRefusal.NO_HARMLESS_PLAY))
        elif aim.action == harmless and aim.planned:
            self._confirm(player, device)
        else:
            self._confirmations.cancel()
            self.aims.show(player, harmless)
