"""What a game sounds and feels like."""

from __future__ import annotations

from collections.abc import Sequence

from game.audio.cues import Cue
from game.engine.party import events as happened
from game.engine.party.hall import Kind, Weight
from game.engine.party.state import Game, Toy
from game.modes.party.session import Counted, PartyEvent, Refused, Waved
from game.modes.party.views.looks import members
from game.scenes.context import Context
from game.timing import TICK

_LAST_BEATS = 5
_POKES = {
    Toy.DEW: Cue.DEW,
    Toy.LEVER: Cue.TOGGLE,
    Toy.LANTERN: Cue.GOLD_DEW,
    Toy.BELL: Cue.PING,
    Toy.CLOUD: Cue.POKE,
}
_PLAIN: dict[type, Cue] = {
    happened.FanGone: Cue.FAN_SPENT,
    happened.FanWound: Cue.ROTATE,
    happened.Popped: Cue.BLANK,
    happened.Split: Cue.BOUNCE,
    happened.DoorsMoved: Cue.TELEPORT,
    happened.Surprised: Cue.GIFT,
    happened.LeadTaken: Cue.STREAK_UP,
    happened.FinaleBegan: Cue.LAST_SECONDS,
    happened.Ended: Cue.WHISTLE,
    Refused: Cue.REFUSE,
}


def _cue(game: Game, event: PartyEvent) -> tuple[Cue, int] | None:
    """Return an event's sound, and its step up the scale."""
    match event:
        case happened.Delivered(_, _, points) if points < 0:
            return Cue.STREAK_LOST, 0
        case happened.Delivered(bubble) if bubble.weight is not Weight.LIGHT or (
            game.versus and bubble.kind is Kind.GOLD
        ):
            return Cue.CHEER if bubble.weight is Weight.GIANT else Cue.GOLD_DEW, 0
        case happened.Delivered(bubble, side):
            return Cue.DELIVERY, 2 * side + max(
                (game.wands[number].streak for number in bubble.wands), default=0
            )
        case happened.Merged(bubble):
            return Cue.MERGE, bubble.size
        case happened.FanPlaced(fan):
            return Cue.FAN_SPENT if fan.puff else Cue.PLACE_FAN, fan.player
        case happened.Poked(_, _, thing, done):
            return _POKES.get(thing.toy, Cue.SWAT) if thing and done else Cue.POKE, 4 * bool(
                thing and not done
            )
        case happened.StreakChanged(_, lit):
            return (Cue.STREAK_UP, min(8, game.multiplier)) if lit else (Cue.STREAK_LOST, 0)
        case happened.ThingCame(thing) if thing.toy is not Toy.DEW:
            return Cue.PING if thing.toy is Toy.BELL else Cue.WARNING, 0
        case happened.StarEarned(stars):
            return Cue.STAR, 2 * stars
        case happened.Beat(number) if (left := game.rules.length - number) <= _LAST_BEATS:
            return Cue.COUNTDOWN, _LAST_BEATS - left
        case Counted(left):
            return Cue.COUNTDOWN if left else Cue.GO, 0
        case Waved(player):
            return Cue.PING, 2 * player
    return (_PLAIN[type(event)], 0) if type(event) in _PLAIN else None


def _warnings(game: Game) -> set[int]:
    return {wand.column for wand in game.wands if wand.coming and wand.awake} | (
        {0} if game.coming_doors else set()
    )


def play_sounds(context: Context, before: Game, game: Game, events: Sequence[PartyEvent], music: str) -> None:
    """Many bubbles arrive on one beat, so each cue is played once, at its highest step."""
    speaker = context.speaker
    for cue, step in dict(
        sorted(filter(None, (_cue(game, event) for event in events)), key=lambda c: c[1])
    ).items():
        speaker.play(cue, step)
    if any(isinstance(event, happened.Beat | Counted) for event in events):
        speaker.beat(music, game.rules.beat_ticks * TICK, lifted=game.in_finale)
        speaker.set_wind(0.2 + 0.04 * len(game.fans))
        if _warnings(game) - _warnings(before):
            speaker.play(Cue.WAND_WARNING)


def rumble(context: Context, game: Game, events: Sequence[PartyEvent]) -> None:
    for event in events:
        match event:
            case happened.Poked(player, _, _, True) | Refused(player):
                context.rumble(player, 0.4, 60)
            case happened.Delivered(bubble, side) if bubble.kind in (Kind.GOLD, Kind.THISTLE):
                for player in members(game.setup, side):
                    context.rumble(player, 0.7, 140)
            case happened.StarEarned() | happened.Surprised() | happened.Ended():
                context.rumble(None, 0.6, 180)
