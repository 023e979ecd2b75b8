"""A run's music, sounds and rumble."""

from game.audio.cues import Cue, cue_for
from game.engine.events import Placed, Push
from game.engine.rush.events import (
    Feat,
    Flew,
    Rewarded,
    SideFlipped,
    SlotEmptied,
    SlotFilled,
    TokenLaid,
    TokenLifted,
)
from game.engine.rush.state import Run, RunPhase
from game.modes.rush.events import RunEvent
from game.modes.rush.views.board import danger
from game.modes.rush.views.endless_tower import theme_at
from game.modes.rush.views.run_view import RushView
from game.modes.turns.views.board_sounds import play_pickups
from game.scenes.context import Context
from game.timing import TICKS_A_SECOND

_SLOWEST_TEMPO = 78  # quarter notes a minute
_PLAIN: dict[type, Cue] = {
    TokenLifted: Cue.UNDO,
    SlotEmptied: Cue.DISCARD,
    SlotFilled: Cue.DRAW,
    SideFlipped: Cue.TOGGLE,
}


def music_of(run: Run) -> tuple[str, int]:
    """Return the place's music, and the tempo at which a beat is one, two, four or eight quarter notes.

    It changes as the climb begins, so that the new piece is under way when the bubble is.
    """
    number, players = run.cleared, len(run.above[0] if run.above else run.crew)
    tempo = 60 * TICKS_A_SECOND / run.rules.beat_ticks(number, players)
    while round(tempo) < _SLOWEST_TEMPO:
        tempo *= 2
    return theme_at(number).name, round(tempo)


def show_run(context: Context, view: RushView, run: Run, events: list[RunEvent], *, ticked: bool) -> None:
    """Pass the events to the view, and play their sounds and rumble."""
    play, glide = context.speaker.play, view.glide
    if view.apply_events(run, events, ticked=ticked):
        play(Cue.STAR, 7)
    for event in events:
        match event:
            case Flew() if run.phase is RunPhase.FLYING:
                play(Cue.BEAT, 2 * danger(run))
                if danger(run) == 3:
                    play(Cue.WARNING)
                    context.rumble(None, 0.3, 120)
            case TokenLaid(_, action):
                play(cue_for(Placed(0, action)))
            case Rewarded(feat) if feat is not Feat.HURRIED:
                play(Cue.STAR, 4)
            case _ if type(event) in _PLAIN:
                play(_PLAIN[type(event)])
    for hop in glide.just_begun:
        if hop.push is not Push.AIR:
            play(cue_for(hop), glide.chain - 1)
    play_pickups(context, glide.just_collected)
    if glide.just_ended:
        play(Cue.WIN if run.phase is RunPhase.CLIMBING else Cue.POP)
        context.rumble(None, *((0.4, 120) if run.phase is RunPhase.CLIMBING else (1.0, 350)))
    context.speaker.set_wind(min(1, 0.3 + 0.1 * run.speed + 0.06 * len(run.laid)))
