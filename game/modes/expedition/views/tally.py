"""The end of a shaft: where every point came from, line by line, and what it earned."""

from __future__ import annotations

from pygame import FRect

from game.audio.cues import Cue
from game.audio.speaker import Speaker
from game.engine.events import Hazard, Popped
from game.engine.expedition.state import Run
from game.engine.flight import hazard_at
from game.language import _, points_text
from game.modes.expedition.views.topics import DEW_COLOUR, SPIN_COLOUR, Topic
from game.playfield.messages import pop_text
from game.ui.canvas import Canvas
from game.ui.palette import DANGER, GOLD, MINT, SOFT, WHITE
from game.ui.text import BANNER, BODY, HEADING, SMALL, TAG, paragraph, write

_LINE_TICKS = 9
_ROW, _TIGHT_ROW = 46, 36
_PURSE = 86  # a long tally covers the lives and coins whole, or not at all


class Tally:
    def __init__(self, run: Run) -> None:
        self._run, self.result = run, run.results[-1]
        lines = [(source, *pay) for source, pay in run.shaft.tally.items() if any(pay)]
        self._lines = sorted(lines, key=lambda line: not line[1])  # the dew, and then the spin
        self._ticks = 0

    @property
    def _shown(self) -> int:
        return self._ticks // _LINE_TICKS

    @property
    def done(self) -> bool:
        return self._shown > len(self._lines) + 1

    def skip(self) -> None:
        self._ticks = max(self._ticks, (len(self._lines) + 2) * _LINE_TICKS - 1)

    def update(self, speaker: Speaker) -> None:
        was_done = self.done
        self._ticks += 1
        if self.done and not was_done:
            won = Cue.CHEER if self._run.shaft.layout.keeper else Cue.COIN
            speaker.play(won if self.result.cleared else Cue.TOLL_MISSED)
        elif not self.done and self._ticks % _LINE_TICKS == 0:
            speaker.play(Cue.SPINNER_TICK, self._shown)

    def _verdict(self) -> str:
        run, result = self._run, self.result
        if result.cleared:
            return _("The summit is yours!") if run.over else _("Toll paid!")
        return _("Popped!") if result.popped else _("Toll missed")

    def _reason(self) -> str:
        shaft, result = self._run.shaft, self.result
        if result.popped and shaft.trail:
            hazard = (
                Hazard.TIME if shaft.board.open >> shaft.bubble & 1 else hazard_at(shaft.board, shaft.bubble)
            )
            return pop_text(Popped(shaft.bubble, hazard), shaft.trail[-1][0].push)
        return _("The toll was {toll}, so it costs a life.").format(toll=points_text(result.toll))

    def draw(self, canvas: Canvas, room: FRect) -> float:
        """Return the y below it. A long one rises above the room."""
        result, shaft = self.result, self._run.shaft
        pay = (
            (_("Reward") if result.cleared else _("For trying"), result.reward),
            (_("Well over the toll"), result.bonus),
            (_("Found"), result.found),
        )
        coins = [line for line in pay if line[1] and not self._run.over]
        rest = 274 + 40 * len(coins) + 106 * (not result.cleared)
        lacking = rest + _TIGHT_ROW * len(self._lines) - room.h
        rise = 0 if lacking <= 0 else _PURSE if lacking <= _PURSE else room.y - canvas.page.y - 12
        room = FRect(room.x, room.y - rise, room.w, room.h + rise)
        row = min(_ROW, (room.h - rest) / len(self._lines))
        box = room.move_to(h=rest + row * len(self._lines))
        canvas.balloon(box, MINT if result.cleared else DANGER)
        left, right = box.x + 24, box.right - 24
        y = box.y + 38
        for x, about, colour in ((right - 104, "dew", DEW_COLOUR), (right, "spin", SPIN_COLOUR)):
            write(canvas, Topic(about).name, (x, y), TAG.tinted(colour), "midright", room=96)
        y += 20
        for source, dew, spin in self._lines[: self._shown]:
            self._draw_line(canvas, FRect(left, y, right - left, row), Topic(source), dew, spin)
            y += row
        y = box.y + 58 + row * len(self._lines)
        canvas.panel(FRect(left, y + 6, right - left, 5), SOFT, opacity=0.5, radius=2)
        if self._shown > len(self._lines):
            product = f"{points_text(shaft.dew)} × {points_text(shaft.spin)}"
            write(canvas, product, (box.centerx, y + 38), TAG, "center", room=box.w - 48)
            write(
                canvas,
                points_text(result.points),
                (box.centerx, y + 96),
                BANNER._replace(size=60),
                "center",
                room=box.w - 48,
            )
        if self.done:
            self._draw_outcome(canvas, FRect(left, y + 136, right - left, box.bottom - y - 136), coins)
        return box.bottom

    def _draw_line(self, canvas: Canvas, box: FRect, topic: Topic, dew: int, spin: int) -> None:
        canvas.hotspot(box, topic)
        topic.draw(canvas, (box.x + 18, box.centery), 46)
        left = box.right
        for amount, colour, inset in ((spin, SPIN_COLOUR, 0), (dew, DEW_COLOUR, 104)):
            if amount:
                at = min(left, box.right - inset), box.centery
                left = write(canvas, points_text(amount), at, TAG.tinted(colour), "midright").left - 8
        write(canvas, topic.name, (box.x + 44, box.centery), SMALL.tinted(WHITE), room=left - box.x - 44)

    def _draw_outcome(self, canvas: Canvas, box: FRect, coins: list[tuple[str, int]]) -> None:
        cleared = self.result.cleared
        write(
            canvas,
            self._verdict(),
            (box.centerx, box.y + 24),
            HEADING.tinted(MINT if cleared else DANGER),
            "center",
            room=box.w,
        )
        y = box.y + 50
        if not cleared:
            paragraph(canvas, self._reason(), FRect(box.x, y, box.w, 104), BODY, centred=True, middle=True)
            y += 106
        for name, amount in coins:
            write(canvas, name, (box.x, y + 20), SMALL, room=box.w - 110)
            write(canvas, f"+{amount}", (box.right - 42, y + 20), TAG.tinted(GOLD), "midright")
            Topic("coins").draw(canvas, (box.right - 18, y + 20), 44)
            y += 40
