"""The sounds and rumble of the board's animation, and of a change of turn."""

from game.audio.cues import Cue, cue_for
from game.engine.events import Hop, Popped, Push
from game.engine.scoring import Pickup
from game.playfield.board.board_view import BoardView
from game.playfield.board.playback import Clip, Playback
from game.scenes.context import Context
from game.storage.history import History

_DEW_STEPS = (0, 1, 2, 4, 7)  # of the scale, for each multiplier


def advance_board(context: Context, board_view: BoardView, history: History) -> None:
    """Advance the board one tick, with its sounds and rumbles."""
    playback = board_view.playback
    playback.speed = context.settings.animation_speed / 100
    play_clips(context, playback, board_view.update(history))
    play_pickups(context, playback.just_collected)


def play_clips(context: Context, playback: Playback, begun: list[Clip]) -> None:
    for clip in begun:
        event = clip.event
        context.speaker.play(cue_for(event), playback.chain - 1 if isinstance(event, Hop) else 0)
        if isinstance(event, Popped):
            context.rumble(None, 1.0, 350)
        elif isinstance(event, Hop) and event.push in (Push.BOUNCE, Push.FLAT_BOUNCE):
            context.rumble(None, 0.4, 80)
    context.speaker.set_wind(min(1, 0.35 + 0.1 * playback.board.fans.cells.bit_count()))


def play_pickups(context: Context, pickups: list[Pickup]) -> None:
    for pickup in pickups:
        context.speaker.play(Cue.GOLD_DEW if pickup.golden else Cue.DEW, _DEW_STEPS[pickup.multiplier - 1])


def call_player(context: Context, player: int) -> None:
    """Tell a player that it is their turn."""
    context.speaker.play(Cue.YOUR_TURN, 2 * player)
    context.rumble(player, 0.35, 140)
