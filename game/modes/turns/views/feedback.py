"""What the players see, hear and feel of a turn-based session's events."""

from game.audio.cues import Cue
from game.engine.events import CardDropped
from game.engine.state import Phase
from game.language import _
from game.modes.turns.events import (
    ConfirmationAsked,
    Played,
    Refused,
    Rewound,
    SolverFailed,
    Suggested,
    TurnEvent,
)
from game.modes.turns.session import TurnSession
from game.modes.turns.views.board_sounds import call_player
from game.modes.turns.views.hud_model import HudModel
from game.modes.turns.views.play_view import PlayView
from game.playfield.messages import SOLVER_FAILED
from game.scenes.context import Context
from game.scenes.play.session import Aimed, Pinged

_LONG_FLIGHT = 30  # steps; a bubble that goes round in circles drifts until it runs out of moves


class Feedback:
    def __init__(self, context: Context, session: TurnSession, view: PlayView, hud: HudModel) -> None:
        self._context, self._session, self._view, self._hud = context, session, view, hud
        self._playback = view.board_view.playback
        self.announced, self._announced_actor = session.state, session.actor

    def show(self, events: list[TurnEvent]) -> None:
        for event in events:
            self._show(event)
        if sum(isinstance(event, Played) for event in events) > _LONG_FLIGHT:
            self._playback.hurry()

    def _show(self, event: TurnEvent) -> None:
        play = self._context.speaker.play
        match event:
            case Played(step, redone):
                self._playback.add(step)
                if any(isinstance(each, CardDropped) for each in step.events):
                    self._context.toasts.add(_("No row is left for the third card, so it is dropped."))
                if redone:
                    play(Cue.REDO)
            case Rewound(state, score):
                self._playback.show(state, score)
                play(Cue.UNDO)
            case Refused(player):
                self._hud.refused(event)
                play(Cue.REFUSE)
                if player is not None:
                    self._view.cursors.refuse(player)
            case SolverFailed():
                self._context.toasts.add(_(SOLVER_FAILED))
                play(Cue.NOTICE)
            case Suggested():
                play(Cue.HINT)
            case ConfirmationAsked():
                play(Cue.WARNING)
            case Aimed(player, turned) if player == self._session.leader:
                self._hud.aimed()
                play(Cue.ROTATE if turned else Cue.CURSOR)
            case Pinged(player, cell):
                self._view.cursors.ping(player, cell)
                play(Cue.PING, 2 * player)

    def announce_turn(self) -> None:
        session = self._session
        before, self._announced_actor = self._announced_actor, session.actor
        self.announced = session.state
        if session.state.phase in (Phase.SIDE, Phase.CARD):
            self._context.speaker.play(Cue.ASK if session.state.phase is Phase.SIDE else Cue.CARD_FLIP)
        if session.actor is not None and session.actor != before:
            call_player(self._context, session.actor)
