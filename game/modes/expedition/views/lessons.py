"""What a first run says in its first shaft. Each lesson follows from the position, so none can be missed."""

from __future__ import annotations

from game.engine.actions import FAN
from game.engine.bag import Token
from game.engine.expedition.actions import Play
from game.engine.expedition.climb import play_refusal
from game.engine.expedition.state import Run, Shaft
from game.engine.flight import WINS
from game.engine.grid import row_of
from game.language import _
from game.modes.expedition.plans import plan
from game.playfield.hud.state import Remark, Tone


def teaches(run: Run) -> bool:
    return run.deal.lesson and not run.cleared


def taught_play(shaft: Shaft) -> Play | None:
    """Return the next fan of the shaft's own route, while the bubble is on that route and needs it."""
    if plan(shaft).ahead.landing is WINS or not shaft.layout.clear >> shaft.bubble & 1:
        return None
    slots = [slot for slot, piece in enumerate(shaft.hand) if piece and piece.token is Token.FAN]
    fans = (fan for fan in shaft.layout.route if fan.verb is FAN and row_of(fan.cell) >= row_of(shaft.bubble))
    plays = (Play(fan, slot) for fan in fans for slot in slots[:1])
    return next((play for play in plays if not play_refusal(shaft, play)), None)


def lesson(shaft: Shaft, by_mouse: bool) -> list[Remark]:
    ahead, marked = plan(shaft).ahead, taught_play(shaft)
    if marked and not shaft.plays:
        texts = [
            _("Bring the bubble to the door. Each token moves it."),
            _("Lay a fan on the marked cell with {confirm}."),
        ]
    elif marked:
        texts = [
            _("Drops add dew, and hops made by tokens add spin. Dew × spin must reach the toll."),
            _("The dots show where the bubble is heading. Lay a fan on the marked cell."),
        ]
    elif ahead.landing is not WINS:
        texts = [
            _("The dots end in a pop. Move a token with {move} until they lead to the door."),
            _("Tokens go on the lit cells, and {rotate} turns a fan."),
        ]
    elif ahead.points < shaft.layout.toll:
        texts = [
            _("The way is clear, but the score is under the toll. Make the bubble hop, and take more drops.")
        ]
    else:
        texts = [
            _("The toll will be paid. You can ride to the exit.")
            if by_mouse
            else _("The toll will be paid. Throw tokens away with {away} to float on."),
            _("Or lay more tokens: a higher score earns more coins."),
        ]
    return [Remark(text, Tone.ADVICE if at else Tone.NOTE) for at, text in enumerate(texts)]
