"""What has just scored: numbers that rise from the board, things that jump, and their sounds."""

from __future__ import annotations

from typing import NamedTuple

from game.audio.cues import Cue
from game.audio.speaker import Speaker
from game.engine.expedition.events import BASIC_SOURCES, CHAINS, DropTaken, Fired, RunEvent, Scored, Warped
from game.engine.grid import Cell
from game.language import points_text
from game.modes.expedition.views.topics import DEW_COLOUR, SPIN_COLOUR, Topic
from game.playfield.board.camera import Camera
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import clamp, slowing
from game.ui.palette import GOLD, INK
from game.ui.text import stamp
from game.ui.widgets import wobble

SHOWN_SECONDS = 1.0
_MOST_RISING = 14


def gain_text(event: Scored) -> tuple[str, str]:
    """Return what was gained, and its colour."""
    if event.percent:
        return f"+{event.percent}%", SPIN_COLOUR
    amounts = (event.dew, DEW_COLOUR), (event.spin, SPIN_COLOUR), (event.coins, GOLD)
    amount, colour = next(each for each in amounts if each[0])
    return f"{'+' if amount > 0 else '−'}{points_text(abs(amount))}", colour


class _Rising(NamedTuple):
    event: Scored
    born: float


class Payoff:
    def __init__(self) -> None:
        self.time = 0.0
        self._rising: list[_Rising] = []
        self._latest: dict[str, tuple[float, Scored | Fired]] = {}  # by source, and for "dew" and "spin"
        self._fired = 0  # in this move, for the pitch

    def update(self, events: list[RunEvent], chain: int, speaker: Speaker) -> None:
        self.time += TICK
        self._rising = [each for each in self._rising if self.time - each.born < SHOWN_SECONDS]
        self._fired *= bool(chain)
        for event in events:
            if isinstance(event, DropTaken):
                speaker.play(Cue.GOLD_DEW if event.golden else Cue.DEW, chain)
            elif isinstance(event, Warped):
                speaker.play(Cue.TELEPORT)
            elif isinstance(event, Scored | Fired):
                self._latest[event.source] = self.time, event
                if event.source == CHAINS:
                    speaker.play(Cue.SPIN, chain - 3)
                elif event.source not in BASIC_SOURCES:
                    speaker.play(
                        Cue.COIN if isinstance(event, Scored) and event.coins else Cue.CHARM, self._fired
                    )
                    self._fired += 1
            if isinstance(event, Scored):
                self._latest["dew" if event.dew else "spin" if event.spin else "coins"] = self.time, event
                self._add(event)

    def _add(self, event: Scored) -> None:
        """What one cell pays of one kind is one number."""
        for at, (other, _born) in enumerate(self._rising):
            alike = other.cell == event.cell and gain_text(other)[1] == gain_text(event)[1]
            if alike and not (event.percent or other.percent or event.dew < 0 or event.spin < 0):
                event = event._replace(dew=event.dew + other.dew, spin=event.spin + other.spin)
                del self._rising[at]
                break
        self._rising = [*self._rising[-_MOST_RISING:], _Rising(event, self.time)]

    def jolt(self, canvas: Canvas, source: str) -> float:
        """Return a wobble from 1 to 0 since this source last acted."""
        if source not in self._latest:
            return 0
        return wobble(canvas, self.time + canvas.lag - self._latest[source][0])

    def recent(self, source: str) -> Scored | Fired | None:
        then, event = self._latest.get(source, (-SHOWN_SECONDS, None))
        return event if self.time - then < SHOWN_SECONDS else None

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        """Dew rises to the left of its cell and spin to the right, under the bubble."""
        for event, born in self._rising:
            age, (text, colour) = self.time + canvas.lag - born, gain_text(event)
            side = -1 if event.dew else 1
            x, y = self._start(camera, event.cell, side)
            y += 44 * bool(event.percent) - (0 if canvas.look.reduced_motion else 26 * slowing(age * 2))
            alpha = clamp((SHOWN_SECONDS - age) * 4)
            label = stamp(canvas, text, 34 + 2 * min(event.chain, 10), colour, INK)
            half = label.width / canvas.scale / 2
            canvas.put_clear(label, (x + side * half, y), alpha)
            if event.source not in BASIC_SOURCES:
                Topic(event.source).draw(canvas, (x + side * (2 * half + 24), y), 56, alpha)

    @staticmethod
    def _start(camera: Camera, cell: Cell, side: int) -> tuple[float, float]:
        x, y = camera.centre(cell)
        return x + side * camera.size * 0.56, max(y + camera.size * 0.2, camera.viewport.top + 60)
