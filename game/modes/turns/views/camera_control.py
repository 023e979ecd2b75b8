"""Manual and automatic camera movement. Under a resting mouse, only a choice of side scrolls the board."""

from __future__ import annotations

from game.engine.actions import STEER
from game.engine.events import Hop, Won
from game.engine.grid import Cell
from game.engine.state import Phase
from game.input.targets import AtAction, AtCell
from game.intents import MOUSE, Command, Intent, Target
from game.modes.turns.session import TurnSession
from game.playfield.board.playback import Playback
from game.playfield.board.tracking import Tracking, scrolls
from game.playfield.hud.state import AtHeight
from game.scenes.context import Context

_WHEEL = {Command.WHEEL_UP: 2, Command.WHEEL_DOWN: -2}  # rows


class CameraControl:
    def __init__(self, context: Context, session: TurnSession, *, sweep: bool) -> None:
        self._context = context
        self._session = session
        # A puzzle is best seen whole and a deal close up, so each has its own zoom setting.
        self._setting = "whole_puzzle" if session.history.setup.open_bag else "whole_shaft"
        state, whole = session.state, getattr(context.settings, self._setting)
        self.tracking = Tracking(state.board.frame, state.bubble, whole=whole, sweep=sweep)
        self._laying_card = False
        self._mouse_on_board = False
        self._mouse_cell: Cell | None = None  # where the mouse left the cursor, which needs no following

    def toggle(self) -> bool:
        """Go between the near view and the whole shaft, if the two differ."""
        if not scrolls(self._session.state.board.frame):
            return False
        self.tracking.show_whole(not self.tracking.whole)
        self._context.profile.change(**{self._setting: self.tracking.whole})
        return True

    def frame_card_rows(self, playback: Playback) -> bool:
        """Show the whole shaft while the third card's row is chosen. Say whether the view has changed."""
        laying, was_whole = playback.state.phase is Phase.CARD, self.tracking.whole
        if laying != self._laying_card and scrolls(playback.board.frame):
            self._laying_card = laying
            self.tracking.show_whole(laying or getattr(self._context.settings, self._setting))
        return self.tracking.whole != was_whole

    def handle(self, intent: Intent) -> bool:
        """Take note of an intent, and say whether it was for the camera alone."""
        tracking, target = self.tracking, intent.target
        if intent.device != MOUSE:
            self._mouse_on_board &= intent.player != self._session.leader
        elif intent.command in (Command.POINT, Command.DRAG, Command.CLICK):
            on_board = isinstance(target, AtCell) or self._is_side_arrow(target)
            if on_board and not self._mouse_on_board:
                tracking.hold()
            self._mouse_on_board = on_board
        if tracking.sweeping and isinstance(target, AtCell):  # nobody aims at a board that is flying past
            if intent.pressed:
                tracking.end_sweep()
            return True
        if intent.pressed:
            tracking.end_sweep()
        if isinstance(target, AtHeight) and intent.command in (Command.CLICK, Command.DRAG):
            tracking.scroll_to(target.row)
            return True
        if intent.command in _WHEEL and tracking.scrolling:
            tracking.scroll_by(_WHEEL[intent.command])
            return True
        return False

    def _is_side_arrow(self, target: Target | None) -> bool:
        return isinstance(target, AtAction) and target.action.verb is STEER

    def update(self, playback: Playback, beacon: Cell | None) -> None:
        session, tracking = self._session, self.tracking
        event = playback.clip and playback.clip.event
        aim = session.aims[session.leader]
        if self._mouse_on_board and tracking.moving and not tracking.sweeping:
            self._aim_under_mouse()
        if self._mouse_on_board:
            self._mouse_cell = aim.cell
        fork = session.state.bubble if session.held and not playback.busy else None
        if (session.state.over or fork is not None or not self._mouse_on_board) and not tracking.sweeping:
            aiming = not playback.busy and not aim.choices and aim.cell != self._mouse_cell
            cursor = beacon if beacon is not None else aim.cell if aiming else fork
            tracking.follow(event.end if isinstance(event, Hop) else playback.bubble, cursor)
        tracking.update(won=isinstance(event, Won), cuts=self._context.settings.reduced_motion)

    def _aim_under_mouse(self) -> None:
        """The wheel brings other cells under the mouse, and the ghost must be where a click would land."""
        player = self._context.party.player_for(MOUSE, self._session.actor)
        if isinstance(target := self._context.devices.under_mouse(), AtCell):
            self._session.handle(Intent(Command.POINT, MOUSE, player, target))
